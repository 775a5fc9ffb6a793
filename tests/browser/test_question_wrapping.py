"""A lesson's question wraps as Chinese should, whatever the width of the phone."""

import pytest

from facilitator.games.ladies import LADIES
from tests.browser.projector_page import room_of
from tests.projector_scenes import named_class, show

pytestmark = [pytest.mark.browser, pytest.mark.slow]

FIRST_ON_EACH_LINE = """(legend) => {
  const texts = document.createTreeWalker(legend, NodeFilter.SHOW_TEXT);
  const [range, lines] = [new Range(), new Map()];
  for (let text; (text = texts.nextNode()); ) {
    for (let at = 0; at < text.length; at++) {
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      const top = Math.round(range.getBoundingClientRect().top);
      if (!lines.has(top)) lines.set(top, text.data[at]);
    }
  }
  return [...lines.values()];
}"""


def test_no_line_begins_with_the_question_mark(host, devices):
    with room_of(host) as room:
        named_class(room, LADIES, tables=1, seats=4, lesson="price-of-later")
        show(room, "prediction")
        link = room.join_link(1)
    phone = devices.new("phone", "zh-TW")
    phone.open(link).tap_on(phone.page.locator(".seats .tile").first)
    question = phone.connected().page.locator(".asking legend.prompt")
    for width in range(320, 430, 10):
        phone.page.set_viewport_size({"width": width, "height": 740})
        firsts = question.evaluate(FIRST_ON_EACH_LINE)
        assert len(firsts) > 1
        assert "？" not in firsts, width
