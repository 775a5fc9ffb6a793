"""The dated copies that are kept in the data folder. Each is an ordinary backup."""

import shutil
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Final

from msgspec import Struct

from facilitator.classroom import backup_file
from facilitator.classroom.backup_file import SUFFIX
from facilitator.classroom.store_file import STORE_FILE
from facilitator.games.refusal import Refusal


class Occasion(StrEnum):
    DAILY = "daily"
    UPDATE = "before-update"
    RESTORE = "before-restore"


KEPT: Final = {Occasion.DAILY: 10, Occasion.UPDATE: 3, Occasion.RESTORE: 3}

_STAMP: Final = "%Y-%m-%d-%H%M%S"


class Copy(Struct, frozen=True, order=True):
    made: float
    occasion: Occasion
    path: Path


class Copies:
    """Apart from `dated`, its methods are slow and belong on a worker."""

    def __init__(self, data: Path) -> None:
        self.store = data / STORE_FILE
        self.folder = data / "copies"
        self.scratch = data / "scratch"
        """For unpacked copies, and for an upload that waits to be confirmed."""
        self.trouble: str | None = None
        """Why the latest automatic copy failed, until one succeeds."""

    def dated(self) -> list[Copy]:
        """The newest first. Files that she has put there herself are left alone."""
        found = []
        for path in self.folder.glob(f"*{SUFFIX}"):
            with suppress(ValueError):
                *stamp, occasion = path.stem.split("-", 4)
                made = time.mktime(time.strptime("-".join(stamp), _STAMP))
                found.append(Copy(made, Occasion(occasion), path))
        return sorted(found, reverse=True)

    def make(self, occasion: Occasion) -> None:
        """A daily copy takes the place of the same day's earlier one."""
        earlier = [copy for copy in self.dated() if copy.occasion is occasion]
        made = int(time.time())
        while any(copy.made == made for copy in earlier):
            made += 1
        self.folder.mkdir(exist_ok=True)
        name = f"{time.strftime(_STAMP, time.localtime(made))}-{occasion}{SUFFIX}"
        backup_file.write(self.store, self.folder / name, self.scratch, made)
        today = time.localtime(made)[:3]
        wanted = [
            copy
            for copy in earlier
            if occasion is not Occasion.DAILY or time.localtime(copy.made)[:3] != today
        ]
        for copy in set(earlier).difference(wanted[: KEPT[occasion] - 1]):
            copy.path.unlink()

    def forget_class(self, name: str) -> None:
        """By name, since a copy from before a restore may have given the id to another class."""
        self.clear_scratch()
        for copy in self.dated():
            try:
                with backup_file.unpacked(copy.path, self.scratch) as opened:
                    opened.db.execute("PRAGMA foreign_keys=ON")
                    with opened.db as db:
                        held = db.execute("DELETE FROM classes WHERE name = ?", (name,)).rowcount
                    if held:
                        backup_file.pack(opened, copy.path)
            except Refusal as refusal:
                if refusal.code != "not_a_backup":
                    raise
                # It can never be restored, but may still hold the names.
                copy.path.unlink()

    def clear_scratch(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)
