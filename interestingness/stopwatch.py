"""Holding a running process to its limits."""

import time
from collections.abc import Callable

from interestingness.process_tree import processor_seconds, resident_bytes
from interestingness.run import Ending, Limits

# Output and exits wake a waiter at once; this only bounds how late a reason to stop is seen.
TICK_MS = 10
_WEIGH_EVERY = 0.05


class Stopwatch:
    def __init__(self, pid: int, limits: Limits, cancelled: Callable[[], bool]) -> None:
        self.peak = 0
        self._pid, self._limits, self._cancelled = pid, limits, cancelled
        self._start = time.monotonic()
        self._weighed_at = 0.0

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._start

    def reason_to_stop(self) -> Ending | None:
        limits, seconds = self._limits, self.seconds
        if self._cancelled():
            return Ending.CANCELLED
        if limits.seconds is not None and seconds > limits.seconds:
            return Ending.TIMEOUT
        if seconds - self._weighed_at <= _WEIGH_EVERY:
            return None
        self._weighed_at = seconds
        if limits.processor_seconds and processor_seconds(self._pid) > limits.processor_seconds:
            return Ending.PROCESSOR_TIME
        if limits.memory:
            self.peak = max(self.peak, resident_bytes(self._pid))
            if self.peak > limits.memory:
                return Ending.MEMORY
        return None
