"""A lesson's worksheets: blank for before class, and each student's own for afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from facilitator.debrief.evidence import Pupil
from facilitator.debrief.exercises import Exercise, own_exercises, sample_exercises
from facilitator.debrief.lesson import Lesson
from facilitator.debrief.lesson_checks import preset
from facilitator.debrief.shelf import shipped_shelf
from facilitator.games.refusal import Refusal
from facilitator.sheets.lessons.tasks import Filling, task_blocks
from facilitator.sheets.letterhead import name_blanks, owner
from facilitator.sheets.order import Copy, Order, Student
from facilitator.sheets.speaker import joined
from printables.blocks import Block, Size, Text, Words
from printables.document import Part, Sheet


@dataclass(frozen=True)
class OwnSheet:
    lesson: Lesson
    pupil: Pupil | None
    whose: Words
    """The seat and table, or that it is a sample."""
    exercises: Sequence[Exercise]


def lessons_of(order: Order) -> list[Lesson]:
    """With none chosen, all that we ship for the order's game."""
    ours = shipped_shelf().lessons.values()
    suited = [each for each in ours if not order.tables or order.tables_of(each.outline.game)]
    return [order.lesson] if order.lesson else suited


def sample_of(order: Order, lesson: Lesson) -> list[Exercise]:
    settings = order.tables[0].setup.settings if order.tables else preset(lesson.outline)
    return sample_exercises(lesson, settings)


def lesson_sheet(
    order: Order, lesson: Lesson, kind: Words, blocks: Sequence[Block], sides: int
) -> Sheet:
    say = order.say
    footer = joined(say.name(lesson.outline.game, "game"), say.each(lesson.outline.title), kind)
    return Sheet(
        say.each(lesson.outline.title),
        tuple(blocks),
        kind,
        footer=footer,
        sides=sides * len(say.voices),
    )


def blank_worksheets(order: Order) -> list[Part]:
    """One to photocopy, or one for each student of an activity."""
    note = order.say.gettext(
        "Fill the gaps from your device at the debrief, or from your paper records. "
        "If something never happened to you, borrow a neighbour’s figures."
    )
    kind, copies = order.say.gettext("Worksheet"), len(order.pupils) if order.lesson else 1
    sheets = (
        _worksheet(order, OwnSheet(each, None, kind, sample_of(order, each)), Filling.BLANK, note)
        for each in lessons_of(order)
    )
    return [sheet for sheet in sheets for _ in range(max(copies, 1))]


def own_sheets(order: Order) -> list[OwnSheet]:
    """With no activity, a sample shows what to expect."""
    _ = order.say.gettext
    if not order.tables:
        return [
            OwnSheet(each, None, _("Sample game"), sample_of(order, each))
            for each in lessons_of(order)
        ]
    if not (lesson := order.lesson):
        raise Refusal(None, "lesson_needed")
    tables = {table.number: table for table in order.tables}

    def own(pupil: Pupil) -> OwnSheet:
        if not (place := pupil.place):
            return OwnSheet(lesson, pupil, _("Sample game"), sample_of(order, lesson))
        table = tables[place.table]
        seat = next(seat for seat in table.seats if seat.id == place.seat)
        return OwnSheet(
            lesson,
            pupil,
            owner(order.say, Copy(table, seat)),
            own_exercises(lesson, table, seat.id),
        )

    return [own(pupil) for pupil in order.pupils]


def own_worksheets(order: Order) -> list[Part]:
    return [
        _worksheet(order, each, Filling.OWN, _samples_note(order, each))
        for each in own_sheets(order)
    ]


def _samples_note(order: Order, own: OwnSheet) -> Words:
    _ = order.say.gettext
    if not (own.pupil and own.pupil.place):
        return _("These figures are from a sample game. Answer as if you had played it.")
    if any(each.borrowed for each in own.exercises):
        return _("“Sample figures” stand in where your game had none, or they are still secret.")
    return ""


def _worksheet(order: Order, own: OwnSheet, filling: Filling, note: Words) -> Sheet:
    say, student = order.say, own.pupil and own.pupil.student
    blocks = [
        Text(say.each(own.lesson.worksheet.introduction), Size.NOTE),
        Text(note, Size.NOTE, bold=True),
        *(block for each in own.exercises for block in task_blocks(say, each, filling)),
    ]
    blanks = name_blanks(order, [Student(student.number, student.name)] if student else [])
    sheet = lesson_sheet(order, own.lesson, say.gettext("Worksheet"), blocks, sides=2)
    return replace(sheet, corner=own.whose, blanks=blanks, sides=2, back_to_back=True)
