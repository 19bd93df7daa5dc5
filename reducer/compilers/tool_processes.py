"""Starts a tool before its input is known, because start-up is most of a call on a small file."""

import re
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from interestingness import Ending, InterestingnessError, Limits, Process

_ERROR = re.compile(r"^<stdin>:(\d+:\d+: error: .*)", re.MULTILINE)
# Far more than reading and printing take, so that only a tool that hangs is stopped.
_SECONDS, _SECONDS_PER_BYTE = 20, 1e-5

Argv = tuple[str, ...]


def limits_for(source: bytes) -> Limits:
    return Limits(seconds=_SECONDS + _SECONDS_PER_BYTE * len(source))


class ToolProcesses:
    def __init__(self) -> None:
        self.starts = 0
        self._expected = Counter[Argv]()
        self._waiting = defaultdict[Argv, list[Process]](list)
        self._alive: set[Process] = set()
        self._lock = threading.Lock()
        self._closed = False

    def run(self, argv: Argv, stdin: bytes = b"") -> str:
        """Return standard output, or raise ValueError with the tool's complaint."""
        with self._lock:
            process = self._waiting[argv].pop(0) if self._waiting[argv] else self._start(argv)
        limits = limits_for(stdin)
        run = process.finish(limits, input=stdin, whole_output=True)
        self._alive.discard(process)
        self._start_expected(argv)
        if run.ending is not Ending.EXITED:
            raise ValueError("the tool did not finish")
        if run.status:
            located = _ERROR.search(run.stderr)
            said = located[1] if located else run.stderr.partition("\n")[0]
            raise ValueError(said[:500] or f"the tool ended with status {run.status}")
        return run.stdout

    @contextmanager
    def expecting(self, argv: Argv) -> Iterator[None]:
        """Keep one more process of this command waiting for its input."""
        with self._lock:
            self._expected[argv] += 1
        try:
            self._start_expected(argv)
            yield
        finally:
            with self._lock:
                self._expected[argv] -= 1

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for process in list(self._alive):
            process.kill()

    def _start_expected(self, argv: Argv) -> None:
        with self._lock, suppress(ValueError):
            if len(self._waiting[argv]) < self._expected[argv]:
                self._waiting[argv].append(self._start(argv))

    def _start(self, argv: Argv) -> Process:
        if self._closed:
            raise ValueError("the compiler is closed")
        try:
            process = Process(argv, piped=True)
        except InterestingnessError as error:
            raise ValueError(str(error)) from None
        self._alive.add(process)
        self.starts += 1
        return process
