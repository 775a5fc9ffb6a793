"""The sample game of worksheets and keys."""

from functools import cache
from itertools import count
from random import Random
from typing import Final

from msgspec.structs import astuple

from facilitator.debrief.careers.dice import rolls
from facilitator.debrief.careers.own import Own, players
from facilitator.debrief.careers.timeline import dearest_trip
from facilitator.debrief.evidence import played_in_memory
from facilitator.games.careers import CAREERS
from facilitator.games.careers.seats import Settings
from facilitator.games.game import Setup
from facilitator.games.play import Match

TURNS: Final = 8


def sample(settings: Settings) -> Own:
    return _sample(settings.total)


@cache
def _sample(total: int | None) -> Own:
    seats = (own for seed in count() for own in _game(total, f"sample {seed}"))
    return next(filter(_has_something_to_show, seats))


def _game(total: int | None, seed: str) -> list[Own]:
    settings = Settings(CAREERS.best_seat_count, total)
    match = Match(CAREERS, Setup(CAREERS.shipped_box(), settings, seed))
    for _ in match.bots_play(Random(seed)):
        if match.state.round > TURNS:
            break
    return players(played_in_memory(match))


def _has_something_to_show(own: Own) -> bool:
    trip = dearest_trip(own)
    balanced = own.formula and all(astuple(own.formula)) and all(astuple(own.points))
    freeing = [own.state.box.bench.frees(dice) for dice in rolls(own)]
    typical = len(freeing) >= 6 and 2 <= sum(freeing) <= 3
    return bool(balanced and trip and trip.fee and typical)
