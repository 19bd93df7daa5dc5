"""Gives the test a candidate in the form that it needs, and has the user's tool verify it."""

import functools
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from interestingness import Judge
from reducer.compilers.opt_tool import UNKNOWN_FLAG, OptTool
from reducer.intake.front_end import FrontEnd, installed_front_ends
from reducer.pipeline.reproducer import Reproducer
from reducer.session.budget import Budget, BudgetSpent, CancelledOrLate

_SEVERAL_TIMES = 3
# A verifier that was started ahead seems free, but two calls in a row wait for its start-up.
_START_UP = 0.05


@dataclass
class _Latest:
    """What the last calls showed. Both times fall as the file shrinks."""

    verifier_seconds: float = float("inf")
    test_seconds: float = 0
    verified: int = 0
    """A hash. One candidate is tested under many commands, and need be verified only once."""
    output: tuple[int, str] = (0, "")
    """The hash of the last candidate that failed, and what the test printed on it."""


@dataclass(frozen=True, eq=False)
class Checker:
    judge: Judge
    budget: Budget
    front_end: FrontEnd
    reproducer: Reproducer | None = None
    locations: bool = False
    custom: bool = False
    """Whether the test needs the dialects' own syntax, at the price of one print per candidate."""
    _latest: _Latest = field(default_factory=_Latest)

    def __call__(self, generic: str, cancelled: threading.Event | None = None) -> bool:
        latest = self._latest
        verify_first = (
            max(latest.verifier_seconds, _START_UP) * _SEVERAL_TIMES < latest.test_seconds
        )
        file = self.file(generic, self.custom)
        if file is None or (verify_first and not self._verifies(generic)):
            return False
        verdict = self.judge(file.encode(), CancelledOrLate(self.budget, cancelled))
        if verdict:
            latest.test_seconds = verdict.run.seconds
            latest.output = hash(generic), verdict.run.output
        return bool(verdict) and (verify_first or self._verifies(generic))

    def fails(self, generic: str) -> bool:
        """Check one candidate of a loop that BudgetSpent may end."""
        if self.budget.is_spent(self.judge):
            raise BudgetSpent
        return self(generic)

    def can_start_from(self, generic: str) -> bool:
        if (file := self.file(generic, self.custom)) is None:
            return False
        # One miss of a flaky test must not choose the form, but a hang need not be waited out.
        verdict = (self.judge if self.judge.criterion.is_hang else self.judge.confirm)(
            file.encode()
        )
        self._latest.output = hash(generic), verdict.run.output
        return bool(verdict)

    def output_on(self, generic: str) -> str:
        """Return what the test has just printed on this candidate, which may point at the bug."""
        key, output = self._latest.output
        return output if key == hash(generic) else ""

    def file(self, generic: str, custom: bool) -> str | None:
        """Return the candidate as a file, or None if the tool cannot print it."""
        text = _printed(self.front_end.to_custom, generic, self.locations) if custom else generic
        return self.reproducer.attach(text) if self.reproducer and text is not None else text

    def run_passes(self, generic: str, flags: Sequence[str]) -> str | None:
        """Run passes in the user's tool, or in ours if theirs does not have them."""
        try:
            return self.front_end.run_passes(generic, flags)
        except ValueError as error:
            if isinstance(self.front_end, OptTool) and UNKNOWN_FLAG not in str(error):
                return None
        for ours in installed_front_ends():
            try:
                return None if ours.name == self.front_end.name else ours.run_passes(generic, flags)
            except ValueError:
                continue
        return None

    def _verifies(self, generic: str) -> bool:
        # What is in custom syntax was printed, which takes valid IR.
        if self.custom or self._latest.verified == hash(generic):
            return True
        started = time.monotonic()
        verifies = self.front_end.verify(generic)
        self._latest.verifier_seconds = time.monotonic() - started
        if verifies:
            self._latest.verified = hash(generic)
        return verifies


# A candidate is printed for the test, and again to be written if it is accepted.
@functools.lru_cache(maxsize=4)
def _printed(to_custom: Callable[[str, bool], str], generic: str, locations: bool) -> str | None:
    try:
        return to_custom(generic, locations).rstrip("\n") + "\n"
    except ValueError:
        return None
