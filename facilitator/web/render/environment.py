"""Jinja, with one environment for each voice."""

import re
import time
from collections.abc import MutableMapping
from functools import cache, partial
from typing import Any, Final

import gevent
import msgspec
from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
)

from facilitator.games.packages import packages
from facilitator.kit.rounds import round_and_phase
from facilitator.language.voice import Voice
from facilitator.teaching.lessons.idea_pictures import idea_picture
from facilitator.web.render.charts import graph_of
from facilitator.web.render.clauses import clauses
from facilitator.web.render.macro_cache import CachingContext, CachingTemplate
from facilitator.web.render.qr import qr_svg
from facilitator.web.render.seat_labels import seat_name, students_at
from facilitator.web.render.urls import url_for
from facilitator.web.server.folders import folders_named
from facilitator.web.server.static_files import (
    bundle_url,
    has_static,
    inline,
    inline_script,
    static_url,
)
from printables.picture_on_screen import picture_svg

_WRAPPED_TAG: Final = re.compile(r"(<[\w-]+\n.*?)\n *(/?>)", re.DOTALL)
_BREAK_BEFORE_ENDING: Final = re.compile(r"\n *(?=</|<use )")


class _FixedGlobals(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Returns a dict in place of Jinja's ChainMap, which every import would walk slowly."""
        return {**self.globals, **(d or {})}


class _Compacting(FileSystemLoader):
    """Joins the lines that the formatter broke, so that regions are quick to compare and send."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Any]:
        source, path, is_current = super().get_source(environment, template)
        source = _WRAPPED_TAG.sub(lambda tag: re.sub(r"\n *", " ", tag[1]) + tag[2], source)
        source = _BREAK_BEFORE_ENDING.sub(" ", source)
        return re.sub(r"(?m)^ +", " ", source), path, is_current


@cache
def environment(voice: Voice) -> Environment:
    """Returns the environment of a voice. Messages are escaped like any other value."""
    jinja = _FixedGlobals(
        loader=_loader(),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    jinja.template_class, jinja.context_class = CachingTemplate, CachingContext
    jinja.globals.update(
        _=voice.gettext,
        ngettext=voice.ngettext,
        pgettext=voice.pgettext,
        voice=voice,
        language=voice.language,
        round_and_phase=partial(round_and_phase, voice),
        seat_name=partial(seat_name, voice),
        students_at=partial(students_at, voice),
        packages=packages(),
        url_for=url_for,
        static=static_url,
        bundle=bundle_url,
        has_static=has_static,
        inline=inline,
        inline_script=inline_script,
        graph_of=graph_of,
        qr_svg=qr_svg,
        picture_svg=picture_svg,
        idea_picture=idea_picture,
    )
    jinja.filters.update(
        name=voice.name, listing=voice.listing, clauses=clauses, json=_json, tag=_tag, when=_when
    )
    return jinja


@cache
def compile_ahead(voice: Voice, game: str) -> None:
    """Compiles a game's templates in idle moments, so that no entry has to wait for one."""

    def compile_each() -> None:
        jinja = environment(voice)
        for name in jinja.list_templates():
            if name.startswith(("table/", "live/", "lesson/device_", f"{game}/")):
                gevent.idle()
                jinja.get_template(name)

    gevent.spawn(compile_each)


def _loader() -> BaseLoader:
    """Finds "x.html" in the shell, and "NAME/x.html" in that feature or game.

    A game falls back on the defaults for any game.
    """
    folders = folders_named("templates")
    shell = folders.pop("shell")
    loaders = {
        name: _Compacting([folder, shell / "game_defaults"] if name in packages() else folder)
        for name, folder in folders.items()
    }
    return ChoiceLoader([_Compacting(shell), PrefixLoader(loaders)])


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _tag(struct: msgspec.Struct) -> object:
    return struct.__struct_config__.tag


def _when(seconds: float, pattern: str = "%Y-%m-%d %H:%M") -> str:
    return time.strftime(pattern, time.localtime(seconds))
