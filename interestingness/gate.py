"""Letting runs overlap, or giving one the machine to itself."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Gate:
    def __init__(self) -> None:
        self.entries = 0
        self.seconds = 0.0  # Summed over runs, overlapping or not.
        self._inside = 0
        self._waiting_alone = 0
        self._state = threading.Condition()

    @contextmanager
    def enter(self, alone: bool) -> Iterator[Callable[[], bool]]:
        """Yield a function that says whether this run has had company."""
        with self._state:
            self._waiting_alone += alone
            try:
                self._state.wait_for(lambda: not (self._inside if alone else self._waiting_alone))
            except BaseException:
                self._leave(0, alone)
                raise
            self._inside += 1
            self.entries += 1
            entry, had_company = self.entries, self._inside > 1
        start = time.monotonic()
        try:
            yield lambda: had_company or self.entries != entry
        finally:
            with self._state:
                self.seconds += time.monotonic() - start
                self._leave(1, alone)

    def _leave(self, inside: int, alone: bool) -> None:
        self._inside -= inside
        self._waiting_alone -= alone
        self._state.notify_all()
