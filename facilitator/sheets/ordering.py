"""Makes an order from the teacher's choices and what the classroom knows."""

from dataclasses import replace
from typing import Final

from msgspec import Struct

from facilitator.classroom.activities import MOST_TABLES, Activity
from facilitator.classroom.installation import Installation
from facilitator.classroom.seating import Seating
from facilitator.classroom.store import Store
from facilitator.classroom.table import Table
from facilitator.debrief.evidence import played
from facilitator.debrief.gathering import gather, pupils
from facilitator.debrief.shelf import fresh_shelf
from facilitator.games.careers.opening import TOTALS
from facilitator.games.refusal import Refusal
from facilitator.language.wordings import Wording
from facilitator.sheets.order import Order, Student, TableInPlay
from facilitator.sheets.speaker import Edition, Speaker
from facilitator.sheets.wifi import saved_wifi
from printables.document import Paper

LAST_ACTIVITY: Final = 2**63 - 1
"""The largest number that SQLite can be asked for."""


class Choices(Struct, frozen=True):
    """An activity has its own wording, tables and total."""

    lang: Edition = Edition.CHINESE
    paper: Paper = Paper.A4
    wording: Wording = Wording.CLASSROOM
    tables: int = 6
    total: int | None = None
    lesson: str = ""
    """With none, an activity has its own."""


def order_for(
    choices: Choices,
    store: Store,
    installation: Installation,
    address: str,
    activity: Activity | None,
) -> Order:
    if not 1 <= choices.tables <= MOST_TABLES:
        raise Refusal(None, "bad_table_count", most=MOST_TABLES)
    if choices.total is not None and choices.total not in TOTALS:
        raise Refusal("C2", "bad_total", least=TOTALS[0], most=TOTALS[-1])
    lessons = fresh_shelf(store.folder)
    lesson = lessons.lesson(choices.lesson) if choices.lesson else None
    numbers = activity.tables if activity else range(1, choices.tables + 1)
    order = Order(
        Speaker.of(choices.lang, activity.heading.wording if activity else choices.wording),
        choices.paper,
        addresses={number: installation.join_link(address, number) for number in numbers},
        wifi=saved_wifi(installation),
        total=choices.total,
        lesson=lesson,
    )
    if activity is None:
        return order
    if lesson and lesson.outline.game != activity.game.name:
        raise Refusal(None, "lesson_of_other_game", game=lesson.outline.game)
    evidence = gather(store, activity)
    lesson = lesson or evidence.lesson
    tables = [_in_play(table, activity.seating) for table in activity.tables.values()]
    return replace(
        order,
        tables=tables,
        class_name=activity.heading.title,
        lesson=lesson,
        evidence=evidence,
        pupils=pupils(store, activity),
    )


def _in_play(table: Table, seating: Seating) -> TableInPlay:
    here = [sitter for sitter in seating.sitters if sitter.table == table.number]
    students = {
        seat: [
            Student(each.student.number, each.student.name) for each in here if each.seat == seat
        ]
        for seat in table.seats
    }
    return TableInPlay(**vars(played(table)), students=students)
