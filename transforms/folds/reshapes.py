"""Cancels, joins and reorders reshapes."""

from transforms.rewrite.dense import rearranged
from transforms.rewrite.drivers import replaces
from transforms.rewrite.reshapes import (
    COLLAPSE,
    COLLAPSES,
    EXPAND,
    EXPANDS,
    Groups,
    collapse,
    consecutive_groups,
    expand,
    expand_to,
    expanded_shape,
    groups_of,
    groups_without,
    only_changes_unit_dims,
    output_sizes,
)
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import Shape, Size, all_plain, shape_of, size_of
from transforms.rewrite.view import Op, Value
from transforms.syntax.types import product

_RESHAPES = (*EXPANDS, *COLLAPSES)


@replaces(*_RESHAPES)
def cancel_reshapes(op: Op, rewriter: Rewriter) -> Value | None:
    source = op.operands[0]
    if source.type == op.result.type:
        return source
    inner = source.made_by(*_RESHAPES)
    if not inner or inner.operands[0].type != op.result.type:
        return None
    shape, groups = expanded_shape(op), groups_of(op)
    # With two dynamic extents in a group, an expansion may split it in another way.
    is_determined = op.name in COLLAPSES or all(
        sum(shape[axis] is None for axis in group) <= 1 for group in groups
    )
    is_static = None not in shape_of(op.result.type)
    undoes = is_static or (groups == groups_of(inner) and is_determined)
    return inner.operands[0] if undoes else None


@replaces(EXPAND, COLLAPSE)
def reshape_constant(op: Op, rewriter: Rewriter) -> Value | None:
    return rearranged(rewriter, op.operands[0], op.result.type)


@replaces(*_RESHAPES)
def join_reshapes(op: Op, rewriter: Rewriter) -> Value | None:
    inner = op.operands[0].made_by(*_RESHAPES)
    if not inner or not all_plain(inner, op):
        return None
    source, type_ = inner.operands[0], op.result.type
    if inner.name == op.name and op.name in COLLAPSES:
        return collapse(rewriter, source, _nested(groups_of(op), groups_of(inner)), type_)
    if inner.name == op.name:
        groups = _nested(groups_of(inner), groups_of(op))
        return expand(rewriter, source, groups, output_sizes(rewriter, op), type_)
    before, after = shape_of(source.type), shape_of(type_)
    longer, shorter = (before, after) if len(before) > len(after) else (after, before)
    if None not in longer and None not in shorter:
        found = _static_groups(longer, shorter)
    elif only_changes_unit_dims(inner) and only_changes_unit_dims(op):
        found = _unit_groups(longer, shorter)
    else:
        return None
    if found is None:
        return None
    if len(before) > len(after):
        return collapse(rewriter, source, found, type_)
    return expand_to(rewriter, source, found, type_)


def _nested(coarse: Groups, fine: Groups) -> Groups:
    return [[axis for middle in group for axis in fine[middle]] for group in coarse] if fine else []


def _static_groups(longer: Shape, shorter: Shape) -> Groups | None:
    lengths, start = [], 0
    for place, extent in enumerate(shorter):
        ends = [len(longer)] if place == len(shorter) - 1 else range(start + 1, len(longer))
        end = next((n for n in ends if n > start and product(longer[start:n]) == extent), None)
        if end is None:
            return None
        lengths.append(end - start)
        start = end
    return consecutive_groups(lengths)


def _unit_groups(longer: Shape, shorter: Shape) -> Groups | None:
    dropped: list[int] = []
    for axis, extent in enumerate(longer):
        place = axis - len(dropped)
        if shorter[place : place + 1] != (extent,):
            dropped.append(axis)
    fits = len(longer) - len(dropped) == len(shorter) and all(longer[a] == 1 for a in dropped)
    return groups_without(len(longer), dropped) if fits else None


@replaces(EXPAND)
def expand_before_collapsing(op: Op, rewriter: Rewriter) -> Value | None:
    """Swap reshapes of different axes, which brings each nearer to what can absorb it."""
    inner = op.operands[0].made_by(COLLAPSE)
    if not inner or not groups_of(op) or not all_plain(inner, op):
        return None
    source, shape = inner.operands[0], expanded_shape(op)
    pairs = list(zip(groups_of(inner), groups_of(op), strict=True))

    def is_restored(joined: list[int], split: list[int]) -> bool:
        extents = [shape[axis] for axis in split]
        return extents.count(None) <= 1 and extents == [expanded_shape(inner)[a] for a in joined]

    if any(len(j) > 1 and len(s) > 1 and not is_restored([*j], [*s]) for j, s in pairs):
        return None
    sizes: list[Size] = []
    splits: list[int] = []
    joins: list[int] = []
    for joined, split in pairs:
        if len(joined) == 1:
            sizes += [output_sizes(rewriter, op)[axis] for axis in split]
            splits.append(len(split))
        else:
            sizes += [size_of(rewriter, source, axis) for axis in joined]
            splits += [1] * len(joined)
        joins += [len(joined)] if len(split) == 1 else [1] * len(split)
    expanded = expand(rewriter, source, consecutive_groups(splits), sizes)
    return collapse(rewriter, expanded, consecutive_groups(joins), op.result.type)


FOLDS = (cancel_reshapes, reshape_constant)
