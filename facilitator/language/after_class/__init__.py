"""The words of results from paper, packing up and exports."""

from facilitator.language.phrasebook import N_, Phrasebook

PHRASEBOOK = Phrasebook(
    names={
        "reason": {"paper": N_("Played on paper")},
        "loose_end": {
            "card": N_("Cards to enter"),
            "unpaid_card": N_("Not paid for yet"),
            "servant": N_("{Servants}"),
            "pawn": N_("Pawn"),
        },
    },
    refusals={
        "bad_day": N_("Choose the day of play: today, or a day before."),
        "which_designer": N_(
            "Which designer is “{typed}”? Type more of the name, or add it to the list: {designers}."
        ),
        "payer_needed": N_("Choose the {gentleman} who paid for this card."),
    },
)
