"""Affine loops and accesses, whose operands go with the dimensions of their maps."""

from collections.abc import Iterator, Sequence

from reducer.dialects.dialect import Dialect, InductionVariable
from reducer.edit import Edit
from reducer.ir.affine import AffineMap, Constant, Dim, Expr, Symbol, parse_map
from reducer.ir.tree import Operation, Value
from reducer.ir.types import integers
from reducer.odds import EVEN, LIKELY

_ACCESSES = ("affine.load", "affine.store", "affine.vector_load", "affine.vector_store")
# LLVM 16 has the second of each.
_LOWER, _UPPER = ("lowerBoundMap", "lower_bound"), ("upperBoundMap", "upper_bound")


def _inputs(map_: AffineMap) -> list[Expr]:
    return [*map(Dim, range(map_.dims)), *map(Symbol, range(map_.symbols))]


def _with_map(op: Operation, new: AffineMap) -> Edit:
    """Give the operation a new map, without the inputs that this does not use."""
    inputs = _inputs(new)
    used = {leaf for result in new.results for leaf in result.leaves()}
    dims = [one for one in inputs[: new.dims] if one in used]
    symbols = [one for one in inputs[new.dims :] if one in used]
    renumbered: dict[Expr, Expr] = {old: Dim(at) for at, old in enumerate(dims)}
    renumbered |= {old: Symbol(at) for at, old in enumerate(symbols)}
    start = len(op.operands) - len(inputs)
    return Edit(
        attributes={op: {"map": str(new.substitute(renumbered, len(dims), len(symbols)))}},
        drop_operands={op: [start + at for at, one in enumerate(inputs) if one not in used]},
    )


def _simplify_map(op: Operation) -> Iterator[Edit]:
    old = parse_map(op.get("map") or "")
    varying = [at for at, result in enumerate(old.results) if not isinstance(result, Constant)]
    for zeroed in ([varying] if len(varying) > 1 else []) + [[at] for at in varying]:
        results = tuple(Constant(0) if at in zeroed else r for at, r in enumerate(old.results))
        edit = _with_map(op, old._replace(results=results))
        is_all = zeroed == varying
        edit.subject, edit.detail = op, (*zeroed, len(results))
        edit.kind, edit.odds = ("zero indices", LIKELY) if is_all else ("zero index", EVEN)
        yield edit


def _bound(op: Operation, names: Sequence[str]) -> tuple[str, AffineMap]:
    name = next(filter(op.get, names), names[0])
    return name, parse_map(op.get(name) or "")


def _plain_results(map_: AffineMap, inputs: Sequence[Value]) -> list[Value | int | None]:
    """Return each result that is a number or a bare input, and None for any other."""
    values = dict(zip(_inputs(map_), inputs, strict=False))
    return [one.value if isinstance(one, Constant) else values.get(one) for one in map_.results]


def _counters(op: Operation) -> list[InductionVariable]:
    if op.name != "affine.for":
        return []
    lower, upper = _bound(op, _LOWER)[1], _bound(op, _UPPER)[1]
    starts = _plain_results(lower, op.operands)
    ends = _plain_results(upper, op.operands[len(_inputs(lower)) :])
    bounds = (starts, ends, integers(op.get("step") or ""))
    return [
        InductionVariable(
            op.blocks[0].arguments[0], *(b[0] if len(b) == 1 else None for b in bounds)
        )
    ]


def run_once(op: Operation) -> Iterator[Edit]:
    """Make a loop that starts at zero stop at one."""
    (counter,) = _counters(op)
    if counter.start == 0 and counter.end not in (0, 1):
        bound = range(len(_inputs(_bound(op, _LOWER)[1])), len(op.operands) - len(op.results))
        changes = {op: {_bound(op, _UPPER)[0]: str(AffineMap(0, 0, (Constant(1),)))}}
        yield Edit(op, "run once", odds=LIKELY, attributes=changes, drop_operands={op: bound})


def _read_element(source: Value, indices: Sequence[int], result: Value) -> list[Operation]:
    if not source.type.startswith("memref"):
        return []
    map_ = str(AffineMap(0, 0, tuple(map(Constant, indices))))
    return [Operation("affine.load", (result,), (source,), attributes={"map": map_})]


def _drop_axes(op: Operation, axes: range) -> Edit | None:
    if op.name not in _ACCESSES:
        return None
    return _with_map(op, parse_map(op.get("map") or "").drop_results(axes))


DIALECT = Dialect(
    "affine",
    rules={name: [_simplify_map] for name in (*_ACCESSES, "affine.apply")}
    | {"affine.for": [run_once]},
    isolated=(),
    variadic=(),
    required={
        *("map", "step", "steps", "condition", "reductions"),
        *_LOWER,
        *_UPPER,
        *("lowerBoundsMap", "upperBoundsMap", "lowerBoundsGroups", "upperBoundsGroups"),
    },
    drop_axes=_drop_axes,
    counters=_counters,
    stored_at=lambda op: _plain_results(parse_map(op.get("map") or ""), op.operands[2:]),
    read_element=_read_element,
)
