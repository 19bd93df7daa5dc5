"""Finds values that depend on themselves, as they may in a graph region or an unreachable block."""

import graphlib

from transforms.rewrite.view import Op, Value
from transforms.syntax.dialects import definition_of


def is_circular(root: Op) -> bool:
    """Say whether known operations form a cycle, which a pattern would follow without end."""
    inner_first = root.nested(backwards=True)[::-1]
    if not _has_early_use(inner_first):
        return False
    needs = {
        op: [
            *(value.owner for value in op.operands if value.owner),
            *(inner for block in op.blocks for inner in block.operations),
        ]
        for op in inner_first
        if definition_of(op.name)
    }
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError:
        return True
    return False


def _has_early_use(operations: list[Op]) -> bool:
    used: set[Value] = set()
    for op in operations:
        used.update(op.operands)
        if not used.isdisjoint(op.results):
            return True
    return False
