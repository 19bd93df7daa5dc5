"""A Python callable as the test."""

import threading
import time
from collections.abc import Callable
from dataclasses import replace

from interestingness.run import NO_LIMITS, Limits, Run
from interestingness.test import Polarity, Test


class Function(Test):
    """The callable takes the candidate's text and says whether it is interesting.

    It may return a `Run` instead, whose failure is then kept as a command's is; `polarity` says
    which status is interesting. It runs in this process, so limits do not apply to it.
    """

    def __init__(
        self,
        function: Callable[[str], bool | Run],
        *,
        polarity: Polarity = "zero",
        thread_safe: bool = False,
    ) -> None:
        self._function = function
        self.polarity = polarity
        self.serial_because = None if thread_safe else "the test is a Python function"

    def run(
        self, candidate: bytes, limits: Limits = NO_LIMITS, cancel: threading.Event | None = None
    ) -> Run:
        start = time.monotonic()
        answer = self._function(candidate.decode(errors="surrogateescape"))
        if not isinstance(answer, Run):
            answer = Run(status=int(bool(answer) != (self.polarity == "zero")))
        return replace(answer, seconds=time.monotonic() - start)
