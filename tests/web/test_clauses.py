"""A Chinese heading is cut into its clauses, and nothing else about it changes."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup, escape

from facilitator.web.render.clauses import clauses


@pytest.mark.parametrize(
    "parts",
    [
        ["你們玩完了！", "誰是贏家？", "等一下看投影揭曉。"],
        ["他說：", "「夠了！」", "你呢"],
        ["真的嗎？！", "財富、", "名譽，", "還是快樂？"],
    ],
)
def test_a_clause_keeps_its_closing_marks(parts):
    assert re.findall("<span>(.*?)</span>", clauses("".join(parts))) == parts


@pytest.mark.parametrize("text", ["Roll, then move.", "輪到你了。", "", Markup("<b>甲，乙</b>")])
def test_one_clause_or_text_with_tags_is_left_alone(text):
    assert clauses(text) == text


@given(st.text("甲，？」<b>&\n "))
def test_a_teachers_text_stays_text(text):
    assert re.sub("</?span.*?>", "", clauses(text)) == escape(text)
