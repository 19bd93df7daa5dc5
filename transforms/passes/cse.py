"""`--cse`"""

from collections.abc import Hashable

from reducer.ir import tree
from reducer.ir.dominance import dominator_tree
from transforms.pipeline.definition import Pass
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.thaw import edit_functions
from transforms.rewrite.traits import COMMUTATIVE, Effect, effect_of, is_dead, sees_outer_values
from transforms.rewrite.view import Block, Op, Value

_Known = dict[Hashable, Op]


def _eliminate(function: Op) -> bool:
    rewriter = Rewriter(function)
    _visit_regions(function, {}, rewriter)
    for op in function.nested(backwards=True):
        if op.block and is_dead(op):
            rewriter.erase(op)
    return rewriter.changed


def _visit_regions(op: Op, known: _Known, rewriter: Rewriter) -> None:
    """Walk down each region's dominator tree, and forget a block's expressions on leaving it."""
    for region in filter(None, op.regions):
        dominated = _dominated(region)
        stack: list[Block | list[Hashable]] = [region[0]]
        while stack:
            if isinstance(top := stack.pop(), Block):
                stack += [_visit_block(top, known, rewriter), *dominated.get(top, ())]
            else:
                for key in top:
                    del known[key]


def _shares_expressions(op: Op) -> bool:
    """In a linalg operation within another, the same `linalg.index` means another loop."""
    return sees_outer_values(op) and sum(o.name.startswith("linalg.") for o in op.ancestors()) < 2


def _dominated(region: list[Block]) -> dict[Block, list[Block]]:
    if len(region) == 1:
        return {}
    blocks = {block.uid: block for block in region}
    branches = tuple(
        tree.Block((), (tree.Operation("", successors=block.terminator.successors),), block.uid)
        for block in region
    )
    return {
        blocks[uid]: [blocks[block.uid] for block in below]
        for uid, below in dominator_tree(branches).items()
    }


def _visit_block(block: Block, known: _Known, rewriter: Rewriter) -> list[Hashable]:
    """Return the keys that the block adds to `known`."""
    added = []
    reads: _Known = {}
    for op in block.operations:
        if op.regions:
            _visit_regions(op, known if _shares_expressions(op) else {}, rewriter)
        effect = effect_of(op)
        if effect is Effect.UNKNOWN:
            reads = {}
        elif op.results and effect is not Effect.ALLOCATES:
            key = _key(op, {})
            first = (known if effect is Effect.NONE else reads).setdefault(key, op)
            if first is not op:
                rewriter.replace(op, first.results)
            elif effect is Effect.NONE:
                added.append(key)
    return added


def _key(op: Op, local: dict[Value, int]) -> Hashable:
    """Return all that the operation's results depend on. `local` numbers the values inside."""
    operands = [local.get(value, value) for value in op.operands]
    return (
        op.name,
        frozenset(operands) if op.name in COMMUTATIVE else tuple(operands),
        *op.properties.items(),
        *op.attributes.items(),
        *[value.type for value in op.results],
        *op.successors,
        *[tuple([_block_key(block, local) for block in region]) for region in op.regions],
    )


def _block_key(block: Block, local: dict[Value, int]) -> Hashable:
    keys: list[Hashable] = [value.type for value in block.arguments]
    for value in block.arguments:
        local[value] = len(local)
    for op in block.operations:
        keys.append(_key(op, local))
        for value in op.results:
            local[value] = len(local)
    return tuple(keys)


PASS = Pass(
    "cse",
    "Compute each repeated expression once",
    lambda root, options: edit_functions(root, _eliminate),
)
