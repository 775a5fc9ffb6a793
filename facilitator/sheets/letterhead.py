"""What every sheet and card says about whose it is."""

from collections.abc import Iterable, Sequence
from typing import Final

from facilitator.games.game import Seat
from facilitator.sheets.order import Copy, Order, Student, TableInPlay
from facilitator.sheets.speaker import Speaker, joined, marked
from printables.blocks import Blank, Block, Column, Heading, Row, Table, Words
from printables.document import Sheet

SHAPES: Final = {"red": "●", "blue": "■", "green": "▲", "orange": "◆", "pink": "⬢", "purple": "★"}
"""As on the screens."""


def sheet(order: Order, copy: Copy, game: str, title: Words, blocks: Iterable[Block]) -> Sheet:
    """A table's own sheet has no lines for a student's name."""
    for_table = copy.table is not None and copy.seat is None
    return Sheet(
        title,
        tuple(blocks),
        corner=joined(order.class_name if for_table else "", owner(order.say, copy)),
        blanks=() if for_table else name_lines(order, copy),
        footer=order.say.name(game, "game"),
    )


def owner(say: Speaker, copy: Copy) -> Words:
    if copy.table is None:
        return ""
    table = say.gettext("Table {number}", number=copy.table.number)
    if copy.seat is None:
        return table
    return joined(seat_name(say, copy.seat), table)


def name_lines(order: Order, copy: Copy) -> tuple[Blank, Blank, Blank]:
    return name_blanks(order, copy.students)


def name_blanks(order: Order, students: Sequence[Student]) -> tuple[Blank, Blank, Blank]:
    _ = order.say.gettext
    listing = order.say.voices[0].listing
    return (
        Blank(_("Class"), order.class_name),
        Blank(_("Seat number"), listing(str(student.number) for student in students)),
        Blank(_("Name"), listing(each.name for each in students if each.name), share=1.8),
    )


def seat_name(say: Speaker, seat: Seat) -> Words:
    return marked(SHAPES[seat.colour], say.name(seat.id, "seat"))


def players(say: Speaker, table: TableInPlay) -> list[Block]:
    """Who sat where, if that is known."""
    listing = say.voices[0].listing
    rows = tuple(
        Row((seat_name(say, seat), listing(f"{s.number} {s.name}".strip() for s in students)))
        for seat in table.seats
        if (students := table.students.get(seat.id))
    )
    columns = (Column(align="left"), Column(share=2, align="left"))
    return [Heading(say.gettext("Who played")), Table(columns, rows)] if rows else []


def cutting_note(say: Speaker) -> Words:
    return say.gettext("Cut along the solid lines.")
