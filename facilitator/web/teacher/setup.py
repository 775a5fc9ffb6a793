"""Setting up an activity, and going back to an earlier one."""

from typing import Any

import msgspec
from flask import Blueprint, redirect, request, url_for
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from facilitator.classroom import activities
from facilitator.games.catalogue import GAMES
from facilitator.games.game import AnyGame, AnySetup
from facilitator.games.refusal import Refusal
from facilitator.language.voice import Voice
from facilitator.language.wordings import Wording
from facilitator.web.rendering import page, sentence
from facilitator.web.visitor import classroom, visitor

blueprint = Blueprint("setup", __name__)


@blueprint.get("/activities")
def activity_list() -> Response:
    room = classroom()
    return page(
        "teacher/activities.html",
        games=list(GAMES.values()),
        headings=activities.headings(room.store),
        running=room.period and room.period.activity.heading.id,
    )


@blueprint.get("/new/<name>")
def form(name: str) -> Response:
    game = _game(name)
    return _form(game, _as_fields(activities.latest_settings(classroom().store, game)))


@blueprint.post("/new/<name>")
def start(name: str) -> Response:
    room, game, fields = classroom(), _game(name), request.form
    try:
        wording = _convert(fields.get("wording", Wording.CLASSROOM), Wording)
        title = fields.get("title", "").strip()
        room.resume(activities.create(room.store, game, _setups(game, fields), wording, title))
    except Refusal as refusal:
        return _form(game, fields, refusal)
    return redirect(url_for("overview.projector"))


@blueprint.post("/activities/<int:activity_id>/resume")
def resume(activity_id: int) -> Response:
    classroom().resume(activity_id)
    return redirect(url_for("overview.projector"))


def _game(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal(None, "unknown_game", game=name, games=list(GAMES))
    return GAMES[name]


def _form(game: AnyGame, fields: MultiDict[str, str], refusal: Refusal | None = None) -> Response:
    """It speaks the box's words, so that she can find them in the rule book."""
    speaking = Voice(visitor().language, Wording.BOX)
    return page(
        "teacher/setup.html",
        400 if refusal else 200,
        speaking,
        game=game,
        box=game.shipped_box(),
        fields=fields,
        error=refusal and sentence(speaking, refusal),
    )


def _as_fields(settings: dict[str, object]) -> MultiDict[str, str]:
    """What the form would have sent for these settings."""
    fields: MultiDict[str, str] = MultiDict()
    for name, value in settings.items():
        if isinstance(value, list):
            fields.setlist(f"settings.{name}[]", map(str, value))
        else:
            fields[f"settings.{name}"] = (
                str(value).lower() if isinstance(value, bool) else str(value)
            )
    return fields


def _setups(game: AnyGame, fields: MultiDict[str, str]) -> list[AnySetup]:
    """A field named "settings.x" is the game's setting x, and "settings.x[]" is a list."""
    shared: dict[str, object] = {}
    for field, values in fields.lists():
        if (name := field.removeprefix("settings.")) != field:
            filled = [value.strip() for value in values if value.strip()]
            if name.endswith("[]"):
                shared[name.removesuffix("[]")] = filled
            elif filled:
                shared[name] = filled[-1]
    sizes = fields.getlist("seats")[: max(0, fields.get("tables", 0, type=int))]
    tables = [_convert({**shared, "seats": size}, game.settings_type) for size in sizes]
    return activities.fresh_setups(game.shipped_box(), tables)


def _convert(value: object, wanted: Any) -> Any:
    try:
        return msgspec.convert(value, wanted, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(None, "malformed", detail=str(error)) from error
