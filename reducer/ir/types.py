"""Shaped types, and arrays of integers."""

import functools
import math
import re
from collections.abc import Iterable
from typing import NamedTuple

from reducer.ir.grammar import Brackets, Node, Term, Token, parse

BUILTIN_SHAPED = ("tensor", "memref", "vector")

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


def shaped(type_: str) -> Shaped | None:
    """Take a ranked tensor, memref or vector apart; return None for any other."""
    return any_shaped(type_) if type_.startswith(BUILTIN_SHAPED) else None


@functools.lru_cache(maxsize=1 << 14)
def any_shaped(type_: str) -> Shaped | None:
    """Take apart a ranked type of any dialect, such as `!fir.array<?x3xf32>`."""
    parts = parse(type_).parts if "<" in type_ else []
    return shape_of(parts[0]) if len(parts) == 1 else None


def shape_of(node: Node) -> Shaped | None:
    if not isinstance(node, Brackets) or node.opener != "<" or node.head.startswith("#"):
        return None
    first, *rest = node.terms[0].nodes or (None,)
    extras = tuple(str(term).strip() for term in node.terms[1:]) if first else ()
    if isinstance(first, Token) and first.kind == "DIMENSIONS":
        extents = tuple(extent.strip() for extent in first.text.split("x")[:-1])
        element = str(Term(tuple(rest))).strip()
        return None if "*" in extents else Shaped(node.head, extents, element, extras)
    if first and node.head in BUILTIN_SHAPED:
        return Shaped(node.head, (), str(node.terms[0]).strip(), extras)
    return None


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
