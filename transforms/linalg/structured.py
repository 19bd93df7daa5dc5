"""Sees a linalg operation as loops, operands with indexing maps, and a body."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from reducer.ir.affine import AffineMap, Constant, Dim, Expr, join_maps
from reducer.ir.text import split_list
from reducer.ir.types import integers
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import Size, as_value, evaluate, shape_of
from transforms.rewrite.tensors import segments
from transforms.rewrite.traits import has_buffers, names
from transforms.rewrite.view import Op, Value
from transforms.syntax.dialects.linalg_named import NAMED, indexing_maps

GENERIC, FILL, TRANSPOSE = "linalg.generic", "linalg.fill", "linalg.transpose"

STRUCTURED = (
    *names("linalg", "generic transpose broadcast reduce map elementwise contract"),
    *(f"linalg.{name}" for name, named in NAMED.items() if not named.windowed),
)
"""The linalg operations with a body, except convolutions and poolings."""


class Operand(NamedTuple):
    value: Value
    map: AffineMap
    argument: Value
    """The element, as the body sees it."""


class Structured(NamedTuple):
    op: Op
    inputs: list[Operand]
    outputs: list[Operand]
    parallel: Sequence[bool]
    """For each loop; the others are reductions."""

    @staticmethod
    def of(op: Op) -> "Structured":
        maps = indexing_maps(op.name, op.get, [len(shape_of(v.type)) for v in op.operands])
        operands = [*map(Operand, op.operands, maps, op.body.arguments)]
        split = len(operands) - len(op.body.terminator.operands)
        if op.name == GENERIC:
            parallel = _read_iterators(op.get("iterator_types"))
        else:
            parallel = tuple(loop in maps[-1].used_dims for loop in range(maps[-1].dims))
        return Structured(op, operands[:split], operands[split:], parallel)

    @property
    def operands(self) -> list[Operand]:
        return self.inputs + self.outputs

    @property
    def loops(self) -> int:
        return len(self.parallel)

    def loop_extents(self) -> list[int | None]:
        """Return each loop's extent, where any operand has it as a static one."""
        extents: list[int | None] = [None] * self.loops
        for value, map_, _ in self.operands:
            for expr, extent in zip(map_.results, shape_of(value.type), strict=False):
                if extent is not None and isinstance(expr, Dim):
                    extents[expr.position] = extent
        return extents

    def overwrites(self, output: Operand) -> bool:
        """Say whether every element of the output is sure to be written."""
        if output.map.is_permutation:
            return True
        positions = output.map.positions
        axes = zip(output.map.results, shape_of(output.value.type), strict=True)
        return (
            len(set(positions)) == len(positions)
            and all(isinstance(e, Dim) or (e == Constant(0) and extent == 1) for e, extent in axes)
            and all(n or loop in positions for loop, n in enumerate(self.loop_extents()))
        )

    def ignores_init(self, output: Operand) -> bool:
        """Say whether the result is the same whatever the output held before."""
        return not output.argument.users and self.overwrites(output)


def on_tensors(op: Op) -> bool:
    return bool(op.results) and not has_buffers(op)


def bound_all_loops(operands: Iterable[Operand], loops: int) -> bool:
    """Say whether each loop can take its extent from one of these operands."""
    return len({position for operand in operands for position in operand.map.positions}) == loops


def newly_bare(operand: Operand, new: AffineMap) -> list[tuple[int, int | None]]:
    """Return the loop and the extent of each axis whose index a new map makes a bare loop.

    An index such as `i + j` may cover only part of its axis, but a bare `i` runs over all of it.
    """
    axes = zip(operand.map.results, new.results, shape_of(operand.value.type), strict=True)
    return [
        (after.position, extent)
        for before, after, extent in axes
        if isinstance(after, Dim) and not isinstance(before, Dim)
    ]


@functools.cache
def _read_iterators(text: str) -> tuple[bool, ...]:
    return tuple("parallel" in kind for kind in split_list(text[1:-1]))


@functools.cache
def _spell_iterators(parallel: tuple[bool, ...]) -> str:
    kinds = [f"#linalg.iterator_type<{'parallel' if one else 'reduction'}>" for one in parallel]
    return f"[{', '.join(kinds)}]"


def _operand_properties(inputs: Sequence[Operand], outputs: Sequence[Operand]) -> dict[str, str]:
    return {
        "indexing_maps": join_maps([operand.map for operand in (*inputs, *outputs)]),
        "operandSegmentSizes": segments(len(inputs), len(outputs)),
    }


def rebuild_generic(
    rewriter: Rewriter,
    old: Op,
    inputs: Sequence[Operand],
    outputs: Sequence[Operand],
    parallel: Sequence[bool],
) -> Op:
    """Make a generic with the body of `old`, which the caller must then replace."""
    operands, body = [*inputs, *outputs], old.body
    old.regions = ()
    body.set_arguments([operand.argument for operand in operands])
    new = rewriter.create(
        GENERIC,
        [operand.value for operand in operands],
        [output.value.type for output in outputs if output.value.type.startswith("tensor")],
        ([body],),
        iterator_types=_spell_iterators(tuple(parallel)),
        **_operand_properties(inputs, outputs),
    )
    new.uid, new.location = old.uid, old.location
    return new


def set_operands(
    rewriter: Rewriter, generic: Op, inputs: Sequence[Operand], outputs: Sequence[Operand]
) -> None:
    """Change a generic's operands in place; its result types must stay."""
    operands = [*inputs, *outputs]
    generic.body.set_arguments([operand.argument for operand in operands])
    values = [operand.value for operand in operands]
    rewriter.update(generic, values, **_operand_properties(inputs, outputs))


def index_ops(op: Op) -> Iterator[Op]:
    """Yield the `linalg.index` operations that ask about this operation's loops."""
    return (one for one in op.nested() if one.name == "linalg.index" and loops_around(one) is op)


def loops_around(index: Op) -> Op | None:
    outer = (op for op in index.ancestors() if op.regions and op.name.startswith("linalg."))
    return next(outer, None)


def loop_of(index: Op) -> int:
    return integers(index.get("dim"))[0]


def reindex(rewriter: Rewriter, op: Op, loops: Sequence[Expr], *symbols: tuple[Expr, Size]) -> None:
    """Make the body compute each of its old loop indices from the new loops."""
    for index in index_ops(op):
        expr = loops[loop_of(index)]
        if expr == Dim(loop_of(index)):
            continue
        with rewriter.before(index):
            inputs = dict(symbols)
            for loop in sorted(expr.used_dims):
                inputs[Dim(loop)] = rewriter.value("linalg.index", (), "index", dim=f"{loop} : i64")
            rewriter.replace(index, [as_value(rewriter, evaluate(rewriter, expr, inputs))])
