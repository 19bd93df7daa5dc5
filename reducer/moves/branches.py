from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.branches import Edge, arities, branching_regions, edges, exit_block, jump
from reducer.editing.view import View
from reducer.ir.dominance import successors
from reducer.ir.tree import Value, new_uid


def branches(view: View) -> Iterator[Edit]:
    """Make a branch unconditional, or end its block with a return."""
    for region in branching_regions(view):
        arity = arities(region)
        exit_ = exit_block(region)
        for branch in (block.operations[-1] for block in region if successors(block)):
            if len(branch.successors) > 1 and not branch.results:
                first: dict[Edge, int] = {}
                for index, edge in enumerate(edges(branch, arity)):
                    first.setdefault(edge, index)
                for edge, index in first.items():
                    yield Edit(branch, "jump", index, rewrite={branch: [jump(branch, edge)]})
            for last in exit_.operations[-1:] if exit_ else ():
                operands = tuple(Value(value.type) for value in last.operands)
                leaving = replace(last, operands=operands, uid=new_uid())
                yield Edit(branch, "return", rewrite={branch: [leaving]})
