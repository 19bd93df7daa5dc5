"""Symbols, and what refers to them."""

import re
from collections.abc import Callable, Iterable, Set
from dataclasses import replace

from reducer.ir.text import STRING, SUFFIX
from reducer.ir.tree import Operation, walk
from transforms.pipeline.definition import PassError
from transforms.rewrite.thaw import with_operations

_REFERENCE = re.compile(rf"(::)?@({STRING}|{SUFFIX})|{STRING}")


def symbol_name(op: Operation) -> str:
    return (op.get("sym_name") or "")[1:-1]


def referenced_names(operations: Iterable[Operation], qualified: bool = False) -> set[str]:
    """Return the names that references start with, or else those that follow a `::`."""
    return {
        name.strip('"')
        for op in walk(operations)
        for text in (*op.properties.values(), *op.attributes.values())
        if "@" in text
        for colons, name in _REFERENCE.findall(text)
        if name and bool(colons) == qualified
    }


def is_symbol_table(op: Operation) -> bool:
    return op.name in ("builtin.module", "gpu.module") and len(op.blocks) == 1


def expect_symbol_table(op: Operation) -> Operation:
    if not is_symbol_table(op):
        raise PassError(op, f"this pass needs a symbol table, and '{op.name}' is none")
    return op


def erase_dead_symbols(
    table: Operation,
    may_erase: Callable[[Operation], bool] = lambda op: True,
    named_outside: Set[str] = frozenset(),
) -> Operation:
    """Erase the symbols that are hidden from outside and that nothing live names."""
    hidden = ('"private"',) if symbol_name(table) else ('"private"', '"nested"')
    operations = table.blocks[0].operations
    unreached = {
        symbol_name(op): op
        for op in operations
        if op.get("sym_visibility") in hidden and not op.results and may_erase(op)
    }
    roots = [op for op in operations if symbol_name(op) not in unreached]
    reached = [replace(table, regions=()), *roots]
    pending = [*referenced_names(reached), *named_outside]
    while pending:
        if op := unreached.pop(pending.pop(), None):
            reached.append(op)
            pending += referenced_names([op])
    kept = [op for op in operations if symbol_name(op) not in unreached]
    if any(map(is_symbol_table, kept)):
        inward = named_outside | referenced_names(reached, qualified=True)
        kept = [
            erase_dead_symbols(op, may_erase, inward) if is_symbol_table(op) else op for op in kept
        ]
    return with_operations(table, kept)
