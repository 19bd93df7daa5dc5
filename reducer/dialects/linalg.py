"""Structured operations, where each operand has an indexing map and a block argument."""

import functools
import itertools
from collections.abc import Collection, Iterator, Sequence

from reducer.dialects.dialect import Dialect, LoopEdit
from reducer.dialects.relations import Relation, extents_of
from reducer.edit import Edit
from reducer.editing.spans import spans
from reducer.ir.affine import AffineMap, Constant, Dim, Expr, join_maps, parse_maps
from reducer.ir.axes import shortened, without, without_axes
from reducer.ir.segments import segment_sizes
from reducer.ir.text import split_list
from reducer.ir.tree import Operation, Value, walk
from reducer.ir.types import Shaped, shaped
from reducer.odds import EVEN, LIKELY

_FEW_INPUTS = 8
# The compiler puts these on a named operation when it verifies it.
_MEMOIZED_MAPS = "linalg.memoized_indexing_maps"


def _drop_operand(op: Operation) -> Iterator[Edit]:
    maps = parse_maps(op.get("indexing_maps") or "[]")
    (inputs, outputs), body = segment_sizes(op), op.blocks[0]
    used = {value for inner in walk(body.operations) for value in inner.operands}
    count = inputs + outputs * (outputs > 1)
    singles = [range(at, at + 1) for at in range(count)]
    for gone in spans(inputs) if inputs > _FEW_INPUTS else singles:
        arguments = body.arguments[gone.start : gone.stop]
        others = body.arguments[: gone.start] + body.arguments[gone.stop :]
        same_type = {value.type: value for value in reversed(others)}
        live = used.intersection(arguments)
        if any(value.type not in same_type for value in live):
            continue
        results = [index - inputs for index in gone if index >= inputs]
        yield Edit(
            op,
            "used operand" if live else "unused operand",
            (arguments[0].uid, len(gone)),
            EVEN if live else LIKELY,
            drop_values=[*arguments, *(op.results[at] for at in results if op.results)],
            drop_operands={op: gone, body.operations[-1]: results},
            substitute={value: same_type[value.type] for value in arguments if value in live},
            attributes={op: {"indexing_maps": join_maps(maps[: gone.start] + maps[gone.stop :])}},
        )


def _drop_loop(op: Operation) -> Iterator[Edit]:
    """Remove a loop, and from each operand the axes that it alone runs over."""
    maps = parse_maps(op.get("indexing_maps") or "[]")
    results = [None] * (len(op.operands) - len(op.results)) + list(op.results)
    for loop in range(maps[0].dims):
        axes = [[at for at, one in enumerate(old.results) if one == Dim(loop)] for old in maps]
        types: dict[Value, Shaped | None] = {}
        for operand, result, gone in zip(op.operands, results, axes, strict=True):
            if gone and (shape := shaped(operand.type)):
                types |= dict.fromkeys(filter(None, (operand, result)), without_axes(shape, gone))
        if all(types.values()):
            shorter = [one.drop_results(gone) for one, gone in zip(maps, axes, strict=True)]
            edit = _without_loops(op, shorter, [loop])
            edit.subject, edit.kind, edit.detail = op, "drop loop", (loop, maps[0].dims)
            edit.retype = {value: str(shape) for value, shape in types.items()}
            yield edit


def _drop_axes(op: Operation, axes: range) -> Edit | None:
    """Where all operands have one rank, drop the axes from each map, and the loops they free."""
    maps = parse_maps(op.get("indexing_maps") or "[]")
    if op.name != "linalg.generic" or len({len(one.results) for one in maps} - {0}) != 1:
        return None
    shorter = [one.drop_results(axes) for one in maps]
    loops = set(range(maps[0].dims)).difference(*(one.used_dims for one in shorter))
    return _without_loops(op, shorter, loops)


def _without_loops(op: Operation, maps: list[AffineMap], loops: Collection[int]) -> Edit:
    count, iterators = maps[0].dims, split_list((op.get("iterator_types") or "[]")[1:-1])
    changes = {
        "indexing_maps": join_maps(one.drop_dims(loops) for one in maps),
        "iterator_types": f"[{', '.join(without(iterators, loops))}]",
    }
    # Another dialect may attach tile sizes, as IREE does in `lowering_config`.
    for name, text in op.attributes.items():
        if text.startswith("#") and (new := shortened(text, count, loops)) != text:
            changes[name] = new
    return LoopEdit(attributes={op: changes}, loops=count, dropped_loops=loops)


def _relations(op: Operation) -> Iterator[Relation]:
    """An axis that a sum of loops runs over, as in a convolution, holds their last iteration."""
    maps = parse_maps(op.get("indexing_maps") or op.get(_MEMOIZED_MAPS) or "[]")
    axes = [
        axis
        for map_, operand in zip(maps, op.operands, strict=False)
        for axis in zip(map_.results, extents_of(operand), strict=False)
    ]
    loops = {expr: extent for expr, extent in axes if isinstance(expr, Dim)}
    for expr, extent in axes:
        dims = [Dim(position) for position in sorted(expr.used_dims)]
        if dims and expr not in loops:
            sources = tuple(loops.get(dim, 0) for dim in dims)
            yield Relation(extent, sources, functools.partial(_reach, expr, dims))


def _reach(expr: Expr, dims: Sequence[Expr], *extents: int) -> int:
    corners = itertools.product(*((Constant(0), Constant(extent - 1)) for extent in extents))
    ends = (expr.substitute(dict(zip(dims, corner, strict=True))) for corner in corners)
    return max(end.value + 1 if isinstance(end, Constant) else 0 for end in ends)


def _overwrites(op: Operation, index: int) -> bool | None:
    if not op.regions:
        return None
    inputs = (segment_sizes(op) or [len(op.operands) - 1])[0]
    argument = op.blocks[0].arguments[index : index + 1]
    body = walk(op.blocks[0].operations)
    return index >= inputs and not any(v in argument for one in body for v in one.operands)


DIALECT = Dialect(
    "linalg",
    rules={"linalg.generic": [_drop_operand, _drop_loop]},
    has_implied_body=lambda name: name not in ("linalg.generic", "linalg.map", "linalg.reduce"),
    isolated=(),
    variadic=(),
    drop_axes=_drop_axes,
    passes=("--linalg-fuse-elementwise-ops", "--linalg-fold-unit-extent-dims"),
    keywords={"iterator_types"},
    relations=_relations,
    overwrites=_overwrites,
    required={"iterator_types", "indexing_maps", "dim", "dimensions", "permutation"}
    | {"inner_dims_pos", "static_inner_tiles", _MEMOIZED_MAPS},
)
