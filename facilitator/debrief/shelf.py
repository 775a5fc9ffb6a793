"""The lessons that a teacher can choose: those we ship, and those in her data folder."""

import re
import shutil
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from facilitator.classroom.lesson_files import FOLDER
from facilitator.classroom.roster.decoding import decode
from facilitator.debrief.lesson import FORMAT, Lesson, Outline, Plan, Worksheet
from facilitator.debrief.lesson_checks import Mistake, Place, outline_mistakes, text_mistakes
from facilitator.debrief.phrases import Phrase, named
from facilitator.debrief.phrases import gettext as _
from facilitator.debrief.toolkits import TOOLKITS
from facilitator.games.refusal import Refusal
from facilitator.language.voice import Voice
from facilitator.shipped import shipped_folder

OUTLINE, PLAN, WORKSHEET = "lesson.toml", "plan.toml", "worksheet.toml"

T = TypeVar("T")


@dataclass
class Fault(Exception):
    file: Path
    place: Place
    cause: Phrase

    def __call__(self, voice: Voice) -> str:
        where = " › ".join(map(str, (self.file, *self.place)))
        return voice.gettext("{where}: {cause}", where=where, cause=self.cause(voice))


@dataclass
class Shelf:
    lessons: dict[str, Lesson] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    """The first mistake of each lesson that could not be read."""

    def lesson(self, lesson_id: str) -> Lesson:
        if lesson_id not in self.lessons:
            raise Refusal(None, "no_such_lesson", name=lesson_id, names=list(self.lessons))
        return self.lessons[lesson_id]


@cache
def shipped_shelf() -> Shelf:
    return _add(Shelf(), shipped_folder(FOLDER), shipped=True)


@cache
def shelf(data: Path) -> Shelf:
    """As it was last read. Hers takes the place of ours if their folders have the same name."""
    ours = shipped_shelf()
    return _add(Shelf(dict(ours.lessons), list(ours.faults)), data / FOLDER, shipped=False)


def fresh_shelf(data: Path) -> Shelf:
    shelf.cache_clear()
    return shelf(data)


def copy_to_edit(data: Path, lesson: Lesson) -> None:
    """It never writes over a folder of hers."""
    ours, hers = shipped_folder(FOLDER) / lesson.id, data / FOLDER / lesson.id
    if hers.exists():
        return
    try:
        hers.mkdir(parents=True)
        for name in (OUTLINE, PLAN, WORKSHEET):
            shutil.copyfile(ours / name, hers / name)
    except OSError as error:
        raise Refusal(None, "lesson_not_copied", cause=str(error)) from error


def _add(found: Shelf, folder: Path, shipped: bool) -> Shelf:
    for each in sorted(folder.glob("[!._]*")):
        try:
            if each.is_dir():
                found.lessons[each.name] = _read_lesson(each, shipped)
        except Fault as fault:
            found.faults.append(fault)
    return found


def _read_lesson(folder: Path, shipped: bool) -> Lesson:
    outline = _read(folder / OUTLINE, Outline)
    _raise_first(folder / OUTLINE, outline_mistakes(outline))
    plan, worksheet = _read(folder / PLAN, Plan), _read(folder / WORKSHEET, Worksheet)
    for name, part in (OUTLINE, outline), (PLAN, plan), (WORKSHEET, worksheet):
        _raise_first(folder / name, text_mistakes(part, TOOLKITS[outline.game]))
    return Lesson(folder.name, outline, plan, worksheet, shipped)


def _raise_first(file: Path, mistakes: Iterator[Mistake]) -> None:
    for place, cause in mistakes:
        raise Fault(file, place, cause)


def _read(file: Path, shape: type[T]) -> T:
    try:
        data: dict[str, Any] = tomllib.loads(decode(file.read_bytes()))
        if shape is Outline and data.get("format", FORMAT) != FORMAT:
            raise Fault(
                file, ("format",), _("This version reads only format {number}.", number=FORMAT)
            )
        return msgspec.convert(data, shape)
    except FileNotFoundError as error:
        raise Fault(file, (), _("This file is missing.")) from error
    except OSError as error:
        raise Fault(file, (), named(error.strerror)) from error
    except Refusal as error:
        raise Fault(file, (), _("Save this file as UTF-8 text.")) from error
    except msgspec.ValidationError as error:
        raise Fault(file, *_explained(str(error))) from error
    except (ValueError, RecursionError) as error:
        # Besides its own error, tomllib lets out Python's for a number of thousands of digits.
        cause = _("Check the quotation marks and brackets here: {detail}", detail=str(error))
        raise Fault(file, (), cause) from error


def _explained(message: str) -> Mistake:
    """msgspec says, for instance, "Expected `int`, got `str` - at `$.task[2].lines`"."""
    detail, _at, path = message.partition(" - at `$")
    place = tuple(int(key) + 1 if key.isdigit() else key for key in re.findall(r"\w+", path))
    name = detail.partition("`")[2].rstrip("`")
    if "missing required field" in detail:
        return place, _("“{name}” is missing.", name=name)
    if "unknown field" in detail:
        return place, _("“{name}” is not a field. Check its spelling.", name=name)
    if detail.startswith("Expected `object") and detail.endswith("got `str`"):
        return place, _("Put .zh or .en after the name of a text.")
    return place, _("This value cannot be used: {detail}", detail=detail)
