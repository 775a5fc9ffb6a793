"""The words of Careers."""

from facilitator.language.careers.names import NAMES
from facilitator.language.careers.refusals import REFUSALS
from facilitator.language.phrasebook import Phrasebook

PHRASEBOOK = Phrasebook(NAMES, REFUSALS)
