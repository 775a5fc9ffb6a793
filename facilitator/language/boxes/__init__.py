"""What the host says about boxes: their parts, and what can be wrong with them."""

from facilitator.language.boxes.names import NAMES
from facilitator.language.phrasebook import N_, Phrasebook

REFUSALS = {
    "no_such_box": N_("That box is no longer here. Choose another."),
    "not_a_box": N_(
        "This is not a box file. One begins with format = 1, and a line that names the game."
    ),
    "not_toml": N_("This file cannot be read as TOML: {detail}"),
    "box_too_large": N_("This is too large for a box, which holds at most {kilobytes} KB."),
    "too_many_boxes": N_("You can keep {most} boxes. Delete one first."),
    "box_not_saved": N_("This was not saved: a number is far too large, or a list is too long."),
    "box_changed_elsewhere": N_(
        "This box was changed in another window. Reload this page to go on."
    ),
    "box_unplayable": N_(
        "The box “{name}” cannot be played yet. Open it under My boxes to see what to mend."
    ),
    "record_box": N_("The box in this record cannot be played."),
}

PHRASEBOOK = Phrasebook(names=NAMES, refusals=REFUSALS)
