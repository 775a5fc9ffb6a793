"""Jinja, with one environment for each voice."""

import time
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, Final
from urllib.parse import urlsplit

import gevent
import msgspec
from flask import Response, current_app, get_flashed_messages, request
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from facilitator.games.refusal import Refusal
from facilitator.language.rounds import round_and_phase
from facilitator.language.voice import Voice
from facilitator.web.qr import qr_svg
from facilitator.web.quick_jinja import QuickEnvironment
from facilitator.web.visitor import visitor, voice

_HERE: Final = Path(__file__).parent


@cache
def environment(speaking: Voice) -> Environment:
    """Messages are plain text, so they are escaped like any other value."""
    jinja = QuickEnvironment(
        loader=FileSystemLoader(_HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(
        _=speaking.gettext,
        ngettext=speaking.ngettext,
        pgettext=speaking.pgettext,
        round_and_phase=partial(round_and_phase, speaking),
        language=speaking.language,
        static=static_url,
        has_static=lambda name: (_HERE / "static" / name).exists(),
        qr_svg=qr_svg,
    )
    jinja.filters.update(
        name=speaking.name, listing=speaking.listing, json=_json, tag=_tag, when=_when
    )
    return jinja


@cache
def compile_ahead(speaking: Voice, game: str) -> None:
    """While students join: a template takes tens of milliseconds, which an entry would wait."""

    def compile_each() -> None:
        jinja = environment(speaking)
        for name in jinja.list_templates(
            filter_func=lambda n: n.startswith(("student/", f"{game}/"))
        ):
            gevent.idle()
            jinja.get_template(name)

    gevent.spawn(compile_each)


def page(
    template: str, status: int = 200, speaking: Voice | None = None, **values: Any
) -> Response:
    """A whole page, for the visitor of this request."""
    whole = environment(speaking or voice()).get_template(template)
    html = whole.render(
        csrf_token=visitor().csrf_token,
        path=_way_back(),
        notices=get_flashed_messages(with_categories=True),
        **values,
    )
    return Response(html, status)


def _way_back() -> str:
    """Where the language switch returns to. A form's answer has no address, but the form has."""
    if request.method == "GET":
        return request.full_path.rstrip("?")
    form = urlsplit(request.referrer or "/")
    can_be_opened = current_app.url_map.bind("").test(form.path, "GET")
    return f"{form.path}?{form.query}".rstrip("?") if can_be_opened else "/"


def sentence(speaking: Voice, refusal: Refusal) -> str:
    return speaking.refusal(refusal.rule, refusal.code, refusal.values)


@lru_cache(maxsize=256)
def static_url(name: str) -> str:
    """The file's age is in its address, so that browsers may keep it."""
    return f"/static/{name}?v={int((_HERE / 'static' / name).stat().st_mtime):x}"


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _tag(struct: msgspec.Struct) -> object:
    return struct.__struct_config__.tag


def _when(seconds: float, pattern: str = "%Y-%m-%d %H:%M") -> str:
    return time.strftime(pattern, time.localtime(seconds))
