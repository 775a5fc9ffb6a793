"""The socket events. Each is answered with {"ok": true}, or with a sentence that says why not."""

import logging
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Final

import msgspec
from flask import Flask, request
from flask_socketio import SocketIO
from msgspec import Meta, Struct

from facilitator.classroom import seat_actions
from facilitator.classroom.classroom import Classroom
from facilitator.classroom.entry import Submission
from facilitator.debrief import asking
from facilitator.games.refusal import Refusal
from facilitator.web.regions import LivePage
from facilitator.web.rendering import sentence
from facilitator.web.right_of_way import RightOfWay
from facilitator.web.throttle import Throttle
from facilitator.web.visitor import visitor, voice
from facilitator.web.watchers import Watcher, Watchers

RIGHT_OF_WAY: Final = "facilitator.right_of_way"
LARGEST_MESSAGE: Final = 64_000
MESSAGES_PER_SECOND: Final = 20

log = logging.getLogger(__name__)


class Watch(Struct):
    page: str
    table: Annotated[int, Meta(ge=0, le=999)]
    period: int
    digests: dict[str, str] = {}


def attach_sockets(app: Flask, room: Classroom, pages: Iterable[LivePage]) -> None:
    sockets = SocketIO(
        app,
        async_mode="gevent",
        # One device's messages are handled in the order in which it sent them.
        async_handlers=False,
        max_http_buffer_size=LARGEST_MESSAGE,
        # A phone that has gone to sleep shows as offline within twenty seconds.
        ping_interval=10,
        ping_timeout=10,
    )
    watchers = Watchers(room, lambda socket, event, data: sockets.server.emit(event, data, socket))
    room.changed = watchers.refresh
    pages_by_name = {page.name: page for page in pages}
    right_of_way = app.extensions[RIGHT_OF_WAY] = RightOfWay()
    throttle = Throttle(per_second=MESSAGES_PER_SECOND, burst=5 * MESSAGES_PER_SECOND)

    def on(event: str, message_type: Any, handle: Callable[[Any], None]) -> None:
        def answer(data: object = None, *_: object) -> dict[str, object]:
            try:
                throttle.spend(_socket())
                handle(_read(data, message_type))
            except Refusal as refusal:
                if room.store.trouble:
                    room.changed(None)
                return {"ok": False, "code": refusal.code, "message": sentence(voice(), refusal)}
            except Exception:
                # A handler that raises sends no answer, and the device would retry for ever.
                log.exception("A %s message could not be handled", event)
                return {"ok": False, "message": sentence(voice(), Refusal(None, "host_fault"))}
            return {"ok": True}

        sockets.on_event(event, answer)

    def watch(message: Watch) -> None:
        right_of_way.give()
        room.keep_current()
        page, who = pages_by_name.get(message.page), visitor()
        if page is None or not page.admits(room, who, message.table):
            raise Refusal(None, "scan_again")
        watchers.add(Watcher(_socket(), who, page, message.table, message.period, message.digests))

    def watching() -> tuple[str, int]:
        """The device and the table of this socket's page."""
        room.keep_current()
        watcher = watchers.get(_socket())
        if watcher is None or not watcher.page.admits(room, watcher.visitor, watcher.table):
            raise Refusal(None, "scan_again")
        return watcher.visitor.device, watcher.table

    def enter(submission: Submission) -> None:
        with right_of_way.taken():
            room.enter(*watching(), submission)

    def act(action: seat_actions.SeatAction) -> None:
        right_of_way.give()
        seat_actions.act(room, *watching(), action)

    on("watch", Watch, watch)
    on("enter", Submission, enter)
    on("act", seat_actions.SeatAction, act)
    on("answer", asking.Message, lambda message: asking.take(room, *watching(), message))
    sockets.on_event("disconnect", lambda reason=None: watchers.remove(_socket()))


def _socket() -> str:
    sid: str = request.sid  # type: ignore[attr-defined]  # Flask-SocketIO adds it.
    return sid


def _read(data: object, message_type: Any) -> Any:
    try:
        # Through JSON, which turns away what could not be stored, such as half a surrogate pair.
        return msgspec.json.decode(msgspec.json.encode(data), type=message_type)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(None, "malformed", detail=str(error)[:200]) from error
