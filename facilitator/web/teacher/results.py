"""An activity's results: on the screen, and as files for her gradebook."""

from flask import Blueprint
from werkzeug import Response

from facilitator.classroom.activities import Activity
from facilitator.debrief.export import workbook
from facilitator.debrief.export_sheets import as_csv
from facilitator.debrief.gradebook import gradebook, ledger
from facilitator.language.voice import Voice
from facilitator.web.downloads import download
from facilitator.web.rendering import page
from facilitator.web.visitor import classroom, voice

blueprint = Blueprint("results", __name__)


@blueprint.get("/activities/<int:activity_id>/results")
def show(activity_id: int) -> Response:
    activity, speaking = _open(activity_id)
    return page(
        "teacher/results.html",
        speaking=speaking,
        heading=activity.heading,
        sheet=gradebook(classroom().store, activity, speaking),
        unfinished=[n for n, table in activity.tables.items() if not table.progress.finished],
    )


@blueprint.get("/activities/<int:activity_id>/results.xlsx")
def xlsx(activity_id: int) -> Response:
    activity, speaking = _open(activity_id)
    data = workbook(classroom().store, activity, speaking)
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    return _file(data, kind, activity, speaking, speaking.gettext("Results") + ".xlsx")


@blueprint.get("/activities/<int:activity_id>/<any(results, ledger):name>.csv")
def csv(activity_id: int, name: str) -> Response:
    activity, speaking = _open(activity_id)
    store = classroom().store
    sheet = ledger(activity, speaking) if name == "ledger" else gradebook(store, activity, speaking)
    return _file(as_csv(sheet), "text/csv", activity, speaking, f"{sheet.title}.csv")


def _open(activity_id: int) -> tuple[Activity, Voice]:
    activity = classroom().activity(activity_id)
    return activity, voice(activity.heading.wording)


def _file(data: bytes, kind: str, activity: Activity, speaking: Voice, ending: str) -> Response:
    name = f"{activity.heading.title} {speaking.name(activity.heading.game, 'game')} {ending}"
    return download(data, name, kind)
