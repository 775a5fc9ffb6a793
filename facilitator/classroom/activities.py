"""An activity is one class playing one game, at one or more tables."""

import logging
import secrets
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

import msgspec
from msgspec import Struct

from facilitator.classroom.entry import Entry
from facilitator.classroom.store import Store
from facilitator.classroom.table import Table, dealt, insert_entry
from facilitator.games.catalogue import GAMES
from facilitator.games.game import AnyGame, AnySetup, Settings, Setup
from facilitator.games.refusal import Refusal
from facilitator.language.wordings import Wording

MOST_TABLES: Final = 99
LONGEST_TITLE: Final = 60

log = logging.getLogger(__name__)


class Heading(Struct, frozen=True, array_like=True):
    """What a list shows of an activity, without opening its logs."""

    id: int
    title: str
    game: str
    wording: Wording
    created: float
    tables: int


class _StoredSetup(Struct):
    settings: dict[str, object]


@dataclass(frozen=True)
class Activity:
    heading: Heading
    tables: dict[int, Table]
    unreadable: list[int]
    """The numbers of tables whose logs could not be opened. The others play on."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.heading.game]

    def table(self, number: int) -> Table:
        if number not in self.tables:
            raise Refusal(None, "no_such_table", number=number)
        return self.tables[number]


def fresh_setups(box: object, tables: Sequence[Settings]) -> list[AnySetup]:
    return [Setup(box, settings, secrets.token_hex(16)) for settings in tables]


def create(
    store: Store, game: AnyGame, setups: Sequence[AnySetup], wording: Wording, title: str = ""
) -> int:
    """Deals each table, and returns the new activity's id."""
    if not 1 <= len(setups) <= MOST_TABLES:
        raise Refusal(None, "bad_table_count", most=MOST_TABLES)
    if len(title) > LONGEST_TITLE:
        raise Refusal(None, "title_too_long", most=LONGEST_TITLE)
    deals = [(setup, dealt(game, setup)) for setup in setups]

    def insert(db: sqlite3.Connection) -> int:
        sql = "INSERT INTO activities (title, game, wording, created) VALUES (?, ?, ?, ?)"
        activity_id = db.execute(sql, (title, game.name, wording, time.time())).lastrowid or 0
        for number, (setup, entry) in enumerate(deals, start=1):
            row = (activity_id, number, msgspec.json.encode(setup).decode())
            cursor = db.execute(
                "INSERT INTO tables (activity, number, setup) VALUES (?, ?, ?)", row
            )
            insert_entry(db, cursor.lastrowid or 0, entry)
        return activity_id

    return store.transact(insert)


def headings(store: Store, only: int | None = None) -> list[Heading]:
    """The newest first."""
    sql = """
        SELECT id, title, game, wording, created,
            (SELECT count(*) FROM tables WHERE activity = activities.id)
        FROM activities WHERE id = coalesce(?, id) ORDER BY id DESC
    """
    return [msgspec.convert(row, Heading) for row in store.read(sql, only)]


def latest_settings(store: Store, game: AnyGame) -> dict[str, object]:
    """Those of the game's newest table, as plain data, so that she need not give them twice."""
    sql = """
        SELECT setup FROM tables JOIN activities ON activity = activities.id
        WHERE game = ? ORDER BY tables.id DESC LIMIT 1
    """
    for (setup,) in store.read(sql, game.name):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(setup, type=_StoredSetup).settings
    return {}


def load(store: Store, activity_id: int) -> Activity:
    """Folds the stored events. It never runs the rules."""
    found = headings(store, only=activity_id)
    if not found:
        raise Refusal(None, "no_such_activity")
    activity = Activity(found[0], {}, [])
    sql = "SELECT id, number, setup FROM tables WHERE activity = ? ORDER BY number"
    for table_id, number, setup in store.read(sql, activity_id):
        try:
            activity.tables[number] = _load_table(store, activity.game, table_id, number, setup)
        except Exception:
            log.exception("Table %d of activity %d could not be opened", number, activity_id)
            activity.unreadable.append(number)
    return activity


def _load_table(store: Store, game: AnyGame, table_id: int, number: int, setup: str) -> Table:
    # These types are only known at run time.
    setups: Any = Setup
    entries: Any = Entry
    decoder = msgspec.json.Decoder(entries[game.event_type])
    rows = store.read("SELECT entry FROM entries WHERE table_id = ? ORDER BY number", table_id)
    return Table(
        store,
        table_id,
        number,
        game,
        msgspec.json.decode(setup, type=setups[game.box_type, game.settings_type]),
        [decoder.decode(entry) for (entry,) in rows],
    )
