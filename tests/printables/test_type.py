"""Line breaking, and text that is printed as it stands."""

import pytest

from printables.blocks import Blank, Text
from printables.breaking import break_lines, ems
from printables.document import Document, Sheet
from printables.job import Job
from printables.press import run
from tests.printables.reading import Pdf

CHINESE = "她說：「（最後一回合）不能保留！」付 £100，或改用 QR Code、平板……好嗎？《規則》如此。"


def broken(text, width):
    return ["".join(line) for line in break_lines(text, width, bold=False)]


def named(name):
    sheet = Sheet("Title", (Text("Body"),), blanks=(Blank("Class"), Blank("Name", name)))
    return run(Job(Document("Test", (sheet,))))


def test_no_line_starts_with_closing_or_ends_with_opening_punctuation():
    for tenths in range(40, 441, 2):
        lines = broken(CHINESE, tenths / 10)
        assert "".join(lines).replace(" ", "") == CHINESE.replace(" ", "")
        for line in lines:
            assert line[0] not in "，。、：？！）」》…", lines
            assert line[-1] not in "（「《£", lines
            assert ems(line, bold=False) <= tenths / 10


def test_chinese_fills_its_lines_and_english_breaks_between_words():
    assert broken("一二三四五六七", 3) == ["一二三", "四五六", "七"]
    assert broken("一二三，四五", 3) == ["一二", "三，四", "五"]
    assert broken("wheat cotton tea", 4) == ["wheat", "cotton", "tea"]


@pytest.mark.parametrize(
    ("text", "together"),
    [
        ("甲乙丙。（2）丁戊己", "（2）丁"),
        ("So far? (b) Why not", "(b) Why"),
        ("so it is 7/18", "7/18"),
    ],
)
def test_a_parts_number_stays_with_its_words_and_a_fraction_stays_whole(text, together):
    for tenths in range(40, 120, 2):
        assert any(together in line for line in broken(text, tenths / 10))


def test_a_word_longer_than_the_line_is_broken():
    lines = broken("m" * 20, 5)
    assert "".join(lines) == "m" * 20
    assert max(ems(line, bold=False) for line in lines) <= 5


@pytest.mark.parametrize(
    "name",
    ["<Tom>", '<img src="/a.png"/>', "A &amp; B", "(a\\b)", "{name}", "Kanʉ Tɨmu ʼAvai", "Ṟaṉa"],
)
def test_a_name_is_printed_as_text(name):
    printed = named(name)
    assert printed.missing == {}
    assert Pdf(printed.data).says(name)
    assert Pdf(printed.data).embeds_its_fonts()


def test_accents_are_composed_and_invisible_characters_dropped():
    printed = named("Jose\u0301\u200b\t王\U000e0100\x00")
    assert printed.missing == {}
    assert Pdf(printed.data).says("José 王")


def test_a_long_name_shrinks_or_wraps_inside_the_margins():
    name = "、".join(["撒可努・亞榮隆 Sakinu Yalonglong"] * 6)
    pdf = Pdf(named(name).data)
    assert pdf.says(name)
    assert pdf.narrowest_margin() >= 10


def test_a_character_that_no_font_has_is_reported_with_its_text():
    printed = named("王😀明😀\ue000")
    assert printed.missing == {"王😀明😀\ue000": "😀\ue000"}
    assert Pdf(printed.data).says("王明")
