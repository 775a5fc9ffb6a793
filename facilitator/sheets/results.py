"""Each table's sheets, filled in from its game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from facilitator.games.ladies import LADIES
from facilitator.games.simulation import bot_game
from facilitator.sheets.careers.results import career_results
from facilitator.sheets.ladies.results import ball_results
from facilitator.sheets.order import Order, TableInPlay
from printables.document import Part

_BY_GAME: Final[dict[str, Callable[[Order, TableInPlay], list[Part]]]] = {
    "ladies": ball_results,
    "careers": career_results,
}


def results(order: Order) -> list[Part]:
    order = order if order.tables else _sample(order)
    return [part for table in order.tables for part in _BY_GAME[table.game.name](order, table)]


def _sample(order: Order) -> Order:
    """With no game to report, one that bots played shows what to expect."""
    match = bot_game(LADIES, LADIES.settings_type(LADIES.best_seat_count), "sample")
    table = TableInPlay(1, LADIES, match.setup, match.state, match.events)
    return replace(order, tables=[table], class_name=order.say.voices[0].gettext("Sample game"))
