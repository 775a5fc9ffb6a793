"""A player's record: paths, degree, a log of turns, and how near the targets they came."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final

from facilitator.games.careers.box import Box, Path
from facilitator.sheets.careers.edition import GAME, aim_names, box_of, total_of
from facilitator.sheets.letterhead import sheet
from facilitator.sheets.order import Copy, Order
from facilitator.sheets.speaker import Speaker, marked, ticked
from printables.blocks import Block, Column, Columns, Heading, Row, Table, Words
from printables.document import Part, Sheet

BLANK_TURNS: Final = 16


@dataclass(frozen=True)
class Line:
    """A turn, and the figures that it left."""

    roll: Words
    place: Words
    salary: int
    cash: int
    stars: int
    hearts: int


@dataclass(frozen=True)
class Record:
    """What is written on the sheet."""

    turns: Sequence[Line] = ()
    trips: Mapping[str, int] = field(default_factory=dict)
    degree: str | None = None
    targets: Sequence[int] = ()
    reached: Sequence[int] = ()
    progress: int | None = None


def blank_sheets(order: Order) -> list[Part]:
    return [record_sheet(order, copy, None) for copy in order.per_seat(GAME)]


def record_sheet(order: Order, copy: Copy, record: Record | None) -> Sheet:
    say, box, written = order.say, box_of(copy), record or Record()
    blocks = (
        *_paths(say, box, written),
        *_log(say, box, record),
        Columns((tuple(_degree(say, box, written)), tuple(_end(order, copy, written))), (1, 2.3)),
    )
    return sheet(order, copy, GAME, say.gettext("Record sheet"), blocks)


def _paths(say: Speaker, box: Box, record: Record) -> Iterable[Block]:
    def ticks(path: Path) -> str:
        done = record.trips.get(path.name, 0)
        room = 1 if path.college else box.sums.most_trips or box.sums.trips_to_retire
        return " ".join("☑" * done + "☐" * (room - done))

    yield Heading(say.gettext("Tick each path that you finish"))
    columns = tuple(Column(say.name(path.name, "path")) for path in box.paths)
    yield Table(columns, (Row(tuple(map(ticks, box.paths))),))


def _log(say: Speaker, box: Box, record: Record | None) -> Iterable[Block]:
    _ = say.gettext

    def row(label: Words, line: Line) -> Row:
        money = (say.name(amount, "dollars") for amount in (line.salary, line.cash))
        return Row((label, line.roll, line.place, *money, str(line.stars), str(line.hearts)))

    columns = (
        Column(_("Turn"), 0.9),
        Column(_("Roll or card"), 1.6),
        Column(_("Square"), 3.2, "left"),
        Column(say.name("salary", "figure"), 1.6, "right"),
        Column(say.name("cash", "figure"), 1.6, "right"),
        Column(marked("★", say.name("stars", "figure")), 1.15),
        Column(marked("♥", say.name("hearts", "figure")), 1.15),
    )
    start = row("0", Line("", say.name("payday", "square"), box.sums.salary, box.sums.cash, 0, 0))
    if record:
        turns = [row(str(number), line) for number, line in enumerate(record.turns, start=1)]
    else:
        turns = [Row((str(number),)) for number in range(1, BLANK_TURNS + 1)]
    yield Heading(_("After each turn, write down what you have"))
    yield Table(columns, (start, *turns), roomy=record is None)


def _degree(say: Speaker, box: Box, record: Record) -> Iterable[Block]:
    yield Heading(say.gettext("Degree"))
    names = (
        ticked(each.name == record.degree, say.name(each.name, "degree")) for each in box.degrees
    )
    yield Table((Column(align="left"),), tuple(Row((name,)) for name in names))


def _end(order: Order, copy: Copy, record: Record) -> Iterable[Block]:
    say, _ = order.say, order.say.gettext
    total = str(total_of(order, copy))
    counted = [str(min(pair)) for pair in zip(record.targets, record.reached, strict=True)]
    rows = (
        Row((_("My targets"), *(map(str, record.targets) if record.targets else [""] * 3), total)),
        Row((_("Points I have"), *(map(str, record.reached) if record.reached else [""] * 3), "—")),
        Row((_("The smaller of the two"), *counted, say.name(record.progress)), total=True),
    )
    columns = (Column(share=2, align="left"), *map(Column, aim_names(say)), Column(_("Total")))
    yield Heading(_("When the game ends"))
    yield Table(columns, rows, roomy=True)
