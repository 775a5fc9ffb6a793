"""A table's page on a student's device: choosing seats, then playing them."""

from collections.abc import Mapping

from flask import Blueprint, Response

from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.room.period import Period
from facilitator.classroom.room.screen import ScreenKind
from facilitator.classroom.room.student_labels import seat_labels
from facilitator.classroom.table import history
from facilitator.classroom.table.position import Position
from facilitator.classroom.table.table import Table
from facilitator.kit.errors import Forbidden
from facilitator.kit.rules.game import SeatId
from facilitator.language.voice import Voice
from facilitator.teaching.script.facts import cards_of
from facilitator.teaching.script.view import view_of
from facilitator.web.lesson.questions import lesson_regions
from facilitator.web.lesson.script_regions import practice_at, rebuild_region, step_region
from facilitator.web.live.regions import LivePage, Region, Regions, region, with_labels
from facilitator.web.marking.worksheet import invitation_regions
from facilitator.web.render.environment import compile_ahead
from facilitator.web.render.pages import page
from facilitator.web.render.seat_labels import voice_for_labels
from facilitator.web.server.visitor import Visitor, check_may_see, classroom, current_voice, visitor
from facilitator.web.table.game_regions import board_region, playing_regions
from facilitator.web.table.seat_regions import choosing_region, covered_region, notices_region
from facilitator.web.table.talk_over import talk_over_region

blueprint = Blueprint("student", __name__)


def _held(period: Period, who: Visitor, position: Position) -> tuple[SeatId, ...]:
    """Returns the visitor's seats, in the table's order."""
    own = period.seat_claims.seats_of(who.device, position.number)
    return tuple(filter(own.__contains__, position.seats))


def _pace_region(voice: Voice, period: Period, table: Table, seated: bool) -> Region:
    pace, number = period.pace, table.number
    empty = [
        seat
        for seat in (table.awaited if seated and period.seating.participants else ())
        if not (period.seating.at(number, seat) or period.seat_claims.holders(number, seat))
    ]
    return region(
        voice,
        "table/pace.html",
        paused=period.state.paused,
        ends=pace.countdown_ends,
        message=pace.messages.get(number),
        stopping=number in pace.last_rounds and not table.progress.finished,
        timing=table.game.timing,
        stopped=period.has_stopped(table),
        empty=empty,
    )


def _playing(
    voice: Voice, period: Period, position: Position, held: tuple[SeatId, ...]
) -> Mapping[str, Region]:
    practice = practice_at(period.state.showing, position)
    return playing_regions(voice, position, held, period.packing_up, practice=practice)


def _regions(room: Classroom, who: Visitor, number: int) -> Regions:
    voice, period = who.voice(room), room.period
    if period is None:
        return {"join": region(voice, "table/idle.html", running=False)}
    if number not in period.tables:
        return {
            "requests": notices_region(room, voice, number, who.device, held=()),
            "join": region(voice, "table/idle.html", running=True),
        }
    table, view = period.tables[number], view_of(period)
    held = _held(period, who, table.position)
    at_the_game = view.at_the_game and not view.hides_result(number)
    notices = {
        "pace": _pace_region(voice, period, table, seated=bool(held) and at_the_game),
        "requests": notices_region(room, voice, number, who.device, held),
    }
    choosing = choosing_region(room, voice, table, who.device, held)
    # What is about choosing seats calls them by the game's names, and all else by their students'.
    labels = seat_labels(room, voice, number)
    lesson: Regions = {}
    if view.showing is ScreenKind.REBUILD:
        lesson["rebuild"] = rebuild_region(voice, table, table.position)
    if not held:
        return {**notices, **with_labels(lesson, labels), "join": choosing}
    covered = not period.seat_claims.shown_to(who.device, number)
    if covered and (at_the_game or view.showing in (ScreenKind.REBUILD, ScreenKind.WRITE)):
        lesson = {"covered": covered_region(room, voice, table), **lesson}
        return {**notices, **with_labels(lesson, labels), "tools": choosing}
    if view.showing is ScreenKind.WRITE:
        lesson |= invitation_regions(room, who, number)
    lesson |= lesson_regions(room, view, voice, table, held)
    if view.showing is ScreenKind.PRACTICE or not (at_the_game or "questions" in lesson):
        lesson = {"step": step_region(view, voice, table, held), **lesson}
    if view.at_the_game and view.hides_result(number):
        lesson["talk"] = talk_over_region(voice, table, table.position)
    before_the_game = {**notices, **with_labels(lesson, labels)}
    if not at_the_game:
        return {**before_the_game, "tools": choosing}
    return {
        **before_the_game,
        **with_labels(_playing(voice, period, table.position, held), labels),
        "tools": choosing,
        **with_labels({"board": board_region(voice, table.position)}, labels),
    }


def _expected(room: Classroom, who: Visitor, coming: Position) -> Regions:
    voice, period = who.voice(room), room.period
    if period is None or not (held := _held(period, who, coming)):
        return {}
    playing = {**_playing(voice, period, coming, held), "board": board_region(voice, coming)}
    return with_labels(playing, seat_labels(room, voice, coming.number))


PLAY = LivePage("play", "table/play.html", _regions, for_teacher=False, expected=_expected)


@blueprint.get("/table/<int(min=1, max=99):number>")
def play(number: int) -> Response:
    check_may_see(number)
    room, voice = classroom(), current_voice()
    if period := room.period:
        labels = seat_labels(room, voice, number)
        compile_ahead(voice_for_labels(voice, labels), period.activity.game.name)
    return PLAY.respond(number, has_cards=bool(period and cards_of(period.activity)))


@blueprint.get("/table/<int:number>/statement/<seat>")
def statement(number: int, seat: SeatId) -> Response:
    """Serves a statement on demand, so that an entry costs the same however long the log is."""
    room, device = classroom(), visitor().device
    holds = room.period is not None and seat in room.period.seat_claims.shown_to(device, number)
    if device not in room.teachers and not (
        holds and not view_of(room.running()).hides_result(number)
    ):
        raise Forbidden("scan_again")
    table = room.table(number)
    return page(
        "table/statement.html",
        seat_labels=seat_labels(room, current_voice(), number) if holds else None,
        game=table.game.name,
        timing=table.game.timing,
        ledger=history.ledger(table, seat),
        story=history.events_known_to(table, seat),
    )
