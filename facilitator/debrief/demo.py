"""A class of bots that has been through a lesson, and is ready for its debrief."""

from random import Random
from typing import Final

from facilitator.classroom import activities
from facilitator.classroom.answers import Occasion
from facilitator.classroom.classroom import Classroom
from facilitator.classroom.demo import bot_plays
from facilitator.classroom.table import Table
from facilitator.debrief import asking
from facilitator.debrief.lesson import Lesson, Question
from facilitator.debrief.lesson_checks import preset
from facilitator.debrief.shelf import shipped_shelf
from facilitator.games.careers.state import Points
from facilitator.games.catalogue import GAMES
from facilitator.games.game import TEACHER
from facilitator.language.wordings import Wording

SAMPLES: Final = ("happiness-formula", "want-or-need")
TABLES: Final = 4
ROUNDS: Final = 7
"""About what a period allows, in a game with no last round of its own."""


def teach_samples(room: Classroom, title: str, random: Random) -> None:
    for lesson_id in SAMPLES:
        teach(room, shipped_shelf().lesson(lesson_id), title, random)


def teach(room: Classroom, lesson: Lesson, title: str, random: Random) -> int:
    """Returns the id of the activity, which is left running."""
    game = GAMES[lesson.outline.game]
    setups = activities.fresh_setups(game.shipped_box(), [preset(lesson.outline)] * TABLES)
    activity = activities.create(
        room.store, game, setups, Wording.CLASSROOM, title, lesson=lesson.id
    )
    room.resume(activity)
    play_through(room, lesson, random)
    return activity


def play_through(room: Classroom, lesson: Lesson, random: Random) -> None:
    period = room.running()
    for table in period.activity.tables.values():
        _answer(room, table, lesson, random)
        while not (progress := table.progress).finished:
            if progress.round == ROUNDS and not progress.last_round:
                table.play(TEACHER, table.game.stop(False))
            bot_plays(room, table, random)
        _answer(room, table, lesson, random)
    for occasion in Occasion:
        period.answers.close(occasion)


def _answer(room: Classroom, table: Table, lesson: Lesson, random: Random) -> None:
    if occasion := asking.occasion_at(room.running(), table):
        for who in asking.respondents(room.running(), table.number, table.seats):
            answers = {q.id: _guess(table, q, random) for q in lesson.outline.questions(occasion)}
            asking.take_reply(room, table, table.seats, asking.Reply(occasion, who.key, answers))


def _guess(table: Table, question: Question, random: Random) -> int | Points:
    if question.kind != "formula":
        return random.randrange(len(question.options))
    total = table.state.box.sums.total
    wealth, fame = random.randint(0, total // 2), random.randint(0, total // 2)
    return Points(wealth, fame, total - wealth - fame)
