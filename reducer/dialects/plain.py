"""Dialects that have traits and no code."""

from reducer.dialects.dialect import Dialect

BUILTIN = Dialect(
    "builtin",
    isolated=(),
    variadic={"builtin.unrealized_conversion_cast"},
)
CF = Dialect("cf", variadic=(), required={"case_values", "msg"}, jump="cf.br")
FUNC = Dialect(
    "func",
    isolated=(),
    variadic=(),
    required={"callee", "value"},
    declarations={"func.func": {"sym_visibility": '"private"'}},
)
INDEX = Dialect("index", variadic=(), required={"value", "pred"})
MATH = Dialect("math", variadic=())
OMP = Dialect("omp", isolated=())
SPIRV = Dialect("spirv", jump="spirv.Branch", poison="spirv.Undef")
VECTOR = Dialect(
    "vector",
    isolated=(),
    variadic={"vector.transfer_read", "vector.transfer_write"},
    required={"permutation_map", "in_bounds", "static_position", "kind", "indexing_maps"},
)
