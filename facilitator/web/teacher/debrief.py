"""The debrief: slides for the projector, and opening and closing a lesson's questions."""

from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from facilitator.classroom import activities
from facilitator.classroom.answers import Answers, Occasion
from facilitator.debrief.gathering import gather
from facilitator.debrief.shelf import fresh_shelf
from facilitator.debrief.slides import slides
from facilitator.games.refusal import Refusal
from facilitator.web.rendering import page
from facilitator.web.visitor import classroom, voice

blueprint = Blueprint("debrief", __name__)

ACTIVITY = "/debrief/<int(max=999999999):activity_id>"


@blueprint.get("/debrief")
def latest() -> Response:
    room = classroom()
    headings = [room.period.activity.heading] if room.period else activities.headings(room.store)
    if not headings:
        return redirect(url_for("lessons.lesson_list"))
    return redirect(url_for(".deck", activity_id=headings[0].id))


@blueprint.get(ACTIVITY)
def deck(activity_id: int) -> Response:
    room = classroom()
    fresh_shelf(room.store.folder)
    activity, only = room.activity(activity_id), request.args.get("table", type=int)
    evidence = replace(
        gather(room.store, activity), only=activity.table(only).number if only else None
    )
    speaking = voice(activity.heading.wording)
    return page(
        "debrief/deck.html",
        speaking=speaking,
        voice=speaking,
        heading=activity.heading,
        headings=activities.headings(room.store),
        running=room.period if room.is_running(activity_id) else None,
        unreadable=activity.unreadable,
        evidence=evidence,
        slides=slides(evidence),
        answers={occasion: _asked_in(activity_id, occasion) for occasion in Occasion},
    )


@blueprint.get(f"{ACTIVITY}/<any(prediction, reflection):occasion>/count")
def count(activity_id: int, occasion: str) -> Response:
    """How many have had their turn, which an open slide asks every few seconds."""
    return Response(
        str(_asked_in(activity_id, Occasion(occasion)).answerers(Occasion(occasion))),
        mimetype="text/plain",
    )


@blueprint.post(f"{ACTIVITY}/<any(prediction, reflection):occasion>/close")
def close(activity_id: int, occasion: str) -> Response:
    for answers in _series(activity_id):
        answers.close(Occasion(occasion))
    return _back(activity_id)


@blueprint.post(f"{ACTIVITY}/<any(prediction, reflection):occasion>/again")
def ask_again(activity_id: int, occasion: str) -> Response:
    _asked_in(activity_id, Occasion(occasion)).ask_again(Occasion(occasion))
    return _back(activity_id)


@blueprint.post(f"{ACTIVITY}/devices")
def devices(activity_id: int) -> Response:
    """Asks the reflection at unfinished tables too, or stops doing so."""
    _check_running(activity_id)
    with classroom().pacing() as pace:
        pace.debriefing = "on" in request.form
    return _back(activity_id)


@blueprint.post(f"{ACTIVITY}/end")
def end(activity_id: int) -> Response:
    _check_running(activity_id)
    room = classroom()
    room.tell_every_table(room.running().activity.game.stop(True))
    return _back(activity_id)


def _check_running(activity_id: int) -> None:
    if classroom().running().activity.heading.id != activity_id:
        raise Refusal(None, "other_game")


def _series(activity_id: int) -> list[Answers]:
    """The answers of this activity, then of each game that it follows."""
    room = classroom()
    found = activities.headings(room.store, only=activity_id)
    if not found:
        raise Refusal(None, "no_such_activity")
    live = room.period if room.is_running(activity_id) else None
    own = live.answers if live else Answers(room.store, activity_id)
    return [own, *(_series(found[0].follows) if found[0].follows else ())]


def _asked_in(activity_id: int, occasion: Occasion) -> Answers:
    """The prediction is made once, before the first game."""
    return _series(activity_id)[-1 if occasion is Occasion.PREDICTION else 0]


def _back(activity_id: int) -> Response:
    classroom().changed(None)
    table, slide = request.form.get("table", type=int), request.form.get("slide", 0, type=int)
    return redirect(
        url_for(".deck", activity_id=activity_id, table=table, _anchor=f"slide-{slide}")
    )
