"""The sheets that can be printed, by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from facilitator.language.phrasebook import N_
from facilitator.sheets.careers import formula_cards, record_sheet, rules
from facilitator.sheets.ladies import ledger, market_cards, roles, score_sheet
from facilitator.sheets.lessons import keys, plan, worksheets
from facilitator.sheets.order import Order
from facilitator.sheets.rebuild import rebuild
from facilitator.sheets.results import results
from facilitator.sheets.table_cards import table_cards
from printables.document import Document, Part


@dataclass(frozen=True)
class Printout:
    title: str
    purpose: str
    parts: Callable[[Order], Sequence[Part]]
    game: str | None = None
    in_pack: bool = True
    of_lesson: bool = False
    """It is in a pack only if there is a lesson."""
    has_codes: bool = False
    """It holds the tables' QR codes, which go stale when the address or the key changes."""

    def suits(self, order: Order) -> bool:
        return not (self.game and order.tables) or bool(order.tables_of(self.game))

    def title_for(self, order: Order) -> str:
        voice = order.say.voices[0]
        lesson = order.lesson.outline.title(voice) if self.of_lesson and order.lesson else ""
        return " ".join(filter(None, (order.class_name, lesson, voice.gettext(self.title))))

    def document(self, order: Order) -> Document:
        return Document(self.title_for(order), tuple(self.parts(order)), order.paper)


def _pack(order: Order) -> list[Part]:
    packed = (each for each in PRINTOUTS.values() if each.in_pack and each.suits(order))
    return [
        part for each in packed if order.lesson or not each.of_lesson for part in each.parts(order)
    ]


PRINTOUTS: Final[dict[str, Printout]] = {
    "pack": Printout(
        N_("Print pack"),
        N_("One file with the right number of each sheet."),
        _pack,
        in_pack=False,
        has_codes=True,
    ),
    "table-cards": Printout(
        N_("Table cards"),
        N_("A tent for each table, with the QR code that students scan. They serve every class."),
        table_cards,
        has_codes=True,
    ),
    "role-cards": Printout(
        N_("Role cards"),
        N_("Half a page for each player: what to do in each part of a round."),
        roles.role_cards,
        "ladies",
    ),
    "score-sheet": Printout(
        N_("Score sheet"),
        N_("The ball step by step, so that a team can score without a device."),
        score_sheet.blank_sheets,
        "ladies",
    ),
    "ledger": Printout(
        N_("Ledger"),
        N_("The {gentleman}’s money, round by round."),
        ledger.blank_ledgers,
        "ladies",
    ),
    "market-cards": Printout(
        N_("Market and contract cards"),
        N_("The prices and contracts that the host uses, to cut out for play without devices."),
        market_cards.market_cards,
        "ladies",
    ),
    "rule-cards": Printout(
        N_("Rule cards"),
        N_("Half a page for each table: a turn, the corners and how to win."),
        rules.rule_cards,
        "careers",
    ),
    "formula-cards": Printout(
        N_("Formula cards"),
        N_("Each player writes three targets, and folds the card to hide them."),
        formula_cards.formula_cards,
        "careers",
    ),
    "record-sheet": Printout(
        N_("Record sheet"),
        N_("A player’s salary, cash, stars, hearts, paths and rolls."),
        record_sheet.blank_sheets,
        "careers",
    ),
    "rebuild": Printout(
        N_("Rebuild sheet"),
        N_("Where each table’s cards and pieces go when the class plays on. It holds no secret."),
        rebuild,
        in_pack=False,
    ),
    "lesson-plan": Printout(
        N_("Lesson plan"),
        N_("Minute by minute, with what to say, the debrief’s questions and a rubric."),
        plan.lesson_plans,
        of_lesson=True,
    ),
    "worksheet": Printout(
        N_("Blank worksheet"),
        N_("To print before class. It works with or without devices."),
        worksheets.blank_worksheets,
        of_lesson=True,
    ),
    "answer-key": Printout(
        N_("Answer key"),
        N_("The blank worksheet, worked with a sample game."),
        keys.answer_keys,
        of_lesson=True,
    ),
    "own-worksheets": Printout(
        N_("Personal worksheets"),
        N_("After play: one for each student, with their own figures and chart."),
        worksheets.own_worksheets,
        in_pack=False,
        of_lesson=True,
    ),
    "own-answer-key": Printout(
        N_("Personal answer key"),
        N_("Each student’s right answers, and the class’s charts."),
        keys.own_answer_keys,
        in_pack=False,
        of_lesson=True,
    ),
    "results": Printout(
        N_("Results"),
        N_("Filled in as the game stands. A player’s sheet shows their secrets."),
        results,
        in_pack=False,
    ),
}
