"""Replaces the placeholders that made the search fast with ones that the input might contain."""

import itertools
from collections.abc import Sequence
from dataclasses import replace

from reducer.edit import Edit, Placeholder
from reducer.editing.apply import apply
from reducer.editing.regularities import operand_groups
from reducer.editing.view import Context, View
from reducer.ir.tree import Module, Operation, Value
from reducer.odds import EVEN, LIKELY
from reducer.search.history import Outcome
from reducer.search.trial import Strategy, Trial

LABEL = "natural"


def make_natural(view: View, earlier: Sequence[Module]) -> Strategy[Outcome]:
    """`earlier` are interesting versions of the module, from the input on.

    If the failure goes away with natural placeholders, ours were its cause. Then a binary search
    finds the latest version in which it stays.
    """
    conventions = view.context.conventions
    assert conventions
    if not conventions.count_foreign(view):
        return Outcome(is_natural=True)
    for trial in attempts(view):
        if (yield trial):
            return Outcome(is_natural=True)
    holds, fails = -1, len(earlier)
    while fails - holds > 1:
        middle = (holds + fails + 1) // 2 if fails - holds > 2 else holds + 1
        if (yield _trial(earlier[middle], view.context, Placeholder.OPAQUE)):
            holds = middle
        else:
            fails = middle
    return Outcome(is_natural=True, went_back=True, placeholder=Placeholder.OPAQUE)


def attempts(view: View) -> list[Trial]:
    """Return the natural forms of a module, smallest first."""
    return [
        _trial(view.module, view.context, view.context.placeholders[0], LIKELY),
        _trial(view.module, view.context, Placeholder.OPAQUE),
    ]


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
