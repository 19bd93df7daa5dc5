from collections.abc import Iterator, Sequence

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value


def carried(view: View) -> Iterator[Edit]:
    """Drop a value that a loop or branch carries: start value, argument, yield and result.

    Whichever of those lists end in the same types are taken to be one family.
    """
    for op in view.nests:
        if op.get("function_type") or op in view.terminators:
            continue
        yields = [
            last
            for block in op.blocks
            for last in block.operations[-1:]
            if last in view.terminators and not last.successors
        ]
        entries = [region[0].arguments for region in op.regions if region]
        families = dict.fromkeys(_types(values) for values in (op.results, op.operands))
        for types in filter(None, families):
            yielding = [last for last in yields if _ends_in(last.operands, types)]
            arguments = [values for values in entries if _ends_in(values, types)]
            is_results = types == _types(op.results)
            # A loop whose results differ from what it starts with has a second family.
            if yielding and (is_results or (arguments and not _ends_in(op.results, types))):
                for place in range(-len(types), 0):
                    yield _without(view, op, types, place, yielding, arguments)


def _without(
    view: View,
    op: Operation,
    types: tuple[str, ...],
    place: int,
    yields: list[Operation],
    arguments: list[tuple[Value, ...]],
) -> Edit:
    dropped = [values[place] for values in arguments]
    if _types(op.results) == types:
        dropped.append(op.results[place])
    passing = [*yields, op] if arguments and _ends_in(op.operands, types) else yields
    return Edit(
        op,
        "used" if view.used.intersection(dropped) else "unused",
        yields[0].operands[place].uid if not dropped else dropped[0].uid,
        0.6 if view.used.intersection(dropped) else 0.85,
        drop_values=dropped,
        drop_operands={one: [len(one.operands) + place] for one in passing},
        substitute=dict.fromkeys(dropped, op.operands[place]) if op in passing else {},
    )


def _types(values: Sequence[Value]) -> tuple[str, ...]:
    return tuple(value.type for value in values)


def _ends_in(values: Sequence[Value], types: tuple[str, ...]) -> bool:
    return _types(values[-len(types) :]) == types
