"""What every request passes through: who may come in, the CSRF check, headers and errors."""

import secrets
from typing import Final

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from facilitator.games.refusal import Refusal
from facilitator.web.rendering import page, sentence
from facilitator.web.visitor import classroom, visitor, voice

STATUS_OF: Final = {
    "teacher_only": 403,
    "scan_again": 403,
    "wrong_code": 404,
    "no_such_page": 404,
    "no_such_table": 404,
    "no_such_activity": 404,
    "no_such_class": 404,
    "no_such_box": 404,
    "too_fast": 429,
}


def guard(app: Flask) -> None:
    app.before_request(_admit)
    app.after_request(_secure)
    app.register_error_handler(Refusal, _explain)
    app.register_error_handler(HTTPException, _explain_status)


def _admit() -> None:
    if request.endpoint == "static":
        return
    room, who = classroom(), visitor()
    room.keep_current()
    # By path, not by blueprint, so that no route under /teacher can be added without it.
    if request.path.split("/")[1] == "teacher" and who.device not in room.teachers:
        raise Refusal(None, "teacher_only")
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        sent = request.form.get("csrf_token") or request.headers.get("X-CSRF-Token", "")
        if not secrets.compare_digest(sent.encode(), who.csrf_token.encode()):
            raise Refusal(None, "stale_form")


def _secure(response: Response) -> Response:
    # Older Safari does not count the page's own WebSocket as 'self'.
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src 'self' ws://{request.host}; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _explain(refusal: Refusal, status: int | None = None) -> Response:
    return page(
        "refused.html",
        status or STATUS_OF.get(refusal.code, 400),
        message=sentence(voice(), refusal),
        home="/teacher" if visitor().device in classroom().teachers else "/",
    )


def _explain_status(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 413:
        return _explain(Refusal(None, "too_large"), status)
    if status >= 500:
        return _explain(Refusal(None, "host_fault"), status)
    return _explain(Refusal(None, "no_such_page"), status)
