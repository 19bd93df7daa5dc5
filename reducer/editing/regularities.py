"""Statements about one operation that its verifier may take for granted.

Verifiers miss much: a required operand whose segment size is zero, an array access without
indices, a copy between different shapes. A statement that is true of every instance of an
operation in the input is probably one of the operation's rules.
"""

import functools
import itertools
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from reducer.dialects import dialect_of
from reducer.ir.literals import is_float, is_integer
from reducer.ir.segments import segment_sizes
from reducer.ir.shapes import shapes_in
from reducer.ir.tree import Operation, Value
from reducer.ir.types import integers

# An operation with more operands than this in one group takes any number of them.
_MOST_FIXED_OPERANDS = 4


class Statement(NamedTuple):
    kind: Literal[
        "operands", "index type", "indices", "equal shapes", "list of rank length", "divisor"
    ]
    subject: tuple[object, ...]


def family(type_: str) -> str:
    """Return what types that are passed alike have in common, such as `memref` or `!fir.ref`."""
    is_number = type_ != "index" and (is_integer(type_) or is_float(type_))
    return "number" if is_number else type_.partition("<")[0]


def statements(op: Operation) -> dict[Statement, bool]:
    """Return the statements that apply to an operation, and whether each is true."""
    groups = operand_groups(op)
    ranked = [_extents(value.type) for value in op.operands[:_MOST_FIXED_OPERANDS]]
    ranks = {
        "operand": next((len(extents) for extents in ranked if extents), 0),
        "result": len(_extents(op.results[0].type)) if op.results else 0,
    }
    found = dict(_about_shapes(op, groups))
    found.update(_about_lists(op, ranks))
    if dialect_of(op.name).variadic is None:
        found.update(_about_operands(groups, ranks["operand"] or ranks["result"]))
        found.update(_about_divisors(op, [extents for extents in ranked if extents]))
    return found


def probably_required_attributes(op: Operation) -> set[str]:
    """Flags and discardable attributes are optional. A dialect's file lists the required ones."""
    if dialect_of(op.name).variadic is not None:
        return set()
    return {name for name, text in op.properties.items() if text}


def operand_groups(op: Operation) -> list[Sequence[Value]]:
    ends = itertools.accumulate(segment_sizes(op) or [len(op.operands)], initial=0)
    return [op.operands[start:end] for start, end in itertools.pairwise(ends)]


@functools.lru_cache(maxsize=1 << 14)
def _extents(type_: str) -> tuple[str, ...]:
    """Return the extents of a type, or of the one inside it, as in `!fir.ref<!fir.array<4xi8>>`."""
    return next((shape.extents for shape in shapes_in(type_)), ()) if "<" in type_ else ()


def _about_operands(groups: list[Sequence[Value]], rank: int) -> Iterator[tuple[Statement, bool]]:
    for number, group in enumerate(groups):
        for index, value in enumerate(group[:_MOST_FIXED_OPERANDS]):
            yield Statement("index type", (number, len(group), index)), value.type == "index"
        trailing = itertools.takewhile(lambda value: is_integer(value.type), reversed(group))
        is_indexing = sum(1 for _ in trailing) == rank
        if rank:
            yield Statement("indices", (number,)), is_indexing
        # Indices come and go with the rank, so they do not count.
        count = len(group) - rank * is_indexing
        # One of several groups holds one operand, or any number.
        is_fixed = len(groups) == 1 and count <= _MOST_FIXED_OPERANDS
        for least in range(1, (_MOST_FIXED_OPERANDS if is_fixed else 1) + 1):
            yield Statement("operands", (number, least)), count >= least


def _about_shapes(op: Operation, groups: list[Sequence[Value]]) -> Iterator[tuple[Statement, bool]]:
    shapes = [
        ((number, len(values), index), _extents(value.type))
        for number, values in enumerate((op.results, *groups))
        for index, value in enumerate(values[:_MOST_FIXED_OPERANDS])
        if "<" in value.type
    ]
    for (one, first), (other, second) in itertools.combinations(shapes, 2):
        yield Statement("equal shapes", (one, other)), first == second


def _about_lists(op: Operation, ranks: dict[str, int]) -> Iterator[tuple[Statement, bool]]:
    for name, text in (*op.properties.items(), *op.attributes.items()):
        if text.startswith("array<i64"):
            length = len(integers(text))
            for whose, rank in ranks.items():
                if rank:
                    yield Statement("list of rank length", (name, whose)), length == rank


def _about_divisors(
    op: Operation, shapes: Sequence[tuple[str, ...]]
) -> Iterator[tuple[Statement, bool]]:
    """A number that divides an extent may be a vector's width or the size of a block."""
    extents = [int(extent) for shape in shapes for extent in shape if extent.isdecimal()]
    for name, text in (*op.properties.items(), *op.attributes.items()) if extents else ():
        number = text.partition(" : i")[0]
        # A smaller number is more likely an axis or the code of a keyword.
        if number.isdecimal() and int(number) > max(3, *map(len, shapes)):
            yield Statement("divisor", (name,)), any(n % int(number) == 0 for n in extents)
