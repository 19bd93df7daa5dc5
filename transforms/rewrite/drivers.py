"""Patterns, and the two ways to apply them."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from transforms.rewrite.cycles import is_circular
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.traits import CONSTANTS, is_dead
from transforms.rewrite.view import Op, Use, Value

Rewrite = Callable[[Op, Rewriter], bool]
"""Changes the operation and returns True, or changes nothing and returns False."""
Control = Callable[[Use], bool]
"""Says whether a transform may work across this operand."""


def always(use: Use) -> bool:
    return True


class Pattern(NamedTuple):
    roots: Collection[str]
    """The names of the operations to try it on."""
    rewrite: Rewrite


def rewrites(*roots: str) -> Callable[[Rewrite], Pattern]:
    return lambda rewrite: Pattern(roots, rewrite)


def replaces(*roots: str) -> Callable[[Callable[[Op, Rewriter], Value | None]], Pattern]:
    """Make a pattern of a function that returns a substitute for an operation's one result."""

    def decorate(substitute: Callable[[Op, Rewriter], Value | None]) -> Pattern:
        def rewrite(op: Op, rewriter: Rewriter) -> bool:
            value = substitute(op, rewriter) if len(op.results) == 1 else None
            if value is None:
                return False
            rewriter.replace(op, (value,))
            return True

        return Pattern(roots, rewrite)

    return decorate


def apply_greedily(root: Op, patterns: Iterable[Pattern], backwards: bool = False) -> bool:
    """Apply patterns, merge constants and erase dead code until nothing is left to do.

    After one look at each operation, only those near a change are looked at again, so the time
    is linear in the operations and changes. Returns whether anything changed.

    `backwards` is the order for operations on tensors. Scalars always go first and forwards: to
    fold their chain from its end would hand all uses on at each link.
    """
    if is_circular(root):
        return False
    by_name, rewriter = _by_name(patterns), Rewriter(root)
    operations = root.nested()
    for op in operations:
        if op.name in CONSTANTS:
            rewriter.share_constant(op)
    if backwards:
        scalar = dict.fromkeys(filter(_is_scalar, operations))
        operations = [*scalar, *(op for op in root.nested(backwards=True) if op not in scalar)]
    while operations:
        pending = rewriter.pending = dict.fromkeys(reversed(operations))
        while pending:
            op = pending.popitem()[0]
            if not op.block:
                continue
            if is_dead(op):
                rewriter.erase(op)
            elif op.name in by_name:
                _apply_first(by_name[op.name], op, rewriter)
        operations, rewriter.deferred = list(rewriter.deferred), {}
    return rewriter.changed


def apply_once(root: Op, patterns: Iterable[Pattern]) -> bool:
    """Try the patterns once on each operation that is there now, and do nothing else."""
    if is_circular(root):
        return False
    by_name, rewriter = _by_name(patterns), Rewriter(root)
    changed = False
    for op in root.nested():
        if op.block and op.name in by_name:
            changed |= _apply_first(by_name[op.name], op, rewriter)
    return changed


def _is_scalar(op: Op) -> bool:
    return len(op.results) == 1 and not op.regions and "<" not in op.result.type


def _by_name(patterns: Iterable[Pattern]) -> dict[str, list[Rewrite]]:
    by_name: dict[str, list[Rewrite]] = {}
    for roots, rewrite in patterns:
        for name in roots:
            by_name.setdefault(name, []).append(rewrite)
    return by_name


def _apply_first(candidates: list[Rewrite], op: Op, rewriter: Rewriter) -> bool:
    rewriter.point = op
    for rewrite in candidates:  # noqa: SIM110, as a generator here costs a tenth of a pass
        if rewrite(op, rewriter):
            return True
    return False
