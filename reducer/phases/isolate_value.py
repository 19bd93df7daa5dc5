"""The phase that finds the first value that differs, and cuts away what feeds it."""

import itertools
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from reducer.evaluate.test_case import TestCase
from reducer.ir.tree import Module, Operation, Value
from reducer.phases.context import PhaseContext
from reducer.phases.probing import Prober
from reducer.phases.simplify_values import slice_around
from reducer.search.steps import Ask
from reducer.values import unrolling
from reducer.values.bisection import bad_values, first_bad_count
from reducer.values.cutting import cut_at, layers
from reducer.values.dataflow import Dataflow

# Each round looks inside one more call or loop.
_MOST_ROUNDS = 8
# How many operations deep to keep what feeds the bad value. The search does the rest.
_DEPTHS = (1, 2, 3, 4, 6, 9, 14)
_RECORDED_AHEAD = 3
_MOST_PRUNED = 8
_MOST_INLINED = 64


class _Isolated(NamedTuple):
    prober: Prober
    case: TestCase
    value: Value
    element: int
    """The worst one."""


def isolate_value(case: TestCase, context: PhaseContext) -> TestCase:
    """Leave the operations that first go wrong, on the real values that reach them."""
    found = None
    for _ in range(_MOST_ROUNDS):
        prober = _working_prober(case, context)
        if not prober or not (isolated := _isolated(prober)):
            break
        found = isolated
        _offer(found.case, context)
        if not (opened := _opened(found)):
            break
        case = opened
    if found:
        context.skipped_moves |= {"return-element", "return-inner"}
        _offer(slice_around(found.prober, found.case, found.value, found.element), context)
    return context.best


def _offer(case: TestCase, context: PhaseContext) -> None:
    """An unrolled loop or an inlined call may be larger than what it came from."""
    if (case.operations or 0) <= (context.best.operations or 0):
        context.accept(case)


def _working_prober(case: TestCase, context: PhaseContext) -> Prober | None:
    """Try the first probe, since a script may take only the user's inputs or results."""
    context.report("first bad value")
    variants = [case]
    if case.inputs and not case.inputs.has_fixed_count:
        variants.append(replace(case, inputs=replace(case.inputs, has_fixed_count=True)))
    for prober in filter(None, (Prober.of(variant, context) for variant in variants)):
        asked = bad_values(prober.flow, _suspects(prober), lambda _: True)
        if not asked or prober.run(prober.probe(asked[-1])):
            return prober
    if Prober.of(case, context):
        context.listener.on_note("The commands do not show intermediate values; going on without")
    return None


def _shown(flow: Dataflow) -> list[Value]:
    return list(dict.fromkeys(value for sink in flow.sinks for value in flow.reads[sink]))


def _suspects(prober: Prober) -> set[Value]:
    flow = prober.flow
    computed = (value for value in flow.ancestors(_shown(flow)) if not flow.is_source(value))
    return {value for value in computed if prober.observer.ending(value)}


def _isolated(prober: Prober) -> _Isolated | None:
    for value in _bisect(prober):
        element = prober.worst_element(prober.probe(value))
        if ending := prober.observer.ending(value, element):
            whole = prober.running(prober.flow.rebuilt(ending))
            if prober.context.executor.first_failing([whole]):
                _offer(whole, prober.context)
                return _Isolated(prober, _cut(prober, value, ending) or whole, value, element)
    return None


def _bisect(prober: Prober) -> list[Value]:
    suspects = _suspects(prober)

    def bisection(ask: Ask[TestCase]) -> tuple[list[Value], list[Value]]:
        asked: list[Value] = []

        def differs(value: Value) -> bool:
            asked.append(value)
            return ask(prober.probe(value), 0.5)

        return bad_values(prober.flow, suspects, differs), asked

    while True:
        bad, asked = prober.context.executor.solve(bisection)
        # A probe that does not run says nothing of what feeds it.
        failed = {value for value in asked if not prober.run(prober.probe(value))}
        if not failed or len(failed) > len(asked) / 2:
            return bad
        suspects -= failed


def _cut(prober: Prober, value: Value, ending: list[Operation]) -> TestCase | None:
    """Keep more and more of what feeds the value, since a compiler works on several operations."""
    prober.context.report("real values")
    flow, inputs, executor = prober.flow, prober.case.inputs, prober.context.executor
    feeding = list(itertools.islice(layers(prober.observer, value), _DEPTHS[-1] + _RECORDED_AHEAD))

    def given(values: Collection[Value]) -> TestCase:
        live = flow.ancestors([value], values)
        arrays = prober.reference_values([one for one in flow.in_order(values) if one in live])
        room = len(arrays) if inputs else 0
        if inputs and inputs.has_fixed_count:
            room = len(inputs.keys) - len(live.intersection(flow.function.arguments))
        return prober.running(flow.rebuilt(ending, cut_at(flow, arrays, room)), arrays)

    cut: set[Value] = set()
    inner = [one for layer in feeding for one in layer]
    for depth in (depth for depth in _DEPTHS if depth <= len(feeding)):
        near = [one for layer in feeding[:depth] for one in layer]
        soon = [one for layer in feeding[depth : depth + _RECORDED_AHEAD] for one in layer]
        if not prober.reference_values(near, soon):
            return None
        if executor.first_failing([given(feeding[depth - 1])]):
            cut, inner = set(feeding[depth - 1]), near[: -len(feeding[depth - 1])]
            break

    def pruned(ask: Ask[TestCase]) -> TestCase:
        values = cut
        for one in inner[:_MOST_PRUNED]:
            if one in flow.ancestors([value], values) and ask(given(values | {one}), 0.5):
                values = values | {one}
        return given(values)

    prober.reference_values(inner[:_MOST_PRUNED])
    return executor.solve(pruned)


def _opened(found: _Isolated) -> TestCase | None:
    """Return the case with the inside of the call or loop that goes wrong, if it is one."""
    prober = Prober.of(found.case, found.prober.context)
    op = prober and prober.flow.view.definer.get(found.value)
    if not prober or not op:
        return None
    flow, executor = prober.flow, prober.context.executor

    def stopped(count: int) -> TestCase:
        limited = _flow_of(unrolling.stopped_after(flow, op, count), flow)
        return prober.running(type(prober.observer)(limited).probe(found.value))

    module = unrolling.inlined(flow, op)
    if unrolling.is_loop(op) and prober.run(stopped(1)):
        prober.context.report("first bad iteration")
        count = executor.solve(lambda ask: first_bad_count(lambda n: ask(stopped(n), 0.5)))
        module = unrolling.with_iteration_unrolled(flow, op, count - 1) if count else None
    if not module:
        return None
    *_, flat = module, *itertools.islice(_with_calls_inlined(module, flow), _MOST_INLINED)
    return executor.first_failing([prober.running(flat), prober.running(module)])


def _with_calls_inlined(module: Module | None, like: Dataflow) -> Iterator[Module]:
    while module:
        flow = _flow_of(module, like)
        if module := next(
            filter(None, (unrolling.inlined(flow, op) for op in flow.operations)), None
        ):
            yield module


def _flow_of(module: Module, like: Dataflow) -> Dataflow:
    flow = Dataflow.of(module, like.keeps_arguments)
    assert flow
    return flow
