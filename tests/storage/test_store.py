"""Stores that are older, newer or damaged."""

import sqlite3
from contextlib import closing
from threading import get_ident

import gevent
import pytest

from facilitator.classroom import backups, recovery
from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.students import classes
from facilitator.kit.errors import UserError
from facilitator.storage import store_file
from facilitator.storage.automatic_backups import BackupReason
from facilitator.storage.schema import MIGRATIONS
from facilitator.storage.store import Store
from tests.hosting import facilitator


@pytest.fixture
def file(data):
    """A closed store with one class and one automatic copy."""
    with closing(Store(data)) as store:
        Classroom(store, "")
        classes.save(store, "701", classes.head_count(29))
        store.backups.make(BackupReason.DAILY)
    return data / store_file.STORE_FILE


@pytest.fixture
def next_version(file):
    MIGRATIONS.append("ALTER TABLE classes ADD COLUMN room TEXT NOT NULL DEFAULT 'new'")
    yield
    MIGRATIONS.pop()


def garble(file, table):
    with closing(sqlite3.connect(file)) as db:
        (page,) = db.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)
        ).fetchone()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    content = bytearray(file.read_bytes())
    content[(page - 1) * size : page * size] = b"\xee" * size
    file.write_bytes(content)


def set_aside(data):
    (aside,) = store_file.set_aside_stores(data)
    return (aside / store_file.STORE_FILE).read_bytes()


def test_a_copy_is_made_before_a_migration_and_restores_after_it(data, next_version):
    with closing(Store(data)) as store:
        (copy,) = [
            copy for copy in store.backups.newest_first() if copy.reason is BackupReason.UPDATE
        ]
        store.write("DELETE FROM classes")
        backups.restore(Classroom(store, ""), copy.path.stem)
        assert store.read("SELECT name, room FROM classes") == [("701", "new")]


def test_without_that_copy_there_is_no_migration(data, file, next_version):
    before = file.read_bytes()
    (data / "scratch").rmdir()
    (data / "scratch").write_text("in the way", encoding="utf-8")
    with pytest.raises(UserError, match="store_unusable"):
        Store(data)
    assert file.read_bytes() == before


def test_a_store_from_a_later_version_is_refused_untouched(data, file):
    files = [file, file.with_name(f"{file.name}-wal")]
    with closing(sqlite3.connect(file)) as later:
        later.execute("PRAGMA user_version = 999")
        as_a_crash_left_them = [path.read_bytes() for path in files]
    for path, content in zip(files, as_a_crash_left_them, strict=True):
        path.write_bytes(content)
    run = facilitator("serve", "--data", data, "--host", "127.0.0.1", "--no-browser")
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)
    assert "newer Facilitator" in run.stderr
    assert [path.read_bytes() for path in files] == as_a_crash_left_them


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b"not a database" * 999),
        lambda file: file.write_bytes(file.read_bytes()[:6000]),
        lambda file: file.write_bytes(b""),
        lambda file: garble(file, "installation"),
        lambda file: file.write_bytes(file.read_bytes().replace(b"join_key", b"join\xffkey")),
        lambda file: file.write_bytes(file.read_bytes()[:47] + b"\x09" + file.read_bytes()[48:]),
    ],
)
def test_a_store_too_damaged_to_start_on_is_set_aside_as_it_is(data, file, damage):
    def host():
        with closing(Store(data)) as store:
            Classroom(store, "")
            offers.append(recovery.awaits_recovery(store) and recovery.newest_good_backup(store))

    offers = []
    damage(file)
    damaged = file.read_bytes()
    recovery.run_with_recovery(data, host)
    assert set_aside(data) == damaged
    assert [offer.contents.classes for offer in offers] == [["701"]]


def test_deeper_damage_is_never_copied_and_is_set_aside_by_a_restore(data, file):
    garble(file, "students")
    with closing(Store(data)) as store:
        room, good = Classroom(store, ""), store.backups.newest_first()
        with pytest.raises(UserError, match="store_damaged"):
            store.run_in_background(lambda: store.backups.make(BackupReason.DAILY))
        assert (recovery.awaits_recovery(store), store.backups.newest_first()) == (True, good)

        backups.restore(room, recovery.newest_good_backup(store).name)
        assert len(classes.all_classes(store)[0].students) == 29
        assert not recovery.awaits_recovery(store)
        assert Classroom(store, "").installation.join_key == room.installation.join_key
    assert b"\xee" * 4096 in set_aside(data)


def test_a_damaged_copy_is_passed_over(data, file):
    with closing(Store(data)) as store:
        (good,) = store.backups.newest_first()
        good.path.with_name("2099-01-01-120000-daily-99.facilitator").write_bytes(b"\x1f\x8b junk")
        assert recovery.newest_good_backup(store).name == good.path.stem


def test_what_is_done_meanwhile_runs_on_the_loop_and_only_for_work_that_succeeds(store):
    threads = []

    def save(sql):
        store.transact_and_meanwhile(
            lambda db: db.execute(sql), lambda: threads.append(get_ident())
        )
        gevent.idle()

    save("INSERT INTO installation VALUES ('colour', 'red')")
    with pytest.raises(sqlite3.IntegrityError):
        save("INSERT INTO installation VALUES ('colour', 'blue')")
    assert threads == [get_ident()]
    assert store.read("SELECT value FROM installation WHERE key = 'colour'") == [("red",)]
