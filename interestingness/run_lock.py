"""A lock that runs of a test share, unless one needs the machine to itself. It also counts them."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class RunLock:
    def __init__(self) -> None:
        self.runs = 0
        self.seconds = 0.0  # Summed over runs, overlapping or not.
        self._running = 0
        self._exclusive = 0  # Running or waiting.
        self._state = threading.Condition()

    @contextmanager
    def held(self, exclusive: bool = False) -> Iterator[Callable[[], bool]]:
        """Yield a function that says whether another run has overlapped this one."""
        with self._state:
            self._exclusive += exclusive
            try:
                self._state.wait_for(lambda: not (self._running if exclusive else self._exclusive))
            except BaseException:
                self._release(0, exclusive)
                raise
            self._running += 1
            self.runs += 1
            number, was_busy = self.runs, self._running > 1
        start = time.monotonic()
        try:
            yield lambda: was_busy or self.runs != number
        finally:
            with self._state:
                self.seconds += time.monotonic() - start
                self._release(1, exclusive)

    def _release(self, running: int, exclusive: bool) -> None:
        self._running -= running
        self._exclusive -= exclusive
        self._state.notify_all()
