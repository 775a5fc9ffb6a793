"""The words of results from paper, packing up and exports."""

from facilitator.language.phrasebook import N_, Phrasebook

PHRASEBOOK = Phrasebook(
    names={"reason": {"paper": N_("Played on paper")}},
)
