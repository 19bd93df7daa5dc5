"""Operands that must not be zero, such as steps, sizes and divisors, as the input shows them."""

import itertools
from collections.abc import Iterator

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.editing.index import ModuleIndex
from reducer.editing.producers import is_constant
from reducer.ir.literals import is_integer
from reducer.ir.segments import segment_sizes
from reducer.ir.tree import Operation


def is_access(name: str) -> bool:
    return has_trait(name, Trait.READS, Trait.STORES) or name in ("tensor.extract", "tensor.insert")


def takes_sizes(op: Operation) -> bool:
    """Recognize an operation that makes a buffer or a shape from indices alone."""
    return (
        len(op.results) == 1
        and not op.regions
        and ("?" in op.results[0].type or op.results[0].type.startswith("!"))
        and all(value.type == "index" for value in op.operands)
    )


def count_accesses_at_size(view: ModuleIndex) -> int:
    """Count the accesses whose index is the size of their buffer, and so is out of bounds."""
    return sum(
        takes_sizes(source) and not set(source.operands).isdisjoint(op.operands)
        for op in view.operations
        if is_access(op.name)
        for source in filter(None, map(view.definer.get, op.operands))
    )


class NonzeroOperands:
    def __init__(self, original: ModuleIndex) -> None:
        self._original = original
        self._seen: dict[tuple[str, int], set[tuple[int, bool]]] = {}

    def include(self, op: Operation, position: int) -> bool:
        """Say whether the input never has a zero for this operand, or it is a size.

        It must have other constants there, unless this is an index of an unknown dialect.
        """
        if takes_sizes(op):
            return True
        key = op.name, len(op.operands)
        if key not in self._seen:
            instances = self._original.instances.get(op.name, [])
            # A position means the same only among as many operands, as in a loop of the same rank.
            alike = [one for one in instances if len(one.operands) == len(op.operands)]
            self._seen[key] = {
                (_role(one, at), is_zero)
                for one in (instances if segment_sizes(op) else alike or instances)
                for at, is_zero in _constant_operands(self._original, one)
            }
        seen, role = self._seen[key], _role(op, position)
        if (role, True) in seen or is_access(op.name):
            return False
        is_unknown = dialect_of(op.name).variadic is None
        return (role, False) in seen or (is_unknown and op.operands[position].type == "index")

    def count_zeros(self, view: ModuleIndex) -> int:
        """Count those of them that are a constant zero in a module."""
        return sum(
            is_zero and self.include(op, position)
            for op in view.operations
            for position, is_zero in _constant_operands(view, op)
        )


def _role(op: Operation, position: int) -> int:
    """Return the operand's group, or its position where the operation has no groups."""
    ends = itertools.accumulate(segment_sizes(op))
    return next((group for group, end in enumerate(ends) if position < end), position)


def _constant_operands(view: ModuleIndex, op: Operation) -> Iterator[tuple[int, bool]]:
    """Yield the position of each operand that is an integer constant, and whether it is zero."""
    for position, value in enumerate(op.operands):
        source = view.definer.get(value)
        if source and is_constant(source) and is_integer(value.type) and value.type != "i1":
            yield position, (source.get("value") or "").partition(" ")[0] == "0"
