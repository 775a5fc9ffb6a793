"""The one view of the room, which the projector, the remote and the devices all read."""

from dataclasses import dataclass
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from facilitator.classroom.activity.answers import Occasion
from facilitator.classroom.room.period import Period
from facilitator.classroom.room.room_state import Chart, Confirming, Risk, RoomState
from facilitator.classroom.room.screen import ScreenKind as Kind
from facilitator.teaching.lessons.lesson import Lesson, PlanStep
from facilitator.teaching.script.actions import Next
from facilitator.teaching.script.facts import RoomFacts, room_facts, script_of
from facilitator.teaching.script.script import Script
from facilitator.teaching.script.step import step

_AT_THE_GAME: Final = frozenset({Kind.PRACTICE, Kind.PLAY, Kind.FINALE, Kind.PACK_UP})
_OCCASIONS: Final = frozenset(Occasion)


@dataclass(frozen=True)
class RoomView:
    script: Script
    state: RoomState
    period: Period

    @cached_property
    def facts(self) -> RoomFacts:
        """Looks at every table, which a device that is at play has no need of."""
        period = self.period
        seated = bool(period.seat_claims.held)
        return room_facts(self.script, period.activity, period.answers, seated)

    @property
    def showing(self) -> Kind:
        return self.state.showing

    @property
    def lesson(self) -> Lesson | None:
        return self.script.lesson

    @property
    def step(self) -> PlanStep | None:
        """The plan's step, unless something else shows in its place."""
        aside = self.state.aside or self.state.finished
        return None if aside else self.script.step_of(self.state.screen)

    @property
    def paused(self) -> bool:
        return self.state.paused

    @property
    def risks(self) -> tuple[Risk, ...]:
        """What Next has asked about, and awaits the answer to."""
        return self.state.detour.risks if isinstance(self.state.detour, Confirming) else ()

    @property
    def at_the_game(self) -> bool:
        return self.showing in _AT_THE_GAME

    @property
    def question(self) -> Occasion | None:
        """What the devices are being asked."""
        showing = self.showing.value
        is_open = showing in _OCCASIONS and showing in self.facts.open_questions
        return Occasion(showing) if is_open else None

    @property
    def chart(self) -> Chart:
        aside = self.state.aside
        return aside if isinstance(aside, Chart) else Chart(self.state.screen.part)

    @property
    def coming(self) -> Kind:
        """What Next leads to, once all that it asks is answered."""
        confirmed = replace(self.state, detour=Confirming(tuple(Risk), self.state.aside))
        after, _ = step(self.script, self.state if self.paused else confirmed, Next(), self.facts)
        return after.showing

    @property
    def minutes_ahead(self) -> int:
        """How far ahead of the plan this step began. It is negative if the step began late."""
        if not (clock := self.state.clock):
            return 0
        taken = (clock.step_began - clock.lesson_began) / 60
        return round(self.script.minutes_before(self.state.screen) - taken)

    def hides_result(self, table: int) -> bool:
        """Whether a table's game is over, and the projector has yet to tell who won."""
        if self.showing is Kind.PRACTICE or not self.period.activity.table(table).progress.finished:
            return False
        return self.script.index[self.state.screen] < self.script.reveals.get(table, 0)


def view_of(period: Period) -> RoomView:
    script = script_of(period.store, period.activity)
    state = replace(period.state, screen=script.nearest(period.state.screen))
    return RoomView(script, state, period)
