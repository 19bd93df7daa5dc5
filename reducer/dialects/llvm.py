"""The LLVM dialect, whose functions have a type of their own."""

import re

from reducer.dialects.arith import constant_named
from reducer.dialects.dialect import Dialect, FunctionTypes
from reducer.ir.text import end_of_type, split_list
from reducer.ir.tree import Operation, Value

_PREFIX = "!llvm.func<"
# Inside an LLVM type, the dialect's other types go without their prefix.
_SHORTENED = re.compile(r"^(?=ptr|struct|array|vec<|func|token|metadata|target)")


class _FunctionTypes(FunctionTypes):
    most_results = 1

    def split(self, text: str) -> tuple[list[str], list[str]] | None:
        if not text.startswith(_PREFIX):
            return None
        end = end_of_type(text, len(_PREFIX))
        result, inputs = text[len(_PREFIX) : end], split_list(text[end:-1].strip()[1:-1])
        return (
            [_SHORTENED.sub("!llvm.", type_) for type_ in inputs if type_ != "..."],
            [] if result == "void" else [_SHORTENED.sub("!llvm.", result)],
        )

    def join(self, old_text: str, inputs: list[str], results: list[str]) -> str:
        listed = ", ".join([*inputs, "..."] if old_text.endswith("...)>") else inputs)
        return f"{_PREFIX}{results[0] if results else 'void'} ({listed})>"


def _constant(value: Value) -> Operation | None:
    if value.type.startswith("!llvm."):
        return Operation("llvm.mlir.zero", (value,))
    return constant_named("llvm.mlir.constant", value)


DIALECT = Dialect(
    "llvm",
    isolated=(),
    variadic=(),
    required={
        *("value", "predicate", "position", "elem_type", "rawConstantIndices", "callee"),
        *("global_name", "global_type", "op_bundle_sizes", "case_values", "mask"),
        # These have defaults, which the compiler puts back.
        *("CConv", "TailCallKind", "linkage", "visibility_", "unnamed_addr", "ordering"),
        *("noWrapFlags", "addr_space"),
    },
    keywords={"intrin", "constraints", "passthrough", "syncscope", "op_bundle_tags"},
    declarations={"llvm.func": {"linkage": "#llvm.linkage<external>"}},
    function_types=_FunctionTypes(),
    jump="llvm.br",
    constant=_constant,
    poison="llvm.mlir.poison",
)
