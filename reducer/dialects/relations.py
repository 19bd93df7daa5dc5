"""How one extent of an operation follows from others."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped


class Relation(NamedTuple):
    """`derived` is `compute(*sources)`. An extent of 0 stands for one that is not static."""

    derived: int
    sources: tuple[int, ...]
    compute: Callable[..., int]


def extents_of(value: Value) -> list[int]:
    shape = shaped(value.type)
    return [int(n) if n.isdecimal() else 0 for n in shape.extents] if shape else []


def window(
    source: int, kernel: int, result: int, stride: int, dilation: int, padding: int
) -> Relation:
    """The source of a convolution or pooling is just large enough for its result."""
    return Relation(
        source, (result, kernel), lambda n, k: (n - 1) * stride + (k - 1) * dilation + 1 - padding
    )


def product(whole: int, parts: Sequence[int]) -> Relation:
    return Relation(whole, tuple(parts), lambda *factors: math.prod(factors))


def reshaping(op: Operation) -> Iterator[Relation]:
    """Find the axes that a reshape splits or merges."""
    sides = [[n for n in extents_of(v) if n != 1] for v in (op.operands[0], op.results[0])]
    while all(sides) and all(map(all, sides)):
        merged, split = sorted(sides, key=lambda side: -side[0])
        whole, parts = merged.pop(0), [split.pop(0)]
        while split and math.prod(parts) < whole:
            parts.append(split.pop(0))
        if math.prod(parts) != whole:
            return
        if len(parts) > 1:
            yield product(whole, parts)
