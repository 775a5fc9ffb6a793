"""The content of an open drawer, such as a statement, fetched over the page's socket.

It is fetched again after every entry. Over the socket that costs no headers, and only the lines
that are new.
"""

from typing import Annotated, Final
from wsgiref.types import WSGIEnvironment

from flask import Flask
from msgspec import Meta, Struct

from facilitator.kit.errors import NotFound
from facilitator.web.live.edits import Edits, Lines, to_send

DRAWERS_REMEMBERED: Final = 4
_SAME_VISITOR: Final = ("HTTP_COOKIE", "HTTP_ACCEPT_LANGUAGE", "HTTP_HOST", "REMOTE_ADDR")


class Fetch(Struct):
    address: Annotated[str, Meta(pattern=r"^/\w[!-~]*$", max_length=500)]


def fetch_drawer(
    app: Flask, environ: WSGIEnvironment, address: str, sent: dict[str, Lines]
) -> str | Edits:
    """Gets a page as the socket's visitor would, past the same guards, and notes it in `sent`."""
    visitor = {key: environ[key] for key in _SAME_VISITOR if key in environ}
    with app.test_request_context(address, environ_overrides=visitor):
        response = app.full_dispatch_request()
    if response.status_code != 200 or response.mimetype != "text/html":
        raise NotFound("no_such_page")
    old, sent[address] = sent.pop(address, None), Lines(response.get_data(as_text=True))
    if len(sent) > DRAWERS_REMEMBERED:
        del sent[next(iter(sent))]
    return to_send(old, sent[address])
