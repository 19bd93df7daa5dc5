"""Defines the values that are still used once their definitions are gone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from reducer.dialects import dialect_of
from reducer.edit import Placeholder
from reducer.editing.index import MODULE, AddedOperation, is_function
from reducer.editing.producers import CAST, FreeArguments, Recipe, is_constant
from reducer.editing.view import View
from reducer.ir.names import renamed
from reducer.ir.tree import Operation, Value

BARRIER = "reducer.barrier"


class PlaceholderValue(Value):
    """A value that we made up. As a function's argument, it goes with its last use."""

    __slots__ = ()


class Unrepairable(Exception):
    """The edit cannot be made into a valid module."""


class Definitions:
    """What one isolated region gains: arguments, and operations at its start."""

    def __init__(
        self, kind: str | None, present: Sequence[Value], is_function: bool, may_grow: bool
    ) -> None:
        self.kind, self.is_function = kind, is_function
        self.arguments: list[Value] = []
        self.operations: list[Operation] = []
        self.present = {value.type: value for value in reversed(present)}
        self.available = FreeArguments(frozenset(self.present), may_grow)
        self.shared: dict[tuple[str, object], Value] = {}


class Materializer:
    def __init__(self, view: View, form: Placeholder, erased: Collection[object]) -> None:
        self._view, self._form, self._context = view, form, view.context
        self._erased = erased
        self._globals: list[Operation] = []
        self._names = view.free_names()

    def define(self, values: Mapping[Value, Value], into: Definitions) -> None:
        """Define each placeholder, which is listed under the value that it replaces."""
        left = [new for old, new in values.items() if not self._define(old, new, into)]
        if left and (self._context.natural or self._context.policy.runs_program):
            raise Unrepairable
        if left:
            name = BARRIER if self._form is Placeholder.BARRIER else CAST
            into.operations.append(AddedOperation(name, tuple(left)))

    def with_globals(self, module: Operation) -> Operation:
        """Add the globals that placeholders refer to, if this is a module of any dialect."""
        if not self._globals or len(module.blocks) != 1:
            return module
        if module.name != MODULE and not any(map(is_function, module.blocks[0].operations)):
            return module
        (body,), added, self._globals = module.blocks, self._globals, []
        return replace(module, regions=((replace(body, operations=(*added, *body.operations)),),))

    def _define(self, old: Value, new: Value, into: Definitions) -> bool:
        context, form = self._context, self._form
        if old.type == new.type and (constant := self._required_constant(old)):
            into.operations.append(_copy(constant, (new,)))
            return True
        # A compiler that goes all the way to machine code cannot lower a cast.
        avoids_cast = form is not Placeholder.ARGUMENT or not into.is_function
        if context.natural or (context.ends_natural and avoids_cast):
            return self._like_the_input(old, new, into)
        if into.available.may_grow:
            into.arguments.append(new)
            return True
        made = None
        if form is Placeholder.POISON:
            made = Operation(dialect_of(self._view.dialects[0]).poison, (new,))
        elif form is Placeholder.CONSTANT:
            made = self._constant(new)
        into.operations += [_copy(made, made.results)] if made else []
        return bool(made)

    def _required_constant(self, value: Value) -> Operation | None:
        conventions, source = self._context.conventions, self._view.definer.get(value)
        if not (conventions and self._context.ends_natural and source and is_constant(source)):
            return None
        users = (user for user in self._view.users.get(value, ()) if user not in self._erased)
        return source if any(conventions.constants.include(op, value) for op in users) else None

    def _constant(self, value: Value) -> Operation | None:
        if pair := self._context.policy.global_for(self._next_name, value):
            self._globals.append(pair[0])
            del self._next_name
            return pair[1]
        made = (dialect_of(name).constant(value) for name in (*self._view.dialects, "arith"))
        return next(filter(None, made), None)

    @cached_property
    def _next_name(self) -> str:
        return next(self._names)

    def _like_the_input(self, old: Value, new: Value, into: Definitions) -> bool:
        conventions = self._context.conventions
        assert conventions
        producers = conventions.producers(into.kind)
        is_opaque = self._form is Placeholder.OPAQUE
        source = conventions.original.definer.get(old) if is_opaque else None
        if source and is_constant(source) and old.type == new.type and producers.can_copy(source):
            self._build(Recipe(new.type, source), new, into)
            return True
        recipe = producers.cheapest(new.type, into.available, is_opaque, is_operand=False)
        recipe = recipe or producers.cheapest(new.type, into.available, is_operand=False)
        if not recipe:
            return False
        users = dict.fromkeys(self._view.users.get(old, ())) if new.type == "index" else ()
        avoids_zero = any(
            operand is old and conventions.nonzero.include(user, position)
            for user in users
            for position, operand in enumerate(user.operands)
        )
        self._build(recipe, new, into, avoids_zero)
        return True

    def _build(
        self, recipe: Recipe, value: Value, into: Definitions, avoids_zero: bool = False
    ) -> None:
        conventions, template = self._context.conventions, recipe.template
        assert conventions
        if not template:
            into.arguments.append(value)
            return
        if avoids_zero and template.get("value") == "0 : index":
            template = template.updated({"value": "1 : index"})
        operands = tuple(
            self._constant_of(template, position, into)
            or self._operand(one, into, conventions.nonzero.include(template, position))
            for position, one in enumerate(recipe.operands)
        )
        if symbol := conventions.producers(into.kind).symbol_of(template):
            template = self._naming(symbol, template)
        results = [Value(result.type) for result in template.results]
        results[recipe.result] = value
        into.operations.append(_copy(template, tuple(results), operands))

    def _constant_of(self, template: Operation, position: int, into: Definitions) -> Value | None:
        """Copy the constant that an operation of the input has where it always has one."""
        conventions, old = self._context.conventions, template.operands[position]
        source = conventions and conventions.original.definer.get(old)
        if not (conventions and source and conventions.constants.include(template, old)):
            return None
        if (key := (old.type, source)) not in into.shared:
            into.shared[key] = PlaceholderValue(old.type)
            into.operations.append(_copy(source, (into.shared[key],)))
        return into.shared[key]

    def _operand(self, recipe: Recipe, into: Definitions, avoids_zero: bool) -> Value:
        if recipe.type in into.present:
            return into.present[recipe.type]
        key = recipe.type, (recipe.template and recipe.template.name, avoids_zero)
        if key not in into.shared:
            value = PlaceholderValue(recipe.type)
            self._build(recipe, value, into, avoids_zero)
            into.shared[key] = value
        return into.shared[key]

    def _naming(self, symbol: Operation, user: Operation) -> Operation:
        """Make an operation refer to a symbol of the input, which is put back if it is gone."""
        kept = self._view.by_uid.get(symbol.uid)
        if kept and kept not in self._erased:
            name = kept.get("sym_name")
        else:
            name = f'"{next(self._names)}"'
            self._globals.append(_copy(symbol.updated({"sym_name": name}), ()))
        entries = (*user.properties.items(), *user.attributes.items())
        new = {(symbol.get("sym_name") or "").strip('"'): (name or "").strip('"')}
        return user.updated({key: renamed(text, new) for key, text in entries})


def _copy(op: Operation, results: tuple[Value, ...], operands: tuple[Value, ...] = ()) -> Operation:
    return AddedOperation(op.name, results, operands, op.properties, op.attributes, op.regions)
