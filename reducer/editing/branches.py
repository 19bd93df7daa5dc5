"""Operations with successors, in any dialect."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from reducer.dialects import dialect_of
from reducer.editing.view import View
from reducer.ir.dominance import successors
from reducer.ir.segments import CASE_SEGMENTS, segment_sizes, with_segment_sizes
from reducer.ir.tree import Block, Operation, Region, Value
from reducer.ir.types import integer_array


class Edge(NamedTuple):
    target: int
    operands: tuple[Value, ...]


def edges(branch: Operation, arity: Mapping[int, int]) -> list[Edge]:
    """Split a branch by successor. Their operands come last, in order, in every known dialect."""
    start = max(0, len(branch.operands) - sum(arity[uid] for uid in branch.successors))
    found = []
    for uid in branch.successors:
        found.append(Edge(uid, branch.operands[start : start + arity[uid]]))
        start += arity[uid]
    return found


def branching_regions(view: View) -> list[Region]:
    return [region for op in view.region_ops for region in op.regions if len(region) > 1]


def exit_block(blocks: Sequence[Block]) -> Block | None:
    """Return the last block that leaves the region."""
    return next((b for b in reversed(blocks) if b.operations and not successors(b)), None)


def arities(region: Region) -> dict[int, int]:
    return {block.uid: len(block.arguments) for block in region}


def jump(like: Operation, edge: Edge) -> Operation:
    """Return an unconditional branch in the dialect of another branch."""
    name = dialect_of(like.name).jump or f"{like.dialect}.br"
    return Operation(name, operands=edge.operands, successors=(edge.target,))


def with_edges(branch: Operation, old: Sequence[Edge], new: Sequence[Edge]) -> Operation:
    own = branch.operands[: len(branch.operands) - sum(len(edge.operands) for edge in old)]
    counts, sizes = [len(edge.operands) for edge in new], segment_sizes(branch)
    if branch.get(CASE_SEGMENTS):
        branch = branch.updated({CASE_SEGMENTS: integer_array(counts[1:], "i32")})
        counts = [counts[0], sum(counts[1:])]
    if len(sizes) > len(counts):
        branch = with_segment_sizes(branch, [sizes[0], *counts, *sizes[1 + len(counts) :]])
    operands = own + tuple(value for edge in new for value in edge.operands)
    return replace(branch, operands=operands, successors=tuple(edge.target for edge in new))


def reroute(kept: Sequence[Block], arity: Mapping[int, int]) -> list[Block]:
    """Point each branch to a missing block at one that is left.

    Blocks that lost their predecessors are served first, since passes skip unreachable code.
    The branches that remain go to a block that leaves the region.
    """
    blocks = {block.uid: block for block in kept}
    unreached = dict(list(blocks.items())[1:])
    orphans = (uid for uid in blocks if uid in unreached)
    pending, dangling, targets = [kept[0]], deque[tuple[int, int]](), {}
    while pending:
        block = pending.pop()
        for index, uid in enumerate(successors(block)):
            if uid in unreached:
                pending.append(unreached.pop(uid))
            elif uid not in blocks:
                dangling.append((block.uid, index))
        if not pending and dangling and (orphan := next(orphans, None)) is not None:
            targets[dangling.popleft()] = orphan
            pending.append(unreached.pop(orphan))
    last = exit_block(kept[1:]) or kept[-1]

    def rerouted(block: Block) -> Block:
        if all(uid in blocks for uid in successors(block)):
            return block
        branch = block.operations[-1]
        old = edges(branch, arity)
        new = list(old)
        for index, edge in enumerate(old):
            if edge.target not in blocks:
                target = blocks[targets.get((block.uid, index), last.uid)]
                new[index] = Edge(target.uid, tuple(Value(one.type) for one in target.arguments))
        return replace(block, operations=(*block.operations[:-1], with_edges(branch, old, new)))

    return [rerouted(block) for block in kept]
