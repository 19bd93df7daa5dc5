"""Materializes a barrier: the values that are used and no longer defined."""

from collections.abc import Sequence
from dataclasses import replace

from reducer.dialects import dialect_of
from reducer.dialects.arith import one
from reducer.edit import StandIn
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped

BARRIER = "reducer.barrier"
CAST = "builtin.unrealized_conversion_cast"


class StandInValue(Value):
    """A value that we made up. As a function's argument, it goes with its last use."""

    __slots__ = ()


class Unrepairable(Exception):
    """The edit cannot be made into a module that is whole."""


class Materializer:
    def __init__(self, view: View, form: StandIn) -> None:
        self._view, self._form = view, form
        self._globals: list[Operation] = []
        self._names = view.free_names()

    def define(self, values: Sequence[Value]) -> list[Operation]:
        """Return operations that define the values. What has no other form becomes a cast."""
        if self._form is StandIn.POISON:
            return [Operation(dialect_of(self._view.dialects[0]).poison, (v,)) for v in values]
        constants = {v: self._constant(v) for v in values if self._form is StandIn.CONSTANT}
        operations = list(filter(None, constants.values()))
        if rest := tuple(value for value in values if not constants.get(value)):
            if self._view.settings.defined:
                raise Unrepairable
            operations.append(Operation(BARRIER if self._form is StandIn.BARRIER else CAST, rest))
        return operations

    def with_globals(self, module: Operation) -> Operation:
        """Add the globals that stand-ins inside this module refer to."""
        if not self._globals:
            return module
        (body,), added, self._globals = module.blocks, self._globals, []
        return replace(module, regions=((replace(body, operations=(*added, *body.operations)),),))

    def _constant(self, value: Value) -> Operation | None:
        shape = shaped(value.type)
        if self._view.settings.defined and shape and shape.kind == "memref" and not shape.extras:
            contents = one(str(shape._replace(kind="tensor")))
            return self._global(value, contents) if contents else None
        makers = [dialect_of(name).constant for name in (*self._view.dialects, "arith")]
        return next(filter(None, (make(value) for make in makers if make)), None)

    def _global(self, value: Value, contents: str) -> Operation:
        name = next(self._names)
        attributes = {"initial_value": contents, "sym_name": f'"{name}"', "type": value.type}
        self._globals.append(Operation("memref.global", attributes=attributes))
        return Operation("memref.get_global", (value,), attributes={"name": f"@{name}"})
