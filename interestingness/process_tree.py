"""Weighing and ending the processes that a test started, wherever they went."""

import itertools
import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress

# Not late, though slow: an interrupt can leave the import lock held, and a worker would wait on it.
import psutil

# Every descendant inherits this variable, even one that left its session and lost its parent.
MARK = "REDUCE_RUN"
_SWEEP_SHARE = 0.02  # Of the time. A sweep reads the environment of every process on the machine.

_token = os.urandom(8).hex()
_serial = itertools.count()


def new_mark(env: Mapping[str, str]) -> str:
    """A mark that extends the one in `env`, so that ending that one ends this too."""
    return f"{env.get(MARK, '')}{_token}.{os.getpid()}.{next(_serial):08}/"


def resident_bytes(pid: int) -> int:
    return int(_total(pid, lambda process: process.memory_info().rss))


def processor_seconds(pid: int) -> float:
    """Count user and system time, also of the children that have been waited for."""
    return _total(pid, lambda process: sum(process.cpu_times()[:4]))


def _total(pid: int, measure: Callable[[psutil.Process], float]) -> float:
    total = 0.0
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                total += measure(process)
    return total


def end_marked(*marks: str, session: int | None = None) -> None:
    """Kill the processes that bear or extend one of the marks, and those of the given session."""
    ended: set[int] = set()
    while True:  # A process may fork between being listed and being killed.
        before = len(ended)
        for pid in set(psutil.pids()) - ended:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if os.getsid(pid) == session or process.environ().get(MARK, "").startswith(marks):
                    process.kill()
                    ended.add(pid)
        if len(ended) == before:
            return


class _Sweeper:
    """Ends, in batches, the processes that left no sign of outliving their run."""

    def __init__(self) -> None:
        self._marks: list[str] = []
        self._due = 0.0

    def add(self, mark: str) -> None:
        # No lock, which a forked worker could inherit held. At worst two threads sweep at once.
        self._marks.append(mark)
        if time.monotonic() >= self._due:
            marks, self._marks, start = self._marks, [], time.thread_time()
            end_marked(*marks)
            self._due = time.monotonic() + (time.thread_time() - start) / _SWEEP_SHARE


end_marked_soon = _Sweeper().add
