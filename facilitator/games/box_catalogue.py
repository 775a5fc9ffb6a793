"""How each game's box is checked."""

from typing import Final

from facilitator.games.box_findings import BoxRules
from facilitator.games.careers import box_check as careers
from facilitator.games.catalogue import game_named
from facilitator.games.ladies import box_check as ladies

BOX_RULES: Final = {rules.game.name: rules for rules in (ladies.RULES, careers.RULES)}


def rules_of(game: str) -> BoxRules:
    return BOX_RULES[game_named(game).name]
