"""Runs a generic on packed operands, with a new inner loop for each tile."""

from collections.abc import Sequence
from typing import NamedTuple

from reducer.ir.affine import AffineMap, Dim, Expr
from transforms.linalg.layout import PackLayout, packed_already, padding_of
from transforms.linalg.structured import Operand, Structured, rebuild_generic
from transforms.rewrite.motion import hoist_above
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import Size, dynamic, ranked, shape_of
from transforms.rewrite.traits import is_pure, is_speculatable
from transforms.rewrite.view import Op, Value


class _Tiling(NamedTuple):
    """A layout of one operand, restated for the loops."""

    tiles: dict[int, Size]
    """By loop, in the order of the new inner loops."""
    order: Sequence[int]
    """The loops in the order that operands' outer axes are to follow; empty to leave them."""

    def layout(self, map_: AffineMap) -> PackLayout:
        tiled = [loop for loop in self.tiles if Dim(loop) in map_.results]
        axes = [map_.results.index(Dim(loop)) for loop in tiled]

        def rank(axis: int) -> int:
            return self.order.index(
                min(map_.results[axis].used_dims, default=min(axis, map_.dims - 1))
            )

        order = sorted(range(len(map_.results)), key=rank) if self.order else []
        return PackLayout(axes, [self.tiles[loop] for loop in tiled], order)


def pack_before_generic(rewriter: Rewriter, op: Op, pack: Op) -> Value | None:
    if len(op.results) != 1 or not op.result.has_one_use or padding_of(pack):
        return None
    generic, layout, dest = Structured.of(op), PackLayout.of(pack), pack.operands[1]
    (output,) = generic.outputs
    tiling = _tiling(generic, output, layout)
    if not tiling or not hoist_above(rewriter, pack, [dest, *dynamic(layout.tiles)], op):
        return None
    with rewriter.before(op):
        if _needs_init(generic):
            dest = layout.pack(rewriter, output.value, _poison(rewriter, dest), dest)
        result = _packed_generic(rewriter, generic, tiling, dest)
    # Only the pack still uses the old result, and the caller erases that.
    rewriter.replace(op, [output.value])
    return result


def unpack_after_generic(rewriter: Rewriter, unpack: Op, op: Op) -> Value | None:
    generic, layout = Structured.of(op), PackLayout.of(unpack)
    tiling = _tiling(generic, generic.operands[op.operands.index(unpack.result)], layout)
    if not tiling:
        return None
    # The body will also run on the padding of partial tiles, whatever that holds.
    if not layout.divides(shape_of(unpack.result.type)) and not is_speculatable(op):
        return None
    (output,) = generic.outputs
    result_layout = tiling.layout(output.map)
    if _needs_init(generic) or not _changes(result_layout):
        dest = _packed(rewriter, output.value, result_layout)
    else:
        dest = result_layout.packed_empty(rewriter, output.value)
    result = _packed_generic(rewriter, generic, tiling, dest)
    return (
        result_layout.unpack(rewriter, result, output.value) if _changes(result_layout) else result
    )


def _needs_init(generic: Structured) -> bool:
    (output,) = generic.outputs
    return not output.value.made_by("tensor.empty") and not generic.ignores_init(output)


def _changes(layout: PackLayout) -> bool:
    return bool(layout.axes) or layout.reorders


def _tiling(generic: Structured, operand: Operand, layout: PackLayout) -> _Tiling | None:
    op, exprs = generic.op, operand.map.results
    if not is_pure(op) or any(i.name in ("linalg.index", "tensor.extract") for i in op.nested()):
        return None
    tiled = [exprs[axis] for axis in layout.axes]
    if not all(isinstance(expr, Dim) and _can_tile(generic, expr) for expr in tiled):
        return None
    order: list[int] = []
    if layout.order and generic.loops:
        order = list(range(generic.loops))
        loops = [expr.position for expr in layout.ordered(exprs) if isinstance(expr, Dim)]
        for place, loop in zip(sorted(set(loops)), loops, strict=False):
            order[place] = loop
        if len(set(order)) < generic.loops:
            return None
    loops = [expr.position for expr in tiled if isinstance(expr, Dim)]
    tiling = _Tiling(dict(zip(loops, layout.tiles, strict=True)), order)
    return tiling if tiling.layout(operand.map).same_as(layout) else None


def _can_tile(generic: Structured, loop: Dim) -> bool:
    """Say whether the loop is parallel, and the whole index of at most one axis of each operand."""
    return (
        generic.parallel[loop.position]
        and loop in generic.outputs[0].map.results
        and all(
            [expr for expr in operand.map.results if loop.position in expr.used_dims]
            in ([], [loop])
            for operand in generic.operands
        )
    )


def _packed(rewriter: Rewriter, value: Value, layout: PackLayout) -> Value:
    if source := packed_already(value, layout):
        return source
    return layout.pack(rewriter, value, _poison(rewriter, value)) if _changes(layout) else value


def _poison(rewriter: Rewriter, value: Value) -> Value:
    """Even full tiles get padding, as in `mlir-opt`, where it keeps a new pack from moving on."""
    return rewriter.constant("#ub.poison", ranked(value.type).element, "ub.poison")


def _packed_generic(rewriter: Rewriter, generic: Structured, tiling: _Tiling, dest: Value) -> Value:
    """Make the generic that writes into the packed `dest`."""
    order = tiling.order
    reductions = [loop for loop in order if not generic.parallel[loop]]
    # Summing in another order would round differently.
    if not order or reductions != sorted(reductions):
        order = range(generic.loops)
    renumbered: dict[Expr, Expr] = {Dim(old): Dim(new) for new, old in enumerate(order)}
    inner = {loop: Dim(generic.loops + place) for place, loop in enumerate(tiling.tiles)}
    parallel = [generic.parallel[loop] for loop in order] + [True] * len(inner)

    operands: list[Operand] = []
    for operand in generic.operands:
        layout, exprs = tiling.layout(operand.map), operand.map.results
        outer = [expr.substitute(renumbered) for expr in layout.ordered(exprs)]
        tiles = [new for loop, new in inner.items() if Dim(loop) in exprs]
        is_output = len(operands) == len(generic.inputs)
        value = dest if is_output else _packed(rewriter, operand.value, layout)
        map_ = AffineMap(len(parallel), 0, (*outer, *tiles))
        operands.append(Operand(value, map_, operand.argument))
    return rebuild_generic(rewriter, generic.op, operands[:-1], operands[-1:], parallel).result
