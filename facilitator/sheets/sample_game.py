"""With no game to report, one that bots played shows what to expect of a sheet."""

from dataclasses import replace

from facilitator.games.ladies import LADIES
from facilitator.games.simulation import bot_game
from facilitator.sheets.order import Order, TableInPlay


def or_sample(order: Order, until_round: int | None = None) -> Order:
    if order.tables:
        return order
    settings = LADIES.settings_type(LADIES.best_seat_count)
    match = bot_game(LADIES, settings, "sample", until_round)
    table = TableInPlay(1, LADIES, match.setup, match.state, match.events)
    return replace(order, tables=[table], class_name=order.say.voices[0].gettext("Sample game"))
