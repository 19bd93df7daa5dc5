"""Finding the first value that differs, as `git bisect` finds a commit in a graph."""

import bisect
import math
from collections.abc import Callable, Collection

from reducer.ir.tree import Value
from reducer.values.dataflow import Dataflow

# Each costs a walk over the graph, so only this many are weighed for the next probe.
_WEIGHED = 16
_MOST_DOUBLINGS = 24


def bad_values(
    flow: Dataflow, suspects: Collection[Value], differs: Callable[[Value], bool]
) -> list[Value]:
    """Return the values found to differ, earliest first. What feeds the first seems to agree."""
    left, found = set(suspects), []
    while left:
        ordered = flow.in_order(left)
        step = math.ceil(len(ordered) / _WEIGHED)
        cones = {value: flow.ancestors([value]) & left for value in ordered[step // 2 :: step]}
        value = min(cones, key=lambda one: abs(2 * len(cones[one]) - len(left) - 1))
        if differs(value):
            found.append(value)
            left = cones[value] - {value}
        else:
            left -= cones[value]
    return found[::-1]


def first_bad_count(differs: Callable[[int], bool]) -> int | None:
    """Return the fewest iterations of a loop after which it differs."""
    high = next((2**n for n in range(_MOST_DOUBLINGS) if differs(2**n)), None)
    return high and bisect.bisect_left(range(high), True, high // 2 + 1, key=differs)
