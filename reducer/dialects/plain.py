"""Dialects that have traits and no code."""

import re

from reducer.dialects.dialect import Dialect, Mangling

BUILTIN = Dialect(
    "builtin",
    isolated=(),
    variadic={"builtin.unrealized_conversion_cast"},
)
CF = Dialect("cf", variadic=(), required={"case_values", "msg"}, jump="cf.br")
FIR = Dialect(
    "fir",
    jump="cf.br",
    keywords={"linkName", "fir.defaultkind", "fir.kindmap"},
    # Upper-case letters separate the parts. Two underscores start one of Flang's own.
    mangling=Mangling("_Q", re.compile(r"(?<=[A-Z.])[a-z][a-z\d_]*+")),
)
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
TORCH = Dialect("torch", keywords={"name", "value"})
VECTOR = Dialect(
    "vector",
    isolated=(),
    variadic={"vector.transfer_read", "vector.transfer_write"},
    required={"permutation_map", "in_bounds", "static_position", "kind", "indexing_maps"},
    keywords={"iterator_types"},
)
