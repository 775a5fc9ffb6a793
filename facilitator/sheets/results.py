"""Each table's sheets, filled in from its game."""

from collections.abc import Callable
from typing import Final

from facilitator.sheets.careers.results import career_results
from facilitator.sheets.ladies.results import ball_results
from facilitator.sheets.order import Order, TableInPlay
from facilitator.sheets.sample_game import or_sample
from printables.document import Part

_BY_GAME: Final[dict[str, Callable[[Order, TableInPlay], list[Part]]]] = {
    "ladies": ball_results,
    "careers": career_results,
}


def results(order: Order) -> list[Part]:
    order = or_sample(order)
    return [part for table in order.tables for part in _BY_GAME[table.game.name](order, table)]
