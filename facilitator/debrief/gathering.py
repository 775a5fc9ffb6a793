"""Gathers what the classroom holds about an activity."""

from facilitator.classroom import activities
from facilitator.classroom.activities import Activity, Heading
from facilitator.classroom.answers import Answers, Occasion
from facilitator.classroom.seating import Sitter
from facilitator.classroom.seating_plan import Place
from facilitator.classroom.store import Store
from facilitator.debrief.evidence import Evidence, Pupil, played
from facilitator.debrief.lesson import Lesson
from facilitator.debrief.shelf import shelf


def lesson_of(store: Store, heading: Heading) -> Lesson | None:
    """None also if its folder has gone, or now holds a lesson for another game."""
    lesson = shelf(store.folder).lessons.get(heading.lesson)
    return lesson if lesson and lesson.outline.game == heading.game else None


def gather(store: Store, activity: Activity) -> Evidence:
    heading = activity.heading
    answers = Answers(store, heading.id)
    tallies = {occasion: answers.tally(occasion) for occasion in Occasion}
    earlier = gather(store, activities.load(store, heading.follows)) if heading.follows else None
    if earlier:
        tallies[Occasion.PREDICTION] = earlier.tallies[Occasion.PREDICTION]
    tables = [played(table) for table in activity.tables.values()]
    return Evidence(activity.game, tables, lesson_of(store, heading), tallies, earlier)


def pupils(store: Store, activity: Activity) -> list[Pupil]:
    """In seat-number order or, with no class, by table and seat."""
    if activity.heading.class_id:
        return [Pupil(each.student, _place(activity, each)) for each in activity.seating.sitters]
    head_counts = Answers(store, activity.heading.id).head_counts
    return [
        Pupil(None, Place(number, seat))
        for number, table in activity.tables.items()
        for seat in table.seats
        for _ in range(head_counts.get((number, seat), 1))
    ]


def _place(activity: Activity, sitter: Sitter) -> Place | None:
    if sitter.attended and sitter.seat and sitter.table and sitter.table in activity.tables:
        return Place(sitter.table, sitter.seat)
    return None
