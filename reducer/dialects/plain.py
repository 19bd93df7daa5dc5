"""Dialects that have traits and no rules."""

from reducer.dialects.dialect import Dialect

_SLICES = ("static_offsets", "static_sizes", "static_strides")
_RESHAPES = ("reassociation", "static_output_shape")

DIALECTS = (
    Dialect(
        "builtin",
        isolated={"builtin.module"},
        without_terminator={"builtin.module"},
        variadic={"builtin.unrealized_conversion_cast"},
    ),
    Dialect("cf", variadic=(), required={"case_values", "msg"}, jump="cf.br"),
    Dialect(
        "func",
        isolated={"func.func"},
        variadic=(),
        required={"callee", "value"},
        declarations={"func.func": {"sym_visibility": '"private"'}},
    ),
    Dialect("index", variadic=(), required={"value", "pred"}),
    Dialect("math", variadic=()),
    Dialect(
        "memref",
        isolated=(),
        variadic=(),
        required={*_SLICES, *_RESHAPES, "name", "type", "kind", "permutation"},
    ),
    Dialect("spirv", jump="spirv.Branch", poison="spirv.Undef"),
    Dialect(
        "tensor",
        isolated=(),
        variadic={"tensor.concat"},
        required={*_SLICES, *_RESHAPES, "static_low", "static_high", "dim"},
    ),
    Dialect(
        "vector",
        isolated=(),
        variadic={"vector.transfer_read", "vector.transfer_write"},
        required={"permutation_map", "in_bounds", "static_position", "kind", "indexing_maps"},
    ),
)
