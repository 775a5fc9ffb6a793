"""A ball's totals explained card by card, as plain lines."""

from collections.abc import Iterator

from facilitator.games.ladies.outfit import CardLine, Score
from facilitator.games.ladies.seats import gentleman_of
from facilitator.games.ladies.verdict import Verdict
from facilitator.language.voice import Voice


def explain_verdict(verdict: Verdict, voice: Voice) -> Iterator[str]:
    _ = voice.gettext
    for entrant in verdict.entrants:
        yield voice.name(entrant.party, "party")
        yield from (f"{points:>5}  {text}" for points, text in _lines(entrant.score, voice))
    for gifts in verdict.gifts:
        yield _(
            "Gifts from {who:seat}: {points}", who=gentleman_of(gifts.team), points=gifts.points
        )
    patrons = [voice.name(gentleman_of(team), "seat") for team in verdict.patrons]
    yield _("Winners: {names:party}", names=[*verdict.winners, *patrons])
    if verdict.losers:
        yield _("Losers: {names:party}", names=verdict.losers)


def _lines(score: Score, voice: Voice) -> Iterator[tuple[int, str]]:
    _ = voice.gettext
    for line in score.cards:
        card = line.card
        face = [voice.name(card.item, "item"), str(card.elegance), *card.designers]
        yield line.points, f"{' '.join(face)}  {_why_dropped(line, voice)}".rstrip()
    for servant in score.servants:
        lost = _("No dress, so this one leaves (L21)") if servant.lost else ""
        yield servant.points, "  ".join([_("{Servant}"), lost]).rstrip()
    if score.reward:
        yield score.reward, _("Contract rewards")
    if score.gossip:
        yield -score.gossip, _("{Gossip_cards}")
    yield score.total, _("Total")


def _why_dropped(line: CardLine, voice: Voice) -> str:
    if line.designer:
        return voice.gettext("Dropped with {designer} (L23)", designer=line.designer)
    return voice.gettext("Only one of each item (L22)") if line.dropped_by else ""
