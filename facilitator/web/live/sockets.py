"""The socket events. Each is answered with {"ok": true}, or with a sentence that says why not."""

import logging
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Final

import gevent
import msgspec
from flask import Flask, request
from msgspec import Meta, Struct

from facilitator.classroom.room import seat_actions
from facilitator.classroom.room.classroom import Classroom
from facilitator.classroom.room.teacher_devices import Device
from facilitator.classroom.table.entry import Submission
from facilitator.kit.errors import Forbidden, HostFailure, InvalidInput, UserError
from facilitator.kit.rules.game import TEACHER
from facilitator.teaching import talk
from facilitator.teaching.lessons import questions
from facilitator.teaching.script.view import view_of
from facilitator.web.live.drawers import Fetch, fetch_drawer
from facilitator.web.live.receipts import receipt
from facilitator.web.live.regions import LivePage
from facilitator.web.live.transport import socket_io
from facilitator.web.live.watchers import Watcher, Watchers
from facilitator.web.server.entry_priority import EntryPriority
from facilitator.web.server.parsing import read_message, rejecting_malformed
from facilitator.web.server.throttle import Throttle
from facilitator.web.server.visitor import Visitor, visitor

ENTRY_PRIORITY: Final = "facilitator.entry_priority"
MESSAGES_PER_SECOND: Final = 20

log = logging.getLogger(__name__)


class Watch(Struct):
    page: str
    table: Annotated[int, Meta(ge=0, le=999)]
    period: int
    digests: dict[str, str] = {}


def attach_sockets(app: Flask, room: Classroom, pages: Iterable[LivePage]) -> None:
    sockets = socket_io(app)
    watchers = Watchers(room, lambda socket, event, data: sockets.server.emit(event, data, socket))
    visitors: dict[str, Visitor] = {}
    last_actions: dict[Device, str] = {}
    pages_by_name = {page.name: page for page in pages}
    entry_priority = app.extensions[ENTRY_PRIORITY] = EntryPriority()
    throttle = Throttle(per_second=MESSAGES_PER_SECOND, burst=5 * MESSAGES_PER_SECOND)

    def connect(auth: object = None) -> None:
        """Reads the cookie, once, so that an entry does not pay for a Flask context."""
        visitors[request.sid] = visitor()  # type: ignore[attr-defined]  # Flask-SocketIO adds it.

    def disconnect(socket: str, reason: object = None) -> None:
        visitors.pop(socket, None)
        watchers.remove(socket)

    def on(event: str, message_type: Any, handle: Callable[[str, Any], object]) -> None:
        def answer(socket: str, data: object = None, *extra: object) -> dict[str, object]:
            """An action comes with an id after its data, so that a retry is not done twice."""
            who = visitors[socket]
            action_id = extra[0][:100] if extra and isinstance(extra[0], str) else None
            if action_id and last_actions.get(who.device) == action_id:
                return {"ok": True}
            try:
                throttle.spend(socket)
                result = handle(socket, _read(data, message_type))
            except UserError as error:
                if room.store.last_error:
                    room.redraw()
                why = who.explain(room, error)
                return {"ok": False, "code": error.code, "message": why}
            except Exception:
                # A handler that raises sends no answer, and the device would retry for ever.
                log.exception("A %s message could not be handled", event)
                why = who.voice(room).explain(HostFailure("host_fault"))
                return {"ok": False, "message": why}
            if action_id:
                last_actions[who.device] = action_id
            return {"ok": True} if result is None else {"ok": True, "result": result}

        sockets.server.on(event, answer)

    def watch(socket: str, message: Watch) -> None:
        entry_priority.wait_for_gap()
        room.keep_current()
        # The socket may have closed during that wait.
        page, who = pages_by_name.get(message.page), visitors.get(socket)
        if page is None or who is None or not page.admits(room, who, message.table):
            raise Forbidden("scan_again")
        if who.device not in room.teachers:
            room.note_reached()
        watchers.add(Watcher(socket, who, page, message.table, message.period, message.digests))

    def admitted(socket: str) -> Watcher:
        """Returns this socket's page, if its visitor may still see it."""
        room.keep_current()
        watcher = watchers.get(socket)
        if watcher is None or not watcher.page.admits(room, watcher.visitor, watcher.table):
            raise Forbidden("scan_again")
        return watcher

    def watching(socket: str) -> tuple[Device, int]:
        watcher = admitted(socket)
        return watcher.visitor.device, watcher.table

    def enter(socket: str, submission: Submission) -> str:
        with entry_priority.handling_entry():
            watcher = admitted(socket)
            who, table = watcher.visitor, room.table(watcher.table)
            room.enter(who.device, watcher.table, submission)
            gevent.sleep(0)  # The table's regions leave first, and wait for no receipt.
            over = table.progress.finished and not watcher.page.for_teacher
            if over and view_of(room.running()).hides_result(table.number):
                return ""
            labels = {} if watcher.page.for_teacher else who.seat_labels(room)
            entry = table.entry_of(submission)
            reader = TEACHER if watcher.page.for_teacher else submission.seat
            return receipt(who.voice(room), table.game, entry, reader, labels)

    def act(socket: str, action: seat_actions.SeatAction) -> None:
        with entry_priority.saving_in_gap():
            seat_actions.act(room, *watching(socket), action)

    def take_answer(socket: str, message: questions.Message) -> None:
        questions.take(room, *watching(socket), message)

    def fetch(socket: str, message: Fetch) -> object:
        entry_priority.wait_for_gap()
        sent = admitted(socket).drawers
        return fetch_drawer(app, sockets.server.get_environ(socket), message.address, sent)

    sockets.on_event("connect", connect)
    sockets.server.on("disconnect", disconnect)
    on("watch", Watch, watch)
    on("enter", Submission, enter)
    on("act", seat_actions.SeatAction, act)
    on("answer", questions.Message, take_answer)
    on("line", talk.SentLine, lambda socket, sent: talk.send(room, *watching(socket), sent))
    on("fetch", Fetch, fetch)


def _read(data: object, message_type: Any) -> Any:
    """Converts through JSON, which refuses what cannot be stored, such as half a surrogate pair."""
    if isinstance(data, InvalidInput):
        raise data
    with rejecting_malformed():
        return read_message(msgspec.json.encode(data), message_type)
