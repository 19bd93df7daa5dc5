"""Finding the first value that differs, as `git bisect` finds a commit in a graph."""

import bisect
import math
from collections.abc import Callable

from reducer.ir.tree import Value
from reducer.values.dataflow import Dataflow

# Each costs a walk over the graph, so only this many are weighed for the next probe.
_WEIGHED = 16
_MOST_DOUBLINGS = 24


class Bisection:
    """The values that may still be the first to differ, and the one to probe next."""

    def __init__(self, flow: Dataflow, suspects: set[Value]) -> None:
        self._flow, self._suspects = flow, suspects
        self._next: dict[bool, Bisection] = {}
        step = math.ceil(len(suspects) / _WEIGHED) or 1
        weighed = flow.in_order(suspects)[step // 2 :: step]
        cones = {value: flow.ancestors([value]) & suspects for value in weighed}
        self.probed = min(
            cones, key=lambda value: abs(2 * len(cones[value]) - len(suspects) - 1), default=None
        )
        self._cone = cones[self.probed] if self.probed else set()

    def after(self, differs: bool) -> "Bisection":
        if differs not in self._next:
            left = self._cone - {self.probed} if differs else self._suspects - self._cone
            self._next[differs] = Bisection(self._flow, left)
        return self._next[differs]


def first_bad_count(differs: Callable[[int], bool]) -> int | None:
    """Return the fewest iterations of a loop after which it differs."""
    high = next((2**n for n in range(_MOST_DOUBLINGS) if differs(2**n)), None)
    return high and bisect.bisect_left(range(high), True, high // 2 + 1, key=differs)
