"""Dialects that have traits and no code."""

from reducer.dialects.dialect import Dialect

BUFFERIZATION = Dialect("bufferization", undefined={"bufferization.alloc_tensor"})
BUILTIN = Dialect(
    "builtin",
    isolated={"builtin.module"},
    without_terminator={"builtin.module"},
    variadic={"builtin.unrealized_conversion_cast"},
)
CF = Dialect("cf", variadic=(), required={"case_values", "msg"}, jump="cf.br")
FUNC = Dialect(
    "func",
    isolated={"func.func"},
    variadic=(),
    required={"callee", "value"},
    declarations={"func.func": {"sym_visibility": '"private"'}},
)
INDEX = Dialect("index", variadic=(), required={"value", "pred"})
MATH = Dialect("math", variadic=())
SPIRV = Dialect("spirv", jump="spirv.Branch", poison="spirv.Undef", undefined={"spirv.Undef"})
UB = Dialect("ub", undefined={"ub.poison"})
VECTOR = Dialect(
    "vector",
    isolated=(),
    variadic={"vector.transfer_read", "vector.transfer_write"},
    required={"permutation_map", "in_bounds", "static_position", "kind", "indexing_maps"},
)
