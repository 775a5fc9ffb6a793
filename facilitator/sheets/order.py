"""All that the sheets need to know about who they are for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from facilitator.debrief.evidence import Evidence, Played, Pupil
from facilitator.debrief.lesson import Lesson
from facilitator.games.game import Seat, SeatId
from facilitator.sheets.speaker import Speaker
from facilitator.sheets.wifi import Wifi
from printables.document import Paper


@dataclass(frozen=True)
class Student:
    number: int
    name: str = ""


@dataclass(frozen=True)
class TableInPlay(Played):
    students: Mapping[SeatId, Sequence[Student]] = field(default_factory=dict)


@dataclass(frozen=True)
class Copy:
    """Whose copy of a sheet it is: a seat's, a table's, or anybody's."""

    table: TableInPlay | None = None
    seat: Seat | None = None

    @property
    def students(self) -> Sequence[Student]:
        return self.table.students.get(self.seat.id, ()) if self.table and self.seat else ()


@dataclass(frozen=True)
class Order:
    """With no tables it asks for one blank of each sheet, to photocopy."""

    say: Speaker
    paper: Paper = Paper.A4
    tables: Sequence[TableInPlay] = ()
    class_name: str = ""
    addresses: Mapping[int, str] = field(default_factory=dict)
    """By table number, what its card leads to."""
    wifi: Wifi | None = None
    total: int | None = None
    """What a blank formula card adds up to, if not the box's own total."""
    lesson: Lesson | None = None
    evidence: Evidence | None = None
    pupils: Sequence[Pupil] = ()

    def tables_of(self, game: str) -> list[TableInPlay]:
        return [table for table in self.tables if table.game.name == game]

    def per_table(self, game: str) -> list[Copy]:
        return [Copy(table) for table in self.tables_of(game)] if self.tables else [Copy()]

    def per_seat(self, game: str, *roles: str) -> list[Copy]:
        """For the seats of these roles, or for all if none is named."""
        copies = [
            Copy(table, seat)
            for table in self.tables_of(game)
            for seat in table.seats
            if not roles or seat.role in roles
        ]
        return copies if self.tables else [Copy()]
