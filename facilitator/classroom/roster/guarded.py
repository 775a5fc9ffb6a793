"""Reads a list in a child process, where a damaged file can neither stall nor stop the host."""

import pickle
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from typing import Final

import facilitator
from facilitator.classroom import roster
from facilitator.classroom.roster.model import LARGEST_FILE, MEGABYTE, Roster
from facilitator.classroom.worker import Worker
from facilitator.games.refusal import Refusal

PATIENCE: Final = 20


def read(data: bytes) -> Roster:
    if len(data) > LARGEST_FILE:
        raise Refusal(None, "list_too_large", most=LARGEST_FILE // MEGABYTE)
    try:
        with closing(Worker()) as worker:
            answer = worker.do(lambda: _ask_child(data))
    except (subprocess.SubprocessError, OSError) as error:
        raise Refusal(None, "list_unreadable") from error
    outcome: Roster | Refusal = pickle.loads(answer)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def _ask_child(data: bytes) -> bytes:
    # Its complaints are dropped, as they may quote a cell.
    return subprocess.run(
        [sys.executable, "-m", roster.__name__],
        cwd=Path(facilitator.__file__).parents[1],
        input=data,
        capture_output=True,
        timeout=PATIENCE,
        check=True,
    ).stdout
