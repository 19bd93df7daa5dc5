import functools
import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.shapes import reshaped, shaped_types
from reducer.editing.view import View
from reducer.ir.segments import segment_sizes
from reducer.ir.text import split_list
from reducer.ir.tree import Operation
from reducer.ir.types import Shaped, integer_array, integers, shaped

T = TypeVar("T")

_ROWS = re.compile(r"(dense<[^\[\"]*> : tensor<)(\d+)(x(?:2x)?i64>)")


def ranks(view: View) -> Iterator[Edit]:
    """Drop axes from all types of one rank, with their indices, sizes and strides."""
    for rank in sorted({len(shape.extents) for shape in shaped_types(view)} - {0}, reverse=True):
        choices = {"all": range(rank), "leading": range(rank - 1), "first": range(1)}
        choices["last"] = range(rank - 1, rank)
        for (kind, axes), odds in zip(choices.items(), (0.6, 0.35, 0.3, 0.15), strict=True):
            parts = [
                _adapted(view, op, rank, axes) for op in view.operations if _has_rank(op, rank)
            ]
            if axes and all(parts):
                yield Edit(
                    kind=kind,
                    detail=rank,
                    odds=odds,
                    drop_operands={o: at for e in parts if e for o, at in e.drop_operands.items()},
                    attributes={o: new for e in parts if e for o, new in e.attributes.items()},
                    respell=functools.partial(_respelled, rank, axes),
                    exclusive_with=("rank", rank),
                )


def _has_rank(op: Operation, rank: int) -> bool:
    shapes = (shaped(value.type) for value in (*op.operands, *op.results))
    return any(shape and len(shape.extents) == rank for shape in shapes)


def _respelled(rank: int, axes: range, text: str) -> str:
    def change(shape: Shaped) -> Shaped:
        if len(shape.extents) != rank:
            return shape
        extras = tuple(_without_strides(extra, axes) for extra in shape.extras)
        return shape._replace(extents=tuple(_without(shape.extents, axes)), extras=extras)

    # A table with a row for each axis is no tensor of the program's.
    return text if _ROWS.fullmatch(text) else reshaped(text, change)


def _without_strides(layout: str, axes: range) -> str:
    return re.sub(
        r"(?<=^strided<\[)[^\]]*",
        lambda strides: ", ".join(_without(split_list(strides[0]), axes)),
        layout,
    )


def _without(items: Sequence[T], axes: range) -> list[T]:
    return [*items[: axes.start], *items[axes.stop :]]


def _adapted(view: View, op: Operation, rank: int, axes: range) -> Edit | None:
    """Whatever an operation has one of for each axis loses those; None if its ranks are fixed."""
    dialect = dialect_of(op.name)
    if edit := dialect.drop_axes(op, axes):
        return edit
    if op.name in dialect.fixed_ranks or dialect.has_implied_body(op.name):
        return None
    changes = {}
    for name, text in (*op.properties.items(), *op.attributes.items()):
        if text.startswith("[affine_map"):
            return None  # Only its dialect can tell which map goes with which operand.
        numbers = integers(text) if text.startswith("array<i64") else []
        if len(numbers) == rank:
            kept = _without(numbers, axes)
            is_permutation = sorted(numbers) == list(range(rank))
            changes[name] = integer_array(map(sorted(kept).index, kept) if is_permutation else kept)
        elif (rows := _ROWS.fullmatch(text)) and int(rows[2]) == rank:
            changes[name] = f"{rows[1]}{rank - len(axes)}{rows[3]}"
    passes_on = op.regions or op in view.terminators or op in view.symbols_named
    indices = [] if passes_on else _indices(op, rank, axes)
    return Edit(attributes={op: changes}, drop_operands={op: indices})


def _indices(op: Operation, rank: int, axes: range) -> list[int]:
    """Find the operands that go with the axes: in each group that ends in `rank` indices."""
    found, end = list[int](), 0
    for size in segment_sizes(op) or [len(op.operands)]:
        end += size
        if size >= rank and {value.type for value in op.operands[end - rank : end]} == {"index"}:
            found += [end - rank + axis for axis in axes]
    return found
