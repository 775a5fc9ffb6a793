"""The sheets that can be printed, by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Final

from facilitator.language.phrasebook import N_
from facilitator.sheets.careers import formula_cards, record_sheet, rules
from facilitator.sheets.ladies import ledger, market_cards, roles, score_sheet
from facilitator.sheets.order import Order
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
    has_codes: bool = False
    """It holds the tables' QR codes, which go stale when the address or the key changes."""

    def suits(self, order: Order) -> bool:
        return not (self.game and order.tables) or bool(order.tables_of(self.game))

    def title_for(self, order: Order) -> str:
        return f"{order.class_name} {order.say.voices[0].gettext(self.title)}".strip()

    def document(self, order: Order) -> Document:
        return Document(self.title_for(order), tuple(self.parts(order)), order.paper)


def _pack(order: Order) -> list[Part]:
    packed = (each for each in PRINTOUTS.values() if each.in_pack and each.suits(order))
    return [part for each in packed for part in each.parts(order)]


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
    "results": Printout(
        N_("Results"),
        N_("Filled in as the game stands. A player’s sheet shows their secrets."),
        results,
        in_pack=False,
    ),
}
