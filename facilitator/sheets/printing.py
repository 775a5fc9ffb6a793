"""Prints a sheet by name: as a PDF, or as a picture of what it looks like."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from gevent.lock import RLock

from facilitator.debrief.shelf import shipped_shelf
from facilitator.games.refusal import Refusal
from facilitator.language.voice import Voice
from facilitator.sheets.catalogue import PRINTOUTS
from facilitator.sheets.child import press
from facilitator.sheets.order import Order
from facilitator.sheets.speaker import Speaker
from printables.job import Job, Printed

SAMPLE_ADDRESS: Final = "http://192.0.2.1:8642/000000/1"
"""In a range that is kept for examples, and leads nowhere."""

_drawing_pictures = RLock()


def print_pdf(name: str, order: Order) -> Printed:
    if name not in PRINTOUTS:
        raise Refusal(None, "no_such_sheet", name=name, names=list(PRINTOUTS))
    printout = PRINTOUTS[name]
    if not printout.suits(order):
        raise Refusal(None, "sheet_of_other_game", game=printout.game)

    def jobs() -> Iterator[Job]:
        yield Job(printout.document(order))

    return press(jobs())[0]


def pictures(voice: Voice, game: str) -> dict[str, bytes]:
    """The first page of each blank sheet, as SVG, with a lesson of this game or else of any."""
    lessons = list(shipped_shelf().lessons.values())
    lesson = next((each for each in lessons if each.outline.game == game), lessons[0])
    with _drawing_pictures:
        return _pictures(voice, lesson.id)


@cache
def _pictures(voice: Voice, lesson: str) -> dict[str, bytes]:
    """One child draws them all, once."""
    order = Order(
        Speaker((voice,)), addresses={1: SAMPLE_ADDRESS}, lesson=shipped_shelf().lesson(lesson)
    )
    drawn = press(Job(printout.document(order), "picture") for printout in PRINTOUTS.values())
    return {name: each.data for name, each in zip(PRINTOUTS, drawn, strict=True)}
