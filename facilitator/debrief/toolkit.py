"""What a game offers to lessons: the figures, values, tables and charts that they can name."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from facilitator.debrief.evidence import Evidence, Played
from facilitator.debrief.figure import Figure, Grid
from facilitator.debrief.phrases import Phrase
from facilitator.games.game import SeatId

OwnT = TypeVar("OwnT")
PartT = TypeVar("PartT")

Value: TypeAlias = Phrase | float | None


@dataclass(frozen=True, kw_only=True)
class Toolkit(Generic[OwnT]):
    """A value, table or chart is None where the seat has none, or may not know it yet."""

    figures: Mapping[str, Callable[[Evidence], Figure]]
    """About the class, or one table."""
    from_results: Collection[str] = ()
    """The figures that need only a game's end, and so count a table that played on paper."""
    own: Callable[[Played, SeatId], OwnT]
    """One seat's part in a game."""
    values: Mapping[str, Callable[[OwnT], Value]]
    tables: Mapping[str, Callable[[OwnT], Grid | None]]
    charts: Mapping[str, Callable[[OwnT], Figure | None]]
    sample: Callable[[Any], OwnT]
    """A seat in a made-up game with settings like these. It lacks nothing."""
    care: Sequence[tuple[Phrase, Phrase]]
    """Titles and notes that stand in the plan of every lesson with this game."""


AnyToolkit: TypeAlias = Toolkit[Any]


def values_of(
    part: Callable[[OwnT], PartT | None], /, **values: Callable[[PartT], Value]
) -> dict[str, Callable[[OwnT], Value]]:
    """Values that are read from one part of a seat's game, which it may lack."""

    def read(value: Callable[[PartT], Value]) -> Callable[[OwnT], Value]:
        return lambda own: value(found) if (found := part(own)) else None

    return {name: read(value) for name, value in values.items()}
