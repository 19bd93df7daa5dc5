"""A pool of threads that runs each job once, and follows a search ahead of its verdicts."""

import heapq
import itertools
import threading
import weakref
from collections.abc import Callable, Hashable, Iterator, Set
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, Generic, NamedTuple, TypeVar

from reducer.search.steps import Step

Q = TypeVar("Q")
T = TypeVar("T")

# Branches often ask the same questions, so idle workers may have to look some way for new ones.
_STEPS_PER_WORKER = 8


class Job(NamedTuple, Generic[T]):
    key: Hashable
    """Jobs with equal keys have equal results."""
    run: Callable[[threading.Event], T]
    """The event is set once nobody wants the result."""


class Workers:
    """Call it from one thread only."""

    def __init__(self, count: int) -> None:
        self.count = count
        """How many jobs to keep running. It may be lowered."""
        self.pool = ThreadPoolExecutor(count)
        self._futures: dict[Hashable, Future[Any]] = {}
        self._cancel: dict[Hashable, threading.Event] = {}
        self._searching: set[Hashable] = set()

    def submit(self, job: Job[T]) -> Future[T]:
        if job.key not in self._futures:
            cancel = self._cancel[job.key] = threading.Event()
            self._futures[job.key] = self.pool.submit(job.run, cancel)
        return self._futures[job.key]

    def remember(self, key: Hashable, result: object) -> None:
        self._futures[key] = Future()
        self._futures[key].set_result(result)

    def forget(self, *keys: Hashable) -> None:
        """Drop these results, and cancel the jobs that are still at work on them."""
        for key in keys:
            if future := self._futures.pop(key, None):
                future.cancel()
            if cancel := self._cancel.pop(key, None):
                cancel.set()

    def forget_all(self) -> None:
        self.forget(*self._futures)

    def follow(
        self,
        step: Step[Q],
        job_of: Callable[[Step[Q]], Job[T]],
        at_once: Callable[[], int] | None = None,
    ) -> Iterator[T]:
        """Yield the results along the path that they choose, each taken as a yes or a no.

        Idle workers run the steps that the path is likeliest to reach. Those results only ever
        fill the cache, so the path is the same for any number of workers.
        """
        jobs = weakref.WeakKeyDictionary[Step[Q], Job[T]]()

        def job_at(step: Step[Q]) -> Job[T]:
            return jobs.get(step) or jobs.setdefault(step, job_of(step))

        try:
            while step.question is not None:
                if future := self.finished(key := job_at(step).key):
                    yield (result := future.result())
                    step = step.child(bool(result))
                    continue
                running = self._start_likeliest(step, job_at, at_once() if at_once else self.count)
                self._keep_only(running.keys())
                if not self.finished(key):
                    wait(running.values(), return_when=FIRST_COMPLETED)
        finally:
            self._keep_only(set())

    def run_ahead(self, step: Step[Q], job_of: Callable[[Step[Q]], Job[T]], count: int) -> None:
        """Start the first jobs of a search that is about to be followed, and return at once."""
        self._keep_only(self._start_likeliest(step, job_of, count).keys())

    def close(self) -> None:
        self.forget_all()
        self.pool.shutdown()

    def finished(self, key: Hashable) -> Future[Any] | None:
        future = self._futures.get(key)
        return future if future and future.done() else None

    def _keep_only(self, wanted: Set[Hashable]) -> None:
        """Cancel the other jobs that were started for a search."""
        self.forget(*(key for key in self._searching - wanted if not self.finished(key)))
        self._searching = set(wanted)

    def _start_likeliest(
        self, root: Step[Q], job_at: Callable[[Step[Q]], Job[T]], count: int
    ) -> dict[Hashable, Future[T]]:
        running: dict[Hashable, Future[T]] = {}
        order, budget = itertools.count(), count * _STEPS_PER_WORKER
        frontier: list[tuple[float, int, Step[Q], bool | None]] = [(-1, next(order), root, None)]
        while frontier and len(running) < count and budget:
            chance, _, step, answer = heapq.heappop(frontier)
            step = step if answer is None else step.child(answer)
            if step.question is None:
                continue
            job = job_at(step)
            if known := self.finished(job.key):
                # A job that raised matters only if the path gets there.
                odds = float(not known.exception() and bool(known.result()))
            else:
                running[job.key], odds, budget = self.submit(job), step.odds, budget - 1
            for answer, share in ((False, 1 - odds), (True, odds)):
                if share:
                    heapq.heappush(frontier, (chance * share, next(order), step, answer))
        return running
