from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.index import is_surely_terminator
from reducer.editing.outline import deletable_blocks, deletion
from reducer.editing.view import View
from reducer.ir.tree import Operation
from reducer.odds import EVEN, LONG_SHOT, UNLIKELY


def delete_ops(view: View) -> Iterator[Edit]:
    """Delete ranges of operations, blocks, functions and unused globals.

    Ranges are the search's own business; these are the single deletions left when few remain.
    """
    whole = _holding_everything(view)
    for op in view.operations:
        if op in view.symbol_users and not op.regions:
            continue  # It would be put back for its users.
        if op not in view.terminators and op not in whole:
            is_most = 2 * view.size.get(op, 1) >= max(3, len(view.operations) - 1)
            yield deletion(op, LONG_SHOT if is_most else EVEN)
            if not is_most and _would_return_internal_value(view, op):
                yield Edit(op, "plain", odds=UNLIKELY, erase=(op,))
        elif op in view.terminators and not is_surely_terminator(op) and not _yields(view, op):
            # Not every region needs one.
            yield Edit(op, "last", odds=LONG_SHOT, erase=(op,))
        for region in op.regions:
            yield from map(deletion, deletable_blocks(region))


def _yields(view: View, last: Operation) -> bool:
    """A region whose operation has results must end by giving them."""
    return bool(last.operands and view.parent[last].results)


def _would_return_internal_value(view: View, op: Operation) -> bool:
    """Say whether a deletion returns a value such as a shape, which a compiler may not lower."""
    conventions = view.context.conventions
    if not (conventions and view.context.natural and op.results) or op.regions:
        return False
    return view.used.isdisjoint(op.results) and any(
        value.type.startswith("!")
        and value in view.definer
        and set(view.users[value]) == {op}
        and not conventions.takes(view.function_kind(op), value.type)
        for value in op.operands
    )


def _holding_everything(view: View) -> set[Operation]:
    """Return the module, and the operations around all else, whose contents are tried instead."""
    chain, inner = set[Operation](), list(view.module.operations)
    fixed = view.terminators | view.implied
    while len(inner) == 1:
        op = inner[0]
        inner = [one for block in op.blocks for one in block.operations if one not in fixed]
        if inner or (op.name == "builtin.module" and not chain):
            chain.add(op)
    return chain
