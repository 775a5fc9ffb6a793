"""The two wordings: the box's own words for its roles, and neutral ones for the classroom.

Any message may use a term as a placeholder, as in "Hand the cards to your {gentleman}."
English also has the capitalised forms, such as "{Gentleman}".
"""

from enum import StrEnum
from typing import Final

from facilitator.language.phrasebook import N_


class Wording(StrEnum):
    CLASSROOM = "classroom"
    BOX = "box"


TERMS: Final[dict[str, dict[Wording, str]]] = {
    term: {Wording.BOX: box, Wording.CLASSROOM: classroom}
    for term, box, classroom in [
        ("lady", N_("lady"), N_("buyer")),
        ("ladies", N_("ladies"), N_("buyers")),
        ("gentleman", N_("gentleman"), N_("trader")),
        ("gentlemen", N_("gentlemen"), N_("traders")),
        ("courtesan", N_("courtesan"), N_("guest")),
        ("servant", N_("servant"), N_("assistant")),
        ("servants", N_("servants"), N_("assistants")),
        ("gossip_card", N_("gossip card"), N_("rumour card")),
        ("gossip_cards", N_("gossip cards"), N_("rumour cards")),
    ]
}
