"""The debrief's figures, as sheets of an activity's workbook."""

from collections.abc import Iterator

from facilitator.classroom.activities import Activity
from facilitator.classroom.store import Store
from facilitator.debrief.export_sheets import Cell, Worksheet
from facilitator.debrief.gathering import gather
from facilitator.debrief.slides import class_figures
from facilitator.language.voice import Voice


def figure_sheets(store: Store, activity: Activity, voice: Voice) -> Iterator[Worksheet]:
    """A row for each series, and under them the notes."""
    for figure in class_figures(gather(store, activity)).values():
        if figure.series:
            title = figure.title(voice)
            rows: list[list[Cell]] = [[each.name(voice), *each.values] for each in figure.series]
            rows.append([])
            rows.extend([note(voice)] for note in figure.notes)
            yield Worksheet(title, [title, *(label(voice) for label in figure.labels)], rows)
