from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.branches import arities, edges, jump
from reducer.editing.view import View
from reducer.ir.dominance import successors
from reducer.ir.tree import Value, new_uid


def branches(view: View) -> Iterator[Edit]:
    """Make a branch unconditional, or end its block with a return."""
    for region in (region for nest in view.nests for region in nest.regions if len(region) > 1):
        arity = arities(region)
        exits = [b.operations[-1] for b in region if b.operations and not successors(b)]
        for branch in (block.operations[-1] for block in region if successors(block)):
            if len(branch.successors) > 1 and not branch.results:
                for index, edge in enumerate(edges(branch, arity)):
                    yield Edit(branch, "jump", index, 0.35, rewrite={branch: [jump(branch, edge)]})
            for last in exits[-1:]:
                operands = tuple(Value(value.type) for value in last.operands)
                leaving = replace(last, operands=operands, uid=new_uid())
                yield Edit(branch, "return", odds=0.2, rewrite={branch: [leaving]})
