"""What a student's device can ask for apart from entries: seats, and the teacher."""

from typing import TypeAlias

from msgspec import Struct

from facilitator.classroom.classroom import Classroom
from facilitator.classroom.teachers import Device
from facilitator.games.game import SeatId
from facilitator.games.refusal import Refusal


class Claim(Struct, tag="claim"):
    seats: list[SeatId]


class Release(Struct, tag="release"):
    """It also withdraws the device's request."""

    seats: list[SeatId]


class Answer(Struct, tag="answer"):
    number: str
    yes: bool


class CallTeacher(Struct, tag="call"):
    calling: bool


SeatAction: TypeAlias = Claim | Release | Answer | CallTeacher


def act(classroom: Classroom, device: Device, number: int, action: SeatAction) -> None:
    table, period = classroom.table(number), classroom.running()
    came_from = period.holdings.table_of(device)
    match action:
        case Claim(seats):
            if not set(seats) <= set(table.seats):
                raise Refusal(None, "no_such_seat")
            wanted = [seat for seat in table.seats if seat in seats]
            must_ask = period.pace.joining_closed and came_from != number
            period.holdings.claim(device, number, wanted, must_ask)
        case Release(seats):
            period.holdings.release(device, number, seats)
        case Answer(request, yes):
            period.holdings.answer(number, request, yes, by=device)
        case CallTeacher(calling=True):
            period.calling.add(number)
        case CallTeacher():
            period.calling.discard(number)
    for changed in {number, came_from or number}:
        classroom.changed(changed)
