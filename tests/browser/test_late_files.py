"""Styles and pictures that come late, or not at all at the first try."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from facilitator.games.careers import CAREERS
from facilitator.games.ladies import LADIES
from tests.browser.careers_taps import open_table
from tests.browser.engines import wait_until
from tests.browser.tablet import tablet_in
from tests.browser.wire import Wire
from tests.classroom.sample_activities import store_activity
from tests.games.careers.scene import careers_table
from tests.games.ladies.scene import ladies_table

pytestmark = pytest.mark.browser

# The page's patience is an animation, which a stalled machine must not run out.
STOP_THE_CLOCK = """new MutationObserver(() => document.querySelector(".unstyled")?.getAnimations()
    .forEach((wait) => wait.pause())).observe(document, { subtree: true, attributes: true })"""
DRAWN = "return document.querySelector('{}')?.getBBox().width > 0"
HAS_COME = {
    "base.css": "return getComputedStyle(document.querySelector('.bar')).display === 'flex'",
    "shared.css": "return getComputedStyle(document.querySelector('.cover')).padding === '0px'",
    "careers/icons.svg": DRAWN.format(".pawn use"),
    "/squares-": DRAWN.format("[data-art]"),
    "/board-": "return getComputedStyle(document.querySelector('.map')).backgroundImage !== 'none'",
}


def hold_back(device, file):
    """Its requests wait until the page is unrouted."""
    device.page.route(re.compile(re.escape(file)), lambda route: None)


@pytest.mark.parametrize(
    ("game", "scene", "file", "opener", "button"),
    [
        (CAREERS, careers_table, "shared.css", [], "Borrow, sell"),
        (LADIES, ladies_table, "shared.css", [], "We are ready"),
        (LADIES, ladies_table, "how_to_play.css", ["How to play"], "Back to the game"),
    ],
)
def test_a_button_shows_only_once_it_stands_in_its_place(
    host, devices, game, scene, file, opener, button
):
    path = store_activity(host.data, game, scene().setup, moves=scene().moves)
    tablet = devices.new("tablet")
    hold_back(tablet, file)
    tablet.open(host.start_in_classroom().classroom + path).page.evaluate(STOP_THE_CLOCK)
    tablet.tap("The whole table", *opener)
    expect(tablet.page.locator(".unstyled").get_by_text(button).first).to_be_attached()
    assert not tablet.control(button).count()
    tablet.page.unroute_all()
    expect(tablet.control(button)).to_be_visible()


def test_a_table_plays_on_if_its_styles_never_come(host, devices):
    link, tablet = open_table(host, careers_table()), devices.new("tablet")
    hold_back(tablet, "shared.css")
    tablet.open(link).tap("The whole table", "No dice?", "Let the host roll").sees("The host rolls")


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["chromium", "webkit"])
@pytest.mark.parametrize("file", HAS_COME)
def test_a_file_that_was_lost_comes_with_no_reload(host, request, engine, file):
    link = open_table(host, careers_table().roll(4, 6))
    with closing(Wire(host.port)) as wire, tablet_in(engine, request) as tablet:
        wire.lost_file = file
        tablet.engine.open(wire.route(link))
        tablet.tap_on("[data-act*=blue][data-act*=red]").shows(".landing")
        wait_until(
            lambda: tablet.engine.run(HAS_COME[file]) and not wire.lost_file, lambda: wire.requests
        )
