import functools
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.spelling import shaped_types
from reducer.editing.view import View
from reducer.ir.grammar import parse, replaced
from reducer.ir.layouts import without_offsets
from reducer.ir.shapes import reshaped
from reducer.ir.types import BUILTIN_SHAPED, Shaped


def plain_types(view: View) -> Iterator[Edit]:
    """Drop layouts, encodings and memory spaces, make extents static, and vectors scalars."""
    shapes = [shape for shape in shaped_types(view) if shape.kind in BUILTIN_SHAPED]
    for extra in dict.fromkeys(extra for shape in shapes for extra in shape.extras):
        change = functools.partial(_without, extra)
        yield Edit(kind="extra", detail=extra, respell=functools.partial(reshaped, change=change))
    if any(without_offsets(extra) != extra for shape in shapes for extra in shape.extras):
        yield Edit(kind="offset", respell=without_offsets)
    if any("?" in shape.extents for shape in shapes):
        yield Edit(kind="static", respell=functools.partial(reshaped, change=_static))
    for shape in shapes:
        if shape.kind == "vector" and set(shape.extents) == {"1"} and "vector" not in view.dialects:
            respell = functools.partial(_scalar, shape)
            yield Edit(kind="scalar", detail=str(shape), respell=respell)


def _scalar(vector: Shaped, text: str) -> str:
    is_constant = text.startswith("dense<") and text.endswith(f" : {vector}")
    if is_constant and (constant := parse(text).group):
        number = ",".join(constant.items)
        return number if vector.element == "i1" else f"{number} : {vector.element}"
    return replaced(text, str(vector), vector.element)


def _without(extra: str, shape: Shaped) -> Shaped:
    return shape._replace(extras=tuple(one for one in shape.extras if one != extra))


def _static(shape: Shaped) -> Shaped:
    return shape._replace(extents=tuple(extent.replace("?", "1") for extent in shape.extents))
