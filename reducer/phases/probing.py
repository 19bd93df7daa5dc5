"""Runs of programs that show a test case's intermediate values."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from interestingness.comparison import ComparedRun
from interestingness.numbers.arrays import Array
from reducer.evaluate.budget import BudgetSpent
from reducer.evaluate.test_case import TestCase
from reducer.ir.tree import Module, Value
from reducer.phases.context import PhaseContext
from reducer.search import Candidate
from reducer.values.dataflow import Dataflow
from reducer.values.observing import Observer, observer_for


class Prober:
    def __init__(self, case: TestCase, context: PhaseContext, observer: Observer) -> None:
        self.case, self.context, self.observer = case, context, observer
        self.flow = observer.flow
        self._recorded: dict[Value, Array | None] = {}
        self._probes: dict[Value, TestCase] = {}

    @classmethod
    def of(cls, case: TestCase, context: PhaseContext) -> "Prober | None":
        """None unless the test compares numbers and the entry function is straight-line code."""
        if not case.comparison or isinstance(case.program, str):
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

    def run(self, case: TestCase) -> ComparedRun | None:
        """Return what the commands made of a case, or None if one gave no answer."""
        if self.context.executor.is_spent:
            raise BudgetSpent
        run = self.context.executor.live_verdict(case).run
        return run if isinstance(run, ComparedRun) and run.has_answers else None

    def worst_element(self, case: TestCase) -> int:
        run, kept = self.run(case), self.context.executor.judge.failure
        found = (
            one for one in (run.differences if run else ()) if kept and one.kind == kept.message
        )
        return next((difference.index for difference in found), 0)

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
                    self._record([value])
        return {v: array for v in values if (array := self._recorded[v]) is not None}

    def _record(self, values: Sequence[Value]) -> bool:
        case = self.running(self.observer.recorder(values))
        run = self.run(replace(case, comparison=case.comparison[:1]))
        arrays = run and run.reference and self.observer.recorded(values, run.reference)
        self._recorded.update(zip(values, arrays or (), strict=False))
        return bool(arrays)
