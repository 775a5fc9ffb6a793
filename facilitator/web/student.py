"""A table's page on a student's device: choosing seats, then playing them."""

from flask import Blueprint, Response

from facilitator.classroom import history
from facilitator.classroom.classroom import Classroom
from facilitator.classroom.period import Period
from facilitator.classroom.position import Position
from facilitator.classroom.table import Table
from facilitator.games.game import SeatId
from facilitator.games.refusal import Refusal
from facilitator.language.voice import Voice
from facilitator.web.lesson import lesson_regions
from facilitator.web.playing import board_region, playing_regions
from facilitator.web.regions import LivePage, Region, Regions, region
from facilitator.web.rendering import compile_ahead, page
from facilitator.web.visitor import Visitor, classroom, visitor, voice

blueprint = Blueprint("student", __name__)


def _held(period: Period, who: Visitor, position: Position) -> tuple[SeatId, ...]:
    """In the table's order."""
    own = period.holdings.seats_of(who.device, position.number)
    return tuple(filter(own.__contains__, position.seats))


def _pace_region(speaking: Voice, period: Period, table: Table, seated: bool) -> Region:
    pace, number = period.pace, table.number
    empty = [
        seat
        for seat in (table.awaited if seated and period.seating.sitters else ())
        if not (period.seating.at(number, seat) or period.holdings.holders(number, seat))
    ]
    return region(
        speaking,
        "student/pace.html",
        paused=pace.paused,
        ends=pace.countdown_ends,
        message=pace.messages.get(number),
        stopping=number in pace.last_rounds and not table.progress.finished,
        of_turns=table.game.turn_by_turn,
        stopped=pace.has_stopped(table),
        empty=empty,
    )


def _regions(room: Classroom, who: Visitor, number: int) -> Regions:
    speaking, period = who.voice(room), room.period
    if period is None or number not in period.activity.tables:
        return {"join": region(speaking, "student/idle.html", running=period is not None)}
    table, holdings = period.activity.tables[number], period.holdings
    held = _held(period, who, table.position)
    choosing = region(
        speaking,
        "student/seats.html",
        seats=list(table.seats.values()),
        held=held,
        taken=[seat for seat in table.seats if holdings.holders(number, seat)],
        asking=holdings.request_of(who.device),
        calling=number in period.calling,
        students={seat: period.seating.at(number, seat) for seat in table.seats},
    )
    if not held:
        return {"pace": _pace_region(speaking, period, table, seated=False), "join": choosing}
    asked = [request for request in holdings.requests(number) if {*held} & {*request.seats}]
    return {
        "pace": _pace_region(speaking, period, table, seated=True),
        "requests": region(speaking, "student/requests.html", requests=asked, held=held),
        **lesson_regions(room, speaking, table, held),
        **playing_regions(speaking, table.position, held, period.pace.packing_up),
        "tools": choosing,
        "board": board_region(speaking, table.position),
    }


def _expected(room: Classroom, who: Visitor, coming: Position) -> list[Region]:
    speaking, period = who.voice(room), room.period
    if period is None or not (held := _held(period, who, coming)):
        return []
    playing = playing_regions(speaking, coming, held, period.pace.packing_up)
    return [*playing.values(), board_region(speaking, coming)]


PLAY = LivePage("play", "student/play.html", _regions, for_teacher=False, expected=_expected)


@blueprint.get("/table/<int(min=1, max=99):number>")
def play(number: int) -> Response:
    if not visitor().may_see(classroom(), number):
        raise Refusal(None, "scan_again")
    if period := classroom().period:
        compile_ahead(voice(), period.activity.game.name)
    return PLAY.respond(number)


@blueprint.get("/table/<int:number>/statement/<seat>")
def statement(number: int, seat: SeatId) -> Response:
    """Fetched when it is opened, so that an entry costs the same however long the log is."""
    room, device = classroom(), visitor().device
    holds = room.period is not None and seat in room.period.holdings.seats_of(device, number)
    if not (holds or device in room.teachers):
        raise Refusal(None, "scan_again")
    table = room.table(number)
    return page(
        "student/statement.html",
        game=table.game.name,
        of_turns=table.game.turn_by_turn,
        ledger=history.ledger(table, seat),
        story=history.story(table, seat),
    )
