"""A table in play. One entry at a time is checked, decided, committed and only then applied."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec
from gevent.lock import BoundedSemaphore

from facilitator.classroom.staging import Write, commit
from facilitator.classroom.table.decisions import entry_for
from facilitator.classroom.table.entry import Entry, EntryKind, Moment, Submission
from facilitator.classroom.table.position import Position
from facilitator.classroom.table.timeline import Timeline
from facilitator.games.records import write_record
from facilitator.kit.rules.game import TEACHER, AnyGame, AnySetup, Command, Progress, SeatId
from facilitator.kit.rules.match import Move
from facilitator.storage.queries import entries as entry_queries
from facilitator.storage.store import Store


def dealt(game: AnyGame, setup: AnySetup) -> Entry[Any]:
    """Returns a table's first entry, which lays the game out."""
    events = tuple(game.deal(game.start(setup)))
    return Entry(1, "deal", EntryKind.DEAL, TEACHER, time.time(), events=events)


def insert_entry(db: sqlite3.Connection, table_id: int, entry: Entry[Any]) -> None:
    entry_queries.insert(db, table_id, entry.number, msgspec.json.encode(entry).decode())


class Table:
    def __init__(
        self,
        store: Store,
        table_id: int,
        number: int,
        game: AnyGame,
        setup: AnySetup,
        entries: Sequence[Entry[Any]],
    ) -> None:
        self.id = table_id
        self.number = number
        self.game = game
        self.setup = setup
        self.seats = {seat.id: seat for seat in game.seats(setup.settings)}
        self.timeline = Timeline(game, setup, entries[0])
        self.position = Position(table_id, number, game, self.seats, self.timeline.head)
        self._store = store
        self._lock = BoundedSemaphore()
        self._accepted: dict[tuple[SeatId, str], Entry[Any]] = {}
        for entry in entries[1:]:
            self._apply(entry, self._position_after(entry))

    @property
    def state(self) -> Any:
        return self.position.state

    @property
    def progress(self) -> Progress:
        return self.position.progress

    @property
    def awaited(self) -> Sequence[SeatId]:
        return self.position.awaited

    def moment(self, seat: SeatId) -> Moment:
        return self.position.moment(seat)

    def record(self) -> bytes:
        played = (step.entry for step in self.timeline.in_force()[1:])
        moves = (Move(entry.seat, self.game.read_command(entry.command)) for entry in played)
        return write_record(self.game, self.setup, moves)

    def has_accepted(self, submission: Submission) -> bool:
        return (submission.seat, submission.id) in self._accepted

    def entry_of(self, submission: Submission) -> Entry[Any]:
        """Returns the entry that an accepted submission became."""
        return self._accepted[submission.seat, submission.id]

    def enter(
        self,
        submission: Submission,
        by_teacher: bool = False,
        while_saving: Callable[[Position], None] = lambda pending: None,
    ) -> None:
        """Checks, saves and applies an entry. A refusal changes nothing.

        During the write, `while_saving` is told where the table will be if all goes well.
        """
        with self._lock:
            if self.has_accepted(submission):
                return
            number = len(self.timeline.entries) + 1
            entry = entry_for(self.position, submission, number, by_teacher)
            pending = self._position_after(entry)
            self._store.transact_and_meanwhile(
                lambda db: insert_entry(db, self.id, entry), lambda: while_saving(pending)
            )
            self._apply(entry, pending)

    def play(self, seat: SeatId, command: Command) -> None:
        """Enters a command that was made on no screen, such as a bot's."""
        commit(self._store, [self.playing(seat, command)])

    @contextmanager
    def playing(self, seat: SeatId, command: Command) -> Iterator[Write]:
        """Stages a command that was made on no screen."""
        with self._lock:
            data, moment = msgspec.to_builtins(command), self.moment(seat)
            submission = Submission(secrets.token_hex(8), seat, moment, data, confirmed=True)
            number = len(self.timeline.entries) + 1
            entry = entry_for(self.position, submission, number, seat == TEACHER)
            position = self._position_after(entry)
            yield lambda db: insert_entry(db, self.id, entry)
            self._apply(entry, position)

    def _position_after(self, entry: Entry[Any]) -> Position:
        return self.position.after(entry, self.timeline.head_after(entry))

    def _apply(self, entry: Entry[Any], position: Position) -> None:
        self.timeline.append(entry, position.step)
        self._accepted[entry.answered_by or entry.seat, entry.id] = entry
        self.position = position
