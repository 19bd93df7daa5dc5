"""The errors that the input prints on the way to its crash."""

import threading
from collections.abc import Callable

from interestingness.blame import locate
from interestingness.command import Command
from interestingness.failure import Failure, Kind
from interestingness.run import Run
from interestingness.test import Test

_ONE_THREAD = "--mlir-disable-threading"
_MOST_LOCATED = 20  # Locating reads the whole input.


class InputErrors:
    def __init__(self, test: Test, original: bytes, first: Run, run: Callable[[Test], Run]) -> None:
        """`run` runs a variant of the test on the input."""
        self._test, self._original, self._first, self._run = test, original, first, run
        self._errors: list[Failure] | None = None
        self._may_hide_errors = "Stack dump" in first.output
        self._lock = threading.Lock()

    def include(self, error: Failure) -> bool:
        with self._lock:
            if self._errors is None:
                self._errors = self._errors_in(self._first)
            if any(each.has_message_of(error) for each in self._errors):
                return True
            # MLIR holds errors back while passes run in parallel, and a crash then loses them.
            if self._may_hide_errors and isinstance(test := self._test, Command):
                self._may_hide_errors = False
                self._errors += self._errors_in(
                    self._run(test.with_argv([*test.argv, _ONE_THREAD]))
                )
            return any(each.has_message_of(error) for each in self._errors)

    def _errors_in(self, run: Run) -> list[Failure]:
        shown = self._test.failures(run)
        errors = list(
            {each.message: each for each in shown if each.kind is Kind.DIAGNOSTIC}.values()
        )
        return [locate(each, self._original) for each in errors[:_MOST_LOCATED]] + errors[
            _MOST_LOCATED:
        ]
