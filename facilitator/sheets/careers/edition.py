"""Which box and which total a copy of a sheet is for."""

from typing import Final

from facilitator.games.careers import CAREERS
from facilitator.games.careers.box import Box, shipped_box
from facilitator.sheets.order import Copy, Order
from facilitator.sheets.speaker import Speaker, marked
from printables.blocks import Words

GAME: Final = CAREERS.name
SIGNS: Final = {"wealth": "$", "fame": "★", "happiness": "♥"}


def box_of(copy: Copy) -> Box:
    """With the teacher's settings worked in."""
    box: Box = copy.table.state.box if copy.table else shipped_box()
    return box


def total_of(order: Order, copy: Copy) -> int:
    return order.total if order.total and not copy.table else box_of(copy).sums.total


def aim_names(say: Speaker) -> list[Words]:
    return [marked(sign, say.name(aim, "aim")) for aim, sign in SIGNS.items()]
