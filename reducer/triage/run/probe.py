"""The task that runs one finding twice: as it is, and again to see which pass fails."""

import re
from contextlib import closing
from dataclasses import dataclass, replace

from interestingness import (
    AnswerChanged,
    Failure,
    Kind,
    Limits,
    Refusal,
    Run,
    Test,
)
from reducer import InputError, Source, encoded, without_run_line
from reducer.compilers.discovery import Readers
from reducer.compilers.opt_tool import Launcher
from reducer.intake.programs import chunks, dumps, is_dump_log, whole
from reducer.triage.run.environment import Environment
from reducer.triage.run.open_tests import OpenTests, borrowed_tests
from reducer.triage.run.runner import Runner, Sample
from reducer.triage.run.setup import FINDING
from reducer.triage.run.symptom import Symptom, last_dump, operations_in

_Dump = tuple[str, frozenset[str]]
# An escape can spell any name in generic form.
_MAY_APPLY_PASSES = re.compile(rb"apply_registered_pass|\\[0-9A-Fa-f]{2}")


@dataclass(frozen=True)
class Probe:
    outcome: str
    """`failing`, `passing`, `flaky`, `invalid` (rejected before any pass ran) or `unusable`."""
    symptom: Symptom | None = None
    """Set if every run failed, even in different ways."""
    detail: str = ""
    part: str | None = None
    """The program that fails, if the finding is a log or holds several."""
    seconds: float = 0
    runs: int = 0
    gave_no_opinion: bool = False
    """It was to be a group's second opinion, and could not be reduced."""

    @property
    def may_hide_a_fault(self) -> bool:
        """It shows an error, but something else once freed memory is spoilt."""
        is_error = self.symptom and not self.symptom.failure.is_crash
        return bool(self.outcome == "failing" and is_error and self.detail)


def probe(environment: Environment, source: Source) -> Probe:
    has_parts = is_dump_log(source) or chunks(source)
    direct = Probe("unusable") if has_parts else _as_it_is(environment, source)
    if not (has_parts or _may_hold_a_program(environment, source, direct)):
        return direct
    runner = Runner(environment, max_runs=1, keep_command=True)
    try:
        text = runner.reduce(Sample(source)).text  # Only as far as to find the program that fails.
    except AnswerChanged:
        return Probe("flaky")
    except Refusal:
        return Probe("passing") if direct.outcome == "unusable" else direct
    except InputError as error:
        return Probe("unusable", detail=str(error))
    part = without_run_line(text)
    found = _as_it_is(environment, part)
    return replace(found, part=part, runs=direct.runs + runner.runs + found.runs)


def _as_it_is(environment: Environment, source: Source) -> Probe:
    try:
        with borrowed_tests(environment) as tests:
            return _Prober(tests, runnable(environment, source)).probe()
    except InputError as error:
        return Probe("unusable", detail=str(error))


def _may_hold_a_program(environment: Environment, source: Source, direct: Probe) -> bool:
    """Say whether what was turned down whole may be a log, or bytecode with a pipeline."""
    if isinstance(source, bytes):
        return environment.setup.runs_reproducers
    if direct.symptom and (direct.symptom.failure.is_crash or direct.symptom.blamed_pass):
        return False
    if direct.outcome == "flaky" or (direct.outcome == "passing" and not environment.setup.script):
        return False
    inner = next(dumps(source, with_passes=False), None)
    return inner is not None and _code(inner.source) != _code(whole(source).source)


def _code(source: Source) -> list[bytes]:
    return re.sub(rb"//.*", b"", encoded(source)).split()


def runnable(environment: Environment, source: Source) -> Source:
    """The file as a test is given it. Raise InputError if it must not or cannot be run."""
    reading = whole(source)
    if environment.setup.runs_reproducers:
        if not reading.reproducer:
            raise InputError("it is no crash reproducer, and no command or script was given")
        reading.reproducer.check_harmless(_scripts_in(environment, reading.source))
    return reading.file


def _scripts_in(environment: Environment, source: Source) -> str:
    """The generic form, which costs a run, of IR that may apply passes of its own choice."""
    if not _MAY_APPLY_PASSES.search(encoded(source)):
        return ""
    with closing(Launcher()) as launcher:
        readers = Readers(None, environment.setup.opt, launcher, FINDING)
        if not (read := readers.first(source)):
            raise InputError(readers.cannot_read())
    return read[1]


def _differ(first: Failure, later: Failure | None) -> bool:
    """One crash may show under many stacks, but an error should keep its words."""
    if first.is_crash:
        return not (later and later.is_crash)
    if first.kind is Kind.DIAGNOSTIC:
        return not later or later.is_crash or (later.kind is first.kind and later != first)
    return False


class _Prober:
    def __init__(self, tests: OpenTests, file: Source) -> None:
        self._tests, self._file = tests, file
        self._runs: list[Run] = []

    def probe(self) -> Probe:
        found = self._classify()
        return replace(found, seconds=self._runs[0].seconds, runs=len(self._runs))

    def _classify(self) -> Probe:
        tests, limits = self._tests, self._tests.setup.limits
        first = self._run(tests.test, limits)
        if not first and tests.setup.script:
            return self._with_symbols()
        second = self._run(tests.spoiling or tests.test, limits)
        dump = last_dump(self._runs[-1].stderr)
        if tests.dumping and bool(first) != bool(second):
            # The flags may have made the difference, as for a bug that needs threads.
            second, dump = self._run(tests.test, limits), None
        if not (first and second):
            seen = first or second
            return Probe("flaky", detail=str(seen)) if seen else Probe("passing")
        if _differ(first, second):
            return self._with_third_run(first, second, dump)
        if tests.dumping and not dump and first.kind is Kind.DIAGNOSTIC and len(self._runs) == 2:
            return Probe("invalid", detail=str(first))
        return self._failing(first, dump)

    def _with_third_run(self, first: Failure, second: Failure, dump: _Dump | None) -> Probe:
        # A crash may need threads. An error needs a dump that ends where it does.
        test = self._tests.test if first.is_crash else self._tests.dumping or self._tests.test
        is_flaky = _differ(first, self._run(test, self._tests.setup.limits))
        found = self._failing(first, last_dump(self._runs[-1].stderr) or dump)
        return replace(
            found, outcome="flaky" if is_flaky else "failing", detail=f"{first}, or {second}"
        )

    def _with_symbols(self) -> Probe:
        """A script may look for a frame that only the symbolizer names."""
        test, limits = self._tests.test, self._tests.setup.limits
        symbolized = replace(limits, symbols=True)
        if not (found := self._run(test, symbolized)):
            return Probe("passing")
        if not self._run(test, limits) and self._run(test, symbolized):
            return self._failing(found, None)
        return Probe("flaky", detail=str(found))

    def _failing(self, failure: Failure, dump: _Dump | None) -> Probe:
        text = self._file if isinstance(self._file, str) else ""
        return Probe("failing", Symptom(failure, *(dump or ("", operations_in(text)))))

    def _run(self, test: Test, limits: Limits) -> Failure | None:
        self._runs.append(test.run(encoded(self._file), limits))
        return self._tests.failure(self._runs[-1])
