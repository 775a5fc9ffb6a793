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
    "other_game": N_("That entry was for a different game, so it was not saved."),
    "rewound": N_(
        "The teacher rewound the game, so that entry was not saved. Look at the screen again."
    ),
    "seat_moved_on": N_(
        "This seat has just made another entry, so that one was not saved. Look at the screen again."
    ),
    "table_moved_on": N_(
        "The game has moved on, so that entry was not saved. Look at the screen again."
    ),
    "cannot_undo": N_("That can no longer be undone. Ask the teacher."),
    "undo_blocked": N_(
        "{who:seat} has entered something that depends on this. They must undo first, or ask the teacher."
    ),
    "no_such_entry": N_("This table has no such entry. Choose one from the log."),
    "seat_not_held": N_("This device does not hold that seat. Choose your seat again."),
    "no_such_seat": N_("This table has no such seat. Choose another."),
    "no_such_table": N_("This activity has no table {number}."),
    "no_such_activity": N_("That activity no longer exists."),
    "no_such_page": N_("There is no such page."),
    "nothing_running": N_("No game is running. Wait for the teacher to start one."),
    "bad_table_count": N_("Choose 1 to {most} tables."),
    "title_too_long": N_("Shorten the name to {most} characters."),
    "scan_again": N_("Scan the QR code on your table to join."),
    "wrong_code": N_("That code is wrong or out of date. Use the one that the teacher is showing."),
    "teacher_only": N_(
        "This page is the teacher’s. To sign in, start Facilitator on the laptop again: it opens a fresh link."
    ),
    "pairing_closed": N_("This code has expired. Show a new one on the laptop and scan it."),
    "stale_form": N_("That page was out of date. Go back, reload it and try again."),
    "too_fast": N_("Too many tries at once. Wait a moment and try again."),
    "too_large": N_("That is too large to send. Choose a smaller file."),
    "host_fault": N_(
        "Something went wrong on the laptop. Try again, and tell the teacher if it happens again."
    ),
    "not_saved": N_("The laptop could not save that, so it does not count. Tell the teacher."),
    "store_unusable": N_("The saved games in {folder} cannot be opened: {cause}"),
    "store_from_later_version": N_(
        "These saved games come from a newer Facilitator. Update it; nothing has been changed."
    ),
    "cannot_listen": N_("The host cannot listen on {host}: {cause}"),
    "no_free_port": N_("Port {port} and those after it are taken. Choose another with --port."),
    "too_few_students": N_("This game needs at least {least} students, and {present} are present."),
    "already_begun": N_(
        "Play has begun, so the tables stay as they are. Move students one by one."
    ),
    "message_too_long": N_("Shorten the message to {most} characters."),
    "paused": N_("The teacher has paused the game. Enter this again afterwards."),
    "stopped_for_today": N_("Your table has stopped for today, so that entry was not saved."),
    "address_gone": N_("The laptop no longer has that address. Choose another."),
}
