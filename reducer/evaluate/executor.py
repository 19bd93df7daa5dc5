"""Turns test cases into verdicts. Every run of the test, and of a command of ours, starts here."""

import functools
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, TypeVar

from interestingness import (
    Command,
    Comparison,
    Judge,
    Run,
    Settings,
    Test,
    Verdict,
    calibrate,
    cores,
)
from reducer.evaluate.budget import Budget, BudgetSpent, CancelledOrLate
from reducer.evaluate.journal import Journal
from reducer.evaluate.test_case import TestCase
from reducer.evaluate.workers import Job, JobStep, Workers
from reducer.options import Options
from reducer.search import Candidate, MoveStatistics, natural
from reducer.search.steps import USUAL_ODDS, Ask, Procedure, Step

Q = TypeVar("Q")
T = TypeVar("T")
Lookahead = Callable[[T], Iterable[JobStep]]
"""Takes a result that a search may end with, and returns what would be run next. Idle workers
start on that, so a wrong guess costs them time but changes nothing."""

_INVALID = Verdict(False, Run(1, stderr="The compiler does not accept the candidate."))
# Verifying first pays only where the test is several times slower than the compiler's start-up.
_SEVERAL_TIMES, _START_UP_SECONDS = 3, 0.05
# Printing the IR before every pass takes much longer than the test does.
_DUMPING_FACTOR = 10
# Seconds. Beside a quicker test, building candidates twice costs more than it saves.
_SLOW = 1
_SPARE_SHARE = 16
_NEARLY_CERTAIN = 0.95
_MANY_WORKERS = 4


def nothing(_: object) -> Iterable[JobStep]:
    """The lookahead for where nothing is known to follow."""
    return ()


class Executor:
    judge: Judge
    """Set by `calibrate`."""

    def __init__(self, options: Options, journal: Journal | None) -> None:
        self.budget = Budget(options)
        self.statistics = defaultdict[str, MoveStatistics](MoveStatistics)
        self.own_runs = 0
        self.recorded: dict[str, Verdict] = {}
        """Verdicts from before the reduction was resumed."""
        self.is_replaying = False
        """No candidate has been tested since then, so the file on disk is still the best."""
        self._journal = journal
        self._workers = Workers(options.jobs or cores())
        self._revision = 0
        self._prints: dict[str, bool] = {}
        self._last_by_command: dict[Hashable, bool] = {}
        self._verified: set[int] = set()
        self._verifier_seconds, self._test_seconds = float("inf"), 0.0

    def close(self) -> None:
        self._workers.close()

    def calibrate(
        self,
        test: Test,
        files: tuple[bytes, bytes],
        settings: Settings,
        notify: Callable[[str], None],
    ) -> Judge:
        """Learn what the test makes of the input and of an empty module, or raise Refusal."""
        self.use(calibrate(test, *files, settings, notify, pool=self._workers.pool))
        return self.judge

    def resume(self, verdicts: dict[str, Verdict]) -> None:
        self.recorded, self.is_replaying = verdicts, True

    def use(self, judge: Judge) -> None:
        self.judge, self._workers.count = judge, judge.workers
        self._workers.forget_all()

    @property
    def is_spent(self) -> bool:
        return not self.is_replaying and self.budget.is_spent(self.judge)

    def verdict(self, case: TestCase) -> Verdict:
        self._drop_stale_verdicts()
        return self._workers.submit(self._job(case)).result()

    def verdict_with_run(self, case: TestCase) -> Verdict:
        """Return a verdict with its run, which one from before a resumption has lost."""
        if self.recorded.pop(case.key, None) is not None:
            self._workers.forget(case.key)
        return self.verdict(case)

    def run_uncached(self, case: TestCase) -> Run:
        """Run the test for what it prints, which is not kept for a case that it turns down."""
        return self._judge_of(case)((case.file or "").encode(errors="surrogateescape")).run

    def verdict_with_retry(self, case: TestCase, then: Lookahead[TestCase]) -> Verdict:
        """Give a flaky test a second chance, where one miss would decide much."""
        self._follow_one(case, then)
        verdict = self.verdict(case)
        if verdict or self.judge.criterion.is_hang or case.key in self.recorded:
            return verdict
        if (file := case.file) is None or not (verdict := self.confirm(case, file).result()):
            return verdict
        self._drop_stale_verdicts()
        self._workers.remember(case.key, verdict)
        if self._journal:
            self._journal.record(case.key, verdict)
        return verdict

    def known_verdict(self, case: TestCase) -> Verdict | None:
        """Return the verdict on a case, if it has run. Its output may point at the bug."""
        known = self._workers.finished(case.key)
        return known.result() if known else None

    def verdicts(
        self, step: Step[Q], case_of: Callable[[Q], TestCase], then: Lookahead[Any] | None = None
    ) -> Iterator[bool]:
        """Yield a verdict for each step of a search. `then` is given its last step."""
        self._drop_stale_verdicts()
        first = self.steps_ahead(step, case_of, self._if_worthwhile(then))
        return self._workers.follow(first, self._runs_at_once)

    def solve(
        self,
        function: Callable[[Ask[TestCase]], T],
        budgeted: bool = True,
        then: Lookahead[T] | None = None,
    ) -> T:
        """Return what a function that asks for verdicts returns, with its tests run ahead."""
        step = Procedure(function)
        verdicts = self.verdicts(step, lambda case: case, then and (lambda end: then(end.result)))
        while step.question is not None:
            if budgeted and self.is_spent:
                raise BudgetSpent
            step = step.child(next(verdicts))
        return step.result

    def first_failing(
        self, cases: Sequence[TestCase], then: Lookahead[TestCase] | None = None
    ) -> TestCase | None:
        """Try the first alone, as it is by far the likeliest. `then` is for that one."""
        if cases and not self.is_spent and self._follow_one(cases[0], then):
            return cases[0]
        return self.solve(lambda ask: next(filter(ask, cases), None))

    def steps_ahead(
        self, step: Step[Q], case_of: Callable[[Q], TestCase], then: Lookahead[Any] | None
    ) -> JobStep:
        return JobStep(step, functools.partial(self._job_at, case_of), then)

    def test_ahead(self, case: TestCase, then: Lookahead[TestCase] | None) -> JobStep:
        """Where the failure names a line, a search of the case starts from that run's output."""
        names_a_line = bool(self.judge.failure and self.judge.failure.line)
        return _single(
            self._job(case), lambda end: then(case) if then and end.result else (), names_a_line
        )

    def confirm(self, case: TestCase, file: str) -> Future[Verdict]:
        """Test a file exactly as it will be written, with the full timeout."""
        return self._workers.submit(self._confirmation(case, file))

    def confirm_ahead(self, case: TestCase, file: str) -> JobStep:
        return _single(self._confirmation(case, file))

    def call(self, function: Callable[..., T], *arguments: Hashable) -> Future[T]:
        """Do some work of our own on a worker, once for the same arguments."""
        return self._workers.submit(_call_job(function, arguments))

    def call_ahead(
        self, function: Callable[..., T], *arguments: Hashable, then: Lookahead[T]
    ) -> JobStep:
        def with_result(_: object) -> Iterable[JobStep]:
            return then(self.call(function, *arguments).result())

        return _single(_call_job(function, arguments), with_result, needs_result=True)

    def rehearse(self, case: TestCase, phase: Lookahead[TestCase]) -> None:
        """Let spare workers try a later phase on this case, to learn which commands will fail."""
        if not self._workers.background and self._workers.count > _MANY_WORKERS:
            self._workers.background = list((self._if_worthwhile(phase) or nothing)(case))

    def odds_of_command(self, case: TestCase) -> float:
        """Guess a verdict from the last one under the same command. No path depends on it."""
        last = self._last_by_command.get((case.command, case.reproducer))
        return USUAL_ODDS if last is None else _NEARLY_CERTAIN if last else 1 - _NEARLY_CERTAIN

    def call_if_idle(self, function: Callable[..., object], *arguments: Hashable) -> None:
        """Start a call whose result is wanted later, unless that would hold up the tests."""
        if self._workers.count > 2:
            self.call(function, *arguments)

    def run_command(self, argv: Sequence[str], text: str) -> Run:
        """Run a command of ours where the test runs, and keep all that it prints."""
        self.own_runs += 1
        test, limits = self.judge.test, self.judge.limits
        if limits.seconds and not self.judge.criterion.is_hang:
            limits = replace(limits, seconds=limits.seconds * _DUMPING_FACTOR)
        if type(test) is Command:
            return test.with_argv(argv).run(text.encode(), limits, whole_output=True)
        with Command(argv) as command:
            return command.run(text.encode(), limits, whole_output=True)

    def _runs_at_once(self) -> int:
        """Runs that may be wasted must not use up a small budget."""
        affordable = 0 if self.is_replaying else self.budget.runs_left(self.judge) / _SPARE_SHARE
        return int(max(1, min(self._workers.count, affordable)))

    def _follow_one(self, case: TestCase, then: Lookahead[TestCase] | None) -> bool:
        self._drop_stale_verdicts()
        step = self.test_ahead(case, self._if_worthwhile(then))
        return next(self._workers.follow(step, self._runs_at_once))

    def _if_worthwhile(self, then: Lookahead[T] | None) -> Lookahead[T] | None:
        # A hang is confirmed with no other run beside it.
        is_slow = self.judge.first_run.seconds > _SLOW and not self.judge.criterion.is_hang
        return then if is_slow and self._runs_at_once() > 1 else None

    def _confirmation(self, case: TestCase, file: str) -> Job[Verdict]:
        def run(cancel: threading.Event) -> Verdict:
            judge, data = self._judge_of(case), file.encode(errors="surrogateescape")
            verdict, as_written = judge.confirm(data, cancel), judge.test.as_written()
            if verdict and as_written and not (last := judge.using(as_written)(data, cancel)):
                return last
            return _INVALID if verdict and _fails_good_command(case, file) else verdict

        return Job(("confirm", case.key, hash(file)), run)

    def _job_at(self, case_of: Callable[[Q], TestCase], step: Step[Q]) -> Job[Verdict]:
        assert step.question is not None
        return self._job(case_of(step.question), step.label)

    def _job(self, case: TestCase, label: str = "") -> Job[Verdict]:
        if case.key in self.recorded:
            self._workers.remember(case.key, self.recorded[case.key])
        return Job(case.key, functools.partial(self._test_and_record, case, label))

    def _drop_stale_verdicts(self) -> None:
        """Once the test proves flaky, or a hang only slow, earlier verdicts count no more."""
        if self._revision != self.judge.revision:
            self._revision, self.recorded = self.judge.revision, {}
            self._workers.forget_all()
            if self._journal:
                self._journal.start()

    def _test_and_record(self, case: TestCase, label: str, cancel: threading.Event) -> Verdict:
        started, self.is_replaying = time.perf_counter(), False
        with case.compiler.expecting():
            if label != natural.LABEL:
                verdict = self._verdict(case, label, CancelledOrLate(self.budget, cancel))
            elif not (verdict := self._verdict(case, label, cancel)) and self._may_retry(verdict):
                verdict = self._verdict(case, label, cancel)
        if label:
            self.statistics[label].seconds += time.perf_counter() - started
        if not verdict.cancelled:
            self._last_by_command[case.command, case.reproducer] = bool(verdict)
        if self._journal and not (verdict.cancelled or verdict.provisional):
            self._journal.record(case.key, verdict)
        # Thousands of rejections must not each keep their output.
        return verdict or replace(
            verdict, run=replace(verdict.run, stdout="", stderr="", hidden=None)
        )

    def _may_retry(self, miss: Verdict) -> bool:
        is_sure = miss is _INVALID or miss.cancelled or self.judge.criterion.is_hang
        return not is_sure and self.budget.runs_left(self.judge) > 0

    def _verdict(self, case: TestCase, label: str, cancel: threading.Event) -> Verdict:
        slowest = max(self._verifier_seconds, _START_UP_SECONDS) * _SEVERAL_TIMES
        file = case.file
        if case.inputs and not case.inputs.is_complete:
            return _INVALID
        if file is None or (slowest < self._test_seconds and not self._is_valid(case)):
            return _INVALID
        if label:
            self.statistics[label].runs += 1
        verdict = self._judge_of(case)(file.encode(errors="surrogateescape"), cancel)
        if not verdict:
            return verdict
        self._test_seconds = verdict.run.seconds
        holds = not _blames_placeholder(case, verdict) and self._is_valid(case)
        return verdict if holds and not _fails_good_command(case, file) else _INVALID

    def _judge_of(self, case: TestCase) -> Judge:
        test = self.judge.test
        if case.command and isinstance(test, Command):
            test = test.with_argv(case.command)
        if case.comparison and isinstance(test, Comparison):
            test = test.with_commands(*case.comparison)
        if case.inputs:
            test = test.with_files(case.inputs.files())
        judge = self.judge.using(test)
        return judge.impatient() if case.may_give_up else judge

    def _is_valid(self, case: TestCase) -> bool:
        # What is in custom syntax was printed, which takes valid IR.
        text = case.body if case.must_parse or not case.custom else None
        if text is None or hash(text) in self._verified:
            return True
        if case.program is case.origin.program and not case.must_parse:
            return True
        started = time.monotonic()
        is_valid = case.compiler.verify(text) or self._is_unprintable_like_input(case, text)
        self._verifier_seconds = time.monotonic() - started
        if is_valid:
            self._verified.add(hash(text))
        return is_valid

    def _is_unprintable_like_input(self, case: TestCase, text: str) -> bool:
        """A candidate may crash the printer only if the input does, as that may be the bug."""
        compiler, origin = case.compiler, case.origin
        try:
            compiler.to_generic(text.encode(errors="surrogateescape"))
        except ValueError:
            return False
        if origin.key not in self._prints:
            self._prints[origin.key] = compiler.verify(origin.text)
        return not (self._prints[origin.key] or case.must_parse)


def _call_job(function: Callable[..., T], arguments: tuple[Hashable, ...]) -> Job[T]:
    return Job((function, arguments), lambda _: function(*arguments))


def _single(
    job: Job[Any], then: Lookahead[Procedure[Any, bool]] | None = None, needs_result: bool = False
) -> JobStep:
    step = Procedure[Job[Any], bool](lambda ask: ask(job, _NEARLY_CERTAIN))
    return JobStep(step, lambda _: job, then, needs_result)


def _fails_good_command(case: TestCase, file: str) -> bool:
    return bool(case.good and case.good.complaint(file, case.inputs.files() if case.inputs else {}))


def _blames_placeholder(case: TestCase, verdict: Verdict) -> bool:
    """An error about an operation that we put in is our bug, even with the input's message."""
    line = verdict.failure and verdict.failure.line
    if not line or case.custom or not isinstance(case.program, Candidate):
        return False
    return case.program.is_placeholder_at(line)
