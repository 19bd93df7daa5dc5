from collections.abc import Iterator, Sequence
from dataclasses import replace

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.definedness import writes
from reducer.editing.functions import functions
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value, walk
from reducer.ir.types import Shaped, shaped

_FRACTIONS = (4, 6, 2, 7, 5, 3, 1)


def return_element(view: View) -> Iterator[Edit]:
    """With --defined, return an element of an earlier buffer or tensor, and delete the rest."""
    for function in functions(view) if view.context.policy.runs_program else ():
        if len(function.op.blocks) != 1 or len(function.results) != 1 or not function.returns:
            continue
        *body, last = function.op.blocks[0].operations
        points = [
            (at, value, shape)
            for at, op in enumerate(body[:-2])
            for value in _produced(op)[-1:]
            if (shape := shaped(value.type)) and [shape.element] == function.results
        ]
        for at, value, shape in (points[len(points) * n // 8] for n in _FRACTIONS if points):
            # The first element is often padding, the middle one seldom.
            for place in ("middle", "first"):
                if not (reading := _reading(view, value, shape, place)):
                    continue
                ending = [*reading, replace(last, operands=reading[-1].results)]
                yield Edit(body[at], detail=place, erase=body[at + 1 :], rewrite={last: ending})


def _produced(op: Operation) -> list[Value]:
    if op.results and op.operands and op.results[0].type.startswith("tensor"):
        return [op.results[0]]
    local = {value for one in walk([op]) for value in one.results}
    return [
        value
        for one in walk([op])
        for index, value in enumerate(one.operands)
        if value not in local and writes(one, index)
    ]


def _reading(view: View, source: Value, shape: Shaped, place: str) -> Sequence[Operation]:
    indices = [int(n) // 2 if place == "middle" and n.isdecimal() else 0 for n in shape.extents]
    dialects = map(dialect_of, (*view.dialects, shape.kind))
    readings = (one.read_element(source, indices, Value(shape.element)) for one in dialects)
    return min(filter(None, readings), key=len, default=())
