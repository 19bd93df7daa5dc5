"""Arithmetic, and the constants of the builtin types."""

import re

from reducer.dialects.dialect import Dialect
from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped

_INTEGER = re.compile(r"i\d+|index")
_FLOAT = re.compile(r"(?:b|t)?f\d\w*")


def one(type_: str) -> str | None:
    """Return the attribute that is 1 in a type. Zero would fold more, and divide by zero."""
    shape = shaped(type_)
    if shape and (shape.kind == "memref" or "?" in shape.extents):
        return None
    element = shape.element if shape else type_
    number = "1.0" if _FLOAT.fullmatch(element) else "1" if _INTEGER.fullmatch(element) else None
    if number is None:
        return None
    # As an index, only zero is always in bounds.
    return (
        f"dense<{number}> : {type_}" if shape else f"{0 if type_ == 'index' else number} : {type_}"
    )


def constant_named(name: str, value: Value) -> Operation | None:
    attribute = one(value.type)
    # Every LLVM version accepts a property among the attributes.
    return Operation(name, (value,), attributes={"value": attribute}) if attribute else None


DIALECT = Dialect(
    "arith",
    variadic=(),
    required={"value", "predicate"},
    constant=lambda value: constant_named("arith.constant", value),
)
