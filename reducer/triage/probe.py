"""The task that runs one finding twice: as it is, and again to see which pass fails."""

import threading
from contextlib import ExitStack
from dataclasses import dataclass, replace

from interestingness import (
    Command,
    Ending,
    Failure,
    Kind,
    Limits,
    Refusal,
    Run,
    Test,
    infer_polarity,
)
from reducer.intake.readings import chunks, dumps, whole
from reducer.intake.source import InputError, Source, encoded
from reducer.session.command_line import without_run_line
from reducer.triage.compiler import Compiler
from reducer.triage.setup import EMPTY_MODULE, FINDING
from reducer.triage.shrink import failing_part
from reducer.triage.symptom import Symptom, last_dump, operations_in, silent_failure


@dataclass(frozen=True)
class Probe:
    outcome: str
    """`failing`, `passing`, `flaky`, `invalid` (rejected before any pass ran) or `unusable`."""
    symptom: Symptom | None = None
    detail: str = ""
    part: str | None = None
    """The program that fails, if the finding is a log or holds several."""
    seconds: float = 0
    runs: int = 0


def probe(compiler: Compiler, source: Source) -> Probe:
    part, runs = None, 0
    try:
        if _needs_search(compiler, source):
            text, runs = failing_part(compiler, source)
            source = part = without_run_line(text)
        file = runnable(compiler, source)
    except Refusal:
        return Probe("passing")
    except InputError as error:
        return Probe("unusable", detail=str(error))
    found = _Prober(_bench(compiler), file).probe()
    return replace(found, part=part, runs=found.runs + runs)


def release() -> None:
    """Close the tests that this process keeps between probes."""
    with _lock:
        _benches.clear()
        _open_tests.close()


def _needs_search(compiler: Compiler, source: Source) -> bool:
    if isinstance(source, bytes):
        return compiler.setup.runs_reproducers
    return bool(chunks(source) or next(dumps(source, with_passes=False), None))


def runnable(compiler: Compiler, source: Source) -> Source:
    """The file as a test is given it. Raise InputError if it must not or cannot be run."""
    reading = whole(source)
    if compiler.setup.runs_reproducers:
        if not reading.reproducer:
            raise InputError("it is no crash reproducer, and no command or script was given")
        reading.reproducer.check_harmless()
    return reading.file


class _Bench:
    """A test, kept open because mirroring the user's folder costs more than a run."""

    def __init__(self, compiler: Compiler, stack: ExitStack) -> None:
        self.setup = setup = compiler.setup
        self.test = setup.open_test(stack) or stack.enter_context(
            Command(compiler.argv, input_path=FINDING)
        )
        self.dumping: Test | None = None
        if isinstance(self.test, Command) and compiler.dumping_argv:
            self.dumping = self.test.with_argv(compiler.dumping_argv)
        self._polarity = setup.polarity or self.test.polarity
        self._on_empty = None if self._polarity else self.test.run(EMPTY_MODULE, setup.limits)

    def failure(self, run: Run) -> Failure | None:
        if run.ending is Ending.EXITED:
            polarity = self._polarity
            if self._on_empty:
                polarity = infer_polarity(self.test, run, self._on_empty)
            if polarity != ("nonzero" if run.status else "zero"):
                return None
        return next(iter(self.test.failures(run)), silent_failure(run))


_benches: dict[str, _Bench] = {}
_open_tests = ExitStack()
_lock = threading.Lock()


def _bench(compiler: Compiler) -> _Bench:
    with _lock:
        if compiler.fingerprint not in _benches:
            _benches[compiler.fingerprint] = _Bench(compiler, _open_tests)
        return _benches[compiler.fingerprint]


class _Prober:
    def __init__(self, bench: _Bench, file: Source) -> None:
        self._bench, self._file = bench, file
        self._runs: list[Run] = []

    def probe(self) -> Probe:
        found = self._classify()
        return replace(found, seconds=self._runs[0].seconds, runs=len(self._runs))

    def _classify(self) -> Probe:
        bench, limits = self._bench, self._bench.setup.limits
        first = self._look(bench.test, limits)
        if not first and bench.setup.script:
            return self._with_symbols()
        second = self._look(bench.dumping or bench.test, limits)
        dump = last_dump(self._runs[-1].stderr)
        if bench.dumping and bool(first) != bool(second):
            # The flags may have made the difference, as for a bug that needs threads.
            second, dump = self._look(bench.test, limits), None
        if not (first and second):
            seen = first or second
            return Probe("flaky", detail=str(seen)) if seen else Probe("passing")
        if bench.dumping and not dump and first.kind is Kind.DIAGNOSTIC and len(self._runs) == 2:
            return Probe("invalid", detail=str(first))
        return self._failing(first, dump)

    def _with_symbols(self) -> Probe:
        """A script may look for a frame that only the symbolizer names."""
        test, limits = self._bench.test, self._bench.setup.limits
        symbolized = replace(limits, symbols=True)
        if not (found := self._look(test, symbolized)):
            return Probe("passing")
        if not self._look(test, limits) and self._look(test, symbolized):
            return self._failing(found, None)
        return Probe("flaky", detail=str(found))

    def _failing(self, failure: Failure, dump: tuple[str, frozenset[str]] | None) -> Probe:
        text = self._file if isinstance(self._file, str) else ""
        return Probe("failing", Symptom(failure, *(dump or ("", operations_in(text)))))

    def _look(self, test: Test, limits: Limits) -> Failure | None:
        self._runs.append(test.run(encoded(self._file), limits))
        return self._bench.failure(self._runs[-1])
