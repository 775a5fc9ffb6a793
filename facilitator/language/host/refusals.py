"""Refusals that belong to no one game."""

from facilitator.language.phrasebook import N_

REFUSALS = {
    "not_your_role": N_("That is not something this seat can do."),
    "bad_seat_count": N_("A table of this game has {least} to {most} seats."),
    "reason_needed": N_("Type a short reason for the correction."),
    "figure_out_of_range": N_("Enter a number from 0 to {most}."),
    "malformed": N_("The host could not read that entry. Check it and try again. ({detail})"),
    "unknown_format": N_(
        "This file is in format {found}, and this version of Facilitator reads format {known}."
    ),
    "unknown_game": N_("There is no game called “{game}”. The games are: {games}."),
}
