"""A Python callable as the test, in worker processes that can crash, hang or be stopped."""

import gc
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from typing import NoReturn

from interestingness.function import Function
from interestingness.process import forbid_core_files
from interestingness.process_tree import MARK, end_marked, new_mark
from interestingness.run import NO_LIMITS, Limits, Run
from interestingness.stopwatch import TICK_MS, Stopwatch
from interestingness.test import Polarity

# Most runs end sooner than a new worker would warm up.
_CANCEL_AFTER = 0.1


class ForkedFunction(Function):
    """Like `Function`, but limits apply, runs overlap, and an exception is a run with status 1."""

    def __init__(self, function: Callable[[str], bool | Run], *, polarity: Polarity = "zero"):
        super().__init__(function, polarity=polarity, thread_safe=True)
        self._idle: list[_Worker] = []
        self._closed = False
        self._lock = threading.Lock()

    def run(
        self, candidate: bytes, limits: Limits = NO_LIMITS, cancel: threading.Event | None = None
    ) -> Run:
        with self._lock:
            worker = self._idle.pop() if self._idle else _Worker(super().run)
        earliest = time.monotonic() + _CANCEL_AFTER

        def cancelled() -> bool:
            return self._closed or bool(cancel and cancel.is_set() and time.monotonic() > earliest)

        try:
            run = worker.ask(candidate, limits, cancelled)
        except BaseException:
            worker.end()
            raise
        if worker.status is None:
            self._idle.append(worker)
        if self._closed:
            self.close()
        return run

    def close(self) -> None:
        self._closed = True
        with self._lock:
            idle, self._idle = self._idle, []
        for worker in idle:
            worker.end()


class _Worker:
    def __init__(self, answer: Callable[[bytes], Run]) -> None:
        from multiprocessing import Pipe  # Slow to import, and seldom needed.

        forbid_core_files()
        self.status: int | None = None
        self._mark = new_mark(os.environ)
        self._pipe, self._far_end = Pipe()
        self._pid = os.fork()
        if not self._pid:
            self._serve(answer)
        self._far_end.close()

    def ask(self, candidate: bytes, limits: Limits, cancelled: Callable[[], bool]) -> Run:
        stopwatch = Stopwatch(self._pid, limits, cancelled)
        try:
            self._pipe.send_bytes(candidate)
            while not self._pipe.poll(TICK_MS / 1000):
                if ending := stopwatch.reason_to_stop():
                    return Run(self.end(), "", "", stopwatch.seconds, stopwatch.peak, ending)
            run: Run = self._pipe.recv()
        except (EOFError, OSError):
            run = Run(self.end())
        return replace(run, seconds=stopwatch.seconds)

    def end(self) -> int:
        if self.status is None:
            os.kill(self._pid, signal.SIGKILL)
            end_marked(self._mark, session=self._pid)
            self.status = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
            self._pipe.close()
        return self.status

    def _serve(self, answer: Callable[[bytes], Run]) -> NoReturn:
        try:
            os.setsid()  # An interrupt at the terminal is the parent's to handle.
            os.environ[MARK] = self._mark
            gc.freeze()  # Collecting the parent's garbage would close descriptors twice.
            # Other threads wait for the ends of pipes that this process has just inherited.
            os.closerange(3, self._far_end.fileno())
            os.closerange(self._far_end.fileno() + 1, os.sysconf("SC_OPEN_MAX"))
            while True:
                candidate = self._far_end.recv_bytes()
                try:
                    run = answer(candidate)
                except Exception:
                    run = Run(1, stderr=traceback.format_exc())
                self._far_end.send(run)
        finally:
            os._exit(1)
