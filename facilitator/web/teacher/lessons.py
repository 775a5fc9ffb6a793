"""Browsing the lessons."""

from urllib.parse import urlencode

from flask import Blueprint, redirect, url_for
from werkzeug import Response

from facilitator.classroom.lesson_files import FOLDER
from facilitator.debrief import summary
from facilitator.debrief.lesson import Lesson
from facilitator.debrief.shelf import copy_to_edit, fresh_shelf
from facilitator.web.rendering import page
from facilitator.web.teacher.setup import as_fields
from facilitator.web.visitor import classroom, voice

blueprint = Blueprint("lessons", __name__)


@blueprint.get("/lessons")
def lesson_list() -> Response:
    data = classroom().store.folder
    return page(
        "lesson/list.html",
        voice=voice(),
        shelf=fresh_shelf(data),
        facts=summary.facts,
        folder=data / FOLDER,
    )


@blueprint.get("/lessons/<lesson_id>")
def lesson_page(lesson_id: str) -> Response:
    data = classroom().store.folder
    shelf, folder = fresh_shelf(data), data / FOLDER / lesson_id
    lesson = shelf.lesson(lesson_id)
    return page(
        "lesson/lesson.html",
        voice=voice(),
        lesson=lesson,
        facts=summary.facts(lesson),
        notes=summary.notes(lesson),
        set_up=_set_up_link(lesson),
        folder=folder,
        faults=[fault for fault in shelf.faults if fault.file.parent == folder],
    )


@blueprint.post("/lessons/<lesson_id>/copy")
def copy(lesson_id: str) -> Response:
    data = classroom().store.folder
    copy_to_edit(data, fresh_shelf(data).lesson(lesson_id))
    return redirect(url_for(".lesson_page", lesson_id=lesson_id, _anchor="change"))


def _set_up_link(lesson: Lesson) -> str:
    fields = [("lesson", lesson.id), *as_fields(lesson.outline.settings).items(multi=True)]
    return f"{url_for('setup.form', name=lesson.outline.game)}?{urlencode(fields)}"
