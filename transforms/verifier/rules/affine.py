"""The fit of affine maps to their operands."""

from collections.abc import Sequence

from reducer.ir.tree import Operation, Value
from transforms.syntax.builtin_text import parse_map
from transforms.syntax.dialects.affine import input_counts
from transforms.syntax.signature import Groups
from transforms.verifier.rules.common import (
    mixed,
    numbers,
    require,
    require_body,
    require_branches,
    require_types,
    shape,
    types,
)


def _require_inputs(op: Operation, name: str, inputs: Sequence[Value]) -> None:
    count = sum(input_counts(op.get(name) or ""))
    require(count == len(inputs), f"expects {count} operands for '{name}', but has {len(inputs)}")


def _result_count(op: Operation, name: str, inputs: Sequence[Value]) -> int:
    _require_inputs(op, name, inputs)
    return len(parse_map(op.get(name) or "").results)


def _apply(op: Operation, _groups: Groups) -> None:
    count = _result_count(op, "map", op.operands)
    require(
        count == 1 if op.name == "affine.apply" else count, f"cannot have a map of {count} results"
    )


def _access(op: Operation, groups: Groups) -> None:
    rank = len(shape(groups["source"][0]))
    require(_result_count(op, "map", groups["inputs"]) == rank, f"expects {rank} subscripts")


def _for(op: Operation, groups: Groups) -> None:
    for name in ("lower", "upper"):
        require(_result_count(op, f"{name}BoundMap", groups[name]), f"expects a {name} bound")
    require(numbers(op, "step")[0] > 0, "expects a positive step")
    require_types(op.results, types(groups["inits"]), "results")
    require_body(op, ["index", *types(op.results)], types(op.results))


def _if(op: Operation, _groups: Groups) -> None:
    _require_inputs(op, "condition", op.operands)
    require_branches(op)


def _linearization(op: Operation, groups: Groups) -> None:
    indices = groups.get("indices", op.results)
    size = len(mixed(op, "static_basis", groups["basis"]))
    fits = len(indices) - size in (0, 1) and set(types(indices)) == {"index"}
    require(fits, "expects an index for each entry of the basis, and at most one more")


ALONE = {
    "affine.apply affine.min affine.max": _apply,
    "affine.load affine.store": _access,
    "affine.for": _for,
    "affine.if": _if,
    "affine.linearize_index affine.delinearize_index": _linearization,
}
