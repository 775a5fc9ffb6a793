"""Puts a sheet on its pages, each with the same head and foot."""

from functools import cache
from typing import Final

from printables.blocks import Block, Size
from printables.document import Paper, Sheet
from printables.forms import blanks_strip
from printables.layout import lay_out
from printables.marks import THICK, Group, Marks, Page, line
from printables.strips import Strip, fixed, height_of, stack
from printables.typeset import Style, set_words

MARGIN: Final = 13
FOOT: Final = 7
SCALES: Final = (1, 0.96, 0.92, 0.88, 0.84)


def sheet_pages(sheet: Sheet, paper: Paper) -> list[Page]:
    width, height = (side - 2 * MARGIN for side in paper.size)
    head = _head(sheet, width)
    head_height = min(height_of(head), height / 3)
    top = head_height + 4
    bodies = _bodies(sheet.blocks, width, height - top - FOOT, sheet.sides)
    return [
        (
            Group(stack(head, head_height), MARGIN, MARGIN),
            Group(body, MARGIN, MARGIN + top),
            Group(_foot(sheet, width, number, len(bodies)), MARGIN, MARGIN + height - 3),
        )
        for number, body in enumerate(bodies, start=1)
    ]


def _head(sheet: Sheet, width: float) -> list[Strip]:
    corner = set_words(sheet.corner, width * 0.42, Style(Size.BODY, True, "right"))
    room = width - corner.width - 4
    title = set_words(sheet.title, room, Style(Size.TITLE, bold=True, beside=True, shrink=True))
    height = max(title.height, corner.height) + 1
    marks = (
        title.at(0, height - 1 - title.height),
        corner.at(width * 0.58, height - 1 - corner.height),
        line((0, height), (width, height), weight=1.6 * THICK),
    )
    return [fixed(marks, height), *([blanks_strip(sheet.blanks, width)] if sheet.blanks else [])]


def _foot(sheet: Sheet, width: float, number: int, count: int) -> Marks:
    note = set_words(sheet.footer, width - 15, Style(Size.FINE, beside=True, shrink=True))
    folio = set_words(
        f"{number} / {count}" if count > 1 else "", width, Style(Size.FINE, align="right")
    )
    return stack([fixed((*note.marks, *folio.marks), note.height)], 5)


@cache
def _bodies(blocks: tuple[Block, ...], width: float, room: float, sides: int) -> list[Marks]:
    for scale in SCALES:
        pages = _paginate(lay_out(blocks, width / scale), room / scale)
        if len(pages) <= sides:
            break
    else:
        scale, pages = 1, _paginate(lay_out(blocks, width), room)
    return [(Group(stack(strips, room / scale), scale=scale),) for strips in pages]


def _paginate(strips: list[Strip], room: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    for run in _kept_together(strips, room):
        if pages[-1] and height_of(pages[-1] + run) > room:
            pages.append([run[0].heading] if run[0].heading else [])
        pages[-1] += run
    return pages


def _kept_together(strips: list[Strip], room: float) -> list[list[Strip]]:
    runs: list[list[Strip]] = []
    for strip in strips:
        if runs and runs[-1][-1].keep and height_of([*runs[-1], strip]) <= room:
            runs[-1].append(strip)
        else:
            runs.append([strip])
    return runs
