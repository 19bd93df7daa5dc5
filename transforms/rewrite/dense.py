"""Reshapes and transposes the text of a dense constant."""

import math
import re
from collections.abc import Sequence

from transforms.rewrite.constants import attribute_of
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import ranked, shape_of
from transforms.rewrite.view import Value
from transforms.syntax.types import bit_width

# Real numbers only: no complex ones, and no strings.
_DENSE = re.compile(r"""dense<([^()>"]+|"0x\w+")> : """)


def rearranged(
    rewriter: Rewriter, value: Value, type_: str, order: Sequence[int] = ()
) -> Value | None:
    """Return a constant's elements in another shape, after putting its axes in an order."""
    dense = _DENSE.match(attribute_of(value))
    if not dense or not all(shape_of(type_)):
        return None
    text, shape = dense[1], [extent or 0 for extent in shape_of(value.type)]
    if text.startswith("["):
        items = re.findall(r"[^\[\],\s]+", text)
        # The reader does not count the elements of a long list.
        if len(items) != math.prod(shape):
            return None
        items = _transposed(items, shape, order)
        for extent in filter(None, reversed(shape_of(type_))):
            items = [f"[{', '.join(items[n : n + extent])}]" for n in range(0, len(items), extent)]
        text = items[0]
    elif text.startswith('"') and order:
        digits, element = text[3:-1], ranked(type_).element
        width = (64 if element == "index" else bit_width(element)) // 4
        # Narrow elements share bytes, and a splat holds only one.
        if width < 2 or len(digits) != width * math.prod(shape):
            return None
        items = [digits[n : n + width] for n in range(0, len(digits), width)]
        text = f'"0x{"".join(_transposed(items, shape, order))}"'
    return rewriter.constant(f"dense<{text}> : {type_}", type_)


def _transposed(items: list[str], shape: Sequence[int], order: Sequence[int]) -> list[str]:
    if not order:
        return items
    places = [0]
    for axis in order:
        stride = math.prod(shape[axis + 1 :])
        places = [place + step * stride for place in places for step in range(shape[axis])]
    return [items[place] for place in places]
