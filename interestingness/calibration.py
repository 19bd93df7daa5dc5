"""Learning from as few runs as possible what a test's answers mean."""

import re
import threading
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor, wait
from contextlib import nullcontext
from dataclasses import replace

from interestingness.blame import locate
from interestingness.command import Command
from interestingness.criterion import Criterion, says_interesting
from interestingness.errors import FailsOnAnything, Refusal
from interestingness.failure import Failure
from interestingness.input_errors import InputErrors
from interestingness.judge import FLAKY, Judge, JudgeState
from interestingness.polarity import infer_polarity
from interestingness.refusal import describe_runs, refusal
from interestingness.run import Ending, Limits, Run
from interestingness.script import Script
from interestingness.settings import Settings, compiled_pattern, cores, runs_that_fit
from interestingness.test import Polarity, Test

_RETRY_SECONDS = 60  # A slow test gets fewer retries, down to two.
_TIMEOUT_FLOOR, _TIMEOUT_FACTOR = 3.0, 5
_QUIET_WAIT = 5
_NOT_A_PROGRAM = b"? This is not a program.\n"


def calibrate(
    test: Test,
    original: bytes,
    empty: bytes,
    settings: Settings | None = None,
    notify: Callable[[str], None] = lambda _: None,
    pool: Executor | None = None,
) -> Judge:
    """Return the judge of the failure that `original` shows.

    `notify` gets notes for the user. With several workers, `empty` runs at the same time as
    `original`, in `pool` if one is given.
    """
    return _Calibration(test, original, empty, settings or Settings(), notify).judge(pool)


class _Calibration:
    def __init__(
        self,
        test: Test,
        original: bytes,
        empty: bytes,
        settings: Settings,
        notify: Callable[[str], None],
    ) -> None:
        self.test, self.original, self.empty = test, original, empty
        self.settings, self.notify = settings, notify
        self.polarity = settings.polarity or test.polarity
        self.expect = compiled_pattern(settings.expect)
        self.limits = Limits(settings.timeout, settings.memory)
        self.later_limits = self.limits
        self.workers = settings.jobs or cores()
        self.state = JudgeState((test, original))
        self.on_empty: Run | None = None
        self.on_garbage: Run | None = None

    def judge(self, pool: Executor | None) -> Judge:
        if self.test.serial_because:
            self._use_one_worker(self.test.serial_because)
        on_input = self._first_runs(pool)
        self.later_limits = self._timed(on_input)
        criterion = self._criterion(on_input)
        if not criterion:
            on_input, criterion = self._try_again(on_input)
        if criterion.is_hang:
            self.state.slowest_finish = self._empty_run().seconds
        if not self.settings.jobs:
            self.workers = min(self.workers, runs_that_fit(on_input.peak_memory))
        limits = self._timed(on_input)
        workspace = self.test.workspace
        # A child that deadlocks on what it inherited would pass for a hang.
        if workspace and workspace.can_fork and on_input.ending is Ending.EXITED:
            self.state.accepted_unforked = self.test, self.original
        return Judge(self.test, criterion, limits, on_input, self.workers, self.state, self.notify)

    def _timed(self, on_input: Run) -> Limits:
        if self.limits.seconds is not None:
            return self.limits
        return replace(self.limits, seconds=timeout_after(on_input.seconds))

    @property
    def _runs_both_at_once(self) -> bool:
        # A function is handed the candidate, so it needs the empty module only for its polarity.
        return self.workers > 1 and bool(self.test.workspace or not self.polarity)

    def _first_runs(self, shared: Executor | None) -> Run:
        advice = "the first run is still going; if it hangs, pass --timeout"
        reminder = threading.Timer(_QUIET_WAIT, self.notify, [advice])
        reminder.daemon = True
        cancel = threading.Event()
        with nullcontext(shared) if shared else ThreadPoolExecutor(1) as pool:
            try:
                if self.limits.seconds is None:
                    reminder.start()
                if not self._runs_both_at_once:
                    return self._run(self.original)
                on_empty = pool.submit(self._run, self.empty, cancel)
                on_input = self._run(self.original)
                if on_empty.cancel():  # The pool was busy.
                    return on_input
                if self.limits.seconds is None:
                    wait([on_empty], self._timed(on_input).seconds)
                    cancel.set()
                self.on_empty = on_empty.result()
                return on_input
            finally:
                cancel.set()
                reminder.cancel()

    def _try_again(self, first: Run) -> tuple[Run, Criterion]:
        """The runs may have disturbed each other, the script may need symbols, or be flaky."""
        if first.ending is not Ending.EXITED or not self.settings.retries:
            raise self._refusal(first)
        overlapped = self._runs_both_at_once
        if overlapped:
            self.on_empty = None
            if criterion := self._criterion(run := self._run(self.original)):
                if self._always_reproduces(criterion):
                    self._use_one_worker("two runs of the test at once disturb each other")
                return run, criterion
        retries = min(self.settings.retries, max(2, int(_RETRY_SECONDS / max(first.seconds, 1e-3))))
        for misses in range(1, retries + 1):
            if criterion := self._criterion(run := self._run(self.original)):
                self._note_flaky(1, misses + overlapped)
                return run, criterion
            if misses == 1 and (found := self._try_symbols()):
                return found
        raise self._refusal(first)

    def _try_symbols(self) -> tuple[Run, Criterion] | None:
        if not (isinstance(self.test, Script) or self.expect):
            return None
        plain = self.limits
        self.limits = symbolized = replace(plain, symbols=True)
        run = self._run(self.original)
        criterion = self._criterion(run)
        self.limits = plain
        if not criterion:
            return None
        if self._always_reproduces(criterion, symbolized):
            self.limits = symbolized
            self.notify("the test needs symbolized stack dumps, which makes each crash slower")
        elif self.state.flakiness.is_flaky and run.output:
            # Frames read with symbols do not match those read without.
            self.limits = symbolized
        return run, criterion

    def _always_reproduces(self, criterion: Criterion, limits: Limits | None = None) -> bool:
        """Rerun four times, to check that the changed setting and not chance showed the failure."""
        for hits in range(1, 5):
            run = self._run(self.original, limits=limits)
            if not criterion.verdict(self.test, run, self.original):
                self._note_flaky(hits, 2)
                return False
        return True

    def _criterion(self, run: Run) -> Criterion | None:
        failures = self.test.failures(run)
        if run.ending is not Ending.EXITED:
            is_own = failures and self._empty_run().ending is Ending.EXITED
            return Criterion("nonzero", run.status, failures[0]) if is_own else None
        polarity = self._polarity(run)
        if not polarity or not says_interesting(run, polarity, self.expect):
            return None
        failure = self._chosen(failures)
        failure = failure and locate(failure, self.original)
        errors = InputErrors(self.test, self.original, run, self._run_on_input)
        criterion = Criterion(polarity, run.status, failure, self.expect)
        self._refuse_if_file_is_ignored(criterion, run)
        return replace(
            criterion, any_failure=self.settings.any_failure, input_prints=errors.include
        )

    def _refuse_if_file_is_ignored(self, criterion: Criterion, on_input: Run) -> None:
        """Such a test would accept anything, and the result would be an empty module."""
        failure, workspace = criterion.failure, self.test.workspace
        if not workspace:
            return
        if failure and failure.line and f'"{workspace.layout.candidate}":' in failure.location:
            return  # The error quotes the candidate, so the test has read it.
        if not criterion.verdict(self.test, self._empty_run(), self.empty):
            return
        runs = describe_runs(on_input, self.on_empty)
        if self._may_be_misuse(failure):
            raise FailsOnAnything(f"the test fails in the same way on an empty module.{runs}")
        # A compiler may really fail on an empty module, but then it rejects what is not IR.
        if criterion.verdict(self.test, self._garbage_run(), _NOT_A_PROGRAM):
            raise FailsOnAnything(
                f"the test gives the same result whatever the file holds.{runs}\n"
                "Check that it reads the file that it is given."
            )

    def _polarity(self, run: Run) -> Polarity | None:
        if self.expect and not self.settings.polarity and self.polarity != "zero":
            return "nonzero" if run.status else "zero"  # The text decides, as for a warning.
        if isinstance(self.test, Command) and not run.status and not self.settings.polarity:
            # Some passes report an error and forget to fail, UBSan carries on by default, and a
            # pipe has the status of its last stage.
            shown = self.test.failures(run)
            has_failed = any(_names_a_line(each) or each.is_crash for each in shown)
            return "zero" if has_failed else self.polarity
        if polarity := self.polarity or infer_polarity(self.test, run, self._empty_run()):
            return polarity
        # A compiler that crashes on an empty module too must still reject what is not IR.
        is_crash = any(each.is_crash for each in self.test.failures(run))
        return infer_polarity(self.test, run, self._garbage_run()) if is_crash else None

    def _chosen(self, failures: list[Failure]) -> Failure | None:
        if self.expect:
            named = [failure for failure in failures if self.expect.search(failure.excerpt)]
            failures = named or [failure for failure in failures if failure.is_crash]
        return next(iter(failures), None)

    def _may_be_misuse(self, failure: Failure | None) -> bool:
        """A mistyped flag fails on any file, and points at no line of it."""
        if not isinstance(self.test, Command) or not failure or failure.is_crash:
            return False
        return not _names_a_line(failure)

    def _empty_run(self) -> Run:
        self.on_empty = self.on_empty or self._run(self.empty, limits=self.later_limits)
        return self.on_empty

    def _garbage_run(self) -> Run:
        garbage = _NOT_A_PROGRAM + self.empty
        self.on_garbage = self.on_garbage or self._run(garbage, limits=self.later_limits)
        return self.on_garbage

    def _run_on_input(self, test: Test) -> Run:
        with self.state.lock.held():
            return test.run(self.original, self.later_limits)

    def _run(
        self, candidate: bytes, cancel: threading.Event | None = None, limits: Limits | None = None
    ) -> Run:
        with self.state.lock.held():
            return self.test.run(candidate, limits or self.limits, cancel)

    def _use_one_worker(self, reason: str) -> None:
        if self.workers > 1 and (self.test.workspace or self.settings.jobs):
            self.notify(f"using one worker: {reason}")
        self.workers = 1

    def _note_flaky(self, hits: int, misses: int) -> None:
        self.state.flakiness.record(hits, misses)
        self.notify(FLAKY)

    def _refusal(self, on_input: Run) -> Refusal:
        return refusal(self.test, self.polarity, self.expect, on_input, self.on_empty)


def _names_a_line(failure: Failure) -> bool:
    return bool(re.search(r'":[1-9]\d*:\d+', failure.location))


def timeout_after(seconds: float) -> float:
    """Return how long a candidate may run, if the input took this long."""
    return _TIMEOUT_FLOOR + _TIMEOUT_FACTOR * seconds
