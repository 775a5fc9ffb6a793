"""Her boxes: the shelf, the editor, and passing a box on as a file."""

import re
from typing import Any

import msgspec
from flask import Blueprint, flash, jsonify, redirect, request, url_for
from msgspec import Struct
from werkzeug import Response

from facilitator.classroom import box_files, boxes
from facilitator.games.box_catalogue import BOX_RULES, rules_of
from facilitator.games.box_examination import Examination
from facilitator.games.box_findings import Document, plain
from facilitator.games.refusal import Refusal
from facilitator.language.phrasebooks import names
from facilitator.language.voice import Voice
from facilitator.language.wordings import Wording
from facilitator.web.box_wording import cause, file_sentences, finding_sentence
from facilitator.web.downloads import download
from facilitator.web.rendering import environment, page, sentence
from facilitator.web.sent import well_formed
from facilitator.web.visitor import classroom, voice

blueprint = Blueprint("boxes", __name__)


class _Change(Struct, forbid_unknown_fields=True):
    revision: int
    parts: Document
    renamings: list[boxes.Renaming] = msgspec.field(default_factory=list)


@blueprint.get("/boxes")
def shelf() -> Response:
    return _shelf()


@blueprint.post("/boxes/new/<game>")
def copy_shipped(game: str) -> Response:
    name = _voice().gettext("My {game:game}", game=game)
    document = plain(rules_of(game).game.shipped_box()) | {"name": name}
    return _to_editor(boxes.add(classroom().store, box_files.identify(document)))


@blueprint.post("/boxes/import")
def import_file() -> Response:
    file = request.files.get("file")
    try:
        examined = box_files.read(file.stream.read(box_files.LARGEST_FILE + 1) if file else b"")
        if not examined.editable:
            return _shelf(file_sentences(_voice(), examined))
        box_id = boxes.add(classroom().store, examined)
    except Refusal as refusal:
        return _shelf([sentence(_voice(), refusal)])
    flash(_voice().gettext("The box is imported."), "done")
    return _to_editor(box_id)


@blueprint.get("/boxes/<int:box_id>")
def editor(box_id: int) -> Response:
    store = classroom().store
    own = boxes.own_box(store, box_id)
    examined = own.examined()
    return page(
        "boxes/editor.html",
        speaking=_voice(),
        own=own,
        asked_for=request.args.get("page"),
        learned=lambda: [(card, plain(card), n) for card, n in boxes.learned(store, examined)],
        known_names=names,
        **_verdict(examined),
    )


@blueprint.post("/boxes/<int:box_id>")
def save(box_id: int) -> Response:
    try:
        with well_formed():
            sent = msgspec.json.decode(request.get_data(), type=_Change)
        examined = boxes.change(
            classroom().store, box_id, sent.revision, sent.parts, sent.renamings
        )
    except Refusal as refusal:
        answer = jsonify(refusal=sentence(_voice(), refusal))
        answer.status_code = 409
        return answer
    verdict = environment(_voice()).get_template("boxes/verdict.html")
    return jsonify(revision=sent.revision + 1, verdict=verdict.render(_verdict(examined)))


@blueprint.get("/boxes/<int:box_id>/export")
def export(box_id: int) -> Response:
    own = boxes.own_box(classroom().store, box_id)
    data = box_files.write(own.shared())
    name = re.sub(r"\W+", "-", f"{own.game} {own.name}").strip("-")
    return download(data, f"{name}.toml", "application/toml")


@blueprint.post("/boxes/<int:box_id>/delete")
def delete(box_id: int) -> Response:
    boxes.delete(classroom().store, box_id)
    return redirect(url_for(".shelf"))


def _voice() -> Voice:
    """The box's words, as she reads them on its cards."""
    return voice(Wording.BOX)


def _to_editor(box_id: int) -> Response:
    return redirect(url_for(".editor", box_id=box_id))


def _shelf(faults: list[str] | None = None) -> Response:
    return page(
        "boxes/shelf.html",
        400 if faults else 200,
        _voice(),
        games=list(BOX_RULES),
        boxes=boxes.own_boxes(classroom().store),
        faults=faults,
    )


def _verdict(examined: Examination) -> dict[str, Any]:
    speaking = _voice()
    return {
        "game_name": examined.rules.game.name,
        "box": examined.box,
        "preview": examined.box and examined.rules.preview(examined.box),
        "findings": [
            (each.where, finding_sentence(speaking, examined, each), cause(speaking, each))
            for each in examined.findings
        ],
    }
