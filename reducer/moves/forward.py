from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped
from reducer.odds import LONG_SHOT, UNLIKELY


def forward(view: View) -> Iterator[Edit]:
    """Delete an operation and give its users one of its operands instead."""
    for op in view.operations:
        live = [value for value in op.results if value in view.used]
        if not live or op in view.terminators:
            continue
        yield from _splat_directly(view, op)
        alike = [[one for one in op.operands if one.type == value.type] for value in live]
        if (
            not all(alike)
            and len(live) == 1
            and op.operands
            and _users_take(view, live[0], op.operands[0])
        ):
            substitute = {live[0]: op.operands[0]}
            yield Edit(
                op,
                "other type",
                odds=UNLIKELY,
                erase=(op,),
                substitute=substitute,
                keeps_defined=False,
            )
        # Operands that no operation defines are all the same to a user; so one of them is enough.
        sources = {view.definer.get(one): at for at, one in enumerate(alike[0])}
        for choice in sorted(sources.values()) if all(alike) else ():
            pairs = zip(live, alike, strict=True)
            substitute = {old: new[min(choice, len(new) - 1)] for old, new in pairs}
            yield Edit(op, detail=choice, odds=UNLIKELY, erase=(op,), substitute=substitute)
        if view.context.natural and len(live) == 1 and len(set(alike[0])) == 2:
            yield from _to_both_sides(view, op, live[0])


def _splat_directly(view: View, op: Operation) -> Iterator[Edit]:
    """A reshape or a broadcast of a splat is a splat."""
    splat = view.definer.get(op.operands[0]) if len(op.operands) == len(op.results) == 1 else None
    if not splat or len(splat.operands) != 1 or len(splat.results) != 1 or splat.regions:
        return
    old, new = shaped(splat.results[0].type), shaped(op.results[0].type)
    is_splat = old and new and old != new and old.element == new.element == splat.operands[0].type
    if is_splat and view.users[splat.results[0]] == [op]:
        direct = Operation(splat.name, op.results, splat.operands, splat.properties)
        yield Edit(op, "splat", erase=(splat,), rewrite={op: [direct]}, keeps_defined=False)


def _to_both_sides(view: View, op: Operation, result: Value) -> Iterator[Edit]:
    """In `g(f(x, a), a)`, try `g(x, x)`. Unlike `g(x, a)`, no pass can reassociate it."""
    user, *others = view.users[result]
    shared = set(op.operands).intersection(user.operands)
    if not others and len(op.operands) == len(user.operands) == 2 and len(shared) == 1:
        (inner,) = set(op.operands) - shared
        both = {user: [replace(user, operands=(inner, inner))]}
        yield Edit(op, "both sides", odds=LONG_SHOT, erase=(op,), rewrite=both, keeps_defined=False)


def _users_take(view: View, old: Value, new: Value) -> bool:
    """Say whether the input has each user with the operand types that it would then have."""
    conventions = view.context.conventions
    return conventions is not None and all(
        user not in view.terminators
        and user not in view.symbols_named
        and conventions.has_signature(user, [new if one is old else one for one in user.operands])
        for user in view.users[old]
    )
