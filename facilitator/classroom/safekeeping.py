"""Her data: backing it up, restoring it, deleting a class for good, and outliving damage."""

import secrets
import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Final

import gevent
from msgspec import Struct

from facilitator.classroom import backup_file, classes, store_file
from facilitator.classroom.backup_file import SUFFIX, Contents
from facilitator.classroom.classroom import Classroom
from facilitator.classroom.copies import Occasion
from facilitator.classroom.folder_lock import sole_host
from facilitator.classroom.lesson_files import unpack_lessons
from facilitator.classroom.schema import MIGRATIONS
from facilitator.classroom.store import Store
from facilitator.games.refusal import Refusal

FIRST_COPY_AFTER: Final = 5
COPY_EVERY: Final = 15 * 60


class Offer(Struct, frozen=True):
    """A backup that has been checked, for her to look at before it replaces anything."""

    name: str
    made: float
    contents: Contents


def held(store: Store) -> Contents | None:
    """None if damage hides it."""
    with suppress(Refusal):
        return store.query(backup_file.contents)
    return None


def backup(store: Store) -> bytes:
    def made() -> bytes:
        target = store.copies.scratch / f"download{SUFFIX}"
        backup_file.write(store.copies.store, target, store.copies.scratch, time.time())
        data = target.read_bytes()
        target.unlink()
        return data

    return store.aside(made)


def receive(store: Store, upload: IO[bytes]) -> Offer:
    """Keeps an uploaded backup until she confirms, or uploads another."""
    path = store.copies.scratch / f"{secrets.token_hex(8)}{SUFFIX}"

    def keep() -> None:
        store.copies.clear_scratch()
        path.parent.mkdir(exist_ok=True)
        with path.open("wb") as file:
            shutil.copyfileobj(upload, file)

    store.aside(keep)
    try:
        return examine(store, path.stem)
    except Refusal:
        store.aside(store.copies.clear_scratch)
        raise


def examine(store: Store, name: str) -> Offer:
    """The name is that of a dated copy or of a received backup."""
    path = _find(store, name)

    def look() -> Offer:
        with backup_file.unpacked(path, store.copies.scratch) as opened:
            return Offer(name, opened.made, backup_file.contents(opened.db))

    return store.aside(look)


def newest_good_copy(store: Store) -> Offer | None:
    for copy in store.copies.dated():
        with suppress(Refusal):
            return examine(store, copy.path.stem)
    return None


def restore(room: Classroom, name: str) -> None:
    """What was there is kept: as a dated copy or, if it is damaged, set aside whole."""
    store, path = room.store, _find(room.store, name)
    with store.copying, ExitStack() as cleanup:
        unpacking = backup_file.unpacked(path, store.copies.scratch)
        opened = store.aside(lambda: cleanup.enter_context(unpacking))
        store.aside(lambda: store_file.migrate(opened.db, len(MIGRATIONS)))
        store.aside(lambda: unpack_lessons(opened.db, store.folder))
        # From here no entry is taken, since it would be in neither the copy nor the store.
        running, room.period = room.period, None
        try:
            _copy_unless_damaged(store, Occasion.RESTORE)
            store.become(opened.db)
        except Refusal:
            room.period = running
            raise
    store.aside(store.copies.clear_scratch)
    room.suspend()


def delete_class(room: Classroom, class_id: int) -> None:
    """With its students and activities. The copies go first, so a failure can be tried again."""
    store = room.store
    name = classes.school_class(store, class_id).name
    with store.copying:
        store.aside(lambda: store.copies.forget_class(name))
        if room.period and room.period.activity.heading.class_id == class_id:
            room.suspend()
        store.write("DELETE FROM classes WHERE id = ?", class_id)
        store.scrub()


def keep_copying(store: Store) -> None:
    """Runs beside the host. Making a copy is also what checks every page of the store."""
    store.aside(store.copies.clear_scratch)
    gevent.sleep(FIRST_COPY_AFTER)
    copied = None
    while True:
        if copied != (commits := store.commits):
            try:
                _copy_unless_damaged(store, Occasion.DAILY)
                copied, store.copies.trouble = commits, None
            except Refusal as refusal:
                store.copies.trouble = str(refusal.values.get("cause", refusal.code))
        gevent.sleep(COPY_EVERY)


def outliving_damage(folder: Path, host: Callable[[], None]) -> None:
    """If the store is too damaged for the host to start, sets it aside and starts on a new one."""
    try:
        return host()
    except Refusal as refusal:
        if refusal.code != "store_damaged":
            raise
        with sole_host(folder) as alone:
            if not alone:
                raise
            try:
                store_file.set_aside(folder)
            except OSError as error:
                raise Refusal(None, "store_unusable", folder=folder, cause=str(error)) from error
    return host()


def awaits_recovery(store: Store) -> bool:
    """Whether the store is damaged, or is still the empty one that took a damaged one's place."""
    return store.damaged or (bool(store_file.set_aside_stores(store.folder)) and not held(store))


def _copy_unless_damaged(store: Store, occasion: Occasion) -> None:
    """An empty store is not copied either, lest it push the good copies out."""
    try:
        if held(store) and not store.damaged:
            store.aside(lambda: store.copies.make(occasion))
    except Refusal:
        if not store.damaged:
            raise


def _find(store: Store, name: str) -> Path:
    dated = [copy.path for copy in store.copies.dated()]
    for path in [*dated, *store.copies.scratch.glob(f"*{SUFFIX}")]:
        if path.stem == name:
            return path
    raise Refusal(None, "no_such_copy")
