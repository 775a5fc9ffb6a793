"""Runs the press in a child process, where its work and its fonts cost the tables nothing."""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final

from gevent.threadpool import ThreadPool

import printables
from facilitator.games.refusal import Refusal
from printables.job import Job, Printed

PATIENCE: Final = 120


def press(jobs: Iterable[Job]) -> list[Printed]:
    """Other greenlets run meanwhile, also while a generator is making the jobs."""
    answer = _waiting_room().apply(_ask_child, (jobs,))
    if isinstance(answer, str):
        raise Refusal(None, "press_failed", cause=answer)
    printed: list[Printed] = pickle.loads(answer)
    return printed


@cache
def _waiting_room() -> ThreadPool:
    """Threads of its own, so that a queue of printouts never delays a commit."""
    return ThreadPool(2)


def _ask_child(jobs: Iterable[Job]) -> bytes | str:
    """Its answer, or why there is none: the pool would print a traceback for an exception."""
    request = pickle.dumps(list(jobs))
    try:
        child = subprocess.Popen(
            [sys.executable, "-m", printables.__name__],
            cwd=Path(printables.__file__).parents[1],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
        )
    except OSError as error:
        return str(error)
    with child:
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, child.pid, 15)
        try:
            answer, complaint = child.communicate(request, PATIENCE)
        except subprocess.TimeoutExpired as error:
            child.kill()
            return str(error)
    if child.returncode:
        last_words = complaint.decode("utf-8", "replace").strip().rpartition("\n")[2]
        return last_words or f"exit status {child.returncode}"
    return answer
