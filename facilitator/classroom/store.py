"""The SQLite file. It is used from one thread of its own, so a slow disk stalls no table."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, TypeVar

from gevent.threadpool import ThreadPool

from facilitator.classroom.schema import MIGRATIONS
from facilitator.games.refusal import Refusal

STORE_FILE: Final = "facilitator.sqlite3"

T = TypeVar("T")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble: str | None = None
        """Why the latest write failed, until one succeeds."""
        self._thread = ThreadPool(1)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = self._on_thread(lambda: _open(folder / STORE_FILE))
        except (OSError, sqlite3.Error) as error:
            raise Refusal(None, "store_unusable", folder=folder, cause=str(error)) from error

    def read(self, sql: str, *values: object) -> list[Any]:
        return self.query(lambda db: db.execute(sql, values).fetchall())

    def query(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Several reads, with no write between them."""
        return self._on_thread(lambda: work(self._db))

    def write(self, sql: str, *values: object) -> int:
        """Commits one statement, and returns how many rows it changed."""
        return self.transact(lambda db: db.execute(sql, values).rowcount)

    def transact(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """All of the work is on the disk when this returns, and none of it if this refuses."""

        def committed() -> T:
            with self._db:
                return work(self._db)

        try:
            result = self._on_thread(committed)
        except sqlite3.OperationalError as error:
            self.trouble = str(error)
            raise Refusal(None, "not_saved") from error
        self.trouble = None
        return result

    def erase(self, sql: str, *values: object) -> None:
        """Commits a deletion, and leaves no trace of it in the write-ahead log."""
        self.write(sql, *values)
        self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._on_thread(self._db.close)
        self._thread.kill()

    def _on_thread(self, job: Callable[[], T]) -> T:
        # gevent prints whatever a pool's job raises, so the error travels back as a value.
        def guarded() -> T | Exception:
            try:
                return job()
            except Exception as error:
                return error

        outcome = self._thread.apply(guarded)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome


def _open(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        _prepare(db)
    except BaseException:
        db.close()
        raise
    return db


def _prepare(db: sqlite3.Connection) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise Refusal(None, "store_from_later_version")
    # fullfsync is what makes a commit durable on macOS.
    pragmas = "journal_mode=WAL synchronous=FULL fullfsync=ON foreign_keys=ON secure_delete=ON"
    for pragma in pragmas.split():
        db.execute(f"PRAGMA {pragma}")
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
