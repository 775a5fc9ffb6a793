"""The lesson pages and the debrief, without a browser."""

import re
from html import unescape
from io import BytesIO
from random import Random

import docx
import pytest

from facilitator.classroom.activity import activities
from facilitator.classroom.room.screen import ScreenKind
from facilitator.games.ladies import LADIES
from facilitator.language.wordings import Wording
from facilitator.teaching.demo import create_demo, jump_to
from facilitator.teaching.lessons.lesson_library import copy_to_edit
from tests.classroom.sample_activities import start_at_play
from tests.teaching.scripts import LESSONS, first_evening, replayed


def first_evening_of(room, lesson):
    match = first_evening()
    start_at_play(
        room, activities.create(room.store, LADIES, [match.setup], Wording.BOX, lesson=lesson)
    )
    for move in match.moves:
        room.table(1).play(move.seat, move.command)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lessons_page_has_its_plan(teacher, lesson, language):
    teacher.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
    page = unescape(teacher.get(f"/teacher/lessons/{lesson.id}").text)
    assert getattr(lesson.plan.periods[-1].steps[-1].do, language) in page


def test_each_lessons_card_has_a_picture(teacher):
    page = teacher.get("/teacher/lessons").text
    pictured = re.findall(r'href="/teacher/lessons/([\w-]+)">\s*<svg class="picture"', page)
    assert set(pictured) == set(LESSONS)


def test_teaching_a_lesson_presets_its_settings(teacher):
    link = "/teacher/new/ladies?lesson=who-decides&settings.rounds=2"
    assert f'href="{link}"' in unescape(teacher.get("/teacher/lessons/who-decides").text)
    assert 'name="settings.rounds" value="2" checked' in teacher.get(link).text


def test_the_demos_finished_classes_have_every_chart_at_once(room, teacher):
    create_demo(room, "Taught", "Demo", Random(1))
    taught = [each for each in activities.headings(room.store) if each.title == "Taught"]
    for heading, charts in zip(taught, (4, 4), strict=True):
        deck = teacher.get(f"/teacher/debrief/{heading.id}").text
        assert deck.count('<div class="bars') == charts
        assert "the answers show once" not in deck


def test_a_game_with_no_lesson_has_a_slide_for_each_figure(room, teacher):
    match = first_evening()
    replayed(room, match)
    assert teacher.get("/teacher/debrief").text.count('<div class="bars') == 5


def test_a_lesson_that_has_gone_leaves_the_game_and_its_charts(room, teacher, stranger):
    first_evening_of(room, "deleted")
    stranger.sit("red-lady")
    assert stranger.get("/table/1").status_code == 200
    assert "“deleted”, cannot be read" in teacher.get("/teacher/debrief").text


def test_a_seats_figures_are_for_the_device_that_holds_it(room, teacher, stranger):
    first_evening_of(room, "want-or-need")
    stranger.sit("red-gentleman")
    teacher.post("/teacher/tables/1/uncover")
    jump_to(room, ScreenKind.WRITE)
    figures = "".join(stranger.get("/table/1/figures/red-gentleman").text.split())
    assert "<td>£1,100</td><td>£800</td></tr>" in figures
    assert stranger.get("/table/1/figures/blue-gentleman").status_code == 403


def test_a_copy_opens_in_the_editor_and_its_words_stay_text(data, teacher):
    assert "Lesson editor" in teacher.post("/teacher/lessons/park-bench/copy").text
    file = data / "lessons" / "park-bench" / "lesson.toml"
    file.write_text(file.read_text("utf-8").replace("How long", "<b>How</b> long"), "utf-8")
    assert "&lt;b&gt;How&lt;/b&gt; long" in teacher.get("/teacher/lessons").text


def test_a_broken_copy_is_explained_and_ours_is_still_there(data, teacher):
    copy_to_edit(data, LESSONS["park-bench"])
    (data / "lessons" / "park-bench" / "plan.toml").unlink()
    for address in ("/teacher/lessons", "/teacher/lessons/park-bench"):
        page = teacher.get(address).text
        assert "plan.toml: This file is missing." in page
        assert "How long on the bench?" in page


def test_a_lessons_page_offers_its_sheets_in_word(teacher):
    link = "/teacher/print/worksheet.docx?activity=0&lesson=park-bench&lang=en"
    assert link in unescape(teacher.get("/teacher/lessons/park-bench").text)
    answer = teacher.get(link)
    assert answer.headers["Content-Disposition"].endswith('Blank worksheet.docx"')
    assert docx.Document(BytesIO(answer.data)).paragraphs[0].text == "How long on the bench?"
