"""Replaces the placeholders that made the search fast with ones that the input might contain."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from reducer.edit import Edit, Placeholder
from reducer.editing.apply import apply
from reducer.editing.index import is_function
from reducer.editing.regularities import operand_groups
from reducer.editing.slices import outside, with_first_users, with_producers
from reducer.editing.view import Context, View
from reducer.ir.tree import Module, Operation, Value
from reducer.odds import EVEN, LIKELY
from reducer.search.candidate import Candidate
from reducer.search.history import Outcome
from reducer.search.trial import Strategy, Trial

LABEL = "natural"
"""Much hangs on these runs: one that misses is repeated, and no time limit cuts it off."""

_RESTORED_DEPTHS = (1, 3, math.inf)


def make_natural(view: View, earlier: Sequence[Module], original: Candidate) -> Strategy[Outcome]:
    """`earlier` are interesting versions of the module, from the input on.

    If the failure goes away with natural placeholders, ours were its cause. Then the search goes
    back to the smallest version in which it stays.
    """
    if is_natural(view) and not Candidate(view.module).has_more_tokens_than(original):
        return Outcome(is_natural=True)
    for trial in attempts(view):
        if (yield trial):
            return Outcome(is_natural=True)
    versions = sorted([*_with_inputs_producers(view), *earlier], key=_operations)
    fails, holds = -1, len(versions)
    while holds - fails > 1:
        # The smallest comes first, so that one unlucky verdict loses little.
        middle = 0 if fails < 0 else (fails + holds) // 2
        if (yield _trial(versions[middle], view.context, Placeholder.OPAQUE)):
            holds = middle
        else:
            fails = middle
    return Outcome(is_natural=True, went_back=True, placeholder=Placeholder.OPAQUE)


def is_natural(view: View) -> bool:
    conventions = view.context.conventions
    return not (view.context.ends_natural and conventions and conventions.count_foreign(view))


def attempts(view: View) -> list[Trial]:
    """Return the natural forms of a module, smallest first."""
    return [
        _trial(view.module, view.context, view.context.placeholders[0], LIKELY),
        _trial(view.module, view.context, Placeholder.OPAQUE),
    ]


def _with_inputs_producers(view: View) -> Iterator[Module]:
    """Yield the operations that are left, as the input has them, with more and more that feeds
    them there. One step of the search may have removed far more than the failure misses."""
    assert view.context.conventions
    original = View(view.context.conventions.original.module, view.context)
    left = [
        original.by_uid[op.uid]
        for op in view.operations
        if op.uid in original.by_uid
        # What a function returned would bring back all of it.
        if not (op in view.terminators and is_function(view.parent[op]))
    ]
    slices = [with_producers(original, left, depth) for depth in _RESTORED_DEPTHS]
    # A kernel returns nothing, so only the input's own uses keep a value alive without us.
    slices.append(with_producers(original, with_first_users(original, left)))
    for kept in dict.fromkeys(map(frozenset, slices)):
        erased = outside(original, kept)
        if module := apply(original, [Edit(erase=erased, keep_alive=kept != slices[-1])]):
            yield module


def _operations(module: Module) -> int:
    return Candidate(module).operations


def _trial(module: Module, context: Context, form: Placeholder, odds: float = EVEN) -> Trial:
    view = View(module, replace(context, natural=True))
    return Trial(LABEL, [Edit(replacement=lambda: _natural(view, form))], odds, may_grow=True)


def _natural(view: View, form: Placeholder) -> Module | None:
    conventions = view.context.conventions
    assert conventions
    arguments, erased = conventions.foreign_arguments(view), conventions.foreign_operations(view)
    rewrite: dict[Operation, list[Operation]] = {}
    if form is Placeholder.OPAQUE:
        # One placeholder may stand for several values by now. Each use gets its own again.
        foreign = {*arguments, *(value for op in erased for value in op.results)}
        for op in view.operations:
            original = conventions.original.by_uid.get(op.uid)
            if original and not foreign.isdisjoint(op.operands):
                rewrite[op] = [replace(op, operands=_restored(op, original, foreign))]
    for last in conventions.foreign_returns(view):
        consumers = conventions.consumers(view.function_kind(last) or "")
        uses = [op for value in last.operands for op in consumers.using(value)]
        rewrite[last] = [*uses, replace(last, operands=())]
    return apply(
        view, [Edit(erase=erased, drop_values=arguments, rewrite=rewrite, placeholder=form)]
    )


def _restored(op: Operation, original: Operation, foreign: set[Value]) -> tuple[Value, ...]:
    """Operands mostly go from the end of their group, so the others keep their places in it."""
    return tuple(
        then if now in foreign and now.type == then.type else now
        for group, earlier in zip(operand_groups(op), operand_groups(original), strict=True)
        for now, then in zip(group, itertools.chain(earlier, group[len(earlier) :]), strict=False)
    )
