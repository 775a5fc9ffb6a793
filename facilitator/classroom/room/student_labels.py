"""What a table's devices and the projector call students: their names, or their seat numbers."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.students.enrolment import Student
from facilitator.kit.rules.game import SeatId
from facilitator.language.voice import Voice

LONGEST_NAME: Final = 16
_SETTING: Final = "student_labels"


def uses_seat_numbers(room: Classroom) -> bool:
    return room.installation.get(_SETTING) == "numbers"


def set_uses_seat_numbers(room: Classroom, numbers: bool) -> None:
    """Saves the teacher's preference, which holds for all classes."""
    room.installation.set(_SETTING, "numbers" if numbers else "names")
    room.redraw()


def as_shown(room: Classroom, student: Student) -> Student:
    """Returns the student without a name if the teacher prefers seat numbers."""
    return replace(student, name="") if uses_seat_numbers(room) else student


def students_shown(room: Classroom, table: int, seat: SeatId) -> list[Student]:
    return [as_shown(room, each) for each in room.running().seating.at(table, seat)]


def table_shown(room: Classroom, table: int) -> Mapping[SeatId, list[Student]]:
    """Returns the students of each seat that has any, as they are to be shown."""
    seated = room.running().seating.at_table(table)
    if not uses_seat_numbers(room):
        return seated
    return {seat: students_shown(room, table, seat) for seat in seated}


def seat_labels(room: Classroom, voice: Voice, table: int) -> dict[SeatId, str]:
    """Returns what a table's own devices call each seat that has students.

    A name that two at the table share comes with its number.
    """
    seated = table_shown(room, table)
    names = [_shortened(each.name) for students in seated.values() for each in students]

    def label(student: Student) -> str:
        name = _shortened(student.name)
        if not name:
            return voice.gettext("No. {number}", number=student.number)
        return name if names.count(name) == 1 else f"{student.number} {name}"

    return {seat: " / ".join(map(label, students)) for seat, students in seated.items()}


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"
