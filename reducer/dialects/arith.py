"""Arithmetic, and the constants of the builtin types."""

from reducer.dialects.dialect import Dialect
from reducer.ir.literals import number_attribute
from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped


def one(type_: str) -> str | None:
    """Return the attribute that is 1 in a type. Zero would fold more, and divide by zero."""
    shape = shaped(type_)
    if shape and (shape.kind == "memref" or "?" in shape.extents):
        return None
    if (shape.element if shape else type_).startswith(("si", "ui", "complex")):
        return None  # arith has no constants of these.
    # As an index, only zero is always in bounds.
    return number_attribute(type_, int(type_ != "index"))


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
