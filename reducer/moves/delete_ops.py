from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.outline import deletable_blocks, deletion
from reducer.editing.view import View
from reducer.ir.tree import Operation


def delete_ops(view: View) -> Iterator[Edit]:
    """Delete ranges of operations, blocks, functions and unused globals.

    Ranges are the search's own business; these are the single deletions left when few remain.
    """
    whole = _holding_everything(view)
    for op in view.operations:
        if op not in view.terminators and op not in whole:
            dead = op.results and not op.regions and view.used.isdisjoint(op.results)
            yield deletion(op, 0.55 if dead or not op.operands else 0.4)
        for region in op.regions:
            yield from map(deletion, deletable_blocks(region))


def _holding_everything(view: View) -> set[Operation]:
    chain, inner = set(), list(view.module.operations)
    fixed = view.terminators | view.implied
    while len(inner) == 1 and inner[0].regions:
        chain.add(op := inner[0])
        inner = [one for b in op.blocks for one in b.operations if one not in fixed]
    # A last nest with nothing in it is an ordinary operation, unless it is the module.
    return chain if inner else {one for one in chain if one is not op or one not in view.parent}
