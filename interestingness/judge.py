"""Verdicts on candidates, from a calibrated test."""

import copy
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from typing import Self

from interestingness.criterion import Criterion, Verdict
from interestingness.errors import AnswerChanged
from interestingness.failure import Failure
from interestingness.flakiness import Flakiness
from interestingness.run import Ending, Limits, Run
from interestingness.run_lock import RunLock
from interestingness.test import Test
from interestingness.variants import vary_widely

FLAKY = "the test is flaky; repeating it before rejecting a candidate"
_VARYING = "the failure varies from run to run; accepting each of its forms"
FORK_DIFFERS = "the test answers differently when forked; starting Python for each run"
_TRIES_BEFORE_GIVING_UP = 12
_TRIES_ON_A_VARYING_FAILURE = 3
_RERUNS_TO_FIND_VARIANTS = 6
SLOW_SECONDS = 10  # From here on, it pays to avoid a run on the whole input.
_SHORTEST_HANG = 0.3
_HANG_FACTOR = 5
_LEAST_WORK, _WORK_FACTOR = 1.0, 3


@dataclass
class JudgeState:
    """What the runs so far have shown. `Judge.using` shares it."""

    last_accepted: tuple[Test, bytes]
    lock: RunLock = field(default_factory=RunLock)
    flakiness: Flakiness = field(default_factory=Flakiness)
    revision: int = 0
    slowest_finish: float | None = None  # Set while hangs may be cut short.
    last_cut_short: tuple[Test, bytes, float] | None = None  # With the seconds that it ran.
    has_reproduced: bool = False  # Whether any run but the first has shown the failure.
    has_sampled_variants: bool = False
    spare_repeats: int = _RERUNS_TO_FIND_VARIANTS  # All that a failure that never varies pays.
    # Set while runs are forked: a file that a real start has accepted.
    accepted_unforked: tuple[Test, bytes] | None = None
    has_reproduced_forked: bool = False
    fork_check: threading.Lock = field(default_factory=threading.Lock)  # Taken once, for good.
    rechecks: list[Future[None]] = field(default_factory=list)  # Those run in the background.


class Judge:
    def __init__(
        self,
        test: Test,
        criterion: Criterion,
        limits: Limits,
        first_run: Run,
        workers: int,
        state: JudgeState,
        notify: Callable[[str], None],
    ) -> None:
        self.test = test
        self.criterion = criterion
        self.limits = limits
        self.first_run = first_run
        self.workers = workers
        self._state = state
        self._notify = notify

    @property
    def failure(self) -> Failure | None:
        """The failure that is kept, or None where the test names none."""
        return self.criterion.failure

    @property
    def runs(self) -> int:
        """Every start of the test, with calibration, repeats and cancelled runs."""
        return self._state.lock.runs

    @property
    def seconds(self) -> float:
        """The time that those runs took, added up."""
        return self._state.lock.seconds

    @property
    def rate(self) -> float:
        return self._state.flakiness.rate

    @property
    def revision(self) -> int:
        return self._state.revision

    @property
    def is_forking(self) -> bool:
        """Whether a Python test is forked, and really started only by `confirm`."""
        return self._state.accepted_unforked is not None

    def using(self, test: Test) -> Self:
        other = copy.copy(self)
        other.test = test
        return other

    def impatient(self) -> Self:
        """Return a judge that stops a run once it has done several times the first run's work.

        Processor time, unlike the timeout, does not depend on what else is running.
        """
        other = copy.copy(self)
        if not self.criterion.is_hang:
            work = _LEAST_WORK + _WORK_FACTOR * self.first_run.processor_seconds
            other.limits = replace(self.limits, processor_seconds=work)
        return other

    def __call__(self, candidate: bytes, cancel: threading.Event | None = None) -> Verdict:
        self._collect_rechecks(wait=False)
        revision = self.revision
        verdict = self._repeated(candidate, self._cheap_limits(), cancel)
        if verdict.provisional:
            self._state.last_cut_short = self.test, candidate, verdict.run.seconds
        if verdict or verdict.cancelled:
            return verdict
        if self.criterion.is_hang:
            self._recheck_hang(cancel)
            return verdict
        other = verdict.possible_variant
        # A slow input waits for the usual recheck, by when a candidate has mostly passed.
        is_quick = self.first_run.seconds < SLOW_SECONDS
        if self._is_fork_unproven and is_quick and self._state.fork_check.acquire(blocking=False):
            self._recheck(cancel)
        elif other and not self._state.has_reproduced and self.criterion.variants.is_nearby(other):
            self._sample_variants()
        elif self._state.flakiness.is_recheck_due():
            self._start_recheck(cancel)
        return verdict if self.revision == revision else self(candidate, cancel)

    def confirm(self, candidate: bytes, cancel: threading.Event | None = None) -> Verdict:
        """Judge a result. If it fails, find out whether the candidate or the test is at fault."""
        state, revision = self._state, self.revision
        # Under load any run may time out, so only a run on its own proves a hang.
        verdict = self._repeated(candidate, self.limits, cancel, exclusive=self.criterion.is_hang)
        self._collect_rechecks(wait=True)
        if verdict and self._is_fork_unproven:
            self._recheck(cancel)
        if verdict or verdict.cancelled:
            return verdict
        if self.criterion.is_hang:
            if state.slowest_finish is not None:
                state.slowest_finish = None
                self._revise("a candidate was slow but did not hang; using the full timeout")
            return verdict
        forked = self._forked()
        if state.accepted_unforked and self._once(self.test, candidate, forked, None, False):
            state.last_accepted, state.accepted_unforked = state.accepted_unforked, None
            self._revise(FORK_DIFFERS)
        # A flaky test's miss here would cost the whole result, so one more try is worth its run.
        if again := self._repeated(candidate, self.limits, None):
            self._learn_from([verdict])
            return again
        if verdict.possible_variant and not state.has_sampled_variants:
            self._sample_variants()
        else:
            self._recheck(None)
        return verdict if self.revision == revision else self.confirm(candidate)

    def measure_rate(self, candidate: bytes, runs: int = 20) -> float:
        """How often a result shows the failure. A test that is not flaky is not run."""
        if not self._state.flakiness.is_flaky:
            return 1.0
        verdicts = (self._once(self.test, candidate, self.limits, None, True) for _ in range(runs))
        return sum(map(bool, verdicts)) / runs

    def _repeated(
        self,
        candidate: bytes,
        limits: Limits,
        cancel: threading.Event | None,
        exclusive: bool = False,
    ) -> Verdict:
        state = self._state
        misses = []
        while not (verdict := self._once(self.test, candidate, limits, cancel, exclusive)):
            misses.append(verdict)
            if verdict.run.ending is not Ending.EXITED or not self._is_worth_repeating(misses):
                return verdict
        if misses or state.flakiness.is_flaky:
            self._learn_from(misses)
        # An impatient judge is for large files, which would make a slow recheck.
        if not (verdict.provisional or limits.processor_seconds):
            state.last_accepted = (self.test, candidate)
        return verdict

    def _is_worth_repeating(self, misses: list[Verdict]) -> bool:
        state, variants, other = self._state, self.criterion.variants, misses[-1].possible_variant
        if len(misses) < state.flakiness.tries:
            return True
        if not other or len(misses) >= _TRIES_ON_A_VARYING_FAILURE:
            return False
        if variants.vary:
            return True
        # A failure near the kept one is the first sign that it varies.
        if not (state.spare_repeats > 0 and variants.is_nearby(other)):
            return False
        state.spare_repeats -= 1
        return True

    def _once(
        self,
        test: Test,
        candidate: bytes,
        limits: Limits,
        cancel: threading.Event | None,
        exclusive: bool,
    ) -> Verdict:
        state = self._state
        with state.lock.held(exclusive or self.workers == 1) as has_overlapped:
            run = test.run(candidate, limits, cancel)
            under_load = has_overlapped()
        is_cut_short = run.ending is Ending.TIMEOUT and limits.seconds != self.limits.seconds
        if run.ending is Ending.TIMEOUT and under_load and not is_cut_short:
            return self._once(test, candidate, limits, cancel, exclusive=True)
        if run.ending is Ending.EXITED and state.slowest_finish is not None:
            state.slowest_finish = max(state.slowest_finish, run.seconds)
        verdict = replace(self.criterion.verdict(test, run, candidate), provisional=is_cut_short)
        if verdict:
            state.has_reproduced = True
            state.has_reproduced_forked |= limits.forked
        return verdict

    @property
    def _is_fork_unproven(self) -> bool:
        """Mostly the first candidate proves it, which saves a second run on the input."""
        return self.is_forking and not self._state.has_reproduced_forked

    def _forked(self) -> Limits:
        return replace(self.limits, forked=self.is_forking)

    def _cheap_limits(self) -> Limits:
        """A run that outlasts every finished one several times over is taken to hang."""
        slowest = self._state.slowest_finish
        if slowest is None or self.limits.seconds is None:
            return self._forked()
        patience = _SHORTEST_HANG + _HANG_FACTOR * slowest
        return replace(self.limits, seconds=min(patience, self.limits.seconds))

    def _recheck_hang(self, cancel: threading.Event | None) -> None:
        """Once runs finish about as late as one that was cut short, that may be merely slow."""
        state = self._state
        if state.last_cut_short and state.slowest_finish is not None:
            test, candidate, seconds = state.last_cut_short
            if 2 * state.slowest_finish > seconds:
                state.last_cut_short = None
                self.using(test).confirm(candidate, cancel)

    def _start_recheck(self, cancel: threading.Event | None) -> None:
        """With several workers it runs in the background, so that no verdict waits for it."""
        if self.workers == 1:
            self._recheck(cancel)
            return
        outcome: Future[None] = Future()

        def recheck() -> None:
            try:
                self._recheck(None)
                outcome.set_result(None)
            except BaseException as error:
                outcome.set_exception(error)

        self._state.rechecks.append(outcome)
        threading.Thread(target=recheck, daemon=True).start()

    def _collect_rechecks(self, wait: bool) -> None:
        """Raise what a recheck in the background has raised."""
        for outcome in self._state.rechecks:
            if wait or outcome.done():
                outcome.result()

    def _recheck(self, cancel: threading.Event | None) -> None:
        """Rerun the last accepted file, to notice a flaky test or a rebuilt compiler."""
        state = self._state
        test, accepted = state.last_accepted
        limits = replace(self._forked(), processor_seconds=None)
        tries = max(_TRIES_BEFORE_GIVING_UP, 3 * state.flakiness.tries)
        misses: list[Verdict] = []
        for attempt in range(tries):
            # The later tries run alone, in case other runs disturb the test.
            verdict = self._once(test, accepted, limits, cancel, 2 * attempt >= tries)
            if verdict.cancelled:
                return
            if not verdict and self._is_fork_unproven:
                state.accepted_unforked = None
                self._revise(FORK_DIFFERS)
                return
            if not verdict:
                misses.append(verdict)
            others = [miss.possible_variant for miss in misses if miss.possible_variant]
            # The first run may have drawn a rare variant. Later, a new one means a new compiler.
            was_rare = len(others) == tries and not state.has_reproduced
            if verdict or was_rare or vary_widely(others):
                self._learn_from(misses)
                return
        raise AnswerChanged(
            "the test no longer accepts a file that it accepted before. "
            "Was the compiler rebuilt, or does the failure come only rarely?"
            f"\n  Now: {misses[-1].run.describe()}"
        )

    def _sample_variants(self) -> None:
        """Recheck several times, once, as a single rerun often repeats a failure that varies."""
        if not self._state.has_sampled_variants:
            self._state.has_sampled_variants = True
            for _ in range(_RERUNS_TO_FIND_VARIANTS):
                self._recheck(None)

    def _learn_from(self, misses: list[Verdict]) -> None:
        """Account for the runs that missed the failure on a file that has it."""
        flakiness, variants = self._state.flakiness, self.criterion.variants
        was_flaky, did_vary = flakiness.is_flaky, variants.vary
        others = [miss.possible_variant for miss in misses if miss.possible_variant]
        variants.add(others)
        flakiness.record(1 + len(others), len(misses) - len(others))
        if variants.vary and not did_vary:
            self._revise(_VARYING)
        if flakiness.is_flaky and not was_flaky:
            self._revise(FLAKY)

    def _revise(self, reason: str) -> None:
        self._state.revision += 1
        self._notify(reason)
