"""Keeps a pool busy, and hands each result to its handler exactly once, in this thread."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from interestingness import InterestingnessError
from reducer import InputError
from reducer.triage.workers.pool import Pool

T = TypeVar("T")
_ATTEMPTS = 3


@dataclass
class Task(Generic[T]):
    function: Callable[..., T]
    args: tuple[Any, ...]
    on_result: Callable[[T], object]
    failed: Callable[[str], T]
    """Makes the result of a task that raised, since one finding must not stop the night."""
    attempts: int = 0


def run_tasks(pool: Pool, next_task: Callable[[], Task[Any] | None], at_once: int) -> None:
    """`next_task` may have nothing until a running task ends."""
    running: dict[Future[Any], Task[Any]] = {}

    def start(task: Task[Any]) -> None:
        task.attempts += 1
        running[pool.submit(task.function, *task.args)] = task

    while True:
        while len(running) < at_once and (task := next_task()):
            start(task)
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            if future.cancelled():
                raise InputError("the cluster dropped its tasks; finished work is kept")
            task, error = running.pop(future), future.exception()
            if isinstance(error, InterestingnessError):
                raise error  # The test cannot run at all, as on a full disk.
            if isinstance(error, BrokenProcessPool) and task.attempts < _ATTEMPTS:
                start(task)
            else:
                task.on_result(task.failed(repr(error)) if error else future.result())
