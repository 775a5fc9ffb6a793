"""Entering the end of a game that a table played on paper. The activity need not be running."""

from collections.abc import Collection, Mapping
from hashlib import blake2b

import msgspec
from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from facilitator.classroom import paper_day
from facilitator.classroom.activities import Activity
from facilitator.classroom.entry import Moment, Submission
from facilitator.classroom.table import Table
from facilitator.games.game import TEACHER
from facilitator.games.refusal import Refusal
from facilitator.web.paper_forms import PAPER_FORMS
from facilitator.web.paper_forms.typed import Typed
from facilitator.web.rendering import page, sentence
from facilitator.web.sent import well_formed
from facilitator.web.visitor import classroom, voice

blueprint = Blueprint("paper", __name__)


@blueprint.get("/activities/<int:activity_id>/paper/<int:number>")
def form(activity_id: int, number: int) -> Response:
    room = classroom()
    activity = room.activity(activity_id)
    table, day = activity.table(number), paper_day.likely_day(room.store, activity)
    fields = PAPER_FORMS[table.game.name].fields(table.state) | {"day": day}
    return _page(activity, table, fields, paper_day.absent_on(room.store, activity, day))


@blueprint.post("/activities/<int:activity_id>/paper/<int:number>")
def save(activity_id: int, number: int) -> Response:
    room, absent = classroom(), request.form.getlist("absent", type=int)
    activity = room.activity(activity_id)
    table = activity.table(number)
    try:
        day = paper_day.read_day(request.form.get("day", "")) if activity.seating.sitters else None
        table.enter(_submission(table, request.form), by_teacher=True)
        if day:
            paper_day.take_roll(room.store, activity, number, day, absent)
    except Refusal as refusal:
        return _page(activity, table, request.form, absent, refusal)
    finally:
        room.changed(None)
    return redirect(url_for(".form", activity_id=activity_id, number=number))


def _submission(table: Table, fields: Mapping[str, str]) -> Submission:
    """Its id comes from what it says, so a form that is sent twice makes one entry."""
    command = PAPER_FORMS[table.game.name].command(table.state, Typed(fields))
    with well_formed():
        moment = msgspec.json.decode(fields.get("moment", ""), type=Moment)
    digest = blake2b(msgspec.json.encode((moment, command)), digest_size=16).hexdigest()
    return Submission(digest, TEACHER, moment, msgspec.to_builtins(command))


def _page(
    activity: Activity,
    table: Table,
    fields: Mapping[str, str],
    absent: Collection[int],
    refusal: Refusal | None = None,
) -> Response:
    speaking = voice(activity.heading.wording)
    return page(
        "teacher/paper.html",
        400 if refusal else 200,
        speaking,
        heading=activity.heading,
        running=classroom().is_running(activity.heading.id),
        number=table.number,
        tables={number: each.progress for number, each in activity.tables.items()},
        seats=table.seats,
        sitters=[each for each in activity.seating.sitters if each.table == table.number],
        has_class=bool(activity.seating.sitters),
        absent=absent,
        entered=table.timeline.head.previous is not None,
        results=table.game.results(table.state) if table.progress.on_paper else [],
        moment=table.moment(TEACHER),
        view=table.game.teacher_view(table.state),
        settings=table.setup.settings,
        fields=fields,
        error=refusal and sentence(speaking, refusal),
        faulty=refusal and refusal.values.get("field"),
    )
