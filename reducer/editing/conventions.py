"""What the input shows to be normal in its dialects: its arguments, results and placeholders.

A result should be a program that the input's own front end could have produced. Nothing here is
computed until it is asked for, and then once.
"""

import functools
from collections.abc import Sequence
from functools import cached_property

from reducer.dialects import dialect_of
from reducer.editing.constant_operands import ConstantOperands
from reducer.editing.consumers import Consumers
from reducer.editing.convention_check import ConventionCheck
from reducer.editing.functions import functions
from reducer.editing.index import AddedOperation, ModuleIndex
from reducer.editing.producers import Producers, is_artificial
from reducer.editing.regularities import family
from reducer.editing.required_contents import RequiredContents
from reducer.editing.single_use import single_use_kinds
from reducer.editing.zeros import NonzeroOperands
from reducer.ir.tree import Operation, Value


class Conventions:
    """A kind of function is the name of its operation, or None for the module's own level."""

    def __init__(self, original: ModuleIndex, checks_edits: bool = True) -> None:
        self.original = original
        self.nonzero = NonzeroOperands(original)
        self.constants = ConstantOperands(original)
        self.check = (
            ConventionCheck(original, self.nonzero, self.constants) if checks_edits else None
        )
        self.contents = RequiredContents(original)
        self._producers: dict[str | None, Producers] = {}
        self._consumers: dict[str, Consumers] = {}

    def takes(self, kind: str | None, type_: str) -> bool:
        """Say whether functions of this kind have arguments like the type."""
        return (kind, family(type_)) in self._argument_families

    @cached_property
    def _argument_families(self) -> set[tuple[str, str]]:
        return {
            (function.op.name, family(type_))
            for function in functions(self.original)
            for type_ in (*function.inputs, *(value.type for value in function.arguments))
        }

    @cached_property
    def result_families(self) -> set[str]:
        return {family(type_) for one in functions(self.original) for type_ in one.results}

    @cached_property
    def used_by_other_dialects(self) -> set[str]:
        """The names of the operations whose results another dialect's operations use."""
        view = self.original
        uses = ((view.definer.get(value), op) for op in view.operations for value in op.operands)
        return {one.name for one, user in uses if one and one.dialect != user.dialect}

    def producers(self, kind: str | None) -> Producers:
        if kind not in self._producers:
            takes = functools.partial(self.takes, kind)
            self._producers[kind] = Producers(self.original, self._operations_in(kind), takes)
        return self._producers[kind]

    def consumers(self, kind: str) -> Consumers:
        if kind not in self._consumers:
            self._consumers[kind] = Consumers(self.original, self._operations_in(kind))
        return self._consumers[kind]

    def _operations_in(self, kind: str | None) -> list[Operation]:
        return [op for op in self.original.operations if self.original.function_kind(op) == kind]

    def fixes_signature(self, function: Operation) -> bool:
        """Say whether this is a library's function: only declared, and under the input's name."""
        return self.check is not None and function.get("sym_name") in self._library_names

    @cached_property
    def _library_names(self) -> set[str]:
        declared = (one.op.get("sym_name") for one in functions(self.original) if not one.has_body)
        # A name of one letter is never shortened, so keeping it shows nothing.
        return {name for name in declared if name and len(name.strip('"')) > 1}

    def may_return(self, kind: str) -> bool:
        """Say whether such functions have results, as kernels do not. A dialect's file knows."""
        return dialect_of(kind).variadic is not None or kind in self._kinds_with_results

    @cached_property
    def _kinds_with_results(self) -> set[str]:
        return {function.op.name for function in functions(self.original) if function.results}

    def foreign_returns(self, view: ModuleIndex) -> list[Operation]:
        """Return the returns with operands, in functions of a kind that has no results."""
        return [
            last
            for function in functions(view)
            if function.results and not self.may_return(function.op.name)
            for last in function.returns
        ]

    def has_signature(self, op: Operation, operands: Sequence[Value]) -> bool:
        """Say whether the input has this operation with operands of these types."""
        return not op.regions and _signature(op, operands) in self._signatures

    @cached_property
    def _signatures(self) -> set[tuple[str, ...]]:
        return {_signature(op, op.operands) for op in self.original.operations}

    @cached_property
    def single_use_kinds(self) -> set[str]:
        return single_use_kinds(self.original)

    def foreign_arguments(self, view: ModuleIndex) -> list[Value]:
        """Return the arguments of a kind that no such function of the input has."""
        if view is self.original:
            return []
        return [
            value
            for function in functions(view)
            for value in function.arguments
            if not self.takes(function.op.name, value.type)
        ]

    def foreign_operations(self, view: ModuleIndex) -> list[Operation]:
        """Return the casts and poison values that are not the input's."""
        return [
            op
            for op in view.operations
            if is_artificial(op)
            and (isinstance(op, AddedOperation) or _form(op) not in self._artificial_forms)
        ]

    @cached_property
    def _artificial_forms(self) -> set[tuple[str, bool]]:
        return {_form(op) for op in self.original.operations if is_artificial(op)}

    def count_foreign(self, view: ModuleIndex) -> int:
        kinds = self.foreign_arguments, self.foreign_operations, self.foreign_returns
        return sum(len(foreign(view)) for foreign in kinds)


def _signature(op: Operation, operands: Sequence[Value]) -> tuple[str, ...]:
    return op.name, *[value.type for value in (*operands, *op.results)]


def _form(op: Operation) -> tuple[str, bool]:
    return op.name, bool(op.operands)
