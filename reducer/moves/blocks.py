from collections import defaultdict
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.branches import Edge, arities, branching_regions, edges
from reducer.editing.view import View
from reducer.ir.dominance import successors
from reducer.ir.tree import Block, Operation, Region
from reducer.odds import LIKELY

# A branch, where its operands for one block start, and those operands.
_Entry = tuple[Operation, int, Edge]


def blocks(view: View) -> Iterator[Edit]:
    """Merge a block into its only predecessor or, if it has none, the entry; drop its arguments."""
    for region in branching_regions(view):
        entries = _entries(region)
        for block in region[1:]:
            if block.operations:
                yield from _merged(block, entries[block.uid])
                if not entries[block.uid] and not successors(region[0]):
                    last = region[0].operations[-1]
                    rewrite = {last: block.operations}
                    yield Edit(last, "unreachable", block.uid, erase=(block,), rewrite=rewrite)
                yield from _without_arguments(view, block, entries[block.uid])


def _entries(region: Region) -> dict[int, list[_Entry]]:
    arity, entries = arities(region), defaultdict(list)
    for branch in (block.operations[-1] for block in region if successors(block)):
        start = len(branch.operands)
        for edge in reversed(edges(branch, arity)):
            start -= len(edge.operands)
            entries[edge.target].append((branch, start, edge))
    return entries


def _merged(block: Block, entries: list[_Entry]) -> Iterator[Edit]:
    if len(entries) == 1:
        branch, _, edge = entries[0]
        if len(branch.successors) == 1 and branch is not block.operations[-1]:
            yield Edit(
                branch,
                "merge",
                odds=LIKELY,
                erase=(block,),
                rewrite={branch: block.operations},
                substitute=dict(zip(block.arguments, edge.operands, strict=False)),
            )


def _without_arguments(view: View, block: Block, entries: list[_Entry]) -> Iterator[Edit]:
    for index, value in enumerate(block.arguments):
        passed = defaultdict(list)
        for branch, start, _ in entries:
            passed[branch].append(start + index)
        kind = "used" if value in view.used else "unused"
        yield Edit(
            block.operations[-1], kind, value.uid, drop_values=(value,), drop_operands=passed
        )
