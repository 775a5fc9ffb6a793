"""What the host says whatever the game."""

from facilitator.language.host.names import NAMES
from facilitator.language.host.refusals import REFUSALS
from facilitator.language.phrasebook import Phrasebook

PHRASEBOOK = Phrasebook(NAMES, REFUSALS)
