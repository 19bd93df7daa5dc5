"""Spells a small whole number in any builtin type."""

import re

from reducer.ir.text import end_of_group
from reducer.ir.types import shaped

_INTEGER = re.compile(r"[su]?i\d+|index")
_FLOAT = re.compile(r"[bt]?f\d\w*")


def is_integer(type_: str) -> bool:
    """Say whether a type is a builtin integer or `index`."""
    return bool(_INTEGER.fullmatch(type_))


def is_float(type_: str) -> bool:
    return bool(_FLOAT.fullmatch(type_))


def literal(element: str, number: int) -> str | None:
    """Return `1`, `1.0` or `(1.0,1.0)`, or None for a type that holds no numbers."""
    if element.startswith("complex<"):
        part = literal(element[len("complex<") : -1], number)
        return part and f"({part},{part})"
    if is_float(element):
        return f"{number}.0"
    return str(number) if is_integer(element) else None


def number_attribute(type_: str, number: int) -> str | None:
    """Return `1 : i32`, or a splat for a shaped type."""
    shape = shaped(type_)
    text = literal(shape.element if shape else type_, number)
    return text and (f"dense<{text}> : {type_}" if shape else f"{text} : {type_}")


def splat(attribute: str, number: int = 1) -> str | None:
    """Return a splat in place of `dense<...>` or `dense_resource<...>`, for numbers only."""
    if not attribute.startswith(("dense<", "dense_resource<")):
        return None
    type_ = attribute[end_of_group(attribute, attribute.index("<")) :].lstrip(" :")
    shape = shaped(type_)
    return number_attribute(type_, number) if shape and "0" not in shape.extents else None
