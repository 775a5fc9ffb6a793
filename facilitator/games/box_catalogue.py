"""How each game's box is checked."""

from typing import Final

from facilitator.games.box_findings import BoxRules
from facilitator.games.careers import box_check as careers
from facilitator.games.ladies import box_check as ladies
from facilitator.games.refusal import Refusal

BOX_RULES: Final = {rules.game.name: rules for rules in (ladies.RULES, careers.RULES)}


def rules_of(game: str) -> BoxRules:
    if game not in BOX_RULES:
        raise Refusal(None, "unknown_game", game=game, games=list(BOX_RULES))
    return BOX_RULES[game]
