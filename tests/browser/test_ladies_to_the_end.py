"""Six play Ladies & Gentlemen on one tablet, from joining to the ball. Every screen is measured.

The taps find their controls by what they send, so the same steps serve both languages.
"""

import pytest

from facilitator.games.ladies import LADIES
from facilitator.kit.rules.game import Setup
from tests.browser.ladies_screens import part
from tests.browser.tablet_lesson import lesson_on_a_tablet, sends

pytestmark = [pytest.mark.browser, pytest.mark.slow]

ROUNDS = 2
TEAMS = ["red", "blue", "green"]
GOLD = 5


def describe_card(tablet, item, points):
    for field, value in [("item", f'"{item}"'), ("elegance", points), ("designers", '["JpG"]')]:
        tablet.tap(str(value), within=f".describe fieldset:has([name={field}])")


def play_morning(tablet, name):
    for place, team in enumerate(TEAMS):
        tablet.tap_on(f"{part(f'{team}-gentleman')} .counter", GOLD)
        tablet.tap(str(place + 1), within=f"{part(f'{team}-gentleman')} .tokens")
        tablet.tap_on(f"{part(f'{team}-lady')} label", [1, 0, 0][place])
    tablet.measure(f"{name}: morning", "[data-save-all]").tap_on("[data-save-all]")


def play_afternoon(tablet, name):
    """Each lady takes two cards, and her gentleman sells gold and buys the first."""
    for team in TEAMS:
        tablet.measure(f"{name}: {team} lady takes over", f".open [data-seat={team}-lady]")
        for price in (200, 300):
            tablet.tap_on(sends(f'"price":{price},"window":false'))
        tablet.measure(f"{name}: {team} lady shops").tap_on(sends("finish_shopping"))
    for team in TEAMS:
        measure = tablet.measure if team == "red" else lambda _, showing: tablet.shows(showing)
        measure(f"{name}: gentleman takes over", f".open [data-seat={team}-gentleman]")
        tablet.tap_on(sends('"sell","goods":["gold"]'))
        measure(f"{name}: trading", ".open .purse")
        tablet.tap_on(f"{sends('finish_trading')}.primary")
        tablet.tap('"refuse"', within=".open .request:nth-of-type(2)")
        tablet.measure(f"{name}: {team} gentleman pays").tap_on(".open [data-rest]")


@pytest.fixture
def lesson(request, engine, language):
    # This seed deals the longest contracts.
    setup = Setup(LADIES.shipped_box(), LADIES.settings_type(seats=6, rounds=ROUNDS), "seed 7")
    with lesson_on_a_tablet(request, engine, language, LADIES, "want-or-need", setup) as lesson:
        yield lesson


# Its seats have the longest names, which in English fill the tabs.
@pytest.mark.parametrize(
    ("engine", "language"), [("webkit", "zh-TW"), ("webkit", "en"), ("chromium", "en")]
)
def test_ladies_and_gentlemen_is_played_to_the_ball(lesson):
    tablet = lesson.tablet
    lesson.show("practice")
    tablet.measure("practice: setting up", ".first-step").tap_on(".onward summary")
    play_morning(tablet, "practice")
    play_afternoon(tablet, "practice")
    tablet.measure("after practice", ".cover .waiting")
    tablet.tap_on(".cover .tile").measure("after practice, a lady", ".open .verdicts")
    lesson.ask("prediction")

    lesson.show("play")
    tablet.measure("setting up", ".first-step").tap_on(".onward summary")
    items = ["dress", "hat", "fan", "boots", "brooch", "coat"]
    for number in range(1, ROUNDS + 1):
        play_morning(tablet, f"round {number}")
        play_afternoon(tablet, f"round {number}")
        for points, team in enumerate(TEAMS, start=2):
            tablet.measure(f"round {number}: {team} card", f"[data-seat={team}-lady] .tiles.items")
            describe_card(tablet, items[number - 1], points)
            if number == ROUNDS:
                tablet.measure(f"{team} dresses", sends("wear")).tap_on(sends("wear"))
                tablet.measure(f"{team} servant", sends("score_servant"))
                tablet.tap_on(sends("score_servant"), 1)
        if number < ROUNDS:
            tablet.tap_on(".board-tab").measure("our table", ".wardrobes", may_scroll=True)
            tablet.tap_on(".leave-board")
    tablet.measure("confirming", ".open .question").tap_on(".open .question .primary")
    tablet.measure("finished early", ".talk-over")

    lesson.show("finale")
    tablet.tap_on("[data-skip]").measure("the ball", ".placings")
    totals = "return [...document.querySelectorAll('.placings .stars')].map(each => each.innerText)"
    # Green's cards have 4 points each, blue's 3 and red's 2. Each servant gives 1.
    assert tablet.engine.run(totals) == [str(points * ROUNDS + 1) for points in (4, 3, 2)]
    tablet.tap_on(".cover .tile").measure("a seat at the ball", ".open .seat")
    lesson.ask("reflection")
