"""Functions of any dialect, recognized by their `function_type`, and their call sites."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from reducer.dialects import dialect_of
from reducer.editing.view import View
from reducer.ir.text import split_list
from reducer.ir.tree import Operation, Value


@dataclass(frozen=True)
class Function:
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
            and not last.name.endswith("unreachable")
        ]

    def first_argument_of(self, call: Operation) -> int | None:
        """Return where the arguments start among a call's or a launch's operands."""
        types, count = [value.type for value in call.operands], len(self.inputs)
        starts = range(len(types) - count, -1, -1)
        return next((at for at in starts if types[at : at + count] == self.inputs), None)

    def signature(
        self, inputs: Sequence[tuple[int | None, str]], results: Sequence[tuple[int | None, str]]
    ) -> dict[str, str | None]:
        """Return the attributes for new inputs and results, given as (old position, type)."""
        syntax, old = dialect_of(self.op.name).function_types, self.op.get("function_type") or ""
        changes: dict[str, str | None] = {
            "function_type": syntax.join(old, [t for _, t in inputs], [t for _, t in results])
        }
        for name, kept in (("arg_attrs", inputs), ("res_attrs", results)):
            if listed := self.op.get(name):
                entries = dict(enumerate(split_list(listed[1:-1])))
                chosen = ["{}" if at is None else entries.get(at, "{}") for at, _ in kept]
                changes[name] = f"[{', '.join(chosen)}]" if set(chosen) - {"{}"} else None
        return changes


def as_function(op: Operation) -> Function | None:
    text = op.get("function_type")
    types = dialect_of(op.name).function_types.split(text) if text else None
    if not types:
        return None
    function = Function(op, *types)
    return function if not function.has_body or len(function.arguments) == len(types[0]) else None


def functions(view: View) -> Iterator[Function]:
    return filter(None, map(as_function, view.nests))


def as_declaration(op: Operation) -> Operation | None:
    """Return the function without its body, if its dialect allows that."""
    changes = dialect_of(op.name).declarations.get(op.name)
    return None if changes is None else replace(op.updated(changes), regions=((),))
