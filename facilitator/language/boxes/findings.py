"""A sentence for each thing that can be wrong with a box."""

from facilitator.language.phrasebook import N_

FINDINGS = {
    "missing": N_("This is not filled in."),
    "unknown_key": N_("There is no such key. The keys here are: {keys}."),
    "unknown_choice": N_("“{value}” is not known. Write one of: {choices}."),
    "wrong_kind": N_("This must be {kind:box_kind}."),
    "too_long_a_list": N_("A list can have at most {most} rows."),
    "too_long": N_("A name can have at most {most} characters."),
    "unprintable": N_("This holds a character that cannot be shown. Type it again."),
    "negative": N_("This cannot be negative, and it is {value}."),
    "out_of_range": N_("This must be a whole number from {least} to {most}, and it is {value}."),
    "repeated": N_("“{value:box_name}” is already used above."),
    "not_in_box": N_("This box does not list “{value:box_name}”. Add it, or choose another."),
    "empty": N_("At least one is needed."),
    "too_many": N_("There can be at most {most}."),
    "no_dress": N_("The dress is missing, and the ball cannot be scored without it."),
    "no_opening": N_("There is no row for a table with this many seats: {seats}."),
    "too_few_contracts": N_("Too few: a table of {seats} shows {need}, and the box has {have}."),
    "starting_goods": N_(
        "Three goods other than gold must be at {price:pounds}, and this card has {n}."
    ),
    "elegance_reward": N_("Give points if the reward is elegance, and otherwise none."),
    "one_goal": N_("Choose one thing to count: a designer, cards with no designer, or items."),
    "no_board": N_("A box must hold a board. Take this key out."),
    "no_way_out": N_("No roll leaves this corner, so a player could stay for ever."),
    "track_length": N_("The track must have from {least} to {most} squares."),
    "corners": N_("Exactly one square must bear each of these names: {corners:square}."),
    "circle": N_("Squares {squares} send a pawn to each other, in a loop with no end."),
    "endless_turn": N_("Every square says to roll again, so a turn would be a loop with no end."),
    "trap": N_(
        "From square {square} a pawn can only ever land on squares {squares}, in a loop with no end."
    ),
    "leads_nowhere": N_("The path leads nowhere: the track has no square {square}."),
    "entrance_on_corner": N_("A path cannot begin on a corner."),
    "name_taken": N_("This name already means something else. Choose another."),
    "one_destination": N_("A card moves some squares, or to a path, or to a corner. Keep one."),
    "no_such_path": N_("The card leads nowhere: the path “{path:path}” is missing or unfinished."),
    "unwinnable": N_("Nobody could win, as no square gives: {figures:figure}."),
}
