"""The gentleman's ledger: a column for each round."""

from collections import Counter
from collections.abc import Iterable, Sequence

from facilitator.debrief.ladies.books import INCOME, SPENDING, by_round
from facilitator.games.ladies.box import Good
from facilitator.games.ladies.seats import GENTLEMAN, party_of
from facilitator.games.ladies.state import State
from facilitator.sheets.ladies.edition import GAME, box_of, has_courtesan, settings_of
from facilitator.sheets.ladies.market_cards import reward
from facilitator.sheets.letterhead import sheet
from facilitator.sheets.order import Copy, Order
from facilitator.sheets.speaker import Speaker, joined, marked
from printables.blocks import Blank, Blanks, Block, Column, Heading, Row, Table, Words
from printables.document import Part, Sheet


def blank_ledgers(order: Order) -> list[Part]:
    return [_ledger(order, copy, [], None) for copy in order.per_seat(GAME, GENTLEMAN)]


def filled_ledger(order: Order, copy: Copy) -> Sheet:
    assert copy.table
    assert copy.seat
    return _ledger(order, copy, by_round(copy.table.events, copy.seat.id), copy.table.state)


def _ledger(order: Order, copy: Copy, rounds: list[Counter[str]], state: State | None) -> Sheet:
    say, _ = order.say, order.say.gettext
    blocks = (
        Heading(say.name("cash", "figure"), note="" if state else _opening(say, copy)),
        _money(say, copy, rounds),
        Heading(_("Market prices and goods")),
        *_holdings(say, copy, state),
    )
    return sheet(order, copy, GAME, _("{Gentleman}’s ledger"), blocks)


def _opening(say: Speaker, copy: Copy) -> Words:
    _, box = say.gettext, box_of(copy)
    if copy.table:
        cash = box.opening(settings_of(copy).seats).cash
        return _("You start with {cash:pounds}. Keep this sheet to yourself.", cash=cash)
    seats: dict[int, list[int]] = {}
    for opening in box.openings:
        seats.setdefault(opening.cash, []).append(opening.seats)
    each = (_("{seats} players: {cash:pounds}", seats=n, cash=cash) for cash, n in seats.items())
    return joined(say.name("opening_cash", "reason"), *each)


def _money(say: Speaker, copy: Copy, rounds: Sequence[Counter[str]]) -> Table:
    _ = say.gettext

    def row(label: Words, amounts: Iterable[int | None], total: bool = False) -> Row:
        return Row((label, *(say.name(amount, "pounds") for amount in amounts)), total)

    def line(sign: str, reason: str) -> Row:
        amounts = ((-each[reason] if sign == "−" else each[reason]) or None for each in rounds)
        return row(marked(sign, say.name(reason, "reason")), amounts)

    ends = [sum(each.total() for each in rounds[: place + 1]) for place in range(len(rounds))]
    starts = [end + each["opening_cash"] for end, each in zip([0, *ends], rounds, strict=False)]
    funds = [end - sum(each[r] for r in SPENDING) for end, each in zip(ends, rounds, strict=True)]
    corrected = any(each["correction"] for each in rounds)
    rows = (
        row(_("Cash at the start"), starts, total=True),
        *(line("+", reason) for reason in INCOME),
        *([line("+", "correction")] if corrected else []),
        row(marked("=", _("Cash to spend")), funds, total=True),
        *(line("−", reason) for reason in SPENDING if reason != "gift" or has_courtesan(copy)),
        row(marked("=", _("Cash at the end")), ends, total=True),
    )
    numbers = range(1, settings_of(copy).rounds + 1)
    columns = (Column(_("Round {number}", number=number), align="right") for number in numbers)
    return Table((Column(share=2.2, align="left"), *columns), rows, roomy=True)


def _holdings(say: Speaker, copy: Copy, state: State | None) -> Iterable[Block]:
    _ = say.gettext
    prices: list[Words] = []
    held: list[Words] = []
    rewards: Words = ""
    if state and copy.seat:
        him = state.traders[party_of(copy.seat.id)]
        prices = [say.name(state.market.price(good), "pounds") for good in Good]
        held = [str(him.goods.count(good)) for good in Good]
        rewards = say.each(lambda voice: voice.listing(reward(voice, c) for c in him.rewards))
    columns = (Column(share=2.2, align="left"), *(Column(say.name(good, "good")) for good in Good))
    rows = (Row((_("Market prices"), *prices)), Row((_("Goods left at the end"), *held)))
    yield Table(columns, rows, roomy=True)
    yield Blanks((Blank(_("Contract rewards"), rewards),))
