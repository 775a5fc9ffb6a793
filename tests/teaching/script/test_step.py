"""Next, Back and jumping, in any order and on any day."""

import shutil
import time
from datetime import datetime
from random import Random

import gevent
import pytest

from facilitator.classroom.activity import activities
from facilitator.classroom.activity.answers import Occasion
from facilitator.classroom.days import today
from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.room.room_state import PackUp, Risk
from facilitator.classroom.room.screen import ScreenKind as Kind
from facilitator.shipped import shipped_folder
from facilitator.storage.errors import NotSaved
from facilitator.teaching.bots import bot_plays
from facilitator.teaching.debrief.load_evidence import load_evidence
from facilitator.teaching.demo import jump_to
from facilitator.teaching.lessons.lesson_copies import lesson_of
from facilitator.teaching.lessons.lesson_library import reload_library
from facilitator.teaching.script import writer
from facilitator.teaching.script.actions import Back, Dismiss, Jump, Next
from facilitator.teaching.script.view import view_of
from facilitator.teaching.script.writer import press, start_lesson
from tests.teaching.script.lessons import go_to, kind, prepare
from tests.teaching.scripts import ENGLISH

DAY = 24 * 60


def end_the_class(room):
    press(room, PackUp())
    press(room, Dismiss())


def view(room):
    return view_of(room.running())


def bots_play(room, count):
    for table in room.running().tables.values():
        for seed in range(count):
            bot_plays(room, table, Random(seed))


def logs(room):
    return [list(table.timeline.entries) for table in room.running().activity.tables.values()]


class StoppedClock:
    def __init__(self):
        self.now = datetime.fromisoformat(f"{today()}T09:00").timestamp()

    def minutes_pass(self, minutes):
        self.now += 60 * minutes


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    stopped = StoppedClock()
    monkeypatch.setattr(time, "time", lambda: stopped.now)
    return stopped


@pytest.fixture
def lesson(room):
    key = prepare(room)
    start_lesson(room, key)
    return key


def test_a_lesson_opens_with_the_roll_and_then_its_question(room, lesson):
    assert kind(room) is Kind.ROLL
    press(room, Next())
    assert kind(room) is Kind.OPENING
    press(room, Back())
    assert kind(room) is Kind.ROLL


def test_the_practice_round_leaves_nothing_in_the_game(room, lesson):
    go_to(room, Kind.PRACTICE)
    bots_play(room, 5)
    assert len(room.table(1).timeline.entries) == 6
    activity = activities.load(room.store, lesson)
    assert (activity.begun, activity.heading.tables) == (False, 2)
    dealt = [len(table.timeline.entries[0].events) for table in activity.tables.values()]
    assert [len(table.events) for table in load_evidence(room.store, activity).tables] == dealt
    assert room.table(1).setup.seed != activity.table(1).setup.seed


def test_the_practice_round_outlasts_a_restart_and_going_on_and_back(room, lesson):
    go_to(room, Kind.PRACTICE)
    bots_play(room, 5)
    press(room, Next())
    assert len(room.table(1).timeline.entries) == 1
    press(room, Back())
    again = Classroom(room.store, room.address)
    assert (kind(again), len(again.table(1).timeline.entries)) == (Kind.PRACTICE, 6)


def test_the_prediction_is_asked_on_its_screen_and_closed_only_after_asking(room, lesson):
    go_to(room, Kind.PRACTICE)
    assert view(room).question is None
    press(room, Next())
    assert view(room).question is Occasion.PREDICTION
    press(room, Next())
    press(room, Back())
    assert kind(room) is Kind.PREDICTION
    assert not room.running().answers.is_closed(Occasion.PREDICTION)
    go_to(room, Kind.PLAY)
    press(room, Back())
    assert kind(room) is Kind.PREDICTION
    assert room.running().answers.is_closed(Occasion.PREDICTION)


def test_next_asks_once_before_it_ends_the_games_and_back_does_not_reopen_them(room):
    start_lesson(room, prepare(room, "park-bench"))
    go_to(room, Kind.PLAY)
    bots_play(room, 12)
    press(room, Next())
    assert (kind(room), len(view(room).facts.playing)) == (Kind.PLAY, 2)
    press(room, Next())
    assert (kind(room), view(room).facts.playing) == (Kind.FINALE, [])
    press(room, Back())
    assert (kind(room), room.table(1).progress.finished) == (Kind.PLAY, True)
    press(room, Next())
    assert kind(room) is Kind.FINALE


def test_a_table_on_paper_is_not_ended(room):
    start_lesson(room, prepare(room, "park-bench"))
    go_to(room, Kind.PLAY)
    bot_plays(room, room.table(1), Random(1))
    go_to(room, Kind.FINALE)
    assert [room.table(number).progress.finished for number in (1, 2)] == [True, False]


def test_no_order_of_back_and_jumps_changes_an_entry_or_closes_a_question(room):
    start_lesson(room, prepare(room, "price-of-later"))
    jump_to(room, Kind.PLAY)
    bots_play(room, 12)
    before, random = logs(room), Random(7)
    for _ in range(60):
        wanted = random.randrange(len(view(room).script.screens) - 1)
        press(room, Jump(wanted))
        assert view(room).state.screen == view(room).script.screens[wanted]
        press(room, Back())
    assert logs(room) == before
    assert not any(map(room.running().answers.is_closed, Occasion))


def test_a_later_period_opens_with_the_roll_and_rebuilding(room, lesson, clock):
    go_to(room, Kind.PLAY)
    bots_play(room, 12)
    end_the_class(room)
    clock.minutes_pass(DAY)
    start_lesson(room, lesson)
    seen = []
    for _ in range(3):
        seen.append(kind(room))
        press(room, Next())
    assert seen == [Kind.ROLL, Kind.REBUILD, Kind.PLAY]
    assert len(room.running().seating.days) == 2


def test_when_the_bell_comes_early_the_lesson_goes_on_from_the_same_screen(room, lesson, clock):
    go_to(room, Kind.PLAY)
    bots_play(room, 12)
    at = view(room).state.screen
    end_the_class(room)
    clock.minutes_pass(DAY)
    start_lesson(room, lesson)
    go_to(room, Kind.PLAY)
    assert view(room).state.screen == at


def test_a_closed_lid_counts_no_day_until_the_roll_is_passed(room, lesson, clock):
    go_to(room, Kind.PLAY)
    bots_play(room, 12)
    clock.minutes_pass(DAY)
    room.keep_current()
    assert room.period is None
    start_lesson(room, lesson)
    assert (kind(room), len(room.running().seating.days)) == (Kind.ROLL, 1)
    press(room, Next())
    assert (kind(room), len(room.running().seating.days)) == (Kind.REBUILD, 2)


def test_a_new_address_in_mid_play_does_not_interrupt_it(room, lesson):
    go_to(room, Kind.PLAY)
    bots_play(room, 3)
    room.move_to("http://other.test:8642")
    assert kind(room) is Kind.PLAY


def test_the_class_is_not_shown_packing_up_on_the_way_to_the_second_game(room):
    start_lesson(room, prepare(room, "who-decides"))
    go_to(room, Kind.SECOND_GAME)
    pressing, shown = gevent.spawn(press, room, Next()), set()
    while not pressing.ready():
        shown.add(room.running().state.showing)
        gevent.idle()
    assert shown | {kind(room)} == {Kind.SECOND_GAME, Kind.JOIN}


def test_the_second_game_is_made_once_and_each_device_follows_its_student(room):
    first = prepare(room, "who-decides")
    start_lesson(room, first)
    room.running().seat_claims.claim("phone", 1, ["red-lady"])
    room.running().seat_claims.claim("tablet", 2, room.table(2).seats)
    [student] = room.running().seating.at(1, "red-lady")
    go_to(room, Kind.SECOND_GAME)
    assert room.is_running(first)

    press(room, Next())

    second = room.running()
    assert (kind(room), second.activity.heading.follows) == (Kind.JOIN, first)
    assert second.seating.at(1, "red-gentleman") == [student]
    assert second.seat_claims.seats_of("phone", 1) == {"red-gentleman"}
    assert len(second.seat_claims.seats_of("tablet", 2)) == 4
    assert second.seating.days == room.activity(first).seating.days != []
    start_lesson(room, first)
    for action in Back(), Next():
        press(room, action)
    assert len(activities.headings(room.store)) == 2


def test_next_asks_before_it_passes_a_table_that_has_not_finished(room, lesson):
    go_to(room, Kind.PLAY)
    bots_play(room, 12)
    jump_to(room, Kind.FINALE)
    press(room, Next())
    assert (view(room).state.screen.part, view(room).risks) == (0, (Risk.SKIP_WINNER,))
    press(room, Next())
    assert (view(room).state.screen.part, view(room).risks) == (1, ())


def test_games_are_ended_with_the_move_to_the_finale_or_not_at_all(room, monkeypatch):
    start_lesson(room, prepare(room, "park-bench"))
    go_to(room, Kind.PLAY)
    bots_play(room, 12)
    press(room, Next())
    before = logs(room)

    def fail(db, *_):
        db.execute("SELECT * FROM a_full_disk")

    monkeypatch.setattr(writer, "save_state", fail)
    with pytest.raises(NotSaved):
        press(room, Next())
    again = Classroom(room.store, room.address)
    assert (kind(room), kind(again), logs(room)) == (Kind.PLAY, Kind.PLAY, before)
    assert list(map(len, logs(again))) == list(map(len, before))


def test_a_step_that_begins_early_has_its_own_time_and_the_lead_beside_it(room, lesson, clock):
    go_to(room, Kind.OPENING)
    clock.minutes_pass(3)
    jump_to(room, Kind.PLAY)
    planned = view(room).script.periods[0].steps
    assert view(room).state.clock.step_began == time.time()
    assert view(room).minutes_ahead == sum(each.minutes for each in planned[:3]) - 3


@pytest.mark.parametrize(("minutes", "ends_at"), [(5, 40), (50, 90)])
def test_the_bell_is_due_again_only_in_a_period_taught_back_to_back(
    room, lesson, clock, minutes, ends_at
):
    began = time.time()
    go_to(room, Kind.PLAY)
    clock.minutes_pass(minutes)
    press(room, Next())
    assert view(room).state.screen.period == 1
    assert view(room).state.clock.class_ends == began + 60 * ends_at


def test_an_activity_keeps_its_lesson_when_the_file_changes_or_goes(room, data):
    folder = shutil.copytree(
        shipped_folder("lessons") / "park-bench", data / "lessons" / "park-bench"
    )
    reload_library(data)
    start_lesson(room, prepare(room, "park-bench"))
    outline = folder / "lesson.toml"
    outline.write_text(outline.read_text("utf-8").replace("on the bench?", "at the desk?"), "utf-8")
    assert (
        reload_library(data).lesson("park-bench").outline.title(ENGLISH) == "How long at the desk?"
    )
    again = Classroom(room.store, room.address)
    kept = lesson_of(again.store, again.running().activity.heading)
    assert kept.outline.title(ENGLISH) == "How long on the bench?"
