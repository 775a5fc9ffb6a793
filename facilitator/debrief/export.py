"""What goes into an activity's workbook."""

from facilitator.classroom.activities import Activity
from facilitator.classroom.store import Store
from facilitator.debrief.export_sheets import as_xlsx
from facilitator.debrief.figure_sheets import figure_sheets
from facilitator.debrief.gradebook import gradebook, ledger
from facilitator.language.voice import Voice


def workbook(store: Store, activity: Activity, voice: Voice) -> bytes:
    figures = figure_sheets(store, activity, voice)
    return as_xlsx([gradebook(store, activity, voice), ledger(activity, voice), *figures])
