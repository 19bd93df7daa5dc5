"""Functions of any dialect, recognized by their type, and their call sites."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.dialects.dialect import reordered
from reducer.editing.index import ModuleIndex
from reducer.ir.text import split_list
from reducer.ir.tree import Operation, Region, Value


@dataclass(frozen=True)
class FunctionOp:
    op: Operation
    inputs: list[str]
    results: list[str]

    @property
    def has_body(self) -> bool:
        return bool(self.op.regions and self.op.regions[0])

    @property
    def arguments(self) -> tuple[Value, ...]:
        """A kernel's entry block has further arguments, which are not in its type."""
        return self.op.regions[0][0].arguments[: len(self.inputs)] if self.has_body else ()

    @property
    def returns(self) -> list[Operation]:
        """The terminators that leave the function with its results."""
        return [
            last
            for block in (self.op.regions[0] if self.has_body else ())
            for last in block.operations[-1:]
            if not last.successors
            and len(last.operands) == len(self.results)
            and not has_trait(last.name, Trait.NO_RETURN)
        ]

    def first_argument_of(self, call: Operation) -> int | None:
        """Return where the arguments start among a call's or a launch's operands."""
        types, count = [value.type for value in call.operands], len(self.inputs)
        starts = range(len(types) - count, -1, -1)
        return next((at for at in starts if types[at : at + count] == self.inputs), None)

    def with_body(self, body: Region) -> Operation:
        """Return the function with an edited body, and the type that this calls for."""
        hidden = len(self.op.regions[0][0].arguments) - len(self.inputs)
        inputs = _placed(body[0].arguments[: len(body[0].arguments) - hidden], self.arguments)
        results: list[tuple[int | None, str]] = list(enumerate(self.results))
        exits = {one.uid: one for one in self.returns}
        for last in (block.operations[-1] for block in body if block.operations):
            if last.uid in exits:
                results = _placed(last.operands, exits[last.uid].operands)
        op = replace(self.op, regions=(body,))
        same_results = [type_ for _, type_ in results] == self.results
        if same_results and inputs == list(enumerate(self.inputs)):
            return op
        return op.updated(self.signature(inputs, results))

    def returning(self, body: Region, wanted: Callable[[Operation], Iterable[Value]]) -> Region:
        """Make the only return of an edited body also give the `wanted` results above it."""
        uid = self.returns[0].uid
        exit_ = next((b for b in body if b.operations and b.operations[-1].uid == uid), None)
        if not exit_:
            return body
        *others, last = exit_.operations
        above = others if exit_ is body[0] else (*body[0].operations, *others)
        added = [value for op in reversed(above) for value in wanted(op)]
        operands = (*last.operands, *added)[: dialect_of(self.op.name).function_types.most_results]
        if len(operands) <= len(last.operands):
            return body
        changed = replace(exit_, operations=(*others, replace(last, operands=operands)))
        return tuple([changed if block is exit_ else block for block in body])

    def calls(self, view: ModuleIndex) -> list[Operation]:
        """Return the users that take the function's arguments and give its results."""
        return [
            user
            for user in view.symbol_users.get(self.op, ())
            if self.first_argument_of(user) is not None
            and [value.type for value in user.results][: len(self.results)] == self.results
        ]

    def signature(
        self, inputs: Sequence[tuple[int | None, str]], results: Sequence[tuple[int | None, str]]
    ) -> dict[str, str | None]:
        """Return the attributes for new inputs and results, given as (old position, type)."""
        return dialect_of(self.op.name).function_types.signature(self.op, inputs, results)


def _placed(new: Sequence[Value], old: Sequence[Value]) -> list[tuple[int | None, str]]:
    position = {value.uid: index for index, value in enumerate(old)}
    return [(position.get(value.uid), value.type) for value in new]


def as_function(op: Operation) -> FunctionOp | None:
    syntax = dialect_of(op.name).function_types
    types = syntax.split(text) if (text := op.get(syntax.attribute)) else None
    if not types:
        return None
    function = FunctionOp(op, *types)
    return function if not function.has_body or len(function.arguments) == len(types[0]) else None


def functions(view: ModuleIndex) -> Iterator[FunctionOp]:
    return filter(None, map(as_function, view.region_ops))


def without_entries(
    call: Operation, operands: Collection[int], dropped: Collection[Value]
) -> Operation:
    """Return a call without what its attributes list for the operands and results that go."""
    dialect, changes = dialect_of(call.name), {}
    results = [at for at, value in enumerate(call.results) if value in dropped]
    for names, count, gone in (
        (dialect.operand_lists, len(call.operands), operands),
        (dialect.result_lists, len(call.results), results),
    ):
        for name in names:
            if gone and (listed := call.get(name)) and len(split_list(listed[1:-1])) == count:
                changes[name] = reordered(listed, [at for at in range(count) if at not in gone], "")
    return call.updated(changes) if changes else call


def can_declare(op: Operation) -> bool:
    return op.name in dialect_of(op.name).declarations


def as_declaration(op: Operation) -> Operation | None:
    """Return the function without its body, if its dialect allows that."""
    if not can_declare(op):
        return None
    return replace(op.updated(dialect_of(op.name).declarations[op.name]), regions=((),))
