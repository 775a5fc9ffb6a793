"""What every request passes through: who may come in, the CSRF check, headers and errors."""

import secrets
from typing import Final

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from facilitator.kit.errors import (
    Forbidden,
    HostFailure,
    InvalidInput,
    NotAllowed,
    NotFound,
    TooFast,
    UserError,
)
from facilitator.web.render.pages import page
from facilitator.web.render.urls import url_for
from facilitator.web.server.static_files import inline_script_hashes
from facilitator.web.server.visitor import classroom, current_voice, visitor

STATUS_OF: Final[dict[type[UserError], int]] = {Forbidden: 403, NotFound: 404, TooFast: 429}
LARGEST_STUDENT_FORM: Final = 200_000
"""In bytes. It holds 50 written answers of the greatest length, in Chinese."""


def guard(app: Flask) -> None:
    app.before_request(_admit)
    app.after_request(_secure)
    app.register_error_handler(UserError, _explain)
    app.register_error_handler(HTTPException, _explain_status)


def _admit() -> None:
    room, who = classroom(), visitor()
    room.keep_current()
    # By path, not by blueprint, so that no route under /teacher can be added without it.
    if request.path.split("/")[1] != "teacher":
        request.max_content_length = LARGEST_STUDENT_FORM
    elif who.device not in room.teachers:
        raise Forbidden("teacher_only")
    if request.method not in ("GET", "HEAD", "OPTIONS"):
        sent = request.form.get("csrf_token") or request.headers.get("X-CSRF-Token", "")
        if not secrets.compare_digest(sent.encode(), who.csrf_token.encode()):
            raise NotAllowed("stale_form")


def _secure(response: Response) -> Response:
    if response.status_code == 204:  # Nothing is shown, and a whole class may be taking its seats.
        return response
    # A rehearsal shows a student's page inside the projector's.
    framed_by = "'self'" if request.blueprint in ("joining", "student") else "'none'"
    # Older Safari does not count the page's own WebSocket as 'self'.
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src 'self' ws://{request.host}; "
        f"script-src 'self' {inline_script_hashes()}; img-src 'self' data:; "
        f"base-uri 'none'; form-action 'self'; frame-ancestors {framed_by}; object-src 'none'"
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _explain(error: UserError, status: int | None = None) -> Response:
    # Whoever follows a sign-in link is the teacher, though the device is not yet known as such.
    signing_in = request.blueprint == "sign_in"
    why = current_voice().explain(error) if signing_in else visitor().explain(classroom(), error)
    is_teacher = visitor().device in classroom().teachers
    return page(
        "error.html",
        status or STATUS_OF.get(type(error), 400),
        message=why,
        home=url_for("overview.home" if is_teacher else "joining.home"),
    )


def _explain_status(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 413:
        return _explain(_too_large(), status)
    if status >= 500:
        return _explain(HostFailure("host_fault"), status)
    return _explain(NotFound("no_such_page"), status)


def _too_large() -> InvalidInput:
    """Names the limit that the request is past: that of its whole body, or that of its text."""
    largest = request.max_content_length or 0
    if largest == LARGEST_STUDENT_FORM:
        return InvalidInput("message_too_large", kilobytes=largest // 1000)
    if (request.content_length or 0) > largest:
        return InvalidInput("too_large", megabytes=largest // 1_000_000)
    kilobytes = (request.max_form_memory_size or 0) // 1000
    return InvalidInput("form_too_large", kilobytes=kilobytes, fields=request.max_form_parts)
