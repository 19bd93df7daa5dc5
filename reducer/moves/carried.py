from collections.abc import Iterator, Sequence
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.functions import as_function
from reducer.editing.retyping import retyping
from reducer.editing.view import View
from reducer.ir.literals import is_integer
from reducer.ir.tree import Operation, Value
from reducer.odds import EVEN, LIKELY, UNLIKELY


def carried(view: View) -> Iterator[Edit]:
    """Drop a value that a loop or branch carries: start value, argument, yield and result.

    Whichever of those lists end in the same types are taken to be one family.
    """
    for op in view.region_ops:
        if as_function(op) or op in view.terminators:
            continue
        yields = [
            last
            for block in op.blocks
            for last in block.operations[-1:]
            if last in view.terminators and not last.successors
        ]
        entries = [region[0].arguments for region in op.regions if region]
        if len(entries) == len(yields) == 2 and _types(op.results) == _types(op.operands):
            yield from _only_passed_on(view, op, yields[0], entries[1])
        if view.context.natural and len(op.operands) > len(op.results) == 1:
            yield from _as_number(view, op)
        families = dict.fromkeys(_types(values) for values in (op.results, op.operands))
        for types in filter(None, families):
            yielding = [last for last in yields if _ends_in(last.operands, types)]
            arguments = [values for values in entries if _ends_in(values, types)]
            is_results = types == _types(op.results)
            # A loop whose results differ from what it starts with has a second family.
            if yielding and (is_results or (arguments and not _ends_in(op.results, types))):
                lists = [*arguments, op.results] if is_results else arguments
                passing = (
                    [*yielding, op] if arguments and _ends_in(op.operands, types) else yielding
                )
                for place in range(-len(types), 0):
                    yield _without(view, op, place, [values[place] for values in lists], passing)


def _as_number(view: View, loop: Operation) -> Iterator[Edit]:
    """A loop that must carry something, but never looks at it, may carry its own lower bound."""
    bound, start = loop.operands[0], loop.operands[-1]
    if not is_integer(bound.type) or not bound.type != start.type == loop.results[0].type:
        return
    types, touched = retyping(view, start, start.type, bound.type)
    source = view.definer.get(start)
    is_passed_on = all(op in (loop, source) or op in view.terminators for op in touched)
    if is_passed_on and (not source.operands if source else as_function(view.owner[start])):
        yield Edit(
            loop,
            "number",
            odds=UNLIKELY,
            erase=[source] if source else [],
            drop_values=[start],
            substitute={start: bound},
            retype=types,
            keeps_defined=False,
        )


def _only_passed_on(
    view: View, op: Operation, condition: Operation, arguments: Sequence[Value]
) -> Iterator[Edit]:
    """A while loop's condition need not pass on every value that the loop starts with."""
    if len(condition.operands) > len(arguments) == len(op.results):
        for place in range(-len(arguments), 0):
            dropped = [arguments[place], op.results[place]]
            if view.used.isdisjoint(dropped):
                edit = _without(view, op, place, dropped, [condition])
                yield replace(edit, kind="passed on", odds=UNLIKELY)


def _without(
    view: View, op: Operation, place: int, dropped: list[Value], passing: list[Operation]
) -> Edit:
    is_used = not view.used.isdisjoint(dropped)
    return Edit(
        op,
        "used" if is_used else "unused",
        dropped[0].uid,
        EVEN if is_used else LIKELY,
        drop_values=dropped,
        drop_operands={one: [len(one.operands) + place] for one in passing},
        substitute=dict.fromkeys(dropped, op.operands[place]) if op in passing else {},
    )


def _types(values: Sequence[Value]) -> tuple[str, ...]:
    return tuple(value.type for value in values)


def _ends_in(values: Sequence[Value], types: tuple[str, ...]) -> bool:
    return _types(values[-len(types) :]) == types
