"""What stands in front of Flask, so that a class scanning at once holds up nobody's entry."""

import gzip
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from facilitator.web.right_of_way import RightOfWay

STATIC: Final = Path(__file__).parent / "static"
# Not `mimetypes`: on Windows it reads the registry, which often calls scripts plain text.
TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


@dataclass(frozen=True)
class _File:
    media_type: str
    plain: bytes
    zipped: bytes
    tag: str


class Front:
    """Serves static files from memory, and lets each request in when no entry is under way."""

    def __init__(self, app: WSGIApplication, right_of_way: RightOfWay) -> None:
        self._app = app
        self._right_of_way = right_of_way
        self._paths = {
            f"/static/{path.relative_to(STATIC).as_posix()}": path
            for path in STATIC.rglob("*")
            if path.suffix in TYPES
        }
        self._files: dict[str, _File] = {}

    def __call__(self, environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        address = environ["PATH_INFO"]
        # With a session id it is a device that cannot use WebSockets, and may carry an entry.
        if "sid=" not in environ.get("QUERY_STRING", ""):
            self._right_of_way.give()
        if address in self._paths and environ["REQUEST_METHOD"] == "GET":
            return _answer(self._file(address), environ, respond)
        return self._app(environ, respond)

    def _file(self, address: str) -> _File:
        if address not in self._files:
            path = self._paths[address]
            plain = path.read_bytes()
            tag = f'"{sha256(plain).hexdigest()[:16]}"'
            self._files[address] = _File(TYPES[path.suffix], plain, gzip.compress(plain), tag)
        return self._files[address]


def _answer(file: _File, environ: WSGIEnvironment, respond: StartResponse) -> list[bytes]:
    versioned = environ.get("QUERY_STRING", "").startswith("v=")
    headers = [
        ("Content-Type", file.media_type),
        ("Cache-Control", "max-age=31536000, immutable" if versioned else "no-cache"),
        ("ETag", file.tag),
        ("Vary", "Accept-Encoding"),
        ("X-Content-Type-Options", "nosniff"),
    ]
    if environ.get("HTTP_IF_NONE_MATCH") == file.tag:
        respond("304 Not Modified", headers)
        return []
    if "gzip" in environ.get("HTTP_ACCEPT_ENCODING", ""):
        respond("200 OK", [*headers, ("Content-Encoding", "gzip")])
        return [file.zipped]
    respond("200 OK", headers)
    return [file.plain]
