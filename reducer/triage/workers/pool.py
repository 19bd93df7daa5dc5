"""Where tasks run: worker processes on this machine."""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar

from interestingness import MARK, end_marked, new_mark

T = TypeVar("T")


class Pool(Protocol):
    jobs: int
    """How many tasks run at once."""
    is_local: bool

    def submit(self, task: Callable[..., T], /, *args: Any) -> Future[T]: ...

    def on_each_machine(self, task: Callable[..., T], /, *args: Any) -> dict[str, T]:
        """Return the results by worker. One that dies meanwhile is left out."""


class LocalPool:
    is_local = True

    def __init__(self, jobs: int, scratch: str) -> None:
        self.jobs, self._scratch = jobs, scratch
        self._mark = new_mark(os.environ)
        self._executor = self._new_executor()

    def submit(self, task: Callable[..., T], /, *args: Any) -> Future[T]:
        try:
            return self._executor.submit(task, *args)
        except BrokenProcessPool:  # A worker was killed, perhaps for want of memory.
            self._executor.shutdown()
            self._executor = self._new_executor()
            return self._executor.submit(task, *args)

    def on_each_machine(self, task: Callable[..., T], /, *args: Any) -> dict[str, T]:
        return {"": task(*args)}

    def end(self) -> None:
        """Workers keep nothing, so they need no warning."""
        for worker in multiprocessing.active_children():
            worker.kill()
        self._executor.shutdown(cancel_futures=True)
        end_marked(self._mark)

    def _new_executor(self) -> ProcessPoolExecutor:
        fork = multiprocessing.get_context("fork")
        return ProcessPoolExecutor(self.jobs, fork, _start_worker, (self._scratch, self._mark))


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    with tempfile.TemporaryDirectory(prefix="reduce-", ignore_cleanup_errors=True) as scratch:
        pool = LocalPool(jobs, scratch)
        try:
            yield pool
        finally:
            pool.end()


def _start_worker(scratch: str, mark: str) -> None:
    os.setsid()  # Signals from the terminal are the parent's to handle.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.SIG_DFL)
    os.environ[MARK] = mark
    tempfile.tempdir = scratch
    threading.Thread(target=_follow_parent, args=(scratch, mark), daemon=True).start()


def _follow_parent(scratch: str, mark: str) -> None:
    """If the parent is killed outright, clear up in its place."""
    if parent := multiprocessing.parent_process():
        parent.join()
        end_marked(mark)
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)
