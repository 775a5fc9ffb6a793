"""The ways in: a table's QR code, a typed code, the teacher's link and her paired phone."""

import re
import unicodedata
from typing import Final

from flask import Blueprint, current_app, redirect, request, session, url_for
from werkzeug import Response

from facilitator.classroom.installation import KEY_DIGITS
from facilitator.classroom.teachers import Pairing
from facilitator.games.refusal import Refusal
from facilitator.language.languages import preferred_language
from facilitator.web.rendering import page
from facilitator.web.throttle import Throttle
from facilitator.web.visitor import classroom, visitor

WRONG_CODES_PER_SECOND: Final = 1

blueprint = Blueprint("door", __name__)


@blueprint.get("/")
def front() -> Response:
    room, device = classroom(), visitor().device
    if table := room.period and room.period.holdings.table_of(device):
        return redirect(url_for("student.play", number=table))
    if device in room.teachers:
        return redirect("/teacher")
    return page("student/code.html")


@blueprint.post("/")
def typed_code() -> Response:
    digits = re.sub("[^0-9]", "", unicodedata.normalize("NFKC", request.form.get("code", "")))
    key, table = digits[:KEY_DIGITS], digits[KEY_DIGITS:]
    if not 1 <= len(table) <= 2 or not int(table):
        raise Refusal(None, "wrong_code")
    return scanned(int(key), int(table))


@blueprint.get("/<int:key>/<int(min=1, max=99):number>")
def scanned(key: int, number: int) -> Response:
    """Claims nothing, since a chat app may open the link only to preview it."""
    join_key = classroom().installation.join_key
    _check_code(key == int(join_key))
    session["join_key"] = join_key
    return redirect(url_for("student.play", number=number))


@blueprint.get("/language/<tag>")
def choose_language(tag: str) -> Response:
    session["language"] = preferred_language([tag])
    back = request.args.get("back", "")
    return redirect(back if re.fullmatch(r"/(\w[\w/.?=&%+-]*)?", back) else "/")


@blueprint.get("/sign-in/<ticket>")
def sign_in(ticket: str) -> Response:
    classroom().teachers.redeem(ticket, visitor().device)
    return redirect("/teacher")


@blueprint.get("/pair/<code>")
def pair(code: str) -> Response:
    if visitor().device in classroom().teachers:
        return redirect("/teacher")
    return page("teacher/pair_phone.html", number=_pairing(code).waiting.get(visitor().device))


@blueprint.post("/pair/<code>")
def ask_to_pair(code: str) -> Response:
    _pairing(code).ask(visitor().device)
    return redirect(url_for(".pair", code=code))


def _pairing(code: str) -> Pairing:
    pairing = classroom().teachers.pairing(code)
    if pairing is None:
        raise Refusal(None, "pairing_closed")
    return pairing


def _check_code(right: bool) -> None:
    """After too many wrong codes even the right one must wait, or guessing would still pay."""
    fresh = Throttle(per_second=WRONG_CODES_PER_SECOND, burst=30)
    guesses: Throttle = current_app.extensions.setdefault("facilitator.guesses", fresh)
    guesses.check(request.remote_addr or "")
    if not right:
        guesses.spend(request.remote_addr or "")
        raise Refusal(None, "wrong_code")
