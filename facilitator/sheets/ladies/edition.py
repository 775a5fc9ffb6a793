"""Which box and which rules a copy of a sheet is for."""

from typing import Final

from facilitator.games.ladies import LADIES
from facilitator.games.ladies.box import Box, shipped_box
from facilitator.games.ladies.seats import COLOURS, COURTESAN, SEAT_COUNTS, Party, Settings
from facilitator.sheets.letterhead import SHAPES
from facilitator.sheets.order import Copy
from facilitator.sheets.speaker import Speaker, marked
from printables.blocks import Words

GAME: Final = LADIES.name


def box_of(copy: Copy) -> Box:
    box: Box = copy.table.setup.box if copy.table else shipped_box()
    return box


def settings_of(copy: Copy) -> Settings:
    """Anybody's copy has room for everything."""
    if copy.table is None:
        return Settings(SEAT_COUNTS[-1], gossip=True)
    settings: Settings = copy.table.setup.settings
    return settings


def teams_of(copy: Copy) -> tuple[Party, ...]:
    return COLOURS[: settings_of(copy).seats // 2]


def has_courtesan(copy: Copy) -> bool:
    return copy.table is None or any(seat.role == COURTESAN for seat in copy.table.seats)


def party_name(say: Speaker, party: Party) -> Words:
    return marked(SHAPES["purple" if party == COURTESAN else party], say.name(party, "party"))
