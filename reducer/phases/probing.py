"""Runs of programs that show a test case's intermediate values."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from interestingness import Run
from interestingness.comparison import ComparedRun
from interestingness.numbers.arrays import Array
from interestingness.numbers.compare import differences, fitted_tolerance
from interestingness.numbers.output import Numbers, Output, read_output
from reducer.evaluate.budget import BudgetSpent
from reducer.evaluate.test_case import TestCase
from reducer.ir.tree import Module, Value
from reducer.phases.context import PhaseContext
from reducer.search import Candidate
from reducer.values.constants import array_type
from reducer.values.dataflow import Dataflow
from reducer.values.observing import Observer, observer_for


class Prober:
    def __init__(self, case: TestCase, context: PhaseContext, observer: Observer) -> None:
        self.case, self.context, self.observer = case, context, observer
        self.flow = observer.flow
        self._recorded: dict[Value, Array | None] = {}
        self._shows_values = bool(case.comparison)
        self._probes: dict[Value, TestCase] = {}

    @classmethod
    def of(cls, case: TestCase, context: PhaseContext) -> "Prober | None":
        """None unless the entry function is straight-line code."""
        if isinstance(case.program, str):
            return None
        flow = Dataflow.of(case.program.module, keeps_arguments=not case.inputs)
        return cls(case, context, observer_for(flow, bool(case.inputs))) if flow else None

    def running(self, module: Module, arrays: Mapping[Value, Array] | None = None) -> TestCase:
        """Return the case with another program. `arrays` has the values of new arguments."""
        if not (inputs := self.case.inputs):
            return self.case.with_program(Candidate(module))
        module = inputs.padded(module)
        case = self.case.with_program(Candidate(module))
        return replace(case, inputs=inputs.for_module(module, arrays))

    def probe(self, value: Value) -> TestCase:
        if value not in self._probes:
            self._probes[value] = self.running(self.observer.probe(value))
        return self._probes[value]

    def runs(self, case: TestCase) -> bool:
        """Say whether both commands gave an answer. A script does not tell."""
        run = self._run(case)
        return run.has_answers if isinstance(run, ComparedRun) else not case.comparison

    def worst_elements(self, value: Value) -> list[int]:
        """Return the element in which a value differs most, or else the likeliest few."""
        run, kept = self._run(self.probe(value)), self.context.executor.judge.failure
        if isinstance(run, ComparedRun):
            return [one.index for one in run.differences if kept and one.kind == kept.message]
        size = type_.size if (type_ := array_type(value.type)) else 1
        if (answers := _halves(read_output(run.stdout))) and answers[0].count >= size:
            first, second = answers
            found = differences(first, second, fitted_tolerance(first, second))
            return [one.index for one in found[:1]]
        # The first element is often padding, the middle one seldom.
        shape = type_.shape if type_ else ()
        middle = int(np.ravel_multi_index([n // 2 for n in shape], shape)) if size > 1 else 0
        return list(dict.fromkeys([middle, 0, size - 1]))

    def reference_values(
        self, values: Sequence[Value], soon: Sequence[Value] = ()
    ) -> dict[Value, Array]:
        """Return what the first command computes, as far as it shows that.

        Those that may be wanted `soon` share the run.
        """
        if missing := [value for value in values if value not in self._recorded]:
            ahead = [value for value in soon if value not in self._recorded]
            if not self._record([*missing, *ahead]):
                # A script may print only the first result.
                for value in missing:
                    self._recorded.setdefault(value, None)
                    if self._shows_values and len(missing) + len(ahead) > 1:
                        self._shows_values = self._record([value])
        return {v: array for v in values if (array := self._recorded[v]) is not None}

    def _record(self, values: Sequence[Value]) -> bool:
        case = self.running(self.observer.recorder(values))
        if case.comparison:
            run = self._run(replace(case, comparison=case.comparison[:1]))
            outputs = [run.reference] if isinstance(run, ComparedRun) and run.reference else []
        else:
            # A script may show the right answer, or that and then the wrong one.
            output = read_output(self.context.executor.run_uncached(case).stdout)
            outputs = [output, *_halves(output)[:1]]
        self._shows_values |= any(output.count for output in outputs)
        arrays = next(filter(None, (self.observer.recorded(values, one) for one in outputs)), [])
        self._recorded.update(zip(values, arrays, strict=False))
        return bool(arrays)

    def _run(self, case: TestCase) -> Run:
        if self.context.executor.is_spent:
            raise BudgetSpent
        return self.context.executor.verdict_with_run(case).run


def _halves(output: Output) -> tuple[Output, ...]:
    epsilon = max((result.epsilon for result in output.results), default=0.0)
    parts = output.split([output.count // 2] * 2) or ()
    return tuple(Output((Numbers(part, epsilon),)) for part in parts)
