"""Whole games of Careers on one shared device: their taps, and that each screen fits."""

from random import Random

import pytest

from facilitator.games.careers import CAREERS
from facilitator.games.careers.rules import events as e
from facilitator.kit.rules.match import Match
from tests.browser.careers_taps import open_table, play_by_taps
from tests.browser.tablet import PHONE, SIDEWAYS, UPRIGHT
from tests.games.careers.scene import crossroads_table
from tests.games.careers.unknown_board import read_off_the_board

pytestmark = [pytest.mark.browser, pytest.mark.slow]

FAULTS = """(isPhone) => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (each) => each.checkVisibility());
    const first = shown(".open .turn :is(.dice, .gold, .tile, .highlight, .primary)")[0];
    const bottom = isPhone ? first.getBoundingClientRect().bottom + scrollY
        : document.documentElement.scrollHeight;
    const small = shown("main *").filter(
        (each) => each.innerText && parseFloat(getComputedStyle(each).fontSize) < 16);
    const prompt = document.querySelector(".open .prompt").innerText;
    return [...(bottom > innerHeight ? [`${prompt} needs ${bottom} of ${innerHeight} px`] : []),
        ...small.map((each) => `small: ${each.innerText}`)];
}"""


def crossroads():
    game = crossroads_table(6, formula=(10, 10, 10), total=30)
    list(game.bots_play(Random(1)))
    return game


def any_edition():
    return read_off_the_board("taps 0", turns=40)[1]


@pytest.mark.parametrize("make", [crossroads, any_edition])
def test_a_turn_takes_at_most_four_taps_and_fits_the_screen(host, devices, make):
    game, faults = make(), []
    tablet = devices.seated(
        open_table(host, Match(CAREERS, game.setup)), "The whole table", "tablet"
    )

    def measure(device):
        for width, height in (PHONE, UPRIGHT, SIDEWAYS):
            device.page.set_viewport_size({"width": width, "height": height})
            faults.extend(device.page.evaluate(FAULTS, (width, height) == PHONE))

    holders = dict.fromkeys(game.state.players, tablet)
    tapped = play_by_taps(holders, game.setup, game.moves, measure)
    turns = len(game.happened(e.TurnBegan)) - len(game.happened(e.TurnMissed))
    turns -= not game.finished
    print(f"{tapped / turns:.2f} taps in each of {turns} turns")
    assert faults == []
    assert tapped <= 4 * turns
