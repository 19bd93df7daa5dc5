"""How often a test shows the failure on a file that has it, and what follows from that."""

import math
import threading

_MISS_CHANCE = 0.02  # Of rejecting a candidate that has the failure.
_MOST_TRIES = 40
_FIRST_RECHECK = 5


class Flakiness:
    def __init__(self) -> None:
        self._hits = 0
        self._misses = 0
        self._rejections = 0
        self._next_recheck = _FIRST_RECHECK
        self._lock = threading.Lock()

    def record(self, hits: int, misses: int) -> None:
        """Count runs on a file that is known to have the failure."""
        with self._lock:
            self._hits += hits
            self._misses += misses

    @property
    def is_flaky(self) -> bool:
        return self._misses > 0

    @property
    def rate(self) -> float:
        return self._hits / (self._hits + self._misses) if self.is_flaky else 1.0

    @property
    def tries(self) -> int:
        """How many misses in a row reject a candidate."""
        if not self.is_flaky:
            return 1
        cautious_rate = max(self._hits, 1) / (self._hits + self._misses + 2)
        return min(math.ceil(math.log(_MISS_CHANCE) / math.log(1 - cautious_rate)), _MOST_TRIES)

    def is_recheck_due(self) -> bool:
        """Count a rejection. Rechecks grow rarer, so a reliable test pays for only a handful."""
        with self._lock:
            self._rejections += 1
            if self._rejections < self._next_recheck:
                return False
            self._next_recheck *= 3
            return True
