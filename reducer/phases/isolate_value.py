"""The phase that finds the first value that differs, and cuts away what feeds it."""

import functools
import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from reducer.evaluate.test_case import TestCase
from reducer.ir.tree import Module, Operation, Value
from reducer.phases.context import PhaseContext
from reducer.phases.probing import Prober
from reducer.phases.simplify_values import slice_around
from reducer.search import shrink_list
from reducer.search.steps import Ask
from reducer.values import unrolling
from reducer.values.bisection import Bisection, first_bad_count
from reducer.values.cutting import bypassed, cut_at, layers
from reducer.values.dataflow import Dataflow

# Each round looks inside one more call or loop.
_MOST_ROUNDS = 8
# How many operations deep to keep what feeds the bad value.
_DEPTHS = (1, 2, 4, 8, 16)
# The first run of the reference records this deep.
_RECORDED = 4
_MOST_INLINED = 64


class _Isolated(NamedTuple):
    prober: Prober
    case: TestCase
    value: Value
    element: int
    """The worst one."""


def isolate_value(case: TestCase, context: PhaseContext) -> TestCase:
    """Leave the operations that first go wrong, on the real values that reach them."""
    try:
        _isolate(case, context)
    except (ArithmeticError, LookupError, ValueError) as error:
        # As with a move that raises, the search can do without.
        context.errors[f"first bad value: {error!r}"] = None
    return context.best


def _isolate(case: TestCase, context: PhaseContext) -> None:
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
        context.is_cut_at_bad_value = True
        _offer(slice_around(found.prober, found.case, found.value, found.element), context)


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
        suspects = _suspects(prober)
        if not (first := Bisection(prober.flow, suspects).probed):
            return None
        probe = prober.probe(first)
        if probe.inputs and len(probe.inputs.arrays) == len(probe.inputs.keys):
            # Only a probe with fewer arguments shows whether the script allows that.
            earliest = prober.probe(prober.flow.in_order(suspects)[0])
            probe = probe if probe.inputs.has_fixed_count else earliest
        if prober.runs(probe):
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
        for element in prober.worst_elements(value):
            ending = prober.observer.ending(value, element)
            whole = ending and prober.running(prober.flow.rebuilt(ending))
            if ending and whole and prober.context.executor.first_failing([whole]):
                _offer(whole, prober.context)
                return _Isolated(prober, _cut(prober, value, ending) or whole, value, element)
    return None


def _bisect(prober: Prober) -> list[Value]:
    """Return the values found to differ, earliest first. What feeds the first seems to agree."""
    suspects = _suspects(prober)
    while True:
        answers = _answers(prober, Bisection(prober.flow, suspects))
        # A probe that does not run says nothing of what feeds it.
        failed = {value for value in answers if not prober.runs(prober.probe(value))}
        if not failed or len(failed) > len(answers) / 2:
            return [value for value in reversed(answers) if answers[value]]
        suspects -= failed


def _answers(prober: Prober, start: Bisection) -> dict[Value, bool]:
    def follow(ask: Ask[TestCase]) -> dict[Value, bool]:
        step, answers = start, {}
        while value := step.probed:
            answers[value] = ask(prober.probe(value), 0.5)
            step = step.after(answers[value])
        return answers

    return prober.context.executor.solve(follow)


def _cut(prober: Prober, value: Value, ending: list[Operation]) -> TestCase | None:
    """Keep as little as will do of what feeds the value. A compiler may fuse several operations."""
    prober.context.report("real values")
    flow, inputs, executor = prober.flow, prober.case.inputs, prober.context.executor
    feeding = list(itertools.islice(layers(prober.observer, value), _DEPTHS[-1]))

    def within(depth: int) -> list[Value]:
        return [one for layer in feeding[:depth] for one in layer]

    @functools.cache
    def keeping(kept: tuple[Value, ...], depth: int, as_arguments: bool) -> TestCase:
        dropped = [one for one in within(depth) if one not in kept]
        shorter = bypassed(flow, dropped, kept)
        arrays = prober.reference_values(dropped)
        live, room = shorter.ancestors([value], arrays), len(arrays) if as_arguments else 0
        arrays = {one: array for one, array in arrays.items() if one in live}
        if as_arguments and inputs and inputs.has_fixed_count:
            room = len(inputs.keys) - len(live.intersection(flow.function.arguments))
        return prober.running(shorter.rebuilt(ending, cut_at(flow, arrays, room)), arrays)

    as_arguments = bool(inputs)
    for depth in _DEPTHS:
        if feeding and not prober.reference_values(within(depth), within(max(depth, _RECORDED))):
            return None
        inner = within(depth - 1)
        # A compiler may take no argument of some type, as when it narrows that type.
        as_arguments = as_arguments and prober.runs(keeping(tuple(inner), depth, True))
        if executor.first_failing([keeping(tuple(inner), depth, as_arguments)]):
            break
    else:
        return None

    def fewest(ask: Ask[TestCase]) -> list[Value]:
        return shrink_list(inner, lambda kept: ask(keeping(tuple(kept), depth, as_arguments)))

    return keeping(tuple(executor.solve(fewest)), depth, as_arguments)


def _opened(found: _Isolated) -> TestCase | None:
    """Return the case with the inside of the call or loop that goes wrong, if it is one."""
    prober = Prober.of(found.case, found.prober.context)
    if not prober or not (producers := prober.flow.producers.get(found.value)):
        return None
    flow, executor, op = prober.flow, prober.context.executor, producers[-1]

    def stopped(count: int) -> TestCase:
        limited = flow.following(unrolling.stopped_after(flow, op, count))
        return prober.running(type(prober.observer)(limited).probe(found.value))

    module = unrolling.inlined(flow, op)
    if unrolling.is_loop(op) and prober.runs(stopped(1)):
        prober.context.report("first bad iteration")
        count = executor.solve(lambda ask: first_bad_count(lambda n: ask(stopped(n), 0.5)))
        module = unrolling.with_iteration_unrolled(flow, op, count - 1) if count else None
    if not module:
        return None
    *_, flat = module, *itertools.islice(_with_calls_inlined(module, flow), _MOST_INLINED)
    return executor.first_failing([prober.running(flat), prober.running(module)])


def _with_calls_inlined(module: Module | None, like: Dataflow) -> Iterator[Module]:
    while module:
        flow = like.following(module)
        modules = (unrolling.inlined(flow, op) for op in flow.operations)
        if module := next(filter(None, modules), None):
            yield module
