"""Makes an order from the teacher's choices and what the classroom knows."""

from dataclasses import replace
from typing import Final

from msgspec import Struct

from facilitator.classroom.activities import MOST_TABLES, Activity
from facilitator.classroom.installation import Installation
from facilitator.classroom.seating import Seating
from facilitator.classroom.table import Table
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


def order_for(
    choices: Choices, installation: Installation, address: str, activity: Activity | None
) -> Order:
    if not 1 <= choices.tables <= MOST_TABLES:
        raise Refusal(None, "bad_table_count", most=MOST_TABLES)
    if choices.total is not None and choices.total not in TOTALS:
        raise Refusal("C2", "bad_total", least=TOTALS[0], most=TOTALS[-1])
    numbers = activity.tables if activity else range(1, choices.tables + 1)
    order = Order(
        Speaker.of(choices.lang, activity.heading.wording if activity else choices.wording),
        choices.paper,
        addresses={number: installation.join_link(address, number) for number in numbers},
        wifi=saved_wifi(installation),
        total=choices.total,
    )
    if activity is None:
        return order
    tables = [_in_play(table, activity.seating) for table in activity.tables.values()]
    return replace(order, tables=tables, class_name=activity.heading.title)


def _in_play(table: Table, seating: Seating) -> TableInPlay:
    events = [event for step in table.timeline.in_force() for event in step.entry.events]
    here = [sitter for sitter in seating.sitters if sitter.table == table.number]
    students = {
        seat: [
            Student(each.student.number, each.student.name) for each in here if each.seat == seat
        ]
        for seat in table.seats
    }
    return TableInPlay(table.number, table.game, table.setup, table.state, events, students)
