"""All tables at a glance, on her own screen and on the projector."""

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug import Response

from facilitator.classroom.classroom import Classroom
from facilitator.classroom.glance import glance
from facilitator.games.game import Command
from facilitator.web.regions import LivePage, Regions, region
from facilitator.web.rendering import sentence
from facilitator.web.visitor import Visitor, classroom, voice

blueprint = Blueprint("overview", __name__)


def _table_regions(room: Classroom, who: Visitor, template: str) -> Regions:
    return {
        f"table-{number}": region(
            who.voice(room),
            template,
            table=glance(room, table),
            link=room.join_link(number),
            csrf_token=who.csrf_token,
        )
        for number, table in room.running().activity.tables.items()
    }


def _overview(room: Classroom, who: Visitor, _: int) -> Regions:
    unreadable, trouble = room.running().activity.unreadable, room.store.trouble
    alerts = region(who.voice(room), "teacher/alerts.html", unreadable=unreadable, trouble=trouble)
    return {"alerts": alerts, **_table_regions(room, who, "teacher/glance.html")}


def _projector(room: Classroom, who: Visitor, _: int) -> Regions:
    return _table_regions(room, who, "teacher/join_code.html")


OVERVIEW = LivePage("overview", "teacher/overview.html", _overview)
PROJECTOR = LivePage("projector", "teacher/projector.html", _projector)


@blueprint.get("/", strict_slashes=False)
def home() -> Response:
    return OVERVIEW.respond() if classroom().period else redirect(url_for("setup.activity_list"))


@blueprint.get("/projector")
def projector() -> Response:
    return PROJECTOR.respond() if classroom().period else redirect(url_for(".home"))


@blueprint.post("/stop")
def stop() -> Response:
    return _tell_every_table(classroom().running().activity.game.stop("at_once" in request.form))


@blueprint.post("/every-table")
def every_table() -> Response:
    """One of the game's own commands, whose fields are the form's."""
    fields = {name: value for name, value in request.form.items() if name != "csrf_token"}
    return _tell_every_table(classroom().running().activity.game.read_command(fields))


def _tell_every_table(command: Command) -> Response:
    refusals, speaking = classroom().tell_every_table(command), voice()
    for number, refusal in list(refusals.items())[:10]:
        why = sentence(speaking, refusal)
        flash(speaking.gettext("Table {number}: {why}", number=number, why=why), "error")
    if not refusals:
        flash(speaking.gettext("Done at every table."), "done")
    return redirect(url_for(".home"))
