"""A table at a glance: who is awaited, who is there, who asks for help. Never a secret."""

from enum import StrEnum

from msgspec import Struct

from facilitator.classroom.classroom import Classroom
from facilitator.classroom.enrolment import Student
from facilitator.classroom.holdings import Request
from facilitator.classroom.table import Table
from facilitator.games.game import Progress, Result, Seat


class Presence(StrEnum):
    FREE = "free"
    ONLINE = "online"
    OFFLINE = "offline"


class SeatGlance(Struct, frozen=True):
    seat: Seat
    presence: Presence
    awaited: bool
    students: list[Student]


class Glance(Struct, frozen=True):
    number: int
    progress: Progress
    seats: list[SeatGlance]
    quiet_since: float
    calling: bool
    stopped: bool
    message: str
    requests: list[Request]
    results: list[Result]
    """Empty until the game has finished."""


def glance(classroom: Classroom, table: Table) -> Glance:
    period, awaited, progress = classroom.running(), table.awaited, table.progress
    seats = []
    for seat in table.seats.values():
        holders = period.holdings.holders(table.number, seat.id)
        online = any(classroom.online[device] for device in holders)
        presence = Presence.ONLINE if online else Presence.OFFLINE if holders else Presence.FREE
        students = period.seating.at(table.number, seat.id)
        seats.append(SeatGlance(seat, presence, seat.id in awaited, students))
    return Glance(
        number=table.number,
        progress=progress,
        seats=seats,
        quiet_since=max(period.began, table.timeline.entries[-1].at),
        calling=table.number in period.calling,
        stopped=period.pace.has_stopped(table),
        message=period.pace.messages.get(table.number, ""),
        requests=period.holdings.requests(table.number),
        results=list(table.game.results(table.state)) if progress.finished else [],
    )
