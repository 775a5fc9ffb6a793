"""The sample game of worksheets and keys: eight turns with some of everything in them."""

from functools import cache
from typing import Final

from facilitator.debrief.careers.own import Own
from facilitator.debrief.evidence import played_in_memory
from facilitator.games.careers import CAREERS
from facilitator.games.careers import commands as c
from facilitator.games.careers.seats import Settings
from facilitator.games.game import TEACHER, Setup
from facilitator.games.play import Match

PLAYER, ONLOOKER = "red", "blue"
MOVES: Final = (
    c.Roll((1, 3)),
    c.Enter("farming"),
    c.Roll((5,)),
    c.Roll((2,)),
    c.Roll((4,)),
    c.Spend(1000),
    c.Roll((4, 4)),
    c.Roll((2, 3)),
    c.Roll((3, 4)),
    c.Spend(0),
    c.Roll((5, 1)),
    c.Spare(ONLOOKER),
)


def sample(settings: Settings) -> Own:
    return _sample(settings.total or CAREERS.shipped_box().sums.total)


@cache
def _sample(total: int) -> Own:
    match = Match(CAREERS, Setup(CAREERS.shipped_box(), Settings(2, total), "sample"))
    wealth, fame = total // 4, total // 3
    for seat in (PLAYER, ONLOOKER):
        match.play(seat, c.SetFormula(wealth, fame, total - wealth - fame))
    match.play(PLAYER, c.ChooseStarter(PLAYER))
    for move in MOVES:
        if match.state.turn.seat == ONLOOKER:
            match.play(TEACHER, c.SkipTurn())
        if not match.finished:
            match.play(PLAYER, move)
    return Own(played_in_memory(match), PLAYER)
