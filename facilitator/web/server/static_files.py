"""Serves the host's and the games' static files from memory, compressed, alone or in bundles."""

import gzip
from base64 import b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Final
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from markupsafe import Markup

from facilitator.web.server.bundling import join_scripts, join_styles
from facilitator.web.server.folders import folders_named

# Not `mimetypes`: on Windows it reads the registry, which often calls scripts plain text.
TYPES: Final = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}
_JOINERS: Final = {".css": join_styles, ".js": join_scripts}
_FILE: Final = "/static/"
_BUNDLE: Final = "/static/joined/"
_INLINE_SCRIPTS: Final = {
    "head": ("live/lost_files.js",),
    "loader": ("shell/history.js", "shell/composing.js", "live/loading.js"),
}


@dataclass(frozen=True)
class _File:
    media_type: str
    plain: bytes
    zipped: bytes
    version: str


def has_static(name: str) -> bool:
    return name in _paths()


@cache
def static_url(name: str) -> str:
    """Returns a file's address. It holds the file's version, so that browsers may keep the file."""
    return f"{_FILE}{name}?v={_file(name).version}"


@cache
def bundle_url(*names: str) -> str:
    """Returns the address of these scripts, or these style sheets, as one file."""
    return f"{_BUNDLE}{','.join(names)}?v={_bundle(names).version}"


def inline(name: str) -> Markup:
    """Returns a small file to put into a page, since a request's headers alone are 900 bytes."""
    return Markup(_file(name).plain.decode())


def inline_script(name: str) -> Markup:
    """Returns one of the scripts that are written into a live page."""
    return Markup(_bundle(_INLINE_SCRIPTS[name]).plain.decode())


@cache
def inline_script_hashes() -> str:
    """Returns those scripts' names in a content security policy."""
    digests = (sha256(inline_script(name).encode()).digest() for name in _INLINE_SCRIPTS)
    return " ".join(f"'sha256-{b64encode(each).decode()}'" for each in digests)


def with_static_files(app: WSGIApplication) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] in ("GET", "HEAD") and (file := _find(environ["PATH_INFO"])):
            body = _answer(file, environ, respond)
            return body if environ["REQUEST_METHOD"] == "GET" else []
        return app(environ, respond)

    return serve


def _find(address: str) -> _File | None:
    if address.startswith(_BUNDLE):
        names = tuple(dict.fromkeys(address.removeprefix(_BUNDLE).split(",")))
        of_one_kind = any(all(name.endswith(kind) for name in names) for kind in _JOINERS)
        known = all(
            has_static(name.removeprefix("-") if name.endswith(".js") else name) for name in names
        )
        return _bundle(names) if of_one_kind and known else None
    name = address.removeprefix(_FILE)
    return _file(name) if has_static(name) else None


@cache
def _paths() -> dict[str, Path]:
    """Lists the files by name, each under that of its feature or its game."""
    return {
        f"{owner}/{path.relative_to(folder).as_posix()}": path
        for owner, folder in folders_named("static").items()
        for path in folder.rglob("*")
        if path.suffix in TYPES
    }


def _read(name: str) -> str:
    return _paths()[name].read_text(encoding="utf-8")


@cache
def _file(name: str) -> _File:
    return _prepare(_paths()[name].suffix, _read(name))


@lru_cache(maxsize=32)
def _bundle(names: tuple[str, ...]) -> _File:
    suffix = Path(names[0]).suffix
    return _prepare(suffix, _JOINERS[suffix](names, _read))


def _prepare(suffix: str, text: str) -> _File:
    plain = text.encode()
    return _File(TYPES[suffix], plain, gzip.compress(plain), sha256(plain).hexdigest()[:8])


def _answer(file: _File, environ: WSGIEnvironment, respond: StartResponse) -> list[bytes]:
    versioned = environ.get("QUERY_STRING", "").startswith("v=")
    tag = f'"{file.version}"'
    headers = [
        ("Content-Type", file.media_type),
        ("Cache-Control", "max-age=31536000, immutable" if versioned else "no-cache"),
        ("ETag", tag),
        ("Vary", "Accept-Encoding"),
        ("X-Content-Type-Options", "nosniff"),
    ]
    if environ.get("HTTP_IF_NONE_MATCH") == tag:
        respond("304 Not Modified", headers)
        return []
    if "gzip" in environ.get("HTTP_ACCEPT_ENCODING", ""):
        respond("200 OK", [*headers, ("Content-Encoding", "gzip")])
        return [file.zipped]
    respond("200 OK", headers)
    return [file.plain]
