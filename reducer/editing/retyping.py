"""Changes a type in one value, and in all the values that must agree with it."""

from collections.abc import Iterator
from typing import NamedTuple

from reducer.editing.index import ModuleIndex, is_function
from reducer.editing.producers import is_constant
from reducer.ir.grammar import replaced
from reducer.ir.literals import number_attribute
from reducer.ir.tree import Attributes, Operation, Value


class Retyping(NamedTuple):
    types: dict[Value, str]
    attributes: dict[Operation, Attributes]
    """The changes to each operation that has one of the values. Most have none."""


def retyping(
    view: ModuleIndex, start: Value, old: str, new: str, border: Operation | None = None
) -> Retyping:
    """Replace `old` by `new` in a value's type, and follow the dataflow up to `border`.

    `old` may be a whole type, an element type or a layout. An operation is taken to need the
    same change wherever it has that part.
    """
    found = Retyping({}, {})
    pending: list[Value | Operation] = [start]
    while pending:
        one = pending.pop()
        if isinstance(one, Operation):
            if one is not border and one not in found.attributes and _ties_types(view, one):
                found.attributes[one] = _changed_attributes(one, old, new)
                pending += _neighbours(view, one)
        elif one not in found.types and (type_ := replaced(one.type, old, new)) != one.type:
            found.types[one] = type_
            pending += [view.definer.get(one) or view.owner[one], *view.users.get(one, ())]
    return found


def _ties_types(view: ModuleIndex, op: Operation) -> bool:
    """The arguments of a function that has no callers and no branches change one by one."""
    return not is_function(op) or len(op.blocks) != 1 or op in view.symbol_users


def _neighbours(view: ModuleIndex, op: Operation) -> Iterator[Value | Operation]:
    parent = view.parent.get(op)
    if parent and op in view.terminators:
        yield parent
        if not _ties_types(view, parent):
            return
    yield from (*op.operands, *op.results)
    yield from (*view.symbols_named.get(op, ()), *view.symbol_users.get(op, ()))
    for block in op.blocks:
        yield from block.arguments
        yield from (last for last in block.operations[-1:] if last in view.terminators)


def _changed_attributes(op: Operation, old: str, new: str) -> dict[str, str]:
    if is_constant(op) and (one := number_attribute(replaced(op.results[0].type, old, new), 1)):
        # The old number may not fit the new type.
        return {"value": one}
    return {
        name: changed
        for name, text in (*op.properties.items(), *op.attributes.items())
        # The type of a number such as an alignment has nothing to do with the values.
        if not text[:1].isdecimal() and (changed := replaced(text, old, new)) != text
    }
