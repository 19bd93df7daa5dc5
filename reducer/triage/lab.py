"""The runs and reductions of one task, within its time."""

import time
from contextlib import ExitStack, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from interestingness import AnswerChanged, Command, Failure, Refusal, Run
from reducer.intake.source import InputError, Source, encoded
from reducer.session.options import Options, Result
from reducer.session.session import Session
from reducer.triage.compiler import Compiler
from reducer.triage.setup import FINDING


class Sample(NamedTuple):
    file: Source
    argv: tuple[str, ...] = ()
    """Empty for the night's own command or script."""

    @classmethod
    def of(cls, result: Result) -> "Sample":
        smallest = result.one_pass or result
        return cls(smallest.text, smallest.command or ())


class Lab:
    def __init__(self, compiler: Compiler, **options: Any) -> None:
        """`options` are fields of `Options`. `max_time` is for all reductions together."""
        self.compiler, setup = compiler, compiler.setup
        self.runs = 0
        self.is_late = False
        self._started = time.monotonic()
        usual = Options(
            opt=setup.opt,
            jobs=1,
            timeout=setup.limits.seconds,
            memory=setup.limits.memory,
            interesting_exit=setup.polarity,
        )
        self._options = replace(usual, **options)

    def session(self, sample: Sample, stack: ExitStack, **changes: Any) -> Session:
        options = replace(self._options, **changes)
        if options.max_time:
            spent = time.monotonic() - self._started
            options = replace(options, max_time=max(options.max_time - spent, 0.001))
        test = _command(sample) if sample.argv else self.compiler.setup.open_test(stack)
        return stack.enter_context(Session(sample.file, test, options, name=FINDING))

    def reduce(self, session: Session) -> Result:
        result = session.reduce()
        self.runs += result.runs + result.own_compiler_starts
        spent, allowed = time.monotonic() - self._started, self._options.max_time
        self.is_late |= bool(result.budget_spent and allowed and spent >= allowed)
        return replace(result, moves={})

    def try_to_reduce(self, sample: Sample, **changes: Any) -> Result | None:
        with suppress(Refusal, AnswerChanged, InputError), ExitStack() as stack:
            result = self.reduce(self.session(sample, stack, **changes))
            return None if self.is_late else result
        return None

    def look(self, sample: Sample) -> tuple[Run, list[Failure]]:
        self.runs += 1
        with _command(sample) as command:
            run = command.run(encoded(sample.file), self.compiler.setup.limits)
            return run, command.failures(run)


def _command(sample: Sample) -> Command:
    return Command(sample.argv, input_path=FINDING)
