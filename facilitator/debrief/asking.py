"""Puts a lesson's questions to the students at a table, and takes their replies."""

from collections.abc import Iterable
from typing import Annotated, Final, TypeAlias

from msgspec import Meta, Struct

from facilitator.classroom.answers import Occasion, Vote
from facilitator.classroom.classroom import Classroom
from facilitator.classroom.enrolment import Student
from facilitator.classroom.period import Period
from facilitator.classroom.table import Table
from facilitator.classroom.teachers import Device
from facilitator.debrief.careers.formulas import as_option
from facilitator.debrief.gathering import lesson_of
from facilitator.debrief.lesson import Question
from facilitator.games.careers.state import Points
from facilitator.games.game import SeatId
from facilitator.games.refusal import Refusal

MOST_AT_A_SEAT: Final = 6


class Respondent(Struct, frozen=True):
    key: str
    seat: SeatId
    student: Student | None = None
    place: int = 0
    """With no class list, which of those who share the seat this is. 0 if nobody else does."""


class HeadCounts(Struct, tag="head_counts"):
    counts: dict[SeatId, Annotated[int, Meta(ge=1, le=MOST_AT_A_SEAT)]]


class Reply(Struct, tag="reply"):
    """With no answers, the student passes."""

    occasion: Occasion
    who: str
    answers: dict[str, int | Points] = {}


Message: TypeAlias = HeadCounts | Reply


def looking_back(period: Period, table: Table) -> bool:
    return table.progress.finished or period.pace.debriefing


def occasion_at(period: Period, table: Table) -> Occasion | None:
    """A prediction is made in the first round of the first game, or not at all."""
    if looking_back(period, table):
        occasion = Occasion.REFLECTION
    elif table.progress.round == 1 and not period.activity.heading.follows:
        occasion = Occasion.PREDICTION
    else:
        return None
    return None if period.answers.is_closed(occasion) else occasion


def respondents(period: Period, table: int, seats: Iterable[SeatId]) -> list[Respondent]:
    if period.activity.heading.class_id:
        present = ((seat, each) for seat in seats for each in period.seating.at(table, seat))
        return [Respondent(f"student {each.id}", seat, each) for seat, each in present]
    counts = {seat: period.answers.head_counts.get((table, seat), 1) for seat in seats}
    return [
        Respondent(f"{table} {seat} {place}", seat, place=place if count > 1 else 0)
        for seat, count in counts.items()
        for place in range(1, count + 1)
    ]


def take(room: Classroom, device: Device, number: int, message: Message) -> None:
    period, table = room.running(), room.table(number)
    held = period.holdings.seats_of(device, number)
    if isinstance(message, Reply):
        take_reply(room, table, held, message)
    elif message.counts.keys() <= held:
        for seat, count in message.counts.items():
            period.answers.set_head_count(number, seat, count)
    else:
        raise Refusal(None, "seat_not_held")
    room.changed(number)


def take_reply(room: Classroom, table: Table, held: Iterable[SeatId], reply: Reply) -> None:
    period = room.running()
    lesson = lesson_of(room.store, period.activity.heading)
    if lesson is None or occasion_at(period, table) is not reply.occasion:
        raise Refusal(None, "question_closed")
    who = next((r for r in respondents(period, table.number, held) if r.key == reply.who), None)
    if who is None:
        raise Refusal(None, "seat_not_held")
    role = table.seats[who.seat].role
    votes = [
        Vote(each.id, role if each.by_role else "", _option(table, each, reply.answers[each.id]))
        for each in lesson.outline.questions(reply.occasion)
        if each.id in reply.answers
    ]
    period.answers.record(reply.occasion, who.key, votes)


def _option(table: Table, question: Question, answer: int | Points) -> str:
    if question.kind == "formula" and isinstance(answer, Points):
        return as_option(table.state, answer)
    if question.kind != "formula" and answer in range(len(question.options)):
        return str(answer)
    raise Refusal(None, "no_such_option")
