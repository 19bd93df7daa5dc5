"""The test that a worker keeps open, because mirroring the user's folder costs more than a run."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from interestingness import Command, Ending, Failure, Run, Test, infer_polarity
from reducer.triage.compiler import Compiler
from reducer.triage.setup import EMPTY_MODULE
from reducer.triage.symptom import silent_failure

# With glibc, this makes a use after free show instead of passing for a steady error.
_SPOIL_FREED_MEMORY = ("env", "MALLOC_PERTURB_=165", "GLIBC_TUNABLES=glibc.malloc.tcache_count=0")


class Bench:
    def __init__(self, compiler: Compiler) -> None:
        self.cleanup = stack = ExitStack()
        self.fingerprint = compiler.fingerprint
        self.setup = setup = compiler.setup
        self.test = setup.open_test(stack) or stack.enter_context(compiler.command(compiler.argv))
        self.dumping: Test | None = None
        self.spoiling: Test | None = None
        if isinstance(self.test, Command) and compiler.dumping_argv:
            self.dumping = self.test.with_argv(compiler.dumping_argv)
            self.spoiling = self.test.with_argv((*_SPOIL_FREED_MEMORY, *compiler.dumping_argv))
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


_idle: list[Bench] = []
_lock = threading.Lock()


@contextmanager
def lent_bench(compiler: Compiler) -> Iterator[Bench]:
    """A cluster's worker may serve several threads, and several runs of triage."""
    with _lock:
        bench = next((each for each in _idle if each.fingerprint == compiler.fingerprint), None)
        if bench:
            _idle.remove(bench)
    bench = bench or Bench(compiler)
    try:
        yield bench
    finally:
        with _lock:
            _idle.append(bench)


def release() -> None:
    with _lock:
        while _idle:
            _idle.pop().cleanup.close()
