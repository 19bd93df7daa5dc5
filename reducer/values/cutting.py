"""Putting the values that the reference really computed in place of what feeds an operation."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from interestingness.numbers.arrays import Array
from reducer.dialects.memref import filled_global
from reducer.editing.preconditions import assumes_finite
from reducer.editing.value_facts import width
from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped
from reducer.values.constants import attribute
from reducer.values.dataflow import Cut, Dataflow, is_buffer
from reducer.values.observing import Observer
from reducer.values.unrolling import substituted

# Without one, a compiler would fold a program of constants and run none of its code.
_BARRIERS = {name: f"{name}.optimization_barrier" for name in ("stablehlo", "mhlo", "util")}


def layers(observer: Observer, value: Value) -> Iterator[list[Value]]:
    """Yield the values that feed this one, nearest first. Each list is one operation further."""
    flow, seen, layer = observer.flow, {value}, [value]
    while layer:
        pending, layer = list(layer), []
        while pending:
            for operand in flow.operands_of(pending.pop()):
                if operand not in seen and not flow.is_source(operand):
                    seen.add(operand)
                    (layer if _can_cut(observer, operand) else pending).append(operand)
        if layer:
            yield flow.in_order(layer)


def bypassed(flow: Dataflow, dropped: Sequence[Value], kept: Collection[Value]) -> Dataflow:
    """Where a dropped value lies between kept ones, let its users take its operand instead.

    Only floats are bypassed, as another integer could be a zero divisor or a bad index.
    """
    if any(map(assumes_finite, flow.view.operations)):
        return flow
    substitutes: dict[Value, Value] = {}
    for value in flow.in_order(dropped):
        if not (is_buffer(value) or width(value.type)):
            operands = (substitutes.get(one, one) for one in flow.operands_of(value))
            if source := next((v for v in operands if v in kept and v.type == value.type), None):
                substitutes[value] = source
    if not substitutes:
        return flow
    operations = [substituted(op, substitutes) for op in (*flow.operations, flow.terminator)]
    return flow.following(flow.with_body(flow.function.arguments, operations))


def cut_at(flow: Dataflow, arrays: Mapping[Value, Array], room: int) -> Cut:
    """Define each value by its array. Up to `room` of them may become arguments."""
    cut, names = Cut(), flow.view.free_names()
    barrier = next((_BARRIERS[name] for name in flow.view.dialects if name in _BARRIERS), None)
    for value, array in arrays.items():
        # What the compiler could see to be constant stays so, as the bug may be in folding it.
        varies = flow.depends_on_arguments(value)
        if varies and room > 0:
            cut.definitions[value], room = (), room - 1
        elif is_buffer(value):
            if pair := filled_global(next(names), value):
                contents = attribute(array, value.type.replace("memref", "tensor", 1))
                cut.symbols.append(pair[0].updated({"initial_value": contents}))
                cut.definitions[value] = pair[1:]
        elif constant := flow.constant_like(value):
            constant = constant.updated({"value": attribute(array, value.type)})
            cut.definitions[value] = [constant]
            if barrier and (varies or not flow.function.arguments) and not _is_literal(flow, value):
                constant = replace(constant, results=(Value(value.type),))
                cut.definitions[value] = [constant, Operation(barrier, (value,), constant.results)]
    return cut


def _can_cut(observer: Observer, value: Value) -> bool:
    """A view goes with its buffer."""
    definer = observer.flow.view.definer.get(value)
    is_view = is_buffer(value) and (not definer or any(map(is_buffer, definer.operands)))
    return observer.can_record(value) and not is_view


def _is_literal(flow: Dataflow, value: Value) -> bool:
    """Say whether the value only spreads one constant over a shape."""
    sources = flow.operands_of(value)
    shape = shaped(sources[0].type) if len(sources) == 1 else None
    return bool(shape and not shape.extents and flow.is_source(sources[0]))
