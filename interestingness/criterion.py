"""What a run must show to count as the input's own failure."""

import re
from dataclasses import dataclass, replace

from interestingness.blame import locate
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

    def is_met(self, test: Test, run: Run, candidate: bytes) -> bool:
        return self.check(test, run, candidate)[0]

    def check(self, test: Test, run: Run, candidate: bytes) -> tuple[bool, Failure | None]:
        """Whether the run shows the input's failure, and that failure as this run printed it."""
        kept = self.failure
        if kept and kept.kind in _ENDINGS:
            is_met = run.ending is _ENDINGS[kept.kind]
            return is_met, replace(kept, excerpt=run.outcome) if is_met else None
        if not says_interesting(run, self.polarity, self.expect):
            return False, None
        if self.any_failure:
            return True, next((locate(each, candidate) for each in test.failures(run)), None)
        if not kept:
            return run.status == self.status, None
        # A crash's signature holds its signal, and knows which signals are the same bug.
        if run.status != self.status and not (kept.is_crash and run.signal):
            return False, None
        alike = (locate(each, candidate) for each in test.failures(run) if kept.matches(each))
        shown = next(filter(kept.matches, alike), None)
        return shown is not None, shown


def says_interesting(run: Run, polarity: Polarity, expect: re.Pattern[str] | None) -> bool:
    """The test's own verdict, whichever failure it is about."""
    if run.ending is not Ending.EXITED or (run.status == 0) != (polarity == "zero"):
        return False
    return expect is None or bool(expect.search(run.output))
