"""What the host says about the teacher's records: class lists, backups and the store."""

from facilitator.language.phrasebook import Phrasebook
from facilitator.language.records.refusals import REFUSALS

PHRASEBOOK = Phrasebook(refusals=REFUSALS)
