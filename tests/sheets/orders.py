"""Orders to print in tests."""

from dataclasses import replace
from itertools import count
from random import Random

from facilitator.classroom import activities
from facilitator.games.catalogue import GAMES
from facilitator.games.game import Setup
from facilitator.games.play import Match
from facilitator.language.wordings import Wording
from facilitator.sheets.catalogue import PRINTOUTS
from facilitator.sheets.order import Order, Student, TableInPlay
from facilitator.sheets.speaker import Speaker
from printables.job import Job
from printables.press import run
from tests.printables.reading import Pdf

SURNAMES, GIVEN = "王李張陳林黃吳劉蔡", "甲乙丙丁戊"


def made_up_name(number):
    return f"{SURNAMES[number % 9]}小{GIVEN[number % 5]}"


def table_of(match, number=1, students=None):
    return TableInPlay(number, match.game, match.setup, match.state, match.events, students or {})


def blank_order(edition="en", wording=Wording.CLASSROOM, **more):
    addresses = {1: "http://192.168.1.20:8642/482913/1"}
    return replace(Order(Speaker.of(edition, wording), addresses=addresses), **more)


def class_order(game, sizes, edition="en", moves=0, **settings):
    """A table of each size, with a student in each seat, after so many moves by bots."""
    rules, numbers, tables = GAMES[game], count(1), []
    for number, seats in enumerate(sizes, start=1):
        setup = Setup(rules.shipped_box(), rules.settings_type(seats, **settings), f"seed {number}")
        match = Match(rules, setup)
        list(match.bots_play(Random(number), moves))
        seated = zip(rules.seats(setup.settings), numbers, strict=False)
        students = {seat.id: [Student(n, made_up_name(n))] for seat, n in seated}
        tables.append(table_of(match, number, students))
    addresses = {t.number: f"http://192.168.1.20:8642/482913/{t.number}" for t in tables}
    return blank_order(edition, tables=tables, class_name="701", addresses=addresses)


def pdf_of(name, order):
    return Pdf(run(Job(PRINTOUTS[name].document(order))).data)


def sheets_of(match, name="results", students=None):
    return pdf_of(name, blank_order(tables=[table_of(match, 3, students)]))


def saved_activity(store, game, sizes, title):
    rules = GAMES[game]
    setups = activities.fresh_setups(rules.shipped_box(), list(map(rules.settings_type, sizes)))
    return activities.create(store, rules, setups, Wording.BOX, title)
