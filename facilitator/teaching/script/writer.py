"""The one writer of the room's state: it stores a step with its effects, and tells the screens."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256

import msgspec

from facilitator.classroom.activity import activities, planning
from facilitator.classroom.activity.answers import Answers
from facilitator.classroom.room.arrivals import note_seats_taken
from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.room.period import Period
from facilitator.classroom.room.room_state import AskAgain, RoomState, load_state, save_state
from facilitator.classroom.room.screen import ScreenKind
from facilitator.classroom.staging import Staged, Write, commit
from facilitator.classroom.table.table import Table
from facilitator.kit.rules.game import TEACHER
from facilitator.kit.rules.refusal import Refusal
from facilitator.storage.errors import NotSaved
from facilitator.teaching.records.step_log import logging_step
from facilitator.teaching.script.actions import (
    Action,
    CloseQuestion,
    Dismiss,
    Effect,
    EndGames,
    Start,
    StartSecondGame,
    TakeDownAnswers,
    TakeRoll,
)
from facilitator.teaching.script.facts import room_facts, script_of
from facilitator.teaching.script.step import step
from facilitator.teaching.script.view import view_of


def start_lesson(room: Classroom, activity_id: int) -> None:
    """Opens today's class where the activity's script stopped, unless it is running already."""
    with room.lock:
        if not room.is_running(activity_id):
            store, activity = room.store, room.activity(activity_id)
            script = script_of(store, activity)
            facts = room_facts(script, activity, Answers(store, activity_id), anyone_seated=False)
            room.begin(activity, step(script, load_state(store, activity_id), Start(), facts)[0])


def shown_token(period: Period) -> str:
    """Names what the screens show, so that a press that was made on anything else is ignored."""
    return sha256(msgspec.json.encode((period.id, period.state))).hexdigest()[:12]


def press(room: Classroom, action: Action, shown: str | None = None) -> None:
    """Does what a button asks. Two presses at once, on the clicker and the phone, count once."""
    with room.lock:
        period = room.running()
        if shown not in (None, shown_token(period)):
            return
        view = view_of(period)
        state, effects = step(view.script, view.state, action, view.facts)
        try:
            if StartSecondGame() in effects:
                _start_second_game(room, period, state, effects)
            else:
                _store(period, state, effects)
            if Dismiss() in effects:
                room.suspend()
        finally:
            room.redraw()


def _store(period: Period, state: RoomState, effects: list[Effect]) -> None:
    if state.screen.kind is ScreenKind.PRACTICE:
        period.deal_practice()
    if (period.state.showing is ScreenKind.WRITE) != (state.showing is ScreenKind.WRITE):
        with suppress(NotSaved):
            period.worksheets.cover_all()
    staged = [each for effect in effects for each in _staged(period, effect)]
    goes_on = {Dismiss(), StartSecondGame()}.isdisjoint(effects)
    try:
        commit(
            period.store, [*staged, logging_step(period, state, goes_on), _moving(period, state)]
        )
    except NotSaved:
        # A full disk must not stop the lesson, unless it would leave something half done.
        if not set(effects) <= {TakeRoll(), TakeDownAnswers()}:
            raise
        period.state = state
    period.just_seated = []
    if TakeRoll() in effects:
        note_seats_taken(period, period.seat_claims.held)
    if TakeDownAnswers() in effects:
        with suppress(NotSaved):
            period.worksheets.clear_projector()


def _staged(period: Period, effect: Effect) -> list[Staged]:
    match effect:
        case EndGames(at_once):
            return [_ending(table, at_once) for table in _tables_to_end(period, at_once)]
        case CloseQuestion(occasion):
            return [period.answers.closing(occasion)]
        case AskAgain(occasion):
            return [period.answers.reopening(occasion)]
        case TakeRoll():
            return [period.seating.taking_roll()]
        case _:
            return []


def _tables_to_end(period: Period, at_once: bool) -> list[Table]:
    """Leaves out a table on paper. One with devices may be told of its last round unplayed."""
    facts, claims = view_of(period).facts, period.seat_claims
    joined = set() if at_once else {held.table for held in claims.held.values()}
    ending = [number for number in facts.unfinished if number in joined or number in facts.playing]
    return [period.activity.tables[number] for number in ending]


@contextmanager
def _ending(table: Table, at_once: bool) -> Iterator[Write]:
    """Stages the end of a game. One that is ending already may refuse, and holds up no other."""
    with ExitStack() as stack:
        writes = []
        with suppress(Refusal):
            writes.append(stack.enter_context(table.playing(TEACHER, table.game.stop(at_once))))
        yield lambda db: [write(db) for write in writes]


@contextmanager
def _moving(period: Period, state: RoomState) -> Iterator[Write]:
    yield lambda db: save_state(db, period.activity.heading.id, state)
    period.state = state


def _start_second_game(
    room: Classroom, period: Period, state: RoomState, effects: list[Effect]
) -> None:
    """Goes on to the second game, made now unless there is one. Devices keep their students."""
    store, first = room.store, period.activity
    made = [each.id for each in activities.headings(store) if each.follows == first.heading.id]
    second = room.activity(made[0] if made else planning.second_game(store, first))
    on_show = period.state
    _store(period, state, effects)
    # A redraw before the second game has begun must not tell the class that the lesson is over.
    period.state = on_show
    second.seating.copy_roll(first.seating)
    screen = script_of(store, second).nearest(load_state(store, second.heading.id).screen)
    room.begin(second, RoomState(screen, clock=state.clock))
    room.running().seat_claims.swap_roles_from(period.seat_claims)
