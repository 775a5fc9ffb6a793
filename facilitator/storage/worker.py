"""A thread for slow work, which the event loop waits for without stalling any table."""

from collections.abc import Callable
from typing import TypeVar

import gevent
from gevent.threadpool import ThreadPool

T = TypeVar("T")


class Worker:
    """Does one job at a time, in the order asked."""

    def __init__(self) -> None:
        self._thread = ThreadPool(1)

    def do(self, job: Callable[[], T]) -> T:
        # gevent prints whatever a pool's job raises, so the error travels back as a value.
        def guarded() -> T | Exception:
            try:
                return job()
            except Exception as error:
                return error

        outcome = self._thread.apply(guarded)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def start_on_loop(self, task: Callable[[], None]) -> None:
        """Lets a job start a task on the event loop, without waiting for it."""
        self._thread.hub.loop.run_callback_threadsafe(gevent.spawn, task)

    def close(self) -> None:
        self._thread.kill()
