"""What a run must show to count as the input's own failure."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from interestingness.blame import locate
from interestingness.failure import Failure, Kind
from interestingness.run import Ending, Run
from interestingness.test import Polarity, Test
from interestingness.variants import Variants

_ENDINGS = {Kind.HANG: Ending.TIMEOUT, Kind.MEMORY: Ending.MEMORY}


@dataclass(frozen=True)
class Verdict:
    interesting: bool
    run: Run
    provisional: bool = False
    """A hang that was not given the full timeout."""
    failure: Failure | None = None
    """The kept failure, as this run showed it."""
    possible_variant: Failure | None = None
    """What the run showed instead, if the same bug could have caused it."""

    def __bool__(self) -> bool:
        return self.interesting

    @property
    def cancelled(self) -> bool:
        """No verdict was reached, so there is nothing to remember."""
        return self.run.ending is Ending.CANCELLED


@dataclass(frozen=True)
class Criterion:
    polarity: Polarity
    status: int  # The input's.
    failure: Failure | None  # None if the test names none: then its exit status decides.
    expect: re.Pattern[str] | None = None
    any_failure: bool = False
    input_prints: Callable[[Failure], bool] = lambda _: True
    """Whether the input draws this error too."""

    @property
    def is_hang(self) -> bool:
        return self.failure is not None and self.failure.kind is Kind.HANG

    @cached_property
    def variants(self) -> Variants:
        return Variants(self.failure or Failure(Kind.EXIT))

    def verdict(self, test: Test, run: Run, candidate: bytes) -> Verdict:
        kept = self.failure
        if kept and kept.kind in _ENDINGS:
            is_met = run.ending is _ENDINGS[kept.kind]
            return Verdict(
                is_met, run, failure=replace(kept, excerpt=run.outcome) if is_met else None
            )
        if not says_interesting(run, self.polarity, self.expect):
            return Verdict(False, run)
        if self.any_failure:
            first = next((locate(each, candidate) for each in test.failures(run)), None)
            return Verdict(True, run, failure=first)
        if run.status != self.status and not self._signal_explains(test, run):
            return Verdict(False, run)
        if not kept or test.is_judged_by_status:
            return Verdict(True, run)
        return self._compared(kept, test, run, candidate)

    def _signal_explains(self, test: Test, run: Run) -> bool:
        """Whether the failure may be the kept one although the exit status is not the input's."""
        if not self.failure:
            return False
        if self.failure.is_crash:  # Its signature knows which signals are the same bug.
            return bool(run.signal)
        # A signal that is not read as a crash came as Python shut down.
        has_signal = run.signal or Run(self.status).signal
        return bool(has_signal) and not any(each.is_crash for each in test.failures(run))

    def _compared(self, kept: Failure, test: Test, run: Run, candidate: bytes) -> Verdict:
        shown = test.failures(run)
        # Locating reads the whole candidate, so it waits until the message agrees.
        located = (locate(each, candidate) for each in filter(self.variants.has_message_of, shown))
        same = next(
            (each for each in located if self.variants.matches(each, test.is_as_given)), None
        )
        other = None if same else next(filter(self.variants.could_include, shown), None)
        other = other and locate(other, candidate)
        # After an error a compiler is in a state that the input never put it in.
        errors = (each for each in shown if each.kind is Kind.DIAGNOSTIC)
        if same and kept.kind is not Kind.DIAGNOSTIC and not all(map(self.input_prints, errors)):
            return Verdict(False, run)
        return Verdict(same is not None, run, failure=same, possible_variant=other)


def says_interesting(run: Run, polarity: Polarity, expect: re.Pattern[str] | None) -> bool:
    """The test's own verdict, whichever failure it is about."""
    if run.ending is not Ending.EXITED or (run.status == 0) != (polarity == "zero"):
        return False
    return expect is None or bool(expect.search(run.output))
