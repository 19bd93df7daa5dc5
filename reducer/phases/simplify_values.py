"""The phases that make real data smaller and simpler."""

import functools
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from interestingness.numbers.arrays import Array
from reducer.edit import Edit
from reducer.editing.apply import apply
from reducer.editing.definedness import DefinedBehaviour
from reducer.editing.preconditions import assumes_finite, depends_on_inputs
from reducer.editing.view import Context, View
from reducer.evaluate.test_case import TestCase
from reducer.ir.tree import Module, Operation, Value, walk
from reducer.phases.context import PhaseContext
from reducer.phases.probing import Prober
from reducer.search import Candidate, Search, SearchOptions
from reducer.values.constants import array_of, array_type, attribute, is_splat
from reducer.values.dataflow import is_buffer, replaced
from reducer.values.simple import simpler
from reducer.values.slicing import Focus, sliced, window_start

_DATA = ("value", "initial_value", "values")


def slice_around(prober: Prober, case: TestCase, value: Value, element: int) -> TestCase:
    """Shrink the extents, and keep the part of each input and constant that reaches an element."""
    context, observer, type_ = prober.context, prober.observer, array_type(value.type)
    here = Prober.of(case, context)
    if not here or not type_ or type_.size < 2 or is_buffer(value):
        return case
    if case.comparison:  # The cut may have moved it.
        element = next(iter(here.worst_elements(value)), element)
    if element >= type_.size:
        return case
    flow = here.flow
    # The search sees the value returned whole, and no index into it.
    start = flow.rebuilt([replace(flow.terminator, operands=(value,))])
    constants = {(op.uid, name): array for op, name, array in _constants(start)}
    inputs = (
        dict(zip(case.inputs.arguments, case.inputs.arrays, strict=True)) if case.inputs else {}
    )
    focus = Focus(type_.shape, element, [*inputs.values(), *constants.values()])

    def part(array: Array, type_: str) -> Array:
        wanted = array_type(type_)
        cut = sliced(array, wanted.shape, focus.of(array)) if wanted else None
        return array if cut is None else cut

    @functools.cache
    def with_data(candidate: Candidate) -> TestCase:
        changes = {}
        for op in walk(candidate.module.operations):
            for name in (name for name in _DATA if (op.uid, name) in constants):
                spelled = (op.get(name) or "").rpartition("> : ")[2]
                data = attribute(part(constants[op.uid, name], spelled), spelled)
                changes[op] = [op.updated({name: data})]
        smaller = flow.following(replaced(candidate.module, changes))
        (result,) = smaller.terminator.operands
        shape = wanted.shape if (wanted := array_type(result.type)) else ()
        indices = [at - window_start(at, n) for at, n in zip(focus.indices, shape, strict=False)]
        ending = observer.ending(result, int(np.ravel_multi_index(indices, shape)) if shape else 0)
        arrays = {
            v: part(inputs[v.uid], v.type) for v in smaller.function.arguments if v.uid in inputs
        }
        return here.running(smaller.rebuilt(ending or [smaller.terminator]), arrays)

    executor = context.executor
    result = Search(
        start,
        lambda step: executor.verdicts(step, with_data),
        SearchOptions(moves=("extents",), defined=True),
        statistics=executor.statistics,
        on_step=context.report,
        should_stop=lambda: executor.is_spent,
    ).run()
    return case if result.module is start else with_data(result)


def simplify_values(case: TestCase, context: PhaseContext) -> TestCase:
    """Try simple values for each input, and for each constant that still holds real data."""
    if isinstance(case.program, str):
        return case
    context.report("simple values")
    module, executor = case.program.module, context.executor
    # An integer input may be a divisor or an index, and another float may lead to a NaN.
    view = View(module, Context())
    kept_kinds = "biu" * depends_on_inputs(view) + "fcV" * any(map(assumes_finite, view.operations))
    for index, array in enumerate(case.inputs.arrays if case.inputs else ()):
        if array.dtype.kind not in kept_kinds:
            trials = [_with_input(case, index, one) for one in simpler(array)]
            context.accept(case := executor.first_failing(trials) or case)
    for op, name, array in _constants(module) if context.options.defined else ():
        trials = list(filter(None, (_with_constant(case, op, name, one) for one in simpler(array))))
        context.accept(case := executor.first_failing(trials) or case)
    return case


def _constants(module: Module) -> Iterator[tuple[Operation, str, Array]]:
    """Yield the constants whose elements are not all the same."""
    for op in walk(module.operations):
        for name in _DATA:
            array = array_of(op.get(name) or "", module)
            if array is not None and not is_splat(array):
                yield op, name, array


def _with_input(case: TestCase, index: int, array: Array) -> TestCase:
    assert case.inputs
    arrays = (*case.inputs.arrays[:index], array, *case.inputs.arrays[index + 1 :])
    return replace(case, inputs=replace(case.inputs, arrays=arrays), reduced_from=case.origin)


def _with_constant(case: TestCase, old: Operation, name: str, array: Array) -> TestCase | None:
    assert isinstance(case.program, Candidate)
    view = View(case.program.module, Context(policy=DefinedBehaviour()))
    op = view.by_uid[old.uid]
    text = attribute(array, (op.get(name) or "").rpartition("> : ")[2])
    module = apply(view, [Edit(attributes={op: {name: text}})])
    return case.with_program(Candidate(module)) if module else None
