"""One player's part in a game."""

from dataclasses import dataclass

from facilitator.debrief.evidence import Played
from facilitator.games.careers.ending import points
from facilitator.games.careers.state import Points, State
from facilitator.games.game import SeatId


@dataclass(frozen=True)
class Own:
    table: Played
    seat: SeatId

    @property
    def state(self) -> State:
        state: State = self.table.state
        return state

    @property
    def formula(self) -> Points | None:
        return self.state.players[self.seat].formula

    @property
    def points(self) -> Points:
        return points(self.state, self.state.players[self.seat])


def players(table: Played) -> list[Own]:
    return [Own(table, seat.id) for seat in table.seats]
