"""Lines and boxes to write in."""

from collections.abc import Sequence
from typing import Final

from printables.blocks import Blank, Size, Sum
from printables.marks import THICK, THIN, Mark, box, line
from printables.strips import GAP, WRITING_HEIGHT, Strip, fixed, share_out
from printables.typeset import Style, set_words

BOX_HEIGHT: Final = 12
SIGN_WIDTH: Final = 6


def blanks_strip(blanks: Sequence[Blank], width: float) -> Strip:
    places = share_out(width, (blank.share for blank in blanks), gutter=4)
    fields = []
    for blank, (x, room) in zip(blanks, places, strict=True):
        label = set_words(blank.label, room * 0.6, Style(Size.NOTE))
        start = label.width + 1.5
        style = Style(Size.HEADING, align="centre", beside=True, shrink=True)
        fields.append((x, room, start, label, set_words(blank.value, room - start, style)))
    height = max(WRITING_HEIGHT, *(part.height for field in fields for part in field[3:]))
    marks: list[Mark] = []
    for x, room, start, label, value in fields:
        marks += [
            label.at(x, height - label.height + 0.5),
            value.at(x + start, height - value.height),
            line((x + start, height), (x + room, height)),
        ]
    return fixed(tuple(marks), height + 0.5, GAP * 0.6)


def sum_strip(sum_: Sum, width: float) -> Strip:
    places = share_out(width, (term.share for term in sum_.terms), SIGN_WIDTH)
    caption = Style(Size.NOTE, align="centre")
    figure = Style(Size.LARGE, bold=True, align="centre", shrink=True)
    labels = [
        set_words(term.label, room + SIGN_WIDTH, caption)
        for term, (_, room) in zip(sum_.terms, places, strict=True)
    ]
    top = max(label.height for label in labels) + 0.5
    marks: list[Mark] = []
    for term, label, sign, (x, room) in zip(
        sum_.terms, labels, f" {sum_.signs}", places, strict=True
    ):
        marks += [
            set_words(sign.strip(), SIGN_WIDTH, figure).within(x - SIGN_WIDTH, top, BOX_HEIGHT),
            label.at(x - SIGN_WIDTH / 2, top - 0.5 - label.height),
            box(x, top, room, BOX_HEIGHT, 1.6 * THICK if sign == "=" else 1.5 * THIN),
            set_words(term.value, room - 2, figure).within(x + 1, top, BOX_HEIGHT),
        ]
    return fixed(tuple(marks), top + BOX_HEIGHT, GAP * 0.6)
