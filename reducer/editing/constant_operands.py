"""Operands that must stay constants, such as a shape given as a tensor, or a last stride."""

from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.editing.index import ModuleIndex
from reducer.editing.producers import is_constant
from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped


class ConstantOperands:
    """Operands that are constants all over the input, and that a compiler is likely to read.

    They are lists of integers beside data of another type, and the last of several integers
    where the one before it varies.
    """

    def __init__(self, original: ModuleIndex) -> None:
        self._original = original
        self._known: dict[tuple[str, int], bool] = {}

    def include(self, op: Operation, value: Value) -> bool:
        return any(op.operands[at] is value for at in self._positions(op))

    def count_variable(self, view: ModuleIndex) -> int:
        """Count those of them that are no constant in a module."""
        return sum(
            not _has_constant_at(view, op, at)
            for op in view.operations
            for at in self._positions(op)
        )

    def _positions(self, op: Operation) -> Iterator[int]:
        for at, value in enumerate(op.operands):
            if (
                at
                and (element := _list_element(value.type))
                and op.results
                and not any(element in one.type for one in (op.operands[0], *op.results))
                and self._is_always_constant(op.name, at)
            ):
                yield at
        if _ends_in_integers(op) and self._always_ends_in_constant(op.name):
            yield len(op.operands) - 1

    def _always_ends_in_constant(self, name: str) -> bool:
        if (name, -1) not in self._known:
            view, instances = self._original, self._original.instances.get(name, ())
            self._known[name, -1] = (
                dialect_of(name).variadic is None
                and all(_ends_in_integers(op) for op in instances)
                and all(_has_constant_at(view, op, -1) for op in instances)
                and not all(_has_constant_at(view, op, -2) for op in instances)
                and not any(op in view.symbols_named for op in instances)
            )
        return self._known[name, -1]

    def _is_always_constant(self, name: str, position: int) -> bool:
        if (name, position) not in self._known:
            view, instances = self._original, self._original.instances.get(name, ())
            self._known[name, position] = bool(instances) and all(
                op not in view.symbols_named and _has_constant_at(view, op, position)
                for op in instances
            )
        return self._known[name, position]


def _ends_in_integers(op: Operation) -> bool:
    """Recognize two integers of one type after an operand of another, as strides after a base."""
    if len(op.operands) < 3 or op.regions:
        return False
    first, before, last = (op.operands[at].type for at in (0, -2, -1))
    return first != before == last and last in ("i32", "i64")


def _list_element(type_: str) -> str | None:
    shape = shaped(type_)
    if shape and shape.kind == "tensor" and len(shape.extents) == 1 and shape.extents != ("?",):
        return shape.element if shape.element in ("i32", "i64", "index") else None
    return None


def _has_constant_at(view: ModuleIndex, op: Operation, position: int) -> bool:
    source = view.definer.get(op.operands[position]) if position < len(op.operands) else None
    return source is not None and is_constant(source)
