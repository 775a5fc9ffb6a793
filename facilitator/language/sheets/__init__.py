"""The words of printing."""

from facilitator.language.phrasebook import N_, Phrasebook

PHRASEBOOK = Phrasebook(
    refusals={
        "press_failed": N_("The PDF could not be made. Try again. The cause was: {cause}"),
    }
)
