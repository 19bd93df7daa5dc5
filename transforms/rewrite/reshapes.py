"""Reads and makes `expand_shape` and `collapse_shape`, on tensors and memrefs."""

import functools
import itertools
import re
from collections.abc import Collection, Iterable, Sequence

from reducer.ir.types import integers
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import (
    Shape,
    Size,
    dynamic,
    fit_sizes,
    ranked,
    read_sizes,
    shape_of,
    size_of,
    static_array,
    with_shape,
)
from transforms.rewrite.view import Op, Value
from transforms.syntax.types import product

Groups = Sequence[Sequence[int]]
"""For each axis of the collapsed shape, the axes of the expanded shape that make it up."""

EXPAND, COLLAPSE = "tensor.expand_shape", "tensor.collapse_shape"
EXPANDS, COLLAPSES = (EXPAND, "memref.expand_shape"), (COLLAPSE, "memref.collapse_shape")


def groups_of(reshape: Op) -> Groups:
    return _parse_groups(reshape.get("reassociation"))


@functools.lru_cache(maxsize=1 << 10)
def _parse_groups(text: str) -> Groups:
    return [integers(group) for group in re.findall(r"\[[^\[\]]*\]", text[1:-1])]


def _spell_groups(groups: Groups) -> str:
    return str([*map(list, groups)])


def consecutive_groups(lengths: Iterable[int]) -> Groups:
    return _groups_between(*itertools.accumulate(lengths, initial=0))


@functools.lru_cache(maxsize=1 << 10)
def _groups_between(*bounds: int) -> Groups:
    return [list(range(start, end)) for start, end in itertools.pairwise(bounds)]


def groups_without(rank: int, dropped: Collection[int]) -> Groups:
    """Join each dropped axis to the kept axis before it, or to the first one."""
    kept = [axis for axis in range(rank) if axis not in dropped]
    return _groups_between(0, *kept[1:], rank) if kept else []


def expanded_shape(reshape: Op) -> Shape:
    return shape_of((reshape.result if reshape.name in EXPANDS else reshape.operands[0]).type)


def only_changes_unit_dims(reshape: Op) -> bool:
    shape = expanded_shape(reshape)
    return all(sum(shape[axis] != 1 for axis in group) <= 1 for group in groups_of(reshape))


def output_sizes(rewriter: Rewriter, expand: Op) -> list[Size]:
    sizes = read_sizes(expand.get("static_output_shape"), iter(expand.operands[1:]))
    return fit_sizes(rewriter, sizes, expand.result.type)


def collapse(rewriter: Rewriter, value: Value, groups: Groups, type_: str = "") -> Value:
    shape = shape_of(value.type)
    if len(groups) == len(shape):
        return value
    type_ = type_ or with_shape(value.type, [product(shape[a] for a in group) for group in groups])
    name = f"{ranked(type_).kind}.collapse_shape"
    return rewriter.value(name, (value,), type_, reassociation=_spell_groups(groups))


def expand(
    rewriter: Rewriter, value: Value, groups: Groups, sizes: Sequence[Size], type_: str = ""
) -> Value:
    if len(groups) == len(sizes):
        return value
    type_ = type_ or with_shape(value.type, sizes)
    return rewriter.value(
        f"{ranked(type_).kind}.expand_shape",
        (value, *dynamic(sizes)),
        type_,
        reassociation=_spell_groups(groups),
        static_output_shape=static_array(sizes),
    )


def expand_to(rewriter: Rewriter, value: Value, groups: Groups, type_: str) -> Value:
    """Expand to a type in which a dynamic extent shares its group only with ones."""
    group_of = {axis: place for place, group in enumerate(groups) for axis in group}
    sizes = [
        size_of(rewriter, value, group_of[axis]) if extent is None else extent
        for axis, extent in enumerate(shape_of(type_))
    ]
    return expand(rewriter, value, groups, fit_sizes(rewriter, sizes, type_), type_)
