"""Structured control flow."""

from collections.abc import Iterator

from reducer.dialects.dialect import Dialect, InductionVariable
from reducer.edit import Edit
from reducer.ir.segments import segment_sizes
from reducer.ir.tree import Operation
from reducer.ir.types import DYNAMIC, integer_array, integers
from reducer.odds import LIKELY

_BOUNDS = ("staticLowerBound", "staticUpperBound", "staticStep")


def _drop_loop(op: Operation) -> Iterator[Edit]:
    """Fix one dimension of an scf.forall at its first iteration."""
    static = {name: integers(op.get(name) or "") for name in _BOUNDS}
    rank = len(static[_BOUNDS[0]])
    # Each bound that is not static has an operand.
    bounds = [number for numbers in static.values() for number in numbers]
    loops = [at % rank for at, number in enumerate(bounds) if number == DYNAMIC]
    for loop, variable in enumerate(op.blocks[0].arguments[: rank if rank > 1 else 0]):
        operands = [index for index, owner in enumerate(loops) if owner == loop]
        shorter = {name: integer_array(n[:loop] + n[loop + 1 :]) for name, n in static.items()}
        yield Edit(
            op,
            "drop loop",
            variable.uid,
            LIKELY,
            drop_values=(variable,),
            drop_operands={op: operands},
            attributes={op: shorter},
        )


def _counters(op: Operation) -> list[InductionVariable]:
    if op.name not in ("scf.for", "scf.parallel"):
        return []
    rank = (segment_sizes(op) or [1])[0]
    variables = enumerate(op.blocks[0].arguments[:rank])
    return [
        InductionVariable(value, *op.operands[axis : 3 * rank : rank]) for axis, value in variables
    ]


DIALECT = Dialect(
    "scf",
    rules={"scf.forall": [_drop_loop]},
    isolated=(),
    variadic=(),
    required={*_BOUNDS, "cases"},
    counters=_counters,
)
