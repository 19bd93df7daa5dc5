"""Runs tests side by side, each text once."""

import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait

from reducer.search.candidate import Candidate

Judge = Callable[[str, threading.Event], bool]
"""Tests generic text. Once the event is set, nobody wants the answer any more."""

_Key = tuple[int, int]


def key_of(candidate: Candidate) -> _Key:
    return hash(candidate.text), len(candidate.text)


class Workers:
    def __init__(self, judge: Judge, jobs: int, on_run: Callable[[str, float], None]) -> None:
        """`on_run` gets the label and the seconds of each run that ends."""
        self._judge, self._on_run = judge, on_run
        self._pool = ThreadPoolExecutor(jobs)
        self._verdicts: dict[_Key, bool] = {}
        self._running: dict[_Key, tuple[Future[bool], threading.Event]] = {}

    def verdict(self, candidate: Candidate) -> bool | None:
        return self._verdicts.get(key_of(candidate))

    def start(self, candidate: Candidate, label: str) -> None:
        if (key := key_of(candidate)) not in self._running:
            cancelled = threading.Event()
            self._running[key] = (
                self._pool.submit(self._run, candidate, label, cancelled),
                cancelled,
            )

    def keep_only(self, candidates: Iterable[Candidate]) -> None:
        """Cancel the runs on anything else."""
        self._collect()
        for key in self._running.keys() - set(map(key_of, candidates)):
            future, cancelled = self._running.pop(key)
            future.cancel()
            cancelled.set()

    def wait(self) -> None:
        """Return once some run has ended."""
        wait([future for future, _ in self._running.values()], return_when=FIRST_COMPLETED)
        self._collect()

    def close(self) -> None:
        for _, cancelled in self._running.values():
            cancelled.set()
        self._pool.shutdown(cancel_futures=True)

    def _collect(self) -> None:
        for key in [key for key, (future, _) in self._running.items() if future.done()]:
            self._verdicts[key] = self._running.pop(key)[0].result()

    def _run(self, candidate: Candidate, label: str, cancelled: threading.Event) -> bool:
        started = time.perf_counter()
        try:
            return self._judge(candidate.text, cancelled)
        finally:
            self._on_run(label, time.perf_counter() - started)
