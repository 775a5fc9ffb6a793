"""Describes new HTML by the lines that it shares with HTML that a device already has.

What does not change, such as a map or the older lines of a statement, is then sent only once.
static/edits.js puts the text together again.
"""

from functools import lru_cache
from itertools import compress, count
from operator import ne
from typing import Final, TypeAlias

Edits: TypeAlias = list[str | list[int]]
"""Each is a new line, or the [start, end] of a run of old lines."""

# A shorter line is likely to be found in the wrong place, and costs little to send.
_SHORTEST_SOUGHT: Final = 16
_SHORTEST_EDITED: Final = 400


@lru_cache(maxsize=4096)
def _one_copy(line: str) -> str:
    """Lets all screens share a line. In Python 3.12, `sys.intern` would keep it for ever."""
    return line


class Lines:
    """A text that is split only once, although it is first the new one and then the old.

    It is equal only to itself, so that a cache need not read it.
    """

    def __init__(self, text: str) -> None:
        self.lines = list(map(_one_copy, text.split("\n")))
        self.length = len(text)

    def __str__(self) -> str:
        return "\n".join(self.lines)


@lru_cache(maxsize=32)
def edits_between(old: Lines, new: Lines) -> Edits:
    """Takes time in proportion to the length, which difflib does not."""
    old_lines, new_lines = old.lines, new.lines
    first_at = dict(zip(reversed(old_lines), reversed(range(len(old_lines))), strict=True))
    edits: Edits = []
    at = 0
    while at < len(new_lines):
        line = new_lines[at]
        if len(line) >= _SHORTEST_SOUGHT and (start := first_at.get(line)) is not None:
            shared = _shared_start(old_lines[start:], new_lines[at:])
            edits.append([start, start + shared])
            at += shared
        else:
            edits.append(line)
            at += 1
    return edits


def _shared_start(old: list[str], new: list[str]) -> int:
    """Counts the lines with which both begin, without a loop in Python."""
    differences = compress(count(), map(ne, old, new))
    return next(differences, min(len(old), len(new)))


def to_send(old: Lines | None, new: Lines) -> str | Edits:
    """Returns the edits, or the whole text if it is short or the device has nothing to edit."""
    return str(new) if old is None or new.length < _SHORTEST_EDITED else edits_between(old, new)
