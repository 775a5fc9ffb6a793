"""Cards on which players write their formulas (C2). The bottom third folds up over the targets."""

# ruff: noqa: E501 - a sentence stays on one line, so that it can be searched for

from facilitator.sheets.careers.edition import GAME, aim_names, box_of, total_of
from facilitator.sheets.letterhead import name_lines, owner
from facilitator.sheets.order import Copy, Order
from printables.blocks import Blank, Blanks, Size, Sum, Text
from printables.document import Card, Cards, Face, Part

ACROSS, DOWN = 2, 2


def formula_cards(order: Order) -> list[Part]:
    copies = order.per_seat(GAME) * (1 if order.tables else ACROSS * DOWN)
    note = order.say.gettext("Cut along the solid lines. Students fold along the dashed ones.")
    return [Cards(tuple(_card(order, copy) for copy in copies), ACROSS, DOWN, note)]


def _card(order: Order, copy: Copy) -> Card:
    say, _ = order.say, order.say.gettext
    total = total_of(order, copy)
    class_, number, name = name_lines(order, copy)
    top = (
        Text(_("My happiness formula"), Size.LARGE, bold=True),
        Text(owner(say, copy), Size.SMALL),
        Blanks((class_, number)),
        Blanks((name,)),
    )
    targets = (
        Text(_("Share out {total} points.", total=total), Size.HEADING, bold=True),
        Sum((*map(Blank, aim_names(say)), Blank(_("Total"), str(total))), "++="),
    )
    scoring = _(
        "A point is {point:dollars} of cash, a star or a heart. A target may be 0. The first to reach all three wins.",
        point=box_of(copy).sums.wealth_point,
    )
    flap = (Text(scoring), Text(_("Fold this part up to hide your targets."), bold=True))
    return Face(top, 1.1), Face(targets, centred=True), Face(flap, fold_above=True, centred=True)
