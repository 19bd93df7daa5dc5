"""A pool of threads that runs each job once, and follows a search ahead of its verdicts."""

import functools
import heapq
import itertools
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Set
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import Any, Generic, NamedTuple, Self, TypeVar

from reducer.search.steps import Step

Q = TypeVar("Q")
T = TypeVar("T")

# Branches often ask the same questions, so idle workers may have to look some way for new ones.
_STEPS_PER_WORKER = 8
_BACKGROUND_CHANCE = 0.3


class Job(NamedTuple, Generic[T]):
    key: Hashable
    """Jobs with equal keys have equal results."""
    run: Callable[[threading.Event], T]
    """The event is set once nobody wants the result."""


class JobStep(Step[Job[Any]]):
    """A step of any search, as the job that answers it.

    `then` takes the search's last step, and returns the first ones of what is likely to follow.
    With `needs_result`, it is not called before this step's job has finished.
    """

    def __init__(
        self,
        step: Step[Q],
        job_of: Callable[[Step[Q]], Job[Any]],
        then: Callable[[Any], Iterable["JobStep"]] | None = None,
        needs_result: bool = False,
    ) -> None:
        super().__init__()
        self.question = None if step.question is None else job_of(step)
        self.odds, self.needs_result = step.odds, needs_result
        self._step: Step[Any] = step
        self._job_of: Callable[[Step[Any]], Job[Any]] = job_of
        self._then = then

    @functools.cached_property
    def sequels(self) -> list["JobStep"]:
        return list(self._then(self._step)) if self._then else []

    def _after(self, interesting: bool) -> Self:
        return type(self)(self._step.child(interesting), self._job_of, self._then)


class Workers:
    """Call it from one thread only."""

    def __init__(self, count: int) -> None:
        self.count = count
        """How many jobs to keep running. It may be lowered."""
        self.pool = ThreadPoolExecutor(count)
        self.background: Sequence[JobStep] = ()
        """Steps for the workers that a search has least use for."""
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

    def follow(self, step: JobStep, at_once: Callable[[], int] | None = None) -> Iterator[bool]:
        """Yield the results along the path that they choose, each taken as a yes or a no.

        Idle workers run the steps that the path is likeliest to reach, and go on past its end.
        Those results only ever fill the cache, so the path is the same for any number of workers.
        """
        count = at_once or (lambda: self.count)
        try:
            while job := step.question:
                if future := self.finished(job.key):
                    step = step.child(answer := bool(future.result()))
                    if not step.question:
                        self._keep_only(self._start_likeliest(step, count()).keys())
                    yield answer
                    continue
                running = self._start_likeliest(step, count())
                self._keep_only(running.keys())
                if not self.finished(job.key):
                    wait(running.values(), return_when=FIRST_COMPLETED)
        finally:
            if step.question:
                self._keep_only(set())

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

    def _start_likeliest(self, root: JobStep, count: int) -> dict[Hashable, Future[Any]]:
        running: dict[Hashable, Future[Any]] = {}
        order, budget = itertools.count(), count * _STEPS_PER_WORKER
        frontier: list[tuple[float, int, JobStep, bool | None]] = [(-1, next(order), root, None)]
        frontier += [(-_BACKGROUND_CHANCE, next(order), step, None) for step in self.background]
        while frontier and len(running) < count and budget:
            chance, _, step, answer = heapq.heappop(frontier)
            step = step if answer is None else step.child(answer)
            if not (job := step.question):
                for sequel in step.sequels:
                    heapq.heappush(frontier, (chance, next(order), sequel, None))
                continue
            if known := self.finished(job.key):
                if known.exception():
                    continue  # It matters only if the path gets there.
                odds = float(bool(known.result()))
            else:
                running[job.key], odds, budget = self.submit(job), step.odds, budget - 1
                if step.needs_result:
                    continue
            for answer, share in ((False, 1 - odds), (True, odds)):
                if share:
                    heapq.heappush(frontier, (chance * share, next(order), step, answer))
        return running
