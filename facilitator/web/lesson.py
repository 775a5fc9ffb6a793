"""A lesson on a student's device: its questions, and each seat's own figures."""

from collections.abc import Sequence
from typing import Final

from flask import Blueprint, Response

from facilitator.classroom.answers import Occasion
from facilitator.classroom.classroom import Classroom
from facilitator.classroom.table import Table
from facilitator.debrief import asking
from facilitator.debrief.evidence import played
from facilitator.debrief.exercises import Exercise, own_exercises
from facilitator.debrief.gathering import lesson_of
from facilitator.debrief.lesson import Question
from facilitator.games.game import SeatId
from facilitator.games.refusal import Refusal
from facilitator.language.voice import Voice
from facilitator.web.regions import Region, Regions, region
from facilitator.web.rendering import page
from facilitator.web.visitor import classroom, visitor, voice

_AROUND_VALUE: Final = "\x1f"

blueprint = Blueprint("lesson", __name__)


def lesson_regions(
    room: Classroom, speaking: Voice, table: Table, held: Sequence[SeatId]
) -> Regions:
    period, regions = room.running(), {}
    if not (lesson := lesson_of(room.store, period.activity.heading)):
        return {}
    occasion = asking.occasion_at(period, table)
    questions = lesson.outline.questions(occasion) if occasion else ()
    if (
        occasion
        and questions
        and (asked := _questions(room, speaking, table, held, occasion, questions))
    ):
        regions["questions"] = asked
    if asking.looking_back(period, table):
        regions["figures"] = region(
            speaking,
            "lesson/figure_drawers.html",
            number=table.number,
            seats=[table.seats[seat] for seat in held],
            # A drawer that is open is fetched again when its region changes.
            entries=len(table.timeline.entries),
        )
    return regions


def _questions(
    room: Classroom,
    speaking: Voice,
    table: Table,
    held: Sequence[SeatId],
    occasion: Occasion,
    questions: Sequence[Question],
) -> Region | None:
    period = room.running()
    everyone = asking.respondents(period, table.number, held)
    waiting = [each for each in everyone if not period.answers.has_answered(occasion, each.key)]
    if not waiting:
        return None
    unlisted = () if period.activity.heading.class_id else held
    return region(
        speaking,
        "lesson/questions.html",
        occasion=occasion,
        questions=[
            {
                "id": q.id,
                "kind": q.kind,
                "ask": q.ask(speaking),
                "options": [o(speaking) for o in q.options],
            }
            for q in questions
        ],
        waiting=waiting,
        seats=table.seats,
        head_counts={
            seat: period.answers.head_counts.get((table.number, seat)) for seat in unlisted
        },
        most=asking.MOST_AT_A_SEAT,
        sums=table.state.box.sums if any(q.kind == "formula" for q in questions) else None,
    )


@blueprint.get("/table/<int:number>/figures/<seat>")
def own_figures(number: int, seat: SeatId) -> Response:
    room = classroom()
    period, speaking = room.running(), voice()
    lesson = lesson_of(room.store, period.activity.heading)
    if lesson is None or seat not in period.holdings.seats_of(visitor().device, number):
        raise Refusal(None, "scan_again")
    exercises = own_exercises(lesson, played(room.table(number)), seat)
    shown = [(each, _pieces(speaking, each)) for each in exercises if each.personal]
    return page("lesson/own_figures.html", voice=speaking, exercises=shown)


def _pieces(speaking: Voice, exercise: Exercise) -> list[str]:
    """Its question, in which every second piece is a figure to copy."""
    marked = {
        name: f"{_AROUND_VALUE}{text}{_AROUND_VALUE}"
        for name, text in exercise.said(speaking).items()
    }
    return exercise.task.ask(speaking, **marked).split(_AROUND_VALUE)
