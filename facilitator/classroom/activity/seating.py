"""Who sits where in one activity, and who was there. Logs name only seats, never students.

A day of play is one on which somebody came. Absences alone make none, so the teacher can tick
them before a lesson starts, or while preparing one.
"""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeAlias

from msgspec.structs import replace

from facilitator.classroom.activity.participants import (
    Attendance,
    Participant,
    RollMark,
    load_participants,
    place_columns,
    save_attendance,
)
from facilitator.classroom.activity.seating_plan import Place
from facilitator.classroom.activity.table_play import day_ended, is_unplayed
from facilitator.classroom.days import today
from facilitator.classroom.staging import Write, commit
from facilitator.classroom.students.enrolment import Student
from facilitator.classroom.table.table import Table
from facilitator.kit.rules.game import SeatId
from facilitator.storage.queries import groups, periods
from facilitator.storage.queries import places as place_queries
from facilitator.storage.store import Store

AttendanceChanges: TypeAlias = dict[tuple[int, str], Attendance | None]
"""By student and day. None deletes."""


class Seating:
    """An activity's students, with their seats and attendance. With no class it is empty."""

    def __init__(
        self,
        store: Store,
        activity_id: int,
        class_id: int | None,
        tables: Mapping[int, Table],
        game_of: int | None = None,
    ) -> None:
        self._store = store
        self._activity = activity_id
        self._class = class_id
        self._tables = tables
        self._game_of = game_of
        self.reload()

    def reload(self) -> None:
        self.everyone = self._store.query(self._load)
        """All who are or were in the class, by seat number."""
        marks = (each for one in self.everyone for each in one.attendance.items())
        self.days = sorted({day for day, attendance in marks if attendance.came})
        """The days of play."""
        ends = [day_ended(table) for table in self._tables.values()]
        ended = max(filter(None, ends)) if ends and all(ends) and not self._game_of else None
        self._played = self._places_played_in(self._game_of) if self._game_of else None
        self.in_results = [each for each in self.everyone if self._is_in_results(each, ended)]
        self.participants = [
            each
            for each in self.everyone
            if self._is_in_results(each, ended) or (each.in_class and not ended)
        ]
        """Those in the results and, until every game has ended, those who have joined since."""
        self.expected = [
            each
            for each in self.participants
            if each.in_class and today() in self.days
            if each.mark_on(today()) in (RollMark.ABSENT, None)
        ]
        """Those who were not there for today's roll, and would be late if they came now."""
        self._by_table: dict[int, dict[SeatId, list[Student]]] = {}
        for each in self.present:
            if place := each.place:
                seats = self._by_table.setdefault(place.table, {})
                seats.setdefault(place.seat, []).append(each.student)

    @property
    def present(self) -> list[Participant]:
        return [participant for participant in self.participants if not participant.absent]

    @property
    def without_seat(self) -> list[Student]:
        """Those who are present and have nowhere to sit."""
        return [each.student for each in self.present if each.place is None]

    def kept_apart(self) -> list[tuple[int, int]]:
        """Returns the pairs of students, by id, who should not share a table."""
        return self._store.query(lambda db: groups.pairs(db, self._class) if self._class else [])

    @property
    def awaits_roll(self) -> bool:
        """Whether there is a class, and its attendance has not been taken today."""
        return bool(self.everyone) and today() not in self.days

    def at(self, table: int, seat: SeatId) -> list[Student]:
        return self.at_table(table).get(seat, [])

    def at_table(self, table: int) -> Mapping[SeatId, list[Student]]:
        """Returns who is present at each seat that has anyone."""
        return self._by_table.get(table, {})

    def players_of(self, place: Place) -> list[Student]:
        """Lists those whose result is this seat's, whether or not they are here today."""
        return [each.student for each in self.in_results if self.result_place(each) == place]

    def never_came(self, participant: Participant) -> bool:
        """Whether every mark is an absence. With no day of play yet, the seating plan tells."""
        if not self.days:
            return participant.place is None or participant.mark_on(today()) is RollMark.ABSENT
        return {participant.mark_on(day) for day in self.days} - {None} == {RollMark.ABSENT}

    def result_place(self, participant: Participant) -> Place | None:
        """Returns the seat last played or, if its game is yet to be entered, the planned one."""
        if self._played is not None:
            return self._played.get(participant.student.id)
        if self.never_came(participant):
            return None
        table = self._tables.get(participant.table or 0)
        planned = not self.days or (table and is_unplayed(table))
        return participant.last_played or (participant.place if planned else None)

    def place(self, places: Mapping[int, Place | None]) -> None:
        """Moves these students, by id. It changes no mark, and no seat that has been played."""
        changes: AttendanceChanges = {}
        movers = {each.student.id: each for each in self.everyone if each.student.id in places}
        in_class_now = self._is_running() and not self.awaits_roll
        for each in movers.values():
            moved = replace(each, place=places[each.student.id])
            for day, known in each.attendance.items():
                if day == today() and in_class_now and not each.absent:
                    changes[each.student.id, day] = self._seated_now(moved, known.mark)
                # The seating of games that are still to be played, or entered, is only a plan.
                elif self._is_unplayed(known.place) and self._is_unplayed(moved.place):
                    changes[each.student.id, day] = replace(known, place=moved.place)

        def save(db: sqlite3.Connection) -> None:
            rows = [(who, *place_columns(places[who])) for who in movers]
            place_queries.save(db, self._activity, rows)
            save_attendance(db, self._activity, changes)

        self._store.transact(save)
        self.reload()

    def take_roll(self) -> None:
        commit(self._store, [self.taking_roll()])

    @contextmanager
    def taking_roll(self) -> Iterator[Write]:
        """Makes today a day of play: all of the class who have no mark yet are present."""
        nothing_played = all(map(is_unplayed, self._tables.values()))
        changes = dict(self._without_earlier_seats()) if nothing_played else {}
        for each in self.everyone:
            if each.in_class and not each.mark_on(today()):
                changes[each.student.id, today()] = self._seated_now(each, RollMark.PRESENT)
        yield lambda db: save_attendance(db, self._activity, changes)
        self.reload()

    def copy_roll(self, first_game: "Seating") -> None:
        """Gives a second game the first's roll of today, without those who have gone home."""
        if self.awaits_roll:
            self.mark_absent({each.student.id: each.absent for each in first_game.everyone})
            if not first_game.awaits_roll:
                self.take_roll()

    def mark(self, day: str, marks: Mapping[int, RollMark]) -> None:
        """Sets these students' marks, by id. It ignores any who are not on that day's roll."""
        self.save_attendance(
            {
                (each.student.id, day): self._marked(each, day, marks[each.student.id])
                for each in self.on_roll(day)
                if each.student.id in marks
            }
        )

    def mark_absent(self, absent: Mapping[int, bool]) -> None:
        """Sets or takes back today's absences before the roll, without making a day of play."""
        self.save_attendance({(who, today()): None for who in absent if not absent[who]})
        self.mark(today(), {who: RollMark.ABSENT for who in absent if absent[who]})

    def on_roll(self, day: str) -> list[Participant]:
        return [each for each in self.everyone if each.in_class_on(day) or each.mark_on(day)]

    def remove_day(self, day: str) -> None:
        self.save_attendance({(each.student.id, day): None for each in self.everyone})

    def save_attendance(self, changes: AttendanceChanges) -> None:
        if changes:
            self._store.transact(save_attendance, self._activity, changes)
            self.reload()

    def _load(self, db: sqlite3.Connection) -> list[Participant]:
        return load_participants(db, self._activity, self._class) if self._class else []

    def _places_played_in(self, activity_id: int) -> dict[int, Place | None]:
        """Returns each student's seat in the game that a later lesson reads."""
        game = Seating(self._store, activity_id, self._class, self._tables)
        return {each.student.id: game.result_place(each) for each in game.in_results}

    def _is_in_results(self, participant: Participant, ended: str | None) -> bool:
        if not self.days:
            return participant.in_class_on(ended) if ended else participant.in_class
        # At a table whose paper results are still to come, a student may have no mark yet.
        return any(
            participant.mark_on(day) or (participant.place and participant.in_class_on(day))
            for day in self.days
        )

    def _marked(self, participant: Participant, day: str, mark: RollMark) -> Attendance:
        known = participant.attendance.get(day, Attendance(mark))
        table = self._tables.get(participant.table or 0)
        in_play = mark is not RollMark.ABSENT and table and day <= (day_ended(table) or day)
        return replace(
            known, mark=mark, place=known.place or (participant.place if in_play else None)
        )

    def _seated_now(self, participant: Participant, mark: RollMark) -> Attendance:
        table = self._tables.get(participant.table or 0)
        if table and not table.progress.finished:
            return Attendance(mark, participant.place)
        return self._marked(participant, today(), mark)

    def _without_earlier_seats(self) -> Iterator[tuple[tuple[int, str], Attendance | None]]:
        """Clears the seats of earlier days: one that only explained the rules earns no result."""
        for each in self.everyone:
            for day, attendance in each.attendance.items():
                if day != today():
                    yield (each.student.id, day), replace(attendance, place=None)

    def _is_unplayed(self, place: Place | None) -> bool:
        table = self._tables.get(place.table) if place else None
        return table is None or is_unplayed(table)

    def _is_running(self) -> bool:
        period = self._store.query(periods.running)
        return period is not None and period.activity == self._activity
