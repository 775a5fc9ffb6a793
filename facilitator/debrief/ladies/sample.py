"""The sample game of worksheets and keys."""

from functools import cache
from itertools import count

from facilitator.debrief.evidence import played_in_memory
from facilitator.debrief.ladies.own import Own, card_sums, window_card
from facilitator.games.ladies import LADIES
from facilitator.games.ladies.seats import Settings, gentleman_of
from facilitator.games.simulation import bot_game


def sample(settings: Settings) -> Own:
    # L16: nothing can be deferred in a game of one round.
    return _sample(max(2, settings.rounds))


@cache
def _sample(rounds: int) -> Own:
    settings = Settings(LADIES.best_seat_count, rounds)
    games = (played_in_memory(bot_game(LADIES, settings, f"sample {seed}")) for seed in count())
    seats = (Own(table, gentleman_of(team)) for table in games for team in table.state.traders)
    return next(filter(_has_something_to_show, seats))


def _has_something_to_show(own: Own) -> bool:
    wasted = any((card_sums(own) or [])[1:3])
    return bool(own.income and own.lost_fees and window_card(own) and wasted)
