"""The Print page, and the PDFs and pictures behind it."""

from typing import Annotated

import msgspec
from flask import Blueprint, abort, flash, redirect, request, url_for
from msgspec import Meta
from werkzeug import Response

from facilitator.classroom import activities
from facilitator.classroom.activities import Activity
from facilitator.debrief.shelf import fresh_shelf
from facilitator.games.careers.box import shipped_box
from facilitator.games.careers.opening import TOTALS
from facilitator.games.refusal import Refusal
from facilitator.language.wordings import Wording
from facilitator.sheets.catalogue import PRINTOUTS
from facilitator.sheets.ordering import LAST_ACTIVITY, Choices, order_for
from facilitator.sheets.printing import pictures, print_pdf
from facilitator.sheets.wifi import Wifi, save_wifi, saved_wifi
from facilitator.web.downloads import download
from facilitator.web.rendering import page, sentence
from facilitator.web.sent import well_formed
from facilitator.web.visitor import classroom, voice

blueprint = Blueprint("printing", __name__)


class _Query(Choices, frozen=True):
    activity: Annotated[int, Meta(ge=0, le=LAST_ACTIVITY)] | None = None
    """0 asks for blank sheets. With none, it is the activity that is running."""
    anyway: bool = False
    """She has been told which characters will not print."""
    game: str = ""
    """The pictures show a lesson of this game."""


@blueprint.get("/print")
def print_page() -> Response:
    return _print_page(saved_wifi(classroom().installation) or Wifi(""))


@blueprint.post("/print")
def set_wifi() -> Response:
    wifi = Wifi(request.form.get("name", "").strip(), request.form.get("password", ""))
    try:
        save_wifi(classroom().installation, wifi)
    except Refusal as refusal:
        return _print_page(wifi, sentence(voice(), refusal))
    flash(voice().gettext("Saved. Table cards that you print from now on will match."), "done")
    return redirect(url_for(".print_page", activity=_query().activity))


@blueprint.get("/print/<name>.pdf")
def pdf(name: str) -> Response:
    room, query = classroom(), _query()
    order = order_for(query, room.store, room.installation, room.address, _activity(query))
    printed = print_pdf(name, order)
    if printed.missing and not query.anyway:
        return page("teacher/print_missing.html", missing=printed.missing, fields=request.args)
    if PRINTOUTS[name].has_codes:
        room.installation.note_cards_printed(room.address)
    return download(printed.data, f"{PRINTOUTS[name].title_for(order)}.pdf", "application/pdf")


@blueprint.get("/print/<name>.svg")
def picture(name: str) -> Response:
    if name not in PRINTOUTS:
        abort(404)
    query = _query()
    drawn = pictures(voice(query.wording), query.game)
    return Response(drawn[name], mimetype="image/svg+xml")


def _print_page(wifi: Wifi, error: str | None = None) -> Response:
    room, activity = classroom(), _activity(_query())
    chosen = activity.heading if activity else None
    wording = chosen.wording if chosen else Wording.CLASSROOM
    speaking = voice(wording)
    return page(
        "teacher/print.html",
        400 if error else 200,
        speaking,
        chosen=chosen,
        headings=activities.headings(room.store),
        printouts=PRINTOUTS,
        lessons={
            lesson.id: lesson.outline.title(speaking)
            for lesson in fresh_shelf(room.store.folder).lessons.values()
            if not chosen or lesson.outline.game == chosen.game
        },
        defaults=Choices(),
        most_tables=activities.MOST_TABLES,
        totals=TOTALS,
        usual_total=shipped_box().sums.total,
        wording=wording,
        address=room.address,
        wifi=wifi,
        error=error,
    )


def _query() -> _Query:
    filled = {field: value for field, value in request.args.items() if value}
    with well_formed():
        return msgspec.convert(filled, _Query, strict=False)


def _activity(query: _Query) -> Activity | None:
    room = classroom()
    if query.activity is None:
        return room.period.activity if room.period else None
    return room.activity(query.activity) if query.activity else None
