"""Styles and pictures that come late, or not at all at the first try."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.engines import wait_until
from tests.browser.projector_page import room_of
from tests.browser.tablet import tablet_in
from tests.browser.wire import Wire
from tests.classroom.sample_activities import reveal_results, store_activity
from tests.games.bank.scene import bank_table
from tests.games.careers.scene import careers_table
from tests.games.ladies.scene import ladies_table

pytestmark = pytest.mark.browser

# The page's patience is an animation, which a stalled machine must not run out.
STOP_THE_CLOCK = """new MutationObserver(() => document.querySelector(".unstyled")?.getAnimations()
    .forEach((wait) => wait.pause())).observe(document, { subtree: true, attributes: true })"""
SAYS_LOADING = """() => getComputedStyle(document.getElementById("regions"), "::before")
    .content.includes("The game is loading")"""
DRAWN = "return document.querySelector('{}')?.getBBox().width > 0"
PAINTED = "return getComputedStyle(document.querySelector('{}')).backgroundImage !== 'none'"
HAS_COME = {
    "base.css": "return getComputedStyle(document.querySelector('.bar')).display === 'flex'",
    "shared.css": """const tabs = document.querySelector(".cover");
        tabs.closest("#regions").classList.add("tabbed");
        return getComputedStyle(tabs).padding === "0px";""",
    "ball.css": PAINTED.format(".ball"),
    "/board-": PAINTED.format(".map"),
    "/squares-": DRAWN.format("[data-art]"),
    "careers/icons.svg": DRAWN.format(".pawn use"),
    "ladies/icons.svg": DRAWN.format("use[href*=ladies]"),
    "bear.svg": DRAWN.format(".ball use[href*=bear]"),
}
SEVERAL_SEATS = "[data-act*=blue][data-act*=red]"


def the_ball():
    scene = ladies_table()
    scene.own("red", "dress", 2)
    scene.ball()
    return scene


def link_to(host, scene):
    path = store_activity(host.data, scene.game, scene.setup, moves=scene.moves)
    with room_of(host) as room:
        if scene.finished:
            reveal_results(room)
    return host.classroom + path


def hold_back(device, file):
    """Its requests wait until the page is unrouted."""
    device.page.route(re.compile(re.escape(file)), lambda route: None)


@pytest.mark.parametrize(
    ("scene", "file", "opener", "button"),
    [
        (careers_table, "shared.css", [], "Borrow, sell"),
        (ladies_table, "shared.css", [], "We are ready"),
        (bank_table, "shared.css", [], "Call the teacher"),
        (the_ball, "ball.css", [], "Call the teacher"),
        (ladies_table, "how_to_play.css", ["How to play"], "Back to the game"),
    ],
)
def test_a_button_shows_only_once_it_stands_in_its_place(
    host, devices, scene, file, opener, button
):
    tablet = devices.new("tablet")
    hold_back(tablet, file)
    tablet.page.add_init_script(STOP_THE_CLOCK)
    tablet.page.goto(link_to(host, scene()), wait_until="commit")
    tablet.connected().tap("The whole table", *opener)
    expect(tablet.page.locator(".unstyled").get_by_text(button).first).to_be_attached()
    assert not tablet.control(button).count()
    tablet.page.unroute_all()
    expect(tablet.control(button)).to_be_visible()


def test_a_table_plays_on_if_its_styles_never_come(host, devices):
    link, tablet = link_to(host, careers_table()), devices.new("tablet")
    hold_back(tablet, "shared.css")
    tablet.open(link).tap("The whole table").page.wait_for_function(SAYS_LOADING)
    tablet.tap("No dice?", "Let the host roll").sees("The host rolls")


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["chromium", "webkit"])
@pytest.mark.parametrize(
    "file", ["base.css", "shared.css", "careers/icons.svg", "/squares-", "/board-"]
)
def test_a_file_that_is_lost_while_joining_comes_with_no_reload(host, request, engine, file):
    link = link_to(host, careers_table().roll(4, 6))
    with closing(Wire(host.port)) as wire, tablet_in(engine, request) as tablet:
        wire.lost_file = file
        tablet.engine.open(wire.route(link))
        tablet.tap_on(SEVERAL_SEATS).shows(".landing")
        wait_until(lambda: tablet.engine.run(HAS_COME[file]) and not wire.lost_file, lambda: file)


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["chromium", "webkit"])
@pytest.mark.parametrize(
    ("scene", "file"),
    [
        (bank_table, "shared.css"),
        (careers_table, "careers/icons.svg"),
        (ladies_table, "ladies/icons.svg"),
        (the_ball, "ball.css"),
        (the_ball, "bear.svg"),
    ],
)
def test_a_file_that_is_lost_while_a_seated_tablet_loads_comes_too(
    host, request, engine, scene, file
):
    link = link_to(host, scene())
    with closing(Wire(host.port)) as wire, tablet_in(engine, request) as tablet:
        tablet.engine.open(link)
        tablet.tap_on(SEVERAL_SEATS).shows(".cover")
        # The relay has another port, so nothing comes from the cache.
        wire.lost_file = file
        tablet.engine.open(wire.route(link))
        wait_until(lambda: tablet.engine.run(HAS_COME[file]) and not wire.lost_file, lambda: file)
