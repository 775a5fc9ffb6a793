"""Pacing the room: eyes up, the countdown, messages, stopping for today and closing the door."""

from flask import Blueprint, redirect, request
from werkzeug import Response

from facilitator.web.visitor import classroom

blueprint = Blueprint("pace", __name__)


@blueprint.post("/pace/pause/<any(on, off):state>")
def pause(state: str) -> Response:
    classroom().running().pace.paused = state == "on"
    return _announced()


@blueprint.post("/pace/countdown")
def count_down() -> Response:
    classroom().running().pace.count_down(request.form.get("minutes", 0, type=int))
    return _announced()


@blueprint.post("/pace/message")
def tell() -> Response:
    period, table = classroom().running(), request.form.get("table", 0, type=int)
    tables = [period.activity.table(table).number] if table else list(period.activity.tables)
    period.pace.tell(tables, "" if "clear" in request.form else request.form.get("text", ""))
    return _announced()


@blueprint.post("/pace/stop/<any(on, off):state>")
def stop_after_round(state: str) -> Response:
    period = classroom().running()
    period.pace.stop_after_round(list(period.activity.tables.values()) if state == "on" else [])
    return _announced()


@blueprint.post("/pace/joining/<any(open, closed):state>")
def joining(state: str) -> Response:
    classroom().running().pace.joining_closed = state == "closed"
    return _announced()


def _announced() -> Response:
    classroom().changed(None)
    return redirect("/teacher")
