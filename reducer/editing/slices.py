"""Sets of operations that hang together, and the edits that keep nothing else."""

import math
from collections.abc import Collection, Iterable

from reducer.editing.index import ModuleIndex
from reducer.ir.tree import Operation, walk


def with_producers(
    view: ModuleIndex, operations: Iterable[Operation], depth: float = math.inf
) -> set[Operation]:
    """Add the operations around these, and those that feed any of them within `depth` steps."""
    kept: set[Operation] = set()
    frontier = set(operations)
    while frontier:
        frontier |= {outer for op in frontier for outer in view.ancestors(op)}
        frontier -= kept
        kept |= frontier
        sources = {view.definer.get(value) for op in frontier for value in op.operands}
        frontier = set(walk(op for op in sources if op and op not in kept)) if depth else set()
        depth -= 1
    return kept


def outside(view: ModuleIndex, kept: Collection[Operation]) -> list[Operation]:
    """Return the outermost operations to erase, so that only these and terminators stay."""
    return [
        op
        for op in view.operations
        if op not in kept and view.parent.get(op) in kept and op not in view.terminators
    ]
