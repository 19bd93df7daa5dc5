"""Removes the control flow that constants decide."""

from transforms.rewrite.constants import integer_of
from transforms.rewrite.drivers import rewrites
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.view import Op


@rewrites("scf.if")
def take_known_branch(op: Op, rewriter: Rewriter) -> bool:
    condition = integer_of(op.operands[0])
    if condition is None:
        return False
    region = op.regions[0 if condition else 1]
    rewriter.replace(op, rewriter.splice(region[0], ()) if region else ())
    return True


@rewrites("scf.for")
def unwrap_short_loop(op: Op, rewriter: Rewriter) -> bool:
    start, end, step = map(integer_of, op.operands[:3])
    if start is None or end is None or step is None or step <= 0 or op.has("unsignedCmp"):
        return False
    if start + step < end:
        return False
    values = op.operands[3:]
    if start < end:
        values = rewriter.splice(op.body, (op.operands[0], *values))
    rewriter.replace(op, values)
    return True
