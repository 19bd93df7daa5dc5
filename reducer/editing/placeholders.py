"""Materializes a barrier: the values that are used and no longer defined."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from reducer.dialects import dialect_of
from reducer.edit import Placeholder
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value

BARRIER = "reducer.barrier"
CAST = "builtin.unrealized_conversion_cast"


class PlaceholderValue(Value):
    """A value that we made up. As a function's argument, it goes with its last use."""

    __slots__ = ()


class Unrepairable(Exception):
    """The edit cannot be made into a module that is whole."""


class Materializer:
    def __init__(self, view: View, form: Placeholder) -> None:
        self._view, self._form = view, form
        self._globals: list[Operation] = []
        self._names = view.free_names()

    def define(self, values: Sequence[Value]) -> list[Operation]:
        """Return operations that define the values. What has no other form becomes a cast."""
        if self._form is Placeholder.POISON:
            return [Operation(dialect_of(self._view.dialects[0]).poison, (v,)) for v in values]
        constants = {v: self._constant(v) for v in values if self._form is Placeholder.CONSTANT}
        operations = list(filter(None, constants.values()))
        if rest := tuple(value for value in values if not constants.get(value)):
            if self._view.context.policy.runs_program:
                raise Unrepairable
            operations.append(
                Operation(BARRIER if self._form is Placeholder.BARRIER else CAST, rest)
            )
        return operations

    def with_globals(self, module: Operation) -> Operation:
        """Add the globals that placeholders inside this module refer to."""
        if not self._globals:
            return module
        (body,), added, self._globals = module.blocks, self._globals, []
        return replace(module, regions=((replace(body, operations=(*added, *body.operations)),),))

    def _constant(self, value: Value) -> Operation | None:
        if pair := self._view.context.policy.global_for(self._next_name, value):
            self._globals.append(pair[0])
            del self._next_name
            return pair[1]
        made = (dialect_of(name).constant(value) for name in (*self._view.dialects, "arith"))
        return next(filter(None, made), None)

    @cached_property
    def _next_name(self) -> str:
        return next(self._names)
