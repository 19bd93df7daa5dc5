"""Which blocks every path to a block goes through."""

from reducer.ir.tree import Block, Region


def successors(block: Block) -> tuple[int, ...]:
    return block.operations[-1].successors if block.operations else ()


def reverse_postorder(region: Region) -> list[Block]:
    """Return the blocks that the entry reaches, each before its successors except in loops."""
    unvisited = {block.uid: block for block in region[1:]}
    order, stack = [], [(region[0], iter(successors(region[0])))]
    while stack:
        for uid in stack[-1][1]:
            if block := unvisited.pop(uid, None):
                stack.append((block, iter(successors(block))))
                break
        else:
            order.append(stack.pop()[0])
    return order[::-1]


def dominator_tree(region: Region) -> dict[int, list[Block]]:
    """Map each reachable block's uid to the blocks that it immediately dominates.

    This is the iterative algorithm of Cooper, Harvey and Kennedy.
    """
    order = reverse_postorder(region)
    rank = {block.uid: index for index, block in enumerate(order)}
    predecessors: list[list[int]] = [[] for _ in order]
    for index, block in enumerate(order):
        for uid in successors(block):
            if uid in rank:
                predecessors[rank[uid]].append(index)
    above = {0: 0}
    changed = True
    while changed:
        changed = False
        for index in range(1, len(order)):
            # Latest first, so that a block with many predecessors climbs each path once.
            common, *others = [one for one in reversed(predecessors[index]) if one in above]
            for other in others:
                while common != other:
                    common, other = min(common, other), above[max(common, other)]
            changed |= above.get(index) != common
            above[index] = common
    tree: dict[int, list[Block]] = {block.uid: [] for block in order}
    for index in range(1, len(order)):
        tree[order[above[index]].uid].append(order[index])
    return tree
