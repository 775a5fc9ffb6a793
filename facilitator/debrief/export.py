"""What goes into an activity's workbook."""

from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

from facilitator.classroom.activities import Activity
from facilitator.classroom.store import Store
from facilitator.debrief.export_sheets import Worksheet, as_xlsx
from facilitator.debrief.figure_sheets import figure_sheets
from facilitator.debrief.gradebook import gradebook, ledger
from facilitator.language.voice import Voice

Source: TypeAlias = Callable[[Store, Activity, Voice], Iterable[Worksheet]]

MORE_WORKSHEETS: Final[tuple[Source, ...]] = (figure_sheets,)
"""They follow the results and the ledger."""


def workbook(store: Store, activity: Activity, voice: Voice) -> bytes:
    more = (sheet for source in MORE_WORKSHEETS for sheet in source(store, activity, voice))
    return as_xlsx([gradebook(store, activity, voice), ledger(activity, voice), *more])
