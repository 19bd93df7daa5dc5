"""The test that a worker keeps open, because mirroring the user's folder costs more than a run."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from interestingness import Command, Ending, Failure, Run, Test, infer_polarity
from reducer.triage.run.environment import Environment
from reducer.triage.run.heap import OVERWRITE_FREED_MEMORY
from reducer.triage.run.setup import EMPTY_MODULE
from reducer.triage.run.symptom import silent_failure


class OpenTests:
    def __init__(self, environment: Environment) -> None:
        self.cleanup = stack = ExitStack()
        self.fingerprint = environment.fingerprint
        self.setup = setup = environment.setup
        self.test = setup.open_test(stack) or stack.enter_context(
            environment.command(environment.argv)
        )
        self.dumping: Test | None = None
        self.spoiling: Test | None = None
        if isinstance(self.test, Command) and environment.dumping_argv:
            self.dumping = self.test.with_argv(environment.dumping_argv)
            self.spoiling = self.test.with_argv(
                (*OVERWRITE_FREED_MEMORY, *environment.dumping_argv)
            )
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


_idle: list[OpenTests] = []
_lock = threading.Lock()


@contextmanager
def borrowed_tests(environment: Environment) -> Iterator[OpenTests]:
    """A cluster's worker may serve several threads, and several runs of triage."""
    with _lock:
        tests = next((each for each in _idle if each.fingerprint == environment.fingerprint), None)
        if tests:
            _idle.remove(tests)
    tests = tests or OpenTests(environment)
    try:
        yield tests
    finally:
        with _lock:
            _idle.append(tests)


def release() -> None:
    with _lock:
        while _idle:
            _idle.pop().cleanup.close()
