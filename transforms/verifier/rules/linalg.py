"""The fit of a structured operation's maps, shapes and body."""

from collections.abc import Sequence

from reducer.ir.affine import AffineMap, Constant, Dim, Expr
from reducer.ir.tree import Operation, Value
from transforms.syntax.dialects.linalg_bodies import argument_type
from transforms.syntax.dialects.linalg_named import ELEMENTWISE_ARITY, NAMED, indexing_maps
from transforms.syntax.signature import Groups, Invalid
from transforms.syntax.types import element_type
from transforms.verifier.context import VerifyContext
from transforms.verifier.rules.common import (
    compatible,
    mixed,
    numbers,
    require,
    require_body,
    require_types,
    shape,
    types,
)


def _structured(op: Operation, groups: Groups) -> None:
    outputs = types(groups["outputs"])
    require(
        all(it.startswith(("tensor", "memref", "vector")) for it in outputs),
        "expects shaped outputs",
    )
    require_types(op.results, [it for it in outputs if it.startswith("tensor")], "results")
    kinds = {it[:6] for it in types(op.operands)}
    require(not kinds >= {"tensor", "memref"}, "expected to have pure tensor or buffer semantics")
    elements = [*map(argument_type, types(op.operands))]
    require_body(op, elements, elements[len(groups["inputs"]) :])
    require(
        op.name in ("linalg.generic", "linalg.reduce") or len(outputs) == 1, "expects one output"
    )
    if kind := op.get("kind") if op.name == "linalg.elementwise" else None:
        arity = ELEMENTWISE_ARITY.get(kind.partition("<")[2][:-1])
        require(arity == len(groups["inputs"]), f"has the wrong number of inputs for {kind}")
    ranks = [len(_loop_shape(it)) for it in op.operands]
    if op.name == "linalg.transpose":
        order = sorted(numbers(op, "permutation"))
        require(order == list(range(ranks[-1])), "permutation is not valid")
    elif op.name in ("linalg.broadcast", "linalg.reduce"):
        dims = numbers(op, "dimensions")
        distinct = set(dims) & set(range(max(ranks, default=0)))
        require(ranks and len(distinct) == len(dims), "has repeated or missing dimensions")
    _require_maps(op, indexing_maps(op.name, op.get, ranks))


def _loop_shape(value: Value) -> list[int | None]:
    """A vector is one element."""
    return [] if value.type.startswith("vector") else shape(value)


def _loop_count(op: Operation) -> int | None:
    iterators = op.get("iterator_types")
    return iterators.count("#") if iterators else None


def _require_maps(op: Operation, maps: Sequence[AffineMap]) -> None:
    require(len(maps) == len(op.operands), f"expects {len(op.operands)} indexing maps")
    loops = _loop_count(op)
    loops = maps[0].dims if loops is None else loops
    accesses: list[tuple[Expr, int | None]] = []
    for index, (map_, operand) in enumerate(zip(maps, op.operands, strict=True)):
        extents = _loop_shape(operand)
        fits = (map_.dims, map_.symbols, len(map_.results)) == (loops, 0, len(extents))
        require(
            fits, f"expects indexing map #{index} to lead from {loops} loops to rank {len(extents)}"
        )
        accesses += zip(map_.results, extents, strict=True)
    bounded = {expr for expr, _ in accesses if isinstance(expr, Dim)}
    require(len(bounded) == loops, "has a loop that no operand's dimension bounds")
    if fault := misfit(accesses):
        raise Invalid(fault)


def misfit(accesses: Sequence[tuple[Expr, int | None]]) -> str | None:
    """Say how static extents contradict each other, given the index and extent of each axis."""
    ranges = {expr: extent for expr, extent in reversed(accesses) if isinstance(expr, Dim)}
    if not all(ranges.values()):
        return None
    first: dict[Expr, Expr] = dict.fromkeys(ranges, Constant(0))
    last: dict[Expr, Expr] = {dim: Constant((extent or 0) - 1) for dim, extent in ranges.items()}
    for expr, extent in accesses:
        if extent and isinstance(expr, Dim):
            if ranges[expr] != extent:
                return f"has extents {ranges[expr]} and {extent} for loop {expr}"
        elif extent:
            ends = expr.substitute(first), expr.substitute(last)
            if any(isinstance(end, Constant) and not 0 <= end.value < extent for end in ends):
                return f"reads outside an operand at {expr}"
    return None


def _relayout(op: Operation, groups: Groups) -> None:
    plain, packed = op.operands[:2] if op.name == "linalg.pack" else op.operands[1::-1]
    outer, tiles = shape(plain), mixed(op, "static_inner_tiles", groups["tiles"])
    positions = numbers(op, "inner_dims_pos")
    permutation = numbers(op, "outer_dims_perm") or list(range(len(outer)))
    require(sorted(permutation) == list(range(len(outer))), "invalid outer_dims_perm vector")
    distinct = len(set(positions) & set(permutation))
    require(
        distinct == len(positions) == len(tiles), "expects a tile for each of distinct dimensions"
    )
    require(all(tile is None or tile > 0 for tile in tiles), "invalid zero tile factor")
    for position, tile in zip(positions, tiles, strict=True):
        extent = outer[position]
        if extent is not None and tile and op.name == "linalg.pack" and not groups["padding"]:
            require(
                extent % tile == 0, "needs a padding value, as a tile does not divide its dimension"
            )
        outer[position] = -(-extent // tile) if extent is not None and tile else None
    wanted = [outer[dim] for dim in permutation] + tiles
    same_elements = element_type(plain.type) == element_type(packed.type)
    require(
        same_elements and compatible(wanted, shape(packed)),
        f"cannot tile '{plain.type}' as '{packed.type}'",
    )


def _in_structured(op: Operation, context: VerifyContext) -> None:
    parent = context.ancestors[-1] if context.ancestors else op
    require(
        parent.dialect == "linalg" and parent.regions, "expects a linalg operation as its parent"
    )
    if op.name == "linalg.index" and (loops := _loop_count(parent)) is not None:
        require(0 <= numbers(op, "dim")[0] < loops, f"expects a dimension below {loops}")


_STRUCTURED = (
    "generic",
    "map",
    "reduce",
    "transpose",
    "broadcast",
    "contract",
    "elementwise",
    *NAMED,
)

ALONE = {
    " ".join(f"linalg.{name}" for name in _STRUCTURED): _structured,
    "linalg.pack linalg.unpack": _relayout,
}
IN_CONTEXT = {"linalg.yield linalg.index": _in_structured}
