"""Notices a store that has gone back in time, or has gone altogether.

SQLite opens a store whose log is lost or damaged without complaint, as it was at its last
checkpoint. So each commit raises a stamp in the store, which is then repeated in a file beside
it. A store whose stamp is behind that file's has lost commits.
"""

import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from msgspec import Struct

from facilitator.storage import store_file
from facilitator.storage.errors import StoreDamaged

MARKER_FILE: Final = "last-save"
STAMPS_PER_SECOND: Final = 1000

_FIRST_STAMPED_FORMAT: Final = 2


class Loss(Struct, frozen=True):
    """The stamps between which commits are missing."""

    kept: int
    saved: int

    @property
    def is_total(self) -> bool:
        return not self.kept

    @property
    def began(self) -> float:
        return self.kept / STAMPS_PER_SECOND


def now() -> int:
    return int(time.time() * STAMPS_PER_SECOND)


def stamp_of(db: sqlite3.Connection) -> int:
    """Returns the stamp of a store or an unpacked backup, or 0 if it has none."""
    if store_file.version_of(db) < _FIRST_STAMPED_FORMAT:
        return 0
    return _read_stamp(db)


def advance(db: sqlite3.Connection, beyond: int = 0) -> int:
    """Raises the stamp, even if the clock has been set back, and returns it."""
    db.execute("UPDATE last_save SET stamp = max(stamp + 1, ?, ?)", (beyond + 1, now()))
    return _read_stamp(db)


def read_marker(folder: Path) -> int | None:
    with suppress(OSError, ValueError):
        return int((folder / MARKER_FILE).read_bytes())
    return None


def write_marker(folder: Path, stamp: int) -> None:
    """Overwrites the marker in place, which works on a full disk.

    It is not synced and may fail, since a marker that lags raises no false alarm.
    """
    with suppress(OSError):
        file = os.open(folder / MARKER_FILE, os.O_WRONLY | os.O_CREAT, 0o666)
        try:
            os.write(file, b"%020d" % stamp)
        finally:
            os.close(file)


def _read_stamp(db: sqlite3.Connection) -> int:
    match db.execute("SELECT stamp FROM last_save").fetchall():
        case [(int(stamp),)]:
            return stamp
    raise StoreDamaged()
