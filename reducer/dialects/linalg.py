"""Structured operations, where each operand has an indexing map and a block argument."""

from collections.abc import Collection, Iterator

from reducer.dialects.dialect import Dialect
from reducer.edit import Edit
from reducer.editing.spans import spans
from reducer.ir.affine import AffineMap, Dim, join_maps, parse_maps
from reducer.ir.segments import segment_sizes
from reducer.ir.text import split_list
from reducer.ir.tree import Operation, Value, walk
from reducer.ir.types import shaped

_FEW_INPUTS = 8


def _drop_operand(op: Operation) -> Iterator[Edit]:
    maps = parse_maps(op.get("indexing_maps") or "[]")
    (inputs, outputs), body = segment_sizes(op), op.blocks[0]
    used = {value for inner in walk(body.operations) for value in inner.operands}
    count = inputs + outputs * (outputs > 1)
    singles = [range(at, at + 1) for at in range(count)]
    for gone in spans(inputs) if inputs > _FEW_INPUTS else singles:
        arguments = body.arguments[gone.start : gone.stop]
        others = body.arguments[: gone.start] + body.arguments[gone.stop :]
        twins = {value.type: value for value in reversed(others)}
        live = used.intersection(arguments)
        if any(value.type not in twins for value in live):
            continue
        results = [index - inputs for index in gone if index >= inputs]
        yield Edit(
            op,
            "used operand" if live else "unused operand",
            (arguments[0].uid, len(gone)),
            0.3 if live else 0.7,
            drop_values=[*arguments, *(op.results[at] for at in results if op.results)],
            drop_operands={op: gone, body.operations[-1]: results},
            substitute={value: twins[value.type] for value in arguments if value in live},
            attributes={op: {"indexing_maps": join_maps(maps[: gone.start] + maps[gone.stop :])}},
        )


def _drop_loop(op: Operation) -> Iterator[Edit]:
    """Remove a loop, and from each operand the axes that it alone runs over."""
    maps = parse_maps(op.get("indexing_maps") or "[]")
    results = [None] * (len(op.operands) - len(op.results)) + list(op.results)
    for loop in range(maps[0].dims):
        axes = [[at for at, one in enumerate(old.results) if one == Dim(loop)] for old in maps]
        types: dict[Value, str] = {}
        for operand, result, gone in zip(op.operands, results, axes, strict=True):
            if gone and (shape := shaped(operand.type)):
                kept = tuple(n for at, n in enumerate(shape.extents) if at not in gone)
                new = str(shape._replace(extents=kept))
                types.update({value: new for value in (operand, result) if value})
        shorter = [one.drop_results(gone) for one, gone in zip(maps, axes, strict=True)]
        changes = {op: _without_loops(op, shorter, [loop])}
        yield Edit(op, "drop loop", (loop, maps[0].dims), 0.3, retype=types, attributes=changes)


def _drop_axes(op: Operation, axes: range) -> Edit | None:
    """Where all operands have one rank, drop the axes from each map, and the loops they free."""
    maps = parse_maps(op.get("indexing_maps") or "[]")
    if op.name != "linalg.generic" or len({len(one.results) for one in maps} - {0}) != 1:
        return None
    shorter = [one.drop_results(axes) for one in maps]
    loops = set(range(maps[0].dims)).difference(*(one.used_dims for one in shorter))
    return Edit(attributes={op: _without_loops(op, shorter, loops)})


def _without_loops(op: Operation, maps: list[AffineMap], loops: Collection[int]) -> dict[str, str]:
    iterators = split_list((op.get("iterator_types") or "[]")[1:-1])
    kept = [iterator for loop, iterator in enumerate(iterators) if loop not in loops]
    return {
        "indexing_maps": join_maps(one.drop_dims(loops) for one in maps),
        "iterator_types": f"[{', '.join(kept)}]",
    }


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
    overwrites=_overwrites,
    required={"iterator_types", "indexing_maps", "dim", "dimensions", "permutation"}
    | {"inner_dims_pos", "static_inner_tiles"},
)
