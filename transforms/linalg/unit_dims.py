"""Drops the loops and axes whose extent is one from generics and pads."""

import functools
from collections.abc import Callable, Collection
from typing import NamedTuple

from reducer.ir.affine import AffineMap, Constant, Dim
from reducer.ir.tree import Operation
from transforms.linalg.rank_reduction import (
    Collapse,
    Expand,
    collapse_by_reshape,
    expand_by_reshape,
)
from transforms.linalg.structured import (
    GENERIC,
    Operand,
    Structured,
    bound_all_loops,
    newly_bare,
    rebuild_generic,
    reindex,
)
from transforms.linalg.unit_dim_cleanup import RESHAPE_CLEANUP, SLICE_CLEANUP
from transforms.rewrite.drivers import Pattern, apply_greedily, apply_once
from transforms.rewrite.reshapes import groups_without
from transforms.rewrite.rewriter import Declined, Rewriter
from transforms.rewrite.sizes import shape_of
from transforms.rewrite.tensors import Pad, empty
from transforms.rewrite.thaw import edit_functions
from transforms.rewrite.view import Op, Value

Droppable = Callable[[Op], Collection[int]]
"""Returns the loops of a generic, or the axes of a pad, that may be dropped."""


def every_dim(op: Op) -> range:
    return range(Structured.of(op).loops if op.name == GENERIC else len(shape_of(op.result.type)))


def drop_unit_dims(
    root: Operation,
    control: Droppable = every_dim,
    collapse: Collapse = collapse_by_reshape,
    expand: Expand = expand_by_reshape,
) -> Operation:
    """Drop unit dimensions, then simplify the reshapes or slices that this leaves."""
    dropper = _Dropper(control, collapse, expand)
    patterns = [Pattern([GENERIC], dropper.from_generic), Pattern(["tensor.pad"], dropper.from_pad)]
    cleanup = RESHAPE_CLEANUP if collapse is collapse_by_reshape else SLICE_CLEANUP

    def edit(function: Op) -> bool:
        # In one walk, because a callable that declines may have made operations already.
        dropped = apply_once(function, patterns)
        return apply_greedily(function, cleanup, backwards=True) or dropped

    return edit_functions(root, edit)


class _Dropper(NamedTuple):
    control: Droppable
    collapse: Collapse
    expand: Expand

    def from_generic(self, op: Op, rewriter: Rewriter) -> bool:
        if not any(1 in shape_of(value.type) for value in op.operands):
            return False
        if not (allowed := self.control(op)):
            return False
        generic = Structured.of(op)
        loops = frozenset(_unit_loops(generic).intersection(allowed))
        axes, narrowed = [], []
        for value, map_, argument in generic.operands:
            dropped, narrow = _without_unit_axes(map_, value.type, loops)
            axes.append(dropped)
            narrowed.append(Operand(value, narrow, argument))
        if not any(axes) or not bound_all_loops(narrowed, generic.loops - len(loops)):
            return False
        if _would_stretch(generic, loops):
            return False
        with rewriter.attempt():
            values = [
                self._collapsed(rewriter, operand.value, dropped)
                for operand, dropped in zip(narrowed, axes, strict=True)
            ]
            # The original keeps its body until every callable has agreed.
            copy = rewriter.clone(op)
            operands = [*map(Operand, values, [one.map for one in narrowed], copy.body.arguments)]
            parallel = [kind for loop, kind in enumerate(generic.parallel) if loop not in loops]
            split = len(generic.inputs)
            new = rebuild_generic(rewriter, copy, operands[:split], operands[split:], parallel)
            rewriter.erase(copy)
            results = [
                self._expanded(rewriter, result, output.value, dropped)
                for result, output, dropped in zip(
                    new.results, generic.outputs, axes[split:], strict=False
                )
            ]
            reindex(rewriter, new, AffineMap.identity(generic.loops).drop_dims(loops).results)
            new.uid = op.uid
            rewriter.replace(op, results)
        return not op.block

    def from_pad(self, op: Op, rewriter: Rewriter) -> bool:
        if not (pad := Pad.of(op)):
            return False
        before, after = shape_of(pad.source.type), shape_of(op.result.type)
        dropped = [a for a in self.control(op) if before[a] == after[a] == 1 and not pad.pads(a)]
        if not dropped:
            return False
        kept = [axis for axis in range(len(before)) if axis not in dropped]
        with rewriter.attempt():
            source = self._collapsed(rewriter, pad.source, dropped)
            padded = pad.rebuild(rewriter, source, kept, [after[axis] for axis in kept])
            init = empty(rewriter, pad.result_sizes(rewriter), op.result.type)
            rewriter.replace(op, [self._expanded(rewriter, padded, init, dropped)])
        return not op.block

    def _collapsed(self, rewriter: Rewriter, value: Value, dropped: Collection[int]) -> Value:
        if not dropped:
            return value
        shape = shape_of(value.type)
        kept = tuple(extent for axis, extent in enumerate(shape) if axis not in dropped)
        return _agreed(self.collapse(rewriter, value, kept, groups_without(len(shape), dropped)))

    def _expanded(
        self, rewriter: Rewriter, result: Value, init: Value, dropped: Collection[int]
    ) -> Value:
        if not dropped:
            return result
        groups = groups_without(len(shape_of(init.type)), dropped)
        return _agreed(self.expand(rewriter, result, init, groups))


def _agreed(value: Value | None) -> Value:
    if value is None:
        raise Declined
    return value


def _unit_loops(generic: Structured) -> set[int]:
    """A loop takes its extent from the first operand that has it as an axis."""
    extents: dict[int, int | None] = {}
    for value, map_, _ in generic.operands:
        for expr, extent in zip(map_.results, shape_of(value.type), strict=False):
            if isinstance(expr, Dim):
                extents.setdefault(expr.position, extent)
    return {loop for loop, extent in extents.items() if extent == 1}


def _would_stretch(generic: Structured, dropped: Collection[int]) -> bool:
    """Say whether an index would become a bare loop on an axis that may be longer than it."""
    extents = [extent for loop, extent in enumerate(generic.loop_extents()) if loop not in dropped]
    return any(
        extents[loop] is None or extent != extents[loop]
        for operand in generic.operands
        if not operand.map.is_projected_permutation
        for loop, extent in newly_bare(operand, operand.map.drop_dims(dropped))
    )


@functools.lru_cache(maxsize=1 << 12)
def _without_unit_axes(
    map_: AffineMap, type_: str, loops: frozenset[int]
) -> tuple[list[int], AffineMap]:
    """Return the axes that an operand loses when these loops go, and the map that is left."""
    map_ = map_.drop_dims(loops)
    axes = enumerate(zip(map_.results, shape_of(type_), strict=False))
    dropped = [axis for axis, (expr, extent) in axes if extent == 1 and expr == Constant(0)]
    return dropped, map_.drop_results(dropped)
