"""Tables that bots have played for a while still fit a shared tablet or a phone, at any seat."""

import pytest

from facilitator.games.bank import BANK_GAME
from facilitator.games.careers import CAREERS
from facilitator.games.ladies import LADIES
from tests.browser.projector_page import room_of
from tests.browser.screen_faults import FIRST_CONTROL_HIDDEN, UNREADABLE
from tests.browser.tablet import PHONE, tablet_in
from tests.projector_scenes import named_class, play, show

pytestmark = [pytest.mark.browser, pytest.mark.slow]

# The game, its seats, and how many entries each table has made.
TABLES = {
    "ladies": (LADIES, 6, [20, 31, 42, 53, 64, 75, 130, 163]),
    "courtesan": (LADIES, 5, [3, 32, 119, 148]),
    "bank": (BANK_GAME, 6, [100]),
}


@pytest.mark.parametrize(("game", "seats", "entries"), TABLES.values(), ids=TABLES)
def test_what_opens_first_and_each_seat_fit(host, request, game, seats, entries):
    with room_of(host) as room:
        named_class(room, game, len(entries), seats, names=["Sam Sample"] * seats * len(entries))
        show(room, "play")
        for number, count in enumerate(entries, start=1):
            play(room.table(number), count)
        links = [room.join_link(number) for number in room.running().tables]
    faults = []
    for link, count in zip(links, entries, strict=True):
        with tablet_in("chromium", request) as tablet:
            tablet.engine.open(link)
            tablet.tap_on(".tile.whole").measure(f"after {count} entries", ".cover")
            for place in (0, 1, seats):
                # The last tab lists all that the table owns, which has no end.
                tablet.tap_on(".cover .tile", place)
                tablet.measure(f"after {count}, tab {place}", may_scroll=place == seats)
            faults += tablet.faults
    assert faults == []


@pytest.mark.parametrize("step", ["practice", "play"])
@pytest.mark.parametrize(
    ("game", "entries"),
    [(LADIES, range(0, 24, 3)), (CAREERS, [0, 4, 8, 9, 10, 11]), (BANK_GAME, [0, 9])],
    ids=["ladies", "careers", "bank"],
)
def test_a_students_own_phone_shows_what_to_tap_without_scrolling(
    host, request, game, entries, step
):
    with room_of(host) as room:
        named_class(room, game, len(entries), 4, names=["Sam Sample"] * 4 * len(entries))
        room.running().deal_practice()
        show(room, step)
        movers = {}
        for number, count in enumerate(entries, start=1):
            table = room.table(number)
            play(table, count)
            seats = list(table.seats)
            movers[room.join_link(number)] = seats.index((table.awaited or seats)[-1])
    faults = []
    for link, place in movers.items():
        with tablet_in("chromium", request) as phone:
            phone.engine.resize(*PHONE)
            phone.engine.open(link)
            phone.tap_on(".seats .tile", place)
            host.uncover(link.rpartition("/")[2])
            phone.shows(".seat")
            faults += phone.engine.run(FIRST_CONTROL_HIDDEN) + phone.engine.run(UNREADABLE)
            phone.engine._page.screenshot()
    assert faults == []
