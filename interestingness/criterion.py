"""What a run must show to count as the input's own failure."""

import re
from dataclasses import dataclass

from interestingness.failure import Failure, Kind
from interestingness.run import Ending, Run
from interestingness.test import Polarity, Test

_ENDINGS = {Kind.HANG: Ending.TIMEOUT, Kind.MEMORY: Ending.MEMORY}


@dataclass(frozen=True)
class Criterion:
    polarity: Polarity
    status: int  # The input's.
    failure: Failure | None  # None if the test names none: then its verdict rules.
    expect: re.Pattern[str] | None = None
    any_failure: bool = False

    @property
    def is_hang(self) -> bool:
        return self.failure is not None and self.failure.kind is Kind.HANG

    def is_met(self, test: Test, run: Run) -> bool:
        if self.failure and self.failure.kind in _ENDINGS:
            return run.ending is _ENDINGS[self.failure.kind]
        if not says_interesting(run, self.polarity, self.expect):
            return False
        if self.any_failure:
            return True
        if not self.failure:
            return run.status == self.status
        # A crash's signature holds its signal, and knows which signals are the same bug.
        if run.status != self.status and not (self.failure.is_crash and run.signal):
            return False
        return any(shown.signature == self.failure.signature for shown in test.failures(run))


def says_interesting(run: Run, polarity: Polarity, expect: re.Pattern[str] | None) -> bool:
    """The test's own verdict, whichever failure it is about."""
    if run.ending is not Ending.EXITED or (run.status == 0) != (polarity == "zero"):
        return False
    return expect is None or bool(expect.search(run.output))
