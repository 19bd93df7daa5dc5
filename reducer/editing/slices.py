"""Sets of operations that hang together, and the edits that keep nothing else."""

import math
from collections.abc import Collection, Iterable

from reducer.editing.conventions import Conventions
from reducer.editing.index import MODULE, ModuleIndex, is_function
from reducer.editing.regularities import family
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value, walk


def with_producers(
    view: View, operations: Iterable[Operation], depth: float = math.inf
) -> set[Operation]:
    """Add the operations around these, and those that feed any of them within `depth` steps."""
    kept: set[Operation] = set()
    frontier = set(operations)
    while frontier:
        frontier |= {outer for op in frontier for outer in view.ancestors(op)}
        if depth == math.inf:
            # What a loop yields would need a placeholder too.
            bodies = (block for op in frontier if not is_function(op) for block in op.blocks)
            frontier |= {op for b in bodies for op in b.operations[-1:] if op in view.terminators}
        frontier -= kept
        kept |= frontier
        operands = (value for op in frontier for value in op.operands)
        wanted = (value for value in operands if depth > 0 or is_irreplaceable(view, value))
        sources = set(map(view.definer.get, wanted))
        frontier = set(walk(op for op in sources if op and op not in kept))
        depth -= 1
    return kept


def with_first_users(view: ModuleIndex, operations: Iterable[Operation]) -> set[Operation]:
    """Add users until each result that had one has one, as far as a return or an effect."""
    kept = set(pending := list(operations))
    for op in pending:
        users = [user for value in op.results for user in view.users.get(value, ())]
        if users and kept.isdisjoint(users):
            kept.update(walk(users[:1]))
            pending.append(users[0])
    return kept


def outside(view: ModuleIndex, kept: Collection[Operation]) -> list[Operation]:
    """Return the outermost operations to erase, so that only these and terminators stay."""
    return [
        op
        for op in view.operations
        if op not in kept and view.parent.get(op) in kept and op not in view.terminators
    ]


def is_irreplaceable(view: View, value: Value) -> bool:
    """Say whether an argument in place of this result is unlikely to compile.

    That is so for a dialect's own bookkeeping, such as a shape, and for a clause that is written
    as an operation, whose users look up its definition.
    """
    conventions, op = _conventions_for(view, value), view.definer.get(value)
    if not (conventions and op):
        return False
    if not conventions.takes(view.function_kind(op), value.type):
        return all(family(one.type) != family(value.type) for one in op.operands)
    is_own_type = value.type.startswith(f"!{op.dialect}.")
    return not is_own_type and op.name not in conventions.used_by_other_dialects


def is_unreturnable(view: View, value: Value) -> bool:
    """What functions take but never return is a reference, and lives by its effects."""
    if value.type.startswith("memref"):
        return True
    conventions, op = _conventions_for(view, value), view.definer.get(value)
    if not (conventions and op) or family(value.type) in conventions.result_families:
        return False
    return conventions.takes(view.function_kind(op), value.type) or is_irreplaceable(view, value)


def _conventions_for(view: View, value: Value) -> Conventions | None:
    """Any compiler passes built-in types, and natural placeholders have rules of their own."""
    context = view.context
    applies = value.type.startswith("!") and context.ends_natural and not context.natural
    return context.conventions if applies else None


def ends_block(view: ModuleIndex, op: Operation) -> bool:
    """Say whether this stands in place of a terminator, as the loop in a loop wrapper does."""
    parent = view.parent.get(op)
    if (
        not (parent and op.regions)
        or parent.name == MODULE
        or op.get("sym_name")
        or op in view.terminators
    ):
        return False
    return op.dialect == parent.dialect and any(b.operations[-1:] == (op,) for b in parent.blocks)
