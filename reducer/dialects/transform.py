"""Scripts that transform the rest of the module, and must go on fitting it."""

from reducer.dialects.dialect import Dialect

# Without these a script would take every operation, and fail on the first of another kind.
_SELECTORS = {"ops", "op_name", "op_names", "interface", "op_attrs"}
_SIZES = (
    *("tile_sizes", "static_tile_sizes", "static_sizes", "scalable_sizes"),
    *("num_threads", "static_num_threads", "static_vector_sizes"),
)
_PERMUTATIONS = ("interchange", "iterator_interchange")

DIALECT = Dialect(
    "transform",
    required={*_SELECTORS, *_SIZES, "failure_propagation_mode"},
    keywords={*_SELECTORS, "pass_name", "options", "dialect_name", "copy_back_op"},
    per_loop=dict.fromkeys(_SIZES, False) | dict.fromkeys(_PERMUTATIONS, True),
)
