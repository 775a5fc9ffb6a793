"""The list of games."""

from typing import Final

from facilitator.games.careers import CAREERS
from facilitator.games.game import AnyGame
from facilitator.games.ladies import LADIES
from facilitator.games.refusal import Refusal

GAMES: Final[dict[str, AnyGame]] = {game.name: game for game in (LADIES, CAREERS)}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal(None, "unknown_game", game=name, games=list(GAMES))
    return GAMES[name]
