"""Makes values available at an earlier operation."""

from collections.abc import Iterable

from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.traits import is_speculatable
from transforms.rewrite.view import Op, Value


def hoist_above(rewriter: Rewriter, user: Op, values: Iterable[Value], target: Op) -> bool:
    """Prepare to do the user's work at the target, by moving what the values need above that.

    If this cannot be done, move nothing.
    """
    # A branch between the two may be what makes sure that dynamic sizes fit.
    if user.block is not target.block and any("?" in v.type for v in (*user.operands, user.result)):
        return False
    moved: dict[Op, None] = {}

    def plan(value: Value) -> bool:
        op = value.owner
        if op in moved or _is_visible(value, target):
            return True
        if not op or op.regions or op is target or not is_speculatable(op):
            return False
        if op.block is not target.block and (op.operands or op.name == "linalg.index"):
            return False
        if not all(map(plan, op.operands)):
            return False
        moved[op] = None
        return True

    if not all(map(plan, values)):
        return False
    for op in moved:
        rewriter.move(op, target)
    return True


def _is_visible(value: Value, target: Op) -> bool:
    """Of values in other blocks of a region, only those in the entry are taken to dominate."""
    defined_in = value.owner.block if value.owner else value.block
    for op in target.ancestors():
        if op.block is defined_in:
            return not value.owner or _precedes(value.owner, op)
        if op.parent and any(r[0] is defined_in and op.block in r for r in op.parent.regions if r):
            return True
    return False


def _precedes(first: Op, second: Op) -> bool:
    """Search both ways at once, so that the time is the distance and not the block's length."""
    earlier: Op | None = second
    later: Op | None = second
    while earlier and later and later is not first:
        earlier, later = earlier.previous, later.next
        if earlier is first:
            return True
    return later is None
