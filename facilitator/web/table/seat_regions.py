"""The regions of a table's page that are about who holds which seat."""

from collections import defaultdict

from msgspec.structs import replace

from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.room.seat_actions import expected_at
from facilitator.classroom.room.seat_secrets import unseated
from facilitator.classroom.room.student_labels import as_shown, table_shown
from facilitator.classroom.room.teacher_devices import Device
from facilitator.classroom.table.table import Table
from facilitator.kit.rules.game import SeatId
from facilitator.language.voice import Voice
from facilitator.web.live.regions import Region, region


def choosing_region(
    room: Classroom, voice: Voice, table: Table, device: Device, held: tuple[SeatId, ...]
) -> Region:
    period = room.running()
    claims, number = period.seat_claims, table.number
    asking = period.seat_requests.of(device)
    latecomers = defaultdict(list)
    for each in period.seating.expected:
        if each.table == number:
            latecomers[each.seat].append(as_shown(room, each.student))
    return region(
        voice,
        "table/seats.html",
        seats=list(table.seats.values()),
        held=held,
        taken=[seat for seat in table.seats if claims.holders(number, seat)],
        asking=asking if asking and asking.table == number else None,
        expected=[as_shown(room, each) for each in expected_at(period, device)],
        calling=number in period.calling,
        students=table_shown(room, number),
        latecomers=latecomers,
    )


def notices_region(
    room: Classroom, voice: Voice, number: int, device: Device, held: tuple[SeatId, ...]
) -> Region:
    """Returns why the device has lost seats, if it has, and who asks to share those it holds."""
    period = room.running()
    record = period.seat_claims.records.get(device)
    freed = record.freed if record else None
    students = period.seating.present if freed else []
    return region(
        voice,
        "table/requests.html",
        number=number,
        held=held,
        freed=freed and freed.reason,
        moved=[
            replace(each, student=as_shown(room, each.student))
            for each in students
            if freed and each.student.id in freed.students
        ],
        requests=[
            request
            for request in period.seat_requests.at(number)
            if request.holders_may_answer and {*held} & {*request.seats}
        ],
    )


def covered_region(room: Classroom, voice: Voice, table: Table) -> Region:
    """Says why a device does not show its seats yet."""
    awaited = [table.seats[seat] for seat in unseated(room.running(), table)]
    return region(voice, "table/covered_seats.html", awaited=awaited)
