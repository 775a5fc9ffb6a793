"""The SQLite file. It is used from one thread of its own, so a slow disk stalls no table."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, Final, ParamSpec, TypeAlias, TypeVar

from gevent.lock import RLock

from facilitator.storage import checksums, data_folder, disk_reserve, erasing, last_save, store_file
from facilitator.storage.automatic_backups import AutomaticBackups, BackupReason
from facilitator.storage.errors import BackupFailed, NotSaved, StoreDamaged, StoreUnusable
from facilitator.storage.last_save import Loss
from facilitator.storage.store_file import STORE_FILE
from facilitator.storage.worker import Worker

T = TypeVar("T")
P = ParamSpec("P")
Work: TypeAlias = Callable[Concatenate[sqlite3.Connection, P], T]
"""A function of the connection, and of whatever else is passed with it."""

CLOSING_WAIT_SECONDS: Final = 3
"""How long closing waits for a backup to finish reading. Windows allows a closed window 5."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.backups = AutomaticBackups(folder)
        self.backup_lock = RLock()
        """Is held while a backup is made, read or changed."""
        self.last_error: str | None = None
        """Why the latest write failed, until one succeeds."""
        self.damaged = False
        """Whether part of the file has proved unreadable or changed. The rest stays in use."""
        self.loss: Loss | None = None
        """What the store was found to have lost, until the teacher restores or accepts it."""
        self.commits = 0
        self._worker = Worker()
        try:
            self._db = self._run(self._open)
        except (OSError, sqlite3.Error) as error:
            raise StoreUnusable(folder=folder, cause=str(error)) from error

    def read(self, sql: str, *values: object) -> list[Any]:
        return self.query(lambda db: db.execute(sql, values).fetchall())

    def query(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs several reads, with no write between them."""
        return self._run(lambda: work(self._db, *args, **kwargs))

    def write(self, sql: str, *values: object) -> int:
        """Commits one statement, and returns how many rows it changed."""
        return self.transact(lambda db: db.execute(sql, values).rowcount)

    def transact(self, work: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Commits the work: all of it is on the disk if this returns, and none if it raises."""
        return self.transact_and_meanwhile(lambda db: work(db, *args, **kwargs), None)

    def transact_and_meanwhile(self, work: Work[[], T], meanwhile: Callable[[], None] | None) -> T:
        """Commits the work, and starts `meanwhile` on the event loop when only the disk is left.

        Any sooner, the two threads would take turns at Python's lock for every statement.
        """

        def commit() -> T:
            stamp, changes = None, self._db.total_changes
            with self._db:
                result = work(self._db)
                # While the stamp stays behind the marker, each start finds the loss again.
                if self._db.total_changes != changes and not self.loss:
                    stamp = last_save.advance(self._db)
                if meanwhile:
                    self._worker.start_on_loop(meanwhile)
            if stamp:
                last_save.write_marker(self.folder, stamp)
            return result

        return self._save(commit)

    def run_in_background(self, job: Callable[[], T]) -> T:
        """Does slow work on backups, on a thread that no entry waits for."""
        try:
            with self.backup_lock, closing(Worker()) as worker, self._noticing_damage():
                return worker.do(job)
        except (OSError, sqlite3.Error) as error:
            raise BackupFailed(error) from error

    def check(self) -> None:
        """Reads every row back in the background, and sets `damaged` if one has changed."""
        with suppress(BackupFailed):
            if not self.damaged and not self._passes(store_file.is_sound):
                self.damaged = True

    def has_sound_structure(self) -> bool:
        """Whether any damage is only in what rows hold, so that the store is safe to write to."""
        return self._passes(store_file.has_sound_structure)

    def scrub(self) -> None:
        """Removes the traces of deleted rows, and of the order of changes, from the small tables.

        It goes a table at a time, so entries are committed meanwhile. If a backup is reading the
        log, that is emptied by the next checkpoint instead.
        """
        for table in self.query(erasing.small_tables):
            self._save(partial(erasing.rewrite_table, self._db, table))
        self.checkpoint()

    def scrub_entries(self) -> None:
        """Removes the traces of deleted entries, in whose reasons the teacher may name students."""
        last_row = self.query(erasing.last_entry_row)
        while self.transact(erasing.rewrite_some_entries, last_row):
            pass

    def checkpoint(self, wait_seconds: int = 0) -> None:
        """Folds the log into the main file. If it cannot, as on a full disk, the log stays."""
        with suppress(sqlite3.OperationalError, StoreDamaged):
            self.query(store_file.checkpoint, wait_seconds)

    def accept_loss(self) -> None:
        """Goes on without what was lost. The last backup from before it is kept."""
        with self.backup_lock:
            if loss := self.loss:
                self.run_in_background(self.backups.keep_from_before_loss)
                self.transact(last_save.advance, beyond=loss.saved)
                self.loss = None

    def accept_damage(self) -> None:
        """Goes on with the rows as they are, if that is safe. The last good backup is kept."""
        with self.backup_lock:
            if self.damaged and self.has_sound_structure():
                self.run_in_background(self.backups.keep_from_before_loss)
                self.transact(checksums.recompute)
                self.damaged = False

    def replace_with(self, other: sqlite3.Connection) -> None:
        """Replaces everything but this laptop's keys with an unpacked backup, in one step."""

        def replace(db: sqlite3.Connection) -> None:
            with other:
                stamp = last_save.advance(other, beyond=last_save.read_marker(self.folder) or 0)
                for table in store_file.LOCAL_TABLES:
                    other.execute(f"DELETE FROM {table}")
                    for row in self._intact_rows(table):
                        marks = ", ".join("?" * len(row))
                        other.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
            if self.damaged:
                db.close()
                try:
                    store_file.set_aside(self.folder)
                finally:
                    self._db = store_file.open_current(self.folder / STORE_FILE)
                self.damaged = False
            other.backup(self._db)
            last_save.write_marker(self.folder, stamp)
            self.loss = None

        if self.loss:
            self.run_in_background(self.backups.keep_from_before_loss)
        try:
            self.query(replace)
        except (OSError, sqlite3.Error) as error:
            raise BackupFailed(error) from error
        self.commits += 1
        self.checkpoint()

    def close(self) -> None:
        """Closes the store, and leaves everything in its main file."""
        self.checkpoint(CLOSING_WAIT_SECONDS)
        self._run(self._db.close)
        self._worker.close()

    def _open(self) -> sqlite3.Connection:
        path = self.folder / STORE_FILE
        data_folder.ensure_writable(self.folder, path)
        disk_reserve.keep_or_release(self.folder)
        # SQLite would take an emptied file for a new store.
        if path.exists() and not path.stat().st_size and self.backups.newest_first():
            raise StoreDamaged()
        outdated = store_file.needs_migration(path)
        # This is read before the store is, since a running host may be committing to both.
        saved = self._last_known_stamp(path)
        if outdated:
            self.backups.make(BackupReason.UPDATE)
        with ExitStack() as on_failure:
            db = on_failure.enter_context(closing(store_file.open_current(path)))
            if (kept := last_save.stamp_of(db)) < saved:
                self.loss = Loss(kept, saved)
            on_failure.pop_all()
        return db

    def _last_known_stamp(self, path: Path) -> int:
        """Reads the marker or, if that is gone too, makes it again from the newest backup."""
        if (stamp := last_save.read_marker(self.folder)) is not None:
            return stamp
        if path.exists():
            stamp = self.backups.newest_stamp()
        else:
            made = max((backup.made for backup in self.backups.newest_first()), default=0)
            stamp = int(made * last_save.STAMPS_PER_SECOND)
        last_save.write_marker(self.folder, stamp)
        return stamp

    def _save(self, commit: Callable[[], T]) -> T:
        try:
            result = self._run(commit)
        except sqlite3.OperationalError as error:
            self.last_error = str(error)
            raise NotSaved() from error
        self.last_error = None
        self.commits += 1
        return result

    def _passes(self, test: Callable[[sqlite3.Connection], bool]) -> bool:
        """Tests the store as it is on the disk, while entries are committed."""

        def read_back() -> bool:
            with closing(store_file.connect_to_read(self.folder / STORE_FILE)) as db:
                db.execute("BEGIN")
                store_file.read_schema(db)
                return test(db)

        with suppress(StoreDamaged):
            return self.run_in_background(read_back)
        return False

    def _intact_rows(self, table: str) -> list[Any]:
        with suppress(sqlite3.DatabaseError, UnicodeDecodeError):
            if checksums.is_intact(self._db, table):
                return self._db.execute(f"SELECT * FROM {table}").fetchall()
        return []

    def _run(self, job: Callable[[], T]) -> T:
        with self._noticing_damage():
            return self._worker.do(job)

    @contextmanager
    def _noticing_damage(self) -> Iterator[None]:
        try:
            yield
        except StoreDamaged:
            self.damaged = True
            raise
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if not store_file.is_damage(error):
                raise
            self.damaged = True
            raise StoreDamaged() from error
