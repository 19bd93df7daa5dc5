"""The limits on a whole reduction."""

import math
import threading
import time

from interestingness import Judge
from reducer.options import Options


class BudgetSpent(Exception):
    """Ends a phase that has no result of its own to stop early with."""


class Budget:
    def __init__(self, options: Options) -> None:
        self.was_spent = False
        self._started = time.monotonic()
        self._max_time = options.max_time or math.inf
        self._max_runs = options.max_runs or math.inf

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._started

    def is_late(self) -> bool:
        return self.seconds >= self._max_time

    def runs_left(self, judge: Judge) -> float:
        """One run is kept for the last test of the result."""
        return 0 if self.is_late() else self._max_runs - judge.runs - 1

    def is_spent(self, judge: Judge) -> bool:
        self.was_spent |= self.runs_left(judge) <= 0
        return self.was_spent


class CancelledOrLate(threading.Event):
    """Also counts as set once the time is up, so that a long test does not overrun it."""

    def __init__(self, budget: Budget, cancelled: threading.Event | None = None) -> None:
        super().__init__()
        self._budget, self._cancelled = budget, cancelled or threading.Event()

    def is_set(self) -> bool:
        return self._cancelled.is_set() or self._budget.is_late()
