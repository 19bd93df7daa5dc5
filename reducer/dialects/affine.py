"""Affine loops and accesses, whose operands go with the dimensions of their maps."""

from collections.abc import Iterator

from reducer.dialects.dialect import Dialect
from reducer.edit import Edit
from reducer.ir.affine import AffineMap, Constant, Dim, Expr, Symbol, parse_map
from reducer.ir.tree import Operation

_ACCESSES = ("affine.load", "affine.store", "affine.vector_load", "affine.vector_store")


def _with_map(op: Operation, new: AffineMap) -> Edit:
    """Give the operation a new map, without the inputs that this does not use."""
    inputs = [*map(Dim, range(new.dims)), *map(Symbol, range(new.symbols))]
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
        edit.kind, edit.odds = ("zero indices", 0.6) if is_all else ("zero index", 0.4)
        yield edit


def _run_once(op: Operation) -> Iterator[Edit]:
    """Make a loop that starts at zero stop at one."""
    zero, one = (str(AffineMap(0, 0, (Constant(number),))) for number in (0, 1))
    if op.get("lowerBoundMap") == zero and op.get("upperBoundMap") not in (zero, one):
        bound = range(len(op.operands) - len(op.results))
        changes = {op: {"upperBoundMap": one}}
        yield Edit(op, "run once", odds=0.6, attributes=changes, drop_operands={op: bound})


def _drop_axes(op: Operation, axes: range) -> Edit | None:
    if op.name not in _ACCESSES:
        return None
    return _with_map(op, parse_map(op.get("map") or "").drop_results(axes))


DIALECT = Dialect(
    "affine",
    rules={name: [_simplify_map] for name in (*_ACCESSES, "affine.apply")}
    | {"affine.for": [_run_once]},
    isolated=(),
    variadic=(),
    required={
        *("map", "step", "steps", "condition", "reductions"),
        *("lowerBoundMap", "upperBoundMap", "lower_bound", "upper_bound"),
        *("lowerBoundsMap", "upperBoundsMap", "lowerBoundsGroups", "upperBoundsGroups"),
    },
    drop_axes=_drop_axes,
)
