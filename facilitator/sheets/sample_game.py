"""With no game to report, one that bots played shows what to expect of a sheet."""

from dataclasses import replace
from random import Random

from facilitator.games.game import Setup
from facilitator.games.ladies import LADIES
from facilitator.games.play import Match
from facilitator.sheets.order import Order, TableInPlay


def or_sample(order: Order, until_round: int | None = None) -> Order:
    if order.tables:
        return order
    settings = LADIES.settings_type(LADIES.best_seat_count)
    match = Match(LADIES, Setup(LADIES.shipped_box(), settings, "sample"))
    for _ in match.bots_play(Random("sample")):
        if LADIES.progress(match.state).round == until_round:
            break
    table = TableInPlay(1, LADIES, match.setup, match.state, match.events)
    return replace(order, tables=[table], class_name=order.say.voices[0].gettext("Sample game"))
