"""Packing up: what each table must still enter before its box goes to the next class."""

from collections.abc import Sequence

from facilitator.classroom.paper_day import PAPER
from facilitator.classroom.store import Store
from facilitator.classroom.table import Table
from facilitator.games.game import LooseEnd, SeatId


def loose_ends(table: Table) -> dict[SeatId, Sequence[LooseEnd]]:
    """Of the seats that have any. A table that has entered nothing is simply set up afresh."""
    if table.timeline.head.previous is None:
        return {}
    by_seat = {seat: table.game.loose_ends(table.state, seat) for seat in table.seats}
    return {seat: ends for seat, ends in by_seat.items() if ends}


def last_run(store: Store) -> int | None:
    """The activity that was running most recently."""
    sql = "SELECT activity FROM periods WHERE address != ? ORDER BY id DESC LIMIT 1"
    return next((activity for (activity,) in store.read(sql, PAPER)), None)
