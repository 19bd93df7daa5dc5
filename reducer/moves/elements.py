import functools
import math
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.grammar import parse, replaced
from reducer.ir.shapes import reshaped
from reducer.ir.tree import Operation
from reducer.ir.types import Shaped, any_shaped
from reducer.odds import UNLIKELY


def elements(view: View) -> Iterator[Edit]:
    """Drop the operands that a shape or a tuple counts, and shrink that type."""
    for op in view.operations:
        yield from _fields(op)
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


def _fields(op: Operation) -> Iterator[Edit]:
    """A tuple in an attribute may describe the last operands, as that of a variadic call does."""
    types = [value.type for value in op.operands]
    for text in (*op.properties.values(), *op.attributes.values()):
        for group in parse(text).groups() if "tuple<" in text else ():
            count = len(group.items)
            if group.head == "tuple" and count > 1 and types[-count:] == group.items:
                shorter = group.with_items(group.items[:1])
                yield Edit(
                    op,
                    "fields",
                    count,
                    UNLIKELY,
                    drop_operands={op: range(len(types) - count + 1, len(types))},
                    respell=functools.partial(replaced, old=str(group), new=shorter),
                    drops_optional=True,
                )


def _count(extents: tuple[str, ...]) -> int:
    return math.prod(map(int, extents))


def _with_extents(old: tuple[str, ...], new: tuple[str, ...], shape: Shaped) -> Shaped:
    return shape._replace(extents=new) if shape.extents == old else shape
