"""The words of Ladies & Gentlemen."""

from facilitator.language.ladies.names import NAMES
from facilitator.language.ladies.refusals import REFUSALS
from facilitator.language.phrasebook import Phrasebook

PHRASEBOOK = Phrasebook(NAMES, REFUSALS)
