"""The list of games."""

from typing import Final

from facilitator.games.careers import CAREERS
from facilitator.games.game import AnyGame
from facilitator.games.ladies import LADIES

GAMES: Final[dict[str, AnyGame]] = {game.name: game for game in (LADIES, CAREERS)}
