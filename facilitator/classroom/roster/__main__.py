"""The child process of `guarded`: a file on standard input, a roster or a refusal out."""

import copyreg
import pickle
import sys
from contextlib import suppress
from functools import partial
from typing import Final

from facilitator.classroom.roster.model import Roster
from facilitator.classroom.roster.reading import roster_in
from facilitator.games.refusal import Refusal

MOST_MEMORY: Final = 1 << 30


def _limit_memory() -> None:
    """A workbook with one cell in its far corner asks for hundreds of gigabytes."""
    if sys.platform != "win32":
        import resource

        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _outcome() -> Roster | Refusal:
    try:
        return roster_in(sys.stdin.buffer.read())
    except Refusal as refusal:
        return refusal


if __name__ == "__main__":
    _limit_memory()
    # Pickle's own way would pass a refusal's values by position.
    copyreg.pickle(Refusal, lambda it: (partial(Refusal, **it.values), (it.rule, it.code)))
    sys.stdout.buffer.write(pickle.dumps(_outcome()))
