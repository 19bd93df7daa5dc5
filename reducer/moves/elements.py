import functools
import math
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.shapes import any_shaped, reshaped
from reducer.ir.types import Shaped


def elements(view: View) -> Iterator[Edit]:
    """Drop the operands of an operation whose result's shape counts them, and shrink that shape."""
    for op in view.operations:
        count = len(op.operands)
        shape = any_shaped(op.results[0].type) if count > 1 and len(op.results) == 1 else None
        if not shape or {value.type for value in op.operands} != {shape.element}:
            continue
        if not all(map(str.isdecimal, shape.extents)) or _count(shape.extents) != count:
            continue
        axis = next(at for at, extent in enumerate(shape.extents) if extent != "1")
        halved = (
            *shape.extents[:axis],
            str(int(shape.extents[axis]) // 2),
            *shape.extents[axis + 1 :],
        )
        for extents in dict.fromkeys((("1",) * len(halved), halved)):
            change = functools.partial(_with_extents, shape.extents, extents)
            yield Edit(
                op,
                "one" if _count(extents) == 1 else "half",
                count,
                drop_operands={op: range(_count(extents), count)},
                respell=functools.partial(reshaped, change=change),
                exclusive_with=("elements", shape.extents),
                drops_optional=True,
            )


def _count(extents: tuple[str, ...]) -> int:
    return math.prod(map(int, extents))


def _with_extents(old: tuple[str, ...], new: tuple[str, ...], shape: Shaped) -> Shaped:
    return shape._replace(extents=new) if shape.extents == old else shape
