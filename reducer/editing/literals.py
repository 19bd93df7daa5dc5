"""The simplest literal of an attribute's type."""

from reducer.ir.text import end_of_group
from reducer.ir.types import shaped


def splat(attribute: str, number: int = 1) -> str | None:
    """Return a splat in place of `dense<...>` or `dense_resource<...>`, for numbers only."""
    if not attribute.startswith(("dense<", "dense_resource<")):
        return None
    type_ = attribute[end_of_group(attribute, attribute.index("<")) :].lstrip(" :")
    shape = shaped(type_)
    if not shape or "0" in shape.extents or shape.element.startswith("!"):
        return None
    part = literal(shape.element.removeprefix("complex<"), number)
    return f"dense<{f'({part},{part})' if shape.element.startswith('complex') else part}> : {type_}"


def literal(type_: str, number: int) -> str:
    return str(number) if type_.startswith(("i", "si", "ui")) else f"{number}.0"
