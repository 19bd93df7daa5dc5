"""Verdicts on candidates, from a calibrated test."""

import copy
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

from interestingness.criterion import Criterion
from interestingness.errors import AnswerChanged
from interestingness.failure import Failure
from interestingness.gate import Gate
from interestingness.run import Ending, Limits, Run
from interestingness.steadiness import Steadiness
from interestingness.test import Test

_TRIES_BEFORE_GIVING_UP = 12
_SHORTEST_HANG = 0.3
_HANG_FACTOR = 5


@dataclass(frozen=True)
class Verdict:
    interesting: bool
    run: Run
    provisional: bool = False  # A hang that was not given the full timeout.
    failure: Failure | None = None  # The kept failure, as this run showed it.

    def __bool__(self) -> bool:
        return self.interesting

    @property
    def cancelled(self) -> bool:
        """No verdict was reached, so there is nothing to remember."""
        return self.run.ending is Ending.CANCELLED


@dataclass
class Experience:
    """What the runs so far have taught. Judges of one failure share it."""

    last_passed: tuple[Test, bytes]
    gate: Gate
    steadiness: Steadiness = field(default_factory=Steadiness)
    revision: int = 0
    slowest_finish: float | None = None  # Set while hangs may be cut short.


class Judge:
    def __init__(
        self,
        test: Test,
        criterion: Criterion,
        limits: Limits,
        first_run: Run,
        workers: int,
        experience: Experience,
        notify: Callable[[str], None],
    ) -> None:
        self.test = test
        self.criterion = criterion
        self.limits = limits
        self.first_run = first_run
        self.workers = workers
        self._experience = experience
        self._notify = notify

    @property
    def failure(self) -> Failure | None:
        """The failure that is kept, or None where the test names none."""
        return self.criterion.failure

    @property
    def runs(self) -> int:
        """Every start of the test, with calibration, repeats and cancelled runs."""
        return self._experience.gate.entries

    @property
    def seconds(self) -> float:
        """The time that those runs took, added up."""
        return self._experience.gate.seconds

    @property
    def rate(self) -> float:
        return self._experience.steadiness.rate

    @property
    def revision(self) -> int:
        return self._experience.revision

    def using(self, test: Test) -> Self:
        other = copy.copy(self)
        other.test = test
        return other

    def __call__(self, candidate: bytes, cancel: threading.Event | None = None) -> Verdict:
        verdict = self._repeated(candidate, self._cheap_limits(), cancel, alone=False)
        if not (verdict or verdict.cancelled or self.criterion.is_hang):
            revision = self.revision
            if self._experience.steadiness.is_check_due():
                self._check_test(cancel)
            if self.revision != revision:
                return self(candidate, cancel)
        return verdict

    def confirm(self, candidate: bytes) -> Verdict:
        """Judge a result. If it fails, find out whether the candidate or the test is to blame."""
        experience = self._experience
        verdict = self._repeated(candidate, self.limits, None, alone=True)
        if verdict or verdict.cancelled:
            return verdict
        if self.criterion.is_hang:
            if experience.slowest_finish is not None:
                experience.slowest_finish = None
                self._revise("a candidate was slow but did not hang; using the full timeout")
            return verdict
        # A flaky test's miss here would cost the whole result, so one more try is worth its run.
        if again := self._repeated(candidate, self.limits, None, alone=True):
            self._note_misses(hits=1, misses=1)
            return again
        revision = self.revision
        self._check_test(None)
        return verdict if self.revision == revision else self.confirm(candidate)

    def measure_rate(self, candidate: bytes, runs: int = 20) -> float:
        """How often a result shows the failure. A steady test is not run."""
        if not self._experience.steadiness.is_flaky:
            return 1.0
        verdicts = (self._once(self.test, candidate, self.limits, None, True) for _ in range(runs))
        return sum(map(bool, verdicts)) / runs

    def _repeated(
        self, candidate: bytes, limits: Limits, cancel: threading.Event | None, alone: bool
    ) -> Verdict:
        steadiness = self._experience.steadiness
        misses = 0
        while not (verdict := self._once(self.test, candidate, limits, cancel, alone)):
            misses += 1
            if verdict.run.ending is not Ending.EXITED or misses >= steadiness.tries:
                return verdict
        if steadiness.is_flaky:
            steadiness.record(1, misses)
        if not verdict.provisional:
            self._experience.last_passed = (self.test, candidate)
        return verdict

    def _once(
        self,
        test: Test,
        candidate: bytes,
        limits: Limits,
        cancel: threading.Event | None,
        alone: bool,
    ) -> Verdict:
        experience = self._experience
        with experience.gate.enter(alone or self.workers == 1) as had_company:
            run = test.run(candidate, limits, cancel)
            under_load = had_company()
        is_cut_short = run.ending is Ending.TIMEOUT and limits.seconds != self.limits.seconds
        if run.ending is Ending.TIMEOUT and under_load and not is_cut_short:
            return self._once(test, candidate, limits, cancel, alone=True)
        if run.ending is Ending.EXITED and experience.slowest_finish is not None:
            experience.slowest_finish = max(experience.slowest_finish, run.seconds)
        is_met, failure = self.criterion.check(test, run, candidate)
        return Verdict(is_met, run, is_cut_short, failure)

    def _cheap_limits(self) -> Limits:
        """A run that outlasts every finished one several times over is taken to hang."""
        slowest = self._experience.slowest_finish
        if slowest is None or self.limits.seconds is None:
            return self.limits
        patience = _SHORTEST_HANG + _HANG_FACTOR * slowest
        return replace(self.limits, seconds=min(patience, self.limits.seconds))

    def _check_test(self, cancel: threading.Event | None) -> None:
        """Run what passed last once more, to notice a flaky test or a rebuilt compiler."""
        test, passed = self._experience.last_passed
        steadiness = self._experience.steadiness
        for misses in range(max(_TRIES_BEFORE_GIVING_UP, 3 * steadiness.tries)):
            verdict = self._once(test, passed, self.limits, cancel, alone=misses > 0)
            if verdict:
                self._note_misses(1, misses)
            if verdict or verdict.cancelled:
                return
        raise AnswerChanged(
            "the test no longer accepts a file that it accepted before. "
            "Was the compiler rebuilt, or does the failure come only rarely?"
            f"\n  Now: {verdict.run.describe()}"
        )

    def _note_misses(self, hits: int, misses: int) -> None:
        steadiness = self._experience.steadiness
        is_news = misses and not steadiness.is_flaky
        steadiness.record(hits, misses)
        if is_news:
            self._revise("the test is flaky; repeating it before rejecting a candidate")

    def _revise(self, reason: str) -> None:
        self._experience.revision += 1
        self._notify(reason)
