"""The pages that are open, and sending each the regions that have changed."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

import gevent

from facilitator.classroom.room.classroom import WHOLE_ROOM, Classroom
from facilitator.classroom.table.position import Position
from facilitator.web.live.edits import Lines, to_send
from facilitator.web.live.regions import LivePage, period_id, rendered
from facilitator.web.server.visitor import Visitor

# A page about the whole room would otherwise be redrawn for every entry at every table.
OVERVIEW_SECONDS: Final = 0.25

log = logging.getLogger(__name__)


@dataclass
class Watcher:
    socket: str
    visitor: Visitor
    page: LivePage
    table: int
    period: int
    digests: dict[str, str]
    """Of the regions that the page has, in order."""
    sent: dict[str, Lines] = field(default_factory=dict)
    """The HTML that this socket last carried for each region."""
    drawers: dict[str, Lines] = field(default_factory=dict)
    """The same for drawers, by address."""


class Watchers:
    def __init__(self, room: Classroom, send: Callable[[str, str, object], None]) -> None:
        self._room = room
        self._send = send
        self._by_socket: dict[str, Watcher] = {}
        self._by_table: defaultdict[int, dict[str, Watcher]] = defaultdict(dict)
        self._overview_due = False
        room.subscribe(self)

    def get(self, socket: str) -> Watcher | None:
        return self._by_socket.get(socket)

    def add(self, watcher: Watcher) -> None:
        self.remove(watcher.socket)
        self._by_socket[watcher.socket] = self._by_table[watcher.table][watcher.socket] = watcher
        self._room.online[watcher.visitor.device] += 1
        self._send(watcher.socket, "clock", time.time())
        self._update(watcher)
        self._presence_changed(watcher)

    def remove(self, socket: str) -> None:
        if watcher := self._by_socket.pop(socket, None):
            del self._by_table[watcher.table][socket]
            self._room.online[watcher.visitor.device] -= 1
            self._presence_changed(watcher)

    def changed(self, table: int) -> None:
        if table == WHOLE_ROOM:
            concerned = list(self._by_socket.values())
        else:
            concerned = list(self._by_table[table].values())
            self._refresh_overview_soon()
        for watcher in concerned:
            self._update(watcher)

    def entry_pending(self, coming: Position) -> None:
        """Renders while the disk writes. That only fills the caches: nothing is sent."""
        for watcher in self._by_table[coming.number].values():
            if expected := watcher.page.expected:
                for name, each in expected(self._room, watcher.visitor, coming).items():
                    if each.digest != watcher.digests.get(name):
                        to_send(watcher.sent.get(name), rendered(each))

    def _presence_changed(self, watcher: Watcher) -> None:
        """Only the teacher's pages show who is online."""
        for other in list(self._by_table[watcher.table].values()):
            if other.page.for_teacher:
                self._update(other)
        self._refresh_overview_soon()

    def _refresh_overview_soon(self) -> None:
        if self._by_table[WHOLE_ROOM] and not self._overview_due:
            self._overview_due = True
            gevent.spawn_later(OVERVIEW_SECONDS, self._refresh_overview)

    def _refresh_overview(self) -> None:
        self._overview_due = False
        for watcher in list(self._by_table[WHOLE_ROOM].values()):
            self._update(watcher)

    def _update(self, watcher: Watcher) -> None:
        room, page = self._room, watcher.page
        if watcher.period != period_id(room) or not page.admits(
            room, watcher.visitor, watcher.table
        ):
            self._send(watcher.socket, "reload", None)
            return
        try:
            regions = page.regions(room, watcher.visitor, watcher.table)
            had, digests = watcher.digests, {name: each.digest for name, each in regions.items()}
            fresh = {
                name: rendered(regions[name]) for name in digests if digests[name] != had.get(name)
            }
        except Exception:
            # The entry is saved already, and one broken page must not keep it from the others.
            log.exception("The %s page of table %d could not be drawn", page.name, watcher.table)
            return
        if digests != had:
            watcher.digests = digests
            edits = {name: to_send(watcher.sent.get(name), text) for name, text in fresh.items()}
            watcher.sent |= fresh
            # Every region is listed, for their order, but only a changed one with its digest.
            listed = {name: digests[name] if name in fresh else None for name in digests}
            self._send(watcher.socket, "regions", {"digests": listed, "html": edits})
