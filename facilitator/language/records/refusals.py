"""Refusals about classes and stored data."""

from facilitator.language.phrasebook import N_

REFUSALS = {
    "no_such_class": N_("That class no longer exists."),
    "no_such_student": N_("That student is not in this class."),
    "class_name_needed": N_("Give the class a name, such as 701."),
    "bad_head_count": N_("A class has 1 to {most} students."),
    "bad_seat_numbers": N_("Each student needs a different seat number from 1 to {most}."),
}
