"""The runs and reductions of one task, within its time."""

import math
import time
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from interestingness import AnswerChanged, Failure, Judge, Refusal, Run, locate
from reducer import GoodCommand, InputError, Listener, Options, Result, Session, Source, encoded
from reducer.triage.run.environment import Environment
from reducer.triage.run.setup import FINDING

Watch = Callable[[Judge], None]


class Sample(NamedTuple):
    """A file, and the command that runs it."""

    file: Source
    argv: tuple[str, ...] = ()
    """Empty for the night's own test."""

    @classmethod
    def of(cls, result: Result) -> "Sample":
        smallest = result.one_pass or result
        return cls(smallest.text, smallest.command or ())


class Runner:
    def __init__(self, environment: Environment, max_time: float = math.inf, **options: Any):
        """`options` are fields of `Options`. `max_time` is for all reductions together."""
        self.environment, setup = environment, environment.setup
        self.runs = 0
        self.is_late = False
        self._deadline = time.monotonic() + max_time
        usual = Options(
            opt=setup.opt,
            jobs=1,
            inputs=setup.inputs,
            timeout=setup.limits.seconds,
            memory=setup.limits.memory,
            interesting_exit=setup.polarity,
        )
        self._options = replace(usual, **options)

    def reduce(self, sample: Sample, watch: Watch = lambda _: None, **changes: Any) -> Result:
        """`watch` is called at the start and at each step, and may raise to give up."""
        environment, argv = self.environment, sample.argv
        good = environment.setup.good if self.passes_good(sample.file) else None
        seconds = max(self._seconds_left, 0.001)
        options = replace(self._options, max_time=seconds, good=good, **changes)
        listener = Listener(on_progress=lambda _: watch(judge))
        # The session itself finds out which of a reproducer's passes the tool can run.
        own = nullcontext() if environment.setup.runs_reproducers else environment.open_test()
        with (
            environment.command(argv) if argv else own as test,
            Session(sample.file, test, options, listener, FINDING) as session,
        ):
            judge = session.calibrate()
            try:
                watch(judge)
                result = session.reduce()
            finally:
                self.runs += judge.runs
        self.runs += result.own_compiler_starts
        self.is_late |= result.budget_spent and self._seconds_left <= 0
        return replace(result, moves={})

    def try_to_reduce(self, sample: Sample, **changes: Any) -> Result | None:
        """Give up on a sample that fails only now and then, as each step would take many runs."""
        with suppress(Refusal, AnswerChanged, InputError):
            result = self.reduce(sample, while_steady, **changes)
            return None if self.is_late else result
        return None

    def run(self, sample: Sample) -> tuple[Run, list[Failure]]:
        self.runs += 1
        with self.environment.command(sample.argv) as command:
            run = command.run(encoded(sample.file), self.environment.setup.limits)
            return run, [locate(each, encoded(sample.file)) for each in command.failures(run)]

    def passes_good(self, file: Source) -> bool:
        """Say whether there is a command of `--good`, and it passes on the file."""
        setup = self.environment.setup
        if not setup.good:
            return False
        self.runs += 1
        with GoodCommand(setup.good, FINDING, setup.limits) as good:
            return not good.complaint(file, self.environment.input_files)

    @property
    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()


def is_regression(environment: Environment, file: Source) -> bool:
    """The task that runs the command of `--good` on a reproducer."""
    return Runner(environment).passes_good(file)


def while_steady(judge: Judge) -> None:
    if judge.rate < 1:
        raise AnswerChanged("the failure comes and goes")
