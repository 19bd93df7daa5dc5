"""Symbols, and what refers to them."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from reducer.ir.text import STRING, SYMBOL
from reducer.ir.tree import Operation, walk
from transforms.pipeline.definition import PassError
from transforms.rewrite.thaw import with_operations

_REFERENCE = re.compile(rf"(::)?({SYMBOL})|{STRING}")
_ALIAS = re.compile(rf"{STRING}|(#[\w$-]++)(?![.<])")
_HOLD_ONLY_DATA = ("arith.constant", "memref.global")


def symbol_name(op: Operation) -> str:
    return (op.get("sym_name") or "")[1:-1]


def referenced_names(operations: Iterable[Operation], qualified: bool = False) -> Iterator[str]:
    """Yield the name that each reference starts with, or else those that follow a `::`."""
    return (
        name[1:].strip('"')
        for op in walk(operations)
        for text in (*op.properties.values(), *op.attributes.values())
        if "@" in text
        for colons, name in _REFERENCE.findall(text)
        if name and bool(colons) == qualified
    )


def _may_hide_references(root: Operation) -> bool:
    """The reader leaves a long alias in place, and a pass cannot see what that stands for."""
    texts = {
        text
        for op in walk([root])
        if op.name not in _HOLD_ONLY_DATA
        for text in (*op.properties.values(), *op.attributes.values())
    }
    return any(any(_ALIAS.findall(text)) for text in texts if "#" in text)


def is_symbol_table(op: Operation) -> bool:
    return op.name in ("builtin.module", "gpu.module") and len(op.blocks) == 1


def expect_symbol_table(op: Operation) -> Operation:
    if not is_symbol_table(op):
        raise PassError(op, f"this pass needs a symbol table, and '{op.name}' is none")
    return op


def erase_dead_symbols(
    root: Operation, may_erase: Callable[[Operation], bool] = lambda op: True
) -> Operation:
    """Erase the symbols that are hidden from outside and that nothing live names."""
    # Only through the root's name can anything outside it reach a `nested` symbol.
    hidden = ('"private"',) if symbol_name(root) else ('"private"', '"nested"')

    def is_erasable(op: Operation) -> bool:
        is_hidden = op.get("sym_visibility") in hidden and bool(symbol_name(op))
        return is_hidden and not op.results and may_erase(op)

    swept = _sweep(root, is_erasable, set())
    return root if swept is root or _may_hide_references(swept) else swept


def _sweep(
    table: Operation, is_erasable: Callable[[Operation], bool], named_outside: set[str]
) -> Operation:
    operations = table.blocks[0].operations
    unreached = {symbol_name(op): op for op in operations if is_erasable(op)}
    reached = [replace(table, regions=()), *(op for op in operations if not is_erasable(op))]
    pending = [*referenced_names(reached), *filter(named_outside.__contains__, unreached)]
    while pending:
        if op := unreached.pop(pending.pop(), None):
            reached.append(op)
            pending += referenced_names([op])
    dead = set(unreached.values())
    kept = [op for op in operations if op not in dead]
    if any(map(is_symbol_table, kept)):
        named_outside.update(referenced_names(reached, qualified=True))
        kept = [
            _sweep(op, is_erasable, named_outside) if is_symbol_table(op) else op for op in kept
        ]
    return with_operations(table, kept)
