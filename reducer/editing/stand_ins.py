"""Materializes a barrier: the values that are used and no longer defined."""

from collections.abc import Sequence

from reducer.dialects import dialect_of
from reducer.edit import StandIn
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value

BARRIER = "reducer.barrier"
CAST = "builtin.unrealized_conversion_cast"


class StandInValue(Value):
    """A value that we made up. As a function's argument, it goes with its last use."""

    __slots__ = ()


class Unrepairable(Exception):
    """The edit cannot be made into a module that is whole."""


def materialize(values: Sequence[Value], form: StandIn, view: View) -> list[Operation]:
    """Return operations that define the values. What has no other form becomes a cast."""
    if form is StandIn.POISON:
        name = dialect_of(view.dialects[0]).poison
        return [Operation(name, (value,)) for value in values]
    constants = {v: _constant(v, view) for v in values} if form is StandIn.CONSTANT else {}
    operations = list(filter(None, constants.values()))
    if rest := tuple(value for value in values if not constants.get(value)):
        if view.settings.defined:
            raise Unrepairable
        operations.append(Operation(BARRIER if form is StandIn.BARRIER else CAST, rest))
    return operations


def _constant(value: Value, view: View) -> Operation | None:
    makers = [dialect_of(name).constant for name in (*view.dialects, "arith")]
    return next(filter(None, (make(value) for make in makers if make)), None)
