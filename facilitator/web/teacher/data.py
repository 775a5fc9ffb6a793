"""Her data: the backup file, the automatic copies, and what to do after damage."""

import time

from flask import Blueprint, flash, redirect, request, url_for
from werkzeug import Response

from facilitator.classroom import safekeeping, store_file
from facilitator.classroom.backup_file import LARGEST_BACKUP, SUFFIX
from facilitator.debrief.shelf import fresh_shelf
from facilitator.games.refusal import Refusal
from facilitator.web.downloads import download
from facilitator.web.rendering import page, sentence
from facilitator.web.visitor import classroom, voice

blueprint = Blueprint("data", __name__)


@blueprint.url_value_preprocessor
def _allow_a_whole_backup(_endpoint: object, _values: object) -> None:
    """This runs before the guard, which reads the form once it knows that this is the teacher."""
    request.max_content_length = LARGEST_BACKUP


@blueprint.before_app_request
def _offer_recovery() -> Response | None:
    """On her first page. A class that can still play is not interrupted."""
    room = classroom()
    if request.path.rstrip("/") != "/teacher" or not safekeeping.awaits_recovery(room.store):
        return None
    if room.period is None:
        return redirect(url_for("data.overview"))
    flash(sentence(voice(), Refusal(None, "store_damaged")), "error")
    return None


@blueprint.get("/data")
def overview() -> Response:
    store = classroom().store
    recovering = safekeeping.awaits_recovery(store)
    return page(
        "teacher/data.html",
        recovering=recovering,
        damaged=store.damaged,
        offer=safekeeping.newest_good_copy(store) if recovering else None,
        copies=store.copies.dated(),
        copy_trouble=store.copies.trouble,
        set_aside=store_file.set_aside_stores(store.folder),
        folder=store.folder,
    )


@blueprint.get("/data/backup")
def backup() -> Response:
    name = time.strftime(f"backup-%Y-%m-%d{SUFFIX}")
    return download(safekeeping.backup(classroom().store), name, "application/octet-stream")


@blueprint.post("/data/upload")
def upload() -> Response:
    try:
        if not (file := request.files.get("file")):
            raise Refusal(None, "not_a_backup")
        offer = safekeeping.receive(classroom().store, file.stream)
    except Refusal as refusal:
        flash(sentence(voice(), refusal), "error")
        return redirect(url_for(".overview"))
    return redirect(url_for(".compare", name=offer.name))


@blueprint.get("/data/restore/<name>")
def compare(name: str) -> Response:
    store = classroom().store
    return page(
        "teacher/restore.html",
        offer=safekeeping.examine(store, name),
        held=safekeeping.held(store),
        damaged=store.damaged,
    )


@blueprint.post("/data/restore/<name>")
def restore(name: str) -> Response:
    safekeeping.restore(classroom(), name)
    fresh_shelf(classroom().store.folder)
    flash(voice().gettext("The backup is restored."), "done")
    return redirect(url_for(".overview"))


@blueprint.post("/data/delete-damaged")
def delete_damaged() -> Response:
    store = classroom().store
    store.aside(lambda: store_file.delete_set_aside(store.folder))
    return redirect(url_for(".overview"))
