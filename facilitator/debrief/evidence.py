"""What a debrief is made from: each table's game, and what the class answered."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from facilitator.classroom.answers import SMALLEST_GROUP, Occasion, Tally
from facilitator.classroom.enrolment import Student
from facilitator.classroom.seating_plan import Place
from facilitator.classroom.table import Table
from facilitator.debrief.lesson import Lesson
from facilitator.games.game import AnyGame, AnySetup, Event, Progress, Seat
from facilitator.games.play import Match

T = TypeVar("T")


@dataclass(frozen=True)
class Played:
    """One table's game as it stands."""

    number: int
    game: AnyGame
    setup: AnySetup
    state: Any
    events: Sequence[Event]
    """Those still in force."""

    @property
    def seats(self) -> Sequence[Seat]:
        return self.game.seats(self.setup.settings)

    @property
    def progress(self) -> Progress:
        return self.game.progress(self.state)

    @property
    def on_paper(self) -> bool:
        return self.progress.on_paper

    @property
    def logged(self) -> Sequence[Event]:
        """Its events, if they are the whole story. Of a game on paper only the end is known."""
        return () if self.on_paper else self.events


def played(table: Table) -> Played:
    events = [event for step in table.timeline.in_force() for event in step.entry.events]
    return Played(table.number, table.game, table.setup, table.state, events)


def played_in_memory(match: Match, number: int = 1) -> Played:
    return Played(number, match.game, match.setup, match.state, match.events)


@dataclass(frozen=True)
class Pupil:
    """Somebody who gets a worksheet."""

    student: Student | None
    """None in an activity with no class."""
    place: Place | None
    """None for a student who did not play."""


@dataclass(frozen=True)
class Evidence:
    game: AnyGame
    tables: Sequence[Played]
    lesson: Lesson | None = None
    tallies: Mapping[Occasion, Tally | None] = field(default_factory=dict)
    earlier: "Evidence | None" = None
    """The first game, if this one was played with the roles swapped."""
    only: int | None = None
    """The table that is being looked at, if not the whole class."""

    @property
    def in_view(self) -> list[Played]:
        return [table for table in self.tables if self.only in (None, table.number)]

    @property
    def recorded(self) -> list[Played]:
        """The tables in view whose moves the host has."""
        return [table for table in self.in_view if not table.on_paper]

    def pooled(
        self, per_seat: Callable[[Played], Sequence[T]], paper_too: bool = False
    ) -> tuple[list[T], bool]:
        """Secrets, an item for each seat, that may be shown together; and whether any may not.

        Unfinished tables that are too small to be shown alone must also be enough when taken
        together, or the class's figure less the other tables' would give them away.
        """
        tables = self.in_view if paper_too else self.recorded
        groups = [(per_seat(table), table.progress.finished) for table in tables]
        safe = [
            item for seats, over in groups if over or len(seats) >= SMALLEST_GROUP for item in seats
        ]
        rest = [
            item
            for seats, over in groups
            if not over and len(seats) < SMALLEST_GROUP
            for item in seats
        ]
        return (safe + rest, False) if len(rest) >= SMALLEST_GROUP else (safe, bool(rest))
