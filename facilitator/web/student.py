"""A table's page on a student's device: choosing seats, then playing them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from flask import Blueprint, Response

from facilitator.classroom import history
from facilitator.classroom.classroom import Classroom
from facilitator.classroom.entry import Entry, Kind
from facilitator.classroom.packing import loose_ends
from facilitator.classroom.period import Period
from facilitator.classroom.table import Table
from facilitator.classroom.timeline import Step
from facilitator.games.game import SeatId
from facilitator.games.refusal import Refusal
from facilitator.language.voice import Voice
from facilitator.web.lesson import lesson_regions
from facilitator.web.regions import LivePage, Region, Regions, region
from facilitator.web.rendering import compile_ahead, page
from facilitator.web.visitor import Visitor, classroom, visitor, voice

blueprint = Blueprint("student", __name__)


def board_region(speaking: Voice, table: Table) -> Region:
    return _board_at(speaking, table, table.timeline.head)


@lru_cache(maxsize=128)
def _board_at(speaking: Voice, table: Table, step: Step) -> Region:
    """Worked out once for all the devices of a table."""
    view = table.game.public_view(step.state)
    return region(speaking, f"{table.game.name}/board.html", view=view)


def playing_regions(
    speaking: Voice, table: Table, held: Sequence[SeatId], covered: bool, packing: bool
) -> Regions:
    """Whose move it is, and the screen of each held seat."""
    packing = packing and not table.progress.finished
    untied = loose_ends(table) if packing else {}
    due = list(untied) if packing else table.awaited
    awaited = [table.seats[seat] for seat in due]
    # A list that shrinks as the others finish would move the tiles under a thumb.
    named = [] if not covered and held[0] in due else awaited
    regions = {
        "status": region(speaking, "student/status.html", progress=table.progress, awaited=named)
    }
    # Apart from the seats' screens, since every turn changes them and most screens stay the same.
    moments = {seat: table.moment(seat) for seat in held}
    regions["moments"] = region(speaking, "student/moments.html", moments=moments)
    news = None if packing else _news(table)
    if news:
        own = news.seat in held and table.timeline.head.undoable.get(news.seat) is news
        regions["news"] = region(
            speaking,
            "student/news.html",
            game=table.game.name,
            line=history.line(table, news, viewer=None),
            undoable=own,
        )
    if covered:
        seats = [table.seats[seat] for seat in held]
        regions["cover"] = region(speaking, "student/cover.html", seats=seats, awaited=awaited)
    for seat in held:
        undoable = table.timeline.head.undoable.get(seat)
        regions[f"seat-{seat}"] = region(
            speaking,
            "student/seat.html",
            game=table.game.name,
            number=table.number,
            seat=table.seats[seat],
            covered=covered,
            awaited=table.seats[seat] in awaited,
            moment=table.moment(seat) if table.seats[seat] in awaited else None,
            view=table.game.seat_view(table.state, seat),
            latest=undoable and history.line(table, undoable, seat),
            in_news=undoable is news,
            loose_ends=untied.get(seat, ()) if packing else None,
        )
    return regions


def _news(table: Table) -> Entry[Any] | None:
    """The latest entry in force, unless some of it is a secret."""
    entry = table.timeline.head.entry
    if not table.game.turn_by_turn or entry.kind is Kind.DEAL:
        return None
    return entry if all(table.game.audience(event) is None for event in entry.events) else None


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
        stopped=pace.has_stopped(table),
        empty=empty,
    )


def _regions(room: Classroom, who: Visitor, number: int) -> Regions:
    speaking, period = who.voice(room), room.period
    if period is None or number not in period.activity.tables:
        return {"join": region(speaking, "student/idle.html", running=period is not None)}
    table, holdings = period.activity.tables[number], period.holdings
    own = holdings.seats_of(who.device, number)
    held = [seat for seat in table.seats if seat in own]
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
    asked = [request for request in holdings.requests(number) if own & set(request.seats)]
    return {
        "pace": _pace_region(speaking, period, table, seated=True),
        "requests": region(speaking, "student/requests.html", requests=asked, held=held),
        **lesson_regions(room, speaking, table, held),
        **playing_regions(speaking, table, held, len(held) > 1, period.pace.packing_up),
        "tools": choosing,
        "board": board_region(speaking, table),
    }


PLAY = LivePage("play", "student/play.html", _regions, for_teacher=False)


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
        ledger=history.ledger(table, seat),
        story=history.story(table, seat),
    )
