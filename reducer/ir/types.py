"""Looks inside the builtin shaped types and arrays of integers.

`reduce-opt` shares this file and must start without loading lark. All else that looks inside a
type or attribute uses `grammar`.
"""

import functools
import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from reducer.ir.text import split_list

_SHAPED = re.compile(
    r"(tensor|memref|vector)<((?:\s*(?:\d+|\?|\[\d+\])\s*x)*+)(?!\s*\*)(.+)>", re.DOTALL
)
_INTEGER = re.compile(r"(?<![\w.])-?\d+")

DYNAMIC = -(2**63)
"""In a list of static sizes, marks one that an operand gives."""


class Shaped(NamedTuple):
    """A ranked type. `str` gives its text."""

    kind: str
    """`tensor`, `memref`, `vector`, or a dialect's name for it, such as `!fir.array`."""
    extents: tuple[str, ...]
    """Each is a number, `?`, or a scalable `[4]`."""
    element: str
    extras: tuple[str, ...] = ()
    """The encoding, or the layout and memory space."""

    def __str__(self) -> str:
        body = "x".join((*self.extents, self.element))
        return f"{self.kind}<{', '.join((body, *self.extras))}>"


@functools.lru_cache(maxsize=1 << 14)
def shaped(type_: str) -> Shaped | None:
    """Take a ranked tensor, memref or vector apart; return None for any other."""
    found = _SHAPED.fullmatch(type_)
    parts = split_list(found[3]) if found else []
    if not found or not parts:
        return None
    extents = tuple(extent.strip() for extent in found[2].split("x")[:-1])
    return Shaped(found[1], extents, parts[0], tuple(parts[1:]))


def integers(attribute: str) -> list[int]:
    """Return the numbers in `array<i64: 1, 2>`, `[1, 2]` or `1 : i32`."""
    return [int(number) for number in _INTEGER.findall(attribute)]


def dense_integers(attribute: str) -> list[int]:
    """Return the elements of `dense<...> : vector<8xi32>`. Tools print over 100 of them in hex."""
    elements, _, type_ = attribute.partition(" : ")
    shape = shaped(type_)
    count = math.prod(map(int, shape.extents)) if shape else 0
    if not elements.startswith('dense<"0x'):
        numbers = integers(elements)
        return numbers * count if len(numbers) == 1 else numbers
    data = bytes.fromhex(elements.split('"')[1][2:])
    width = count and len(data) // count
    starts = range(0, len(data), width) if width else ()
    return [int.from_bytes(data[at : at + width], "little", signed=True) for at in starts]


def integer_array(numbers: Iterable[int], element: str = "i64") -> str:
    listed = ", ".join(map(str, numbers))
    return f"array<{element}: {listed}>" if listed else f"array<{element}>"
