"""Checks that rules of several dialects are made of."""

from collections.abc import Iterable, Sequence

from reducer.ir.tree import Block, Operation, Value
from reducer.ir.types import integers
from transforms.syntax.signature import Invalid
from transforms.syntax.types import DYNAMIC, extents


def require(holds: object, message: str) -> None:
    if not holds:
        raise Invalid(message)


def types(values: Iterable[Value]) -> list[str]:
    return [value.type for value in values]


def require_types(found: Iterable[Value], wanted: list[str], what: str) -> None:
    if types(found) != wanted:
        raise Invalid(
            f"expects {what} of types ({', '.join(wanted)}), but has ({', '.join(types(found))})"
        )


def entry(op: Operation, index: int = 0) -> Block:
    require(op.regions[index], f"expects region #{index} to have a block")
    return op.regions[index][0]


def require_body(op: Operation, arguments: list[str], yielded: list[str], index: int = 0) -> None:
    block = entry(op, index)
    require_types(block.arguments, arguments, "block arguments")
    require_types(block.operations[-1].operands, yielded, "yielded values")


def require_branches(op: Operation) -> None:
    """Check the regions of an `if`."""
    require_body(op, [], types(op.results))
    if op.results or op.regions[1]:
        require_body(op, [], types(op.results), 1)


def numbers(op: Operation, name: str) -> list[int]:
    return integers(op.get(name) or "")


def mixed(op: Operation, static: str, values: Sequence[Value]) -> list[int | None]:
    """Return a list's entries, with None for each that one of the values gives."""
    entries = numbers(op, static)
    require(
        entries.count(DYNAMIC) == len(values),
        f"expects one value for each dynamic entry of '{static}'",
    )
    return [None if number == DYNAMIC else number for number in entries]


def shape(value: Value) -> list[int | None]:
    """Return the extents, with None for a dynamic one."""
    return [None if extent == "?" else int(extent.strip("[]")) for extent in extents(value.type)]


def compatible(first: Sequence[int | None], second: Sequence[int | None]) -> bool:
    return len(first) == len(second) and all(
        left == right or None in (left, right) for left, right in zip(first, second, strict=True)
    )
