"""Drops axes from a shaped type, and from the layout or encoding that describes each of them."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from reducer.ir.affine import Constant, parse_map
from reducer.ir.grammar import Brackets, Node, Token, parse
from reducer.ir.shapes import shapes_in
from reducer.ir.tree import Operation
from reducer.ir.types import BUILTIN_SHAPED, Shaped, integers

T = TypeVar("T")


def without(items: Sequence[T], places: Collection[int]) -> list[T]:
    return [item for at, item in enumerate(items) if at not in places]


def are_axes(op: Operation, attribute: str) -> bool:
    """Say whether an attribute is an array of distinct numbers below the operation's rank."""
    if not attribute.startswith("array<i64"):
        return False
    shapes = (shape for value in (*op.operands, *op.results) for shape in shapes_in(value.type))
    rank, numbers = max((len(shape.extents) for shape in shapes), default=0), integers(attribute)
    return len(set(numbers)) == len(numbers) and all(0 <= number < rank for number in numbers)


def without_entries(items: Sequence[str], axes: Collection[int]) -> list[str]:
    """Shorten a list that has an entry for each axis. A permutation stays one."""
    kept = without(items, axes)
    if set(items) != set(map(str, range(len(items)))):
        return kept
    return [str(sorted(kept, key=int).index(item)) for item in kept]


def without_axes(shape: Shaped, axes: Collection[int]) -> Shaped | None:
    """Return the type of lower rank, or None if it cannot have so few axes."""
    rank = len(shape.extents)
    extras = tuple(shortened(extra, rank, axes) for extra in shape.extras)
    has_encoding = any(old.startswith("#") and old not in extras for old in shape.extras)
    if len(axes) == rank and (has_encoding or shape.kind not in BUILTIN_SHAPED):
        return None
    return shape._replace(extents=tuple(without(shape.extents, axes)), extras=extras)


def shortened(attribute: str, rank: int, axes: Collection[int]) -> str:
    """Drop the axes from every list and map in an attribute that has `rank` of them."""
    term = parse(attribute)
    # A sparse encoding has `(d0, d1) -> (d1 : dense, d0 : compressed)`.
    variables = [f"d{axis}" for axis in range(rank)]
    gone = {variables[axis] for axis in axes}
    renumbered = dict(zip(without(variables, axes), variables, strict=False))

    def change(node: Node) -> str | None:
        if isinstance(node, Token):
            return renumbered.get(node.text)
        if node.head == "affine_map":
            return _shorter_map(str(node), rank, axes)
        if node.opener == "[" and len(node.terms) == rank and _is_flat(node):
            listed = node.items
            # Strides such as [1, 0] only look like a permutation.
            is_strides = attribute.startswith("strided<")
            return node.with_items((without if is_strides else without_entries)(listed, axes))
        if node.opener == "(" and not node.head:
            kept = [one for one in node.terms if gone.isdisjoint(map(str, one.walk()))]
            return node.with_items(one.rewritten(change).strip() for one in kept)
        return None

    return term.rewritten(change)


def _is_flat(group: Brackets) -> bool:
    return bool(group.items) and not any(term.group for term in group.terms)


def _shorter_map(text: str, rank: int, axes: Collection[int]) -> str:
    old = parse_map(text)
    if old.dims != rank:
        return text
    new = old.drop_dims(axes)
    emptied = [
        at
        for at, (before, after) in enumerate(zip(old.results, new.results, strict=True))
        if isinstance(after, Constant) and not isinstance(before, Constant)
    ]
    return str(new.drop_results(emptied))
