"""A live page is a few regions, each rendered only when what it shows has changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

import msgspec
from flask import Response
from markupsafe import Markup, escape
from msgspec import Struct

from facilitator.classroom.room.classroom import WHOLE_ROOM, Classroom
from facilitator.classroom.table.position import Position
from facilitator.kit.rules.game import SeatId
from facilitator.language.voice import Voice
from facilitator.web.live.edits import Lines
from facilitator.web.render.environment import environment
from facilitator.web.render.pages import page
from facilitator.web.render.seat_labels import fill_labels, marking_seats
from facilitator.web.server.visitor import Visitor, classroom, visitor


class Region(Struct, eq=False):
    """Two regions with one digest render alike, so devices that show the same share the work."""

    digest: str
    voice: Voice
    template: str
    values: dict[str, Any]
    seat_labels: Mapping[SeatId, str] | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Region) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)


Regions: TypeAlias = dict[str, Region]


def region(voice: Voice, template: str, **values: object) -> Region:
    """The values are views: plain data that this viewer may know."""
    shown = msgspec.msgpack.encode(
        (voice.language, voice.wording, voice.phrasebook.id, template, values)
    )
    return Region(_digest(shown), voice, template, values)


def _digest(data: bytes) -> str:
    """Uses Python's own hash: 64 bits with a secret key, at a fraction of hashlib's cost.

    The key changes with each start, after which every region is sent once more.
    """
    return f"{hash(data) % 2**64:x}"


def with_labels(regions: Mapping[str, Region], labels: Mapping[SeatId, str]) -> Regions:
    """Returns the same regions, calling each of these seats by its label."""
    if not labels:
        return dict(regions)
    encoded = msgspec.msgpack.encode(labels)

    def labelled(shown: Region) -> Region:
        digest = _digest(shown.digest.encode() + encoded)
        return Region(digest, marking_seats(shown.voice), shown.template, shown.values, labels)

    return {name: labelled(shown) for name, shown in regions.items()}


@lru_cache(maxsize=256)
def rendered(shown: Region) -> Lines:
    text = environment(shown.voice).get_template(shown.template).render(shown.values)
    return Lines(fill_labels(text, shown.seat_labels, escape) if shown.seat_labels else text)


@dataclass(frozen=True)
class LivePage:
    name: str
    template: str
    regions: Callable[[Classroom, Visitor, int], Regions]
    """The last argument is the table's number, or WHOLE_ROOM."""
    for_teacher: bool = True
    expected: Callable[[Classroom, Visitor, Position], Regions] | None = None
    """Regions that it will have once its table is in this position, to be rendered ahead."""

    def admits(self, room: Classroom, who: Visitor, table: int) -> bool:
        return who.device in room.teachers if self.for_teacher else who.may_see(room, table)

    def respond(self, table: int = WHOLE_ROOM, **values: Any) -> Response:
        room = classroom()
        regions = self.regions(room, visitor(), table)
        return page(
            self.template,
            live={"page": self.name, "table": table, "period": period_id(room)},
            regions=[(name, each.digest, Markup(rendered(each))) for name, each in regions.items()],
            heading=room.period.activity.heading if room.period else None,
            **values,
        )


def period_id(room: Classroom) -> int:
    """A page loads afresh when this changes, since the game and its styles may have."""
    return room.period.id if room.period else 0
