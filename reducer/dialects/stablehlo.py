"""StableHLO, as JAX and PyTorch export it."""

from reducer.dialects.arith import constant_named
from reducer.dialects.dialect import Dialect
from reducer.ir.tree import Operation, Value


def _constant(value: Value) -> Operation | None:
    return constant_named("stablehlo.constant", value) if value.type.startswith("tensor") else None


DIALECT = Dialect(
    "stablehlo",
    variadic={"stablehlo.concatenate"},
    required={"value", "comparison_direction"},
    constant=_constant,
)
