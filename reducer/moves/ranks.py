import functools
import re
from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.shapes import reshaped, shaped_types
from reducer.editing.view import View
from reducer.ir.segments import segment_sizes
from reducer.ir.text import split_list
from reducer.ir.tree import Operation
from reducer.ir.types import Shaped, integer_array, integers, shaped

_ROWS = re.compile(r"(dense<[^\[\"]*> : tensor<)(\d+)(x(?:2x)?i64>)")


def ranks(view: View) -> Iterator[Edit]:
    """Drop an axis from all types of one rank, with its indices, sizes and strides."""
    for rank in sorted({len(shape.extents) for shape in shaped_types(view)} - {0}, reverse=True):
        for axis in dict.fromkeys((0, rank - 1)):
            parts = [_adapted(op, rank, axis) for op in view.operations if _has_rank(op, rank)]
            yield Edit(
                kind="axis",
                detail=(rank, axis),
                odds=0.48 if axis == 0 else 0.3,
                drop_operands={op: at for one in parts for op, at in one.drop_operands.items()},
                attributes={op: new for one in parts for op, new in one.attributes.items()},
                respell=functools.partial(_respelled, rank, axis),
            )


def _has_rank(op: Operation, rank: int) -> bool:
    shapes = (shaped(value.type) for value in (*op.operands, *op.results))
    return any(shape and len(shape.extents) == rank for shape in shapes)


def _respelled(rank: int, axis: int, text: str) -> str:
    def change(shape: Shaped) -> Shaped:
        if len(shape.extents) != rank:
            return shape
        extras = tuple(_without_stride(extra, axis) for extra in shape.extras)
        return shape._replace(extents=_without(shape.extents, axis), extras=extras)

    # A table with a row for each axis is no tensor of the program's.
    return text if _ROWS.fullmatch(text) else reshaped(text, change)


def _without_stride(layout: str, axis: int) -> str:
    return re.sub(
        r"(?<=^strided<\[)[^\]]*",
        lambda strides: ", ".join(_without(tuple(split_list(strides[0])), axis)),
        layout,
    )


def _without(items: tuple[str, ...], axis: int) -> tuple[str, ...]:
    return items[:axis] + items[axis + 1 :]


def _adapted(op: Operation, rank: int, axis: int) -> Edit:
    """Whatever an operation has one of for each axis loses one."""
    known = dialect_of(op.name).drop_axis
    if known and (edit := known(op, axis)):
        return edit
    changes = {}
    for name, text in (*op.properties.items(), *op.attributes.items()):
        numbers = integers(text) if text.startswith("array<i64") else []
        if len(numbers) == rank:
            gone = numbers.pop(axis)
            is_permutation = sorted([gone, *numbers]) == list(range(rank))
            changes[name] = integer_array(n - (is_permutation and n > gone) for n in numbers)
        elif (rows := _ROWS.fullmatch(text)) and int(rows[2]) == rank:
            changes[name] = f"{rows[1]}{rank - 1}{rows[3]}"
    types = [value.type for value in op.operands]
    indexed = not segment_sizes(op) and len(types) > rank and set(types[-rank:]) == {"index"}
    operands = {op: [len(types) - rank + axis]} if indexed else {}
    return Edit(attributes={op: changes}, drop_operands=operands)
