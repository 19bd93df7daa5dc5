"""The mirrors and processes of one test: lent to each run, and all gone on closing."""

import os
import tempfile
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from interestingness.errors import InterestingnessError
from interestingness.mirror import Layout, Mirror
from interestingness.process import run_process
from interestingness.process_tree import MARK, end_marked, new_mark
from interestingness.run import Limits, Run


class Workspace:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._mark = new_mark(os.environ)
        self._env = {**os.environ, MARK: self._mark}
        self._home: tempfile.TemporaryDirectory[str] | None = None
        self._idle: list[Mirror] = []
        self._lent = 0
        self._closed = False
        self._state = threading.Condition()

    @contextmanager
    def holding(self, candidate: bytes) -> Iterator[Mirror]:
        """Lend a mirror that no other run is using, with the candidate in it."""
        with self._state:
            if self._closed:
                raise InterestingnessError("the test is closed")
            self._lent += 1
        try:
            mirror = self._prepared(candidate)
            yield mirror
            self._idle.append(mirror)
        finally:
            with self._state:
                self._lent -= 1
                self._state.notify_all()

    def run(
        self,
        argv: Sequence[str],
        mirror: Mirror,
        limits: Limits,
        cancel: threading.Event | None,
        whole_output: bool = False,
        **variables: str,
    ) -> Run:
        return run_process(
            argv,
            limits,
            cwd=mirror.cwd,
            stdin=mirror.candidate,
            env={**self._env, "TMPDIR": str(mirror.scratch), "PWD": str(mirror.cwd), **variables},
            cancelled=lambda: self._closed or (cancel is not None and cancel.is_set()),
            whole_output=whole_output,
        )

    def close(self) -> None:
        with self._state:
            self._closed = True
            # Bounded, as an interrupt can strike between lending a mirror and noting its return.
            self._state.wait_for(lambda: not self._lent, timeout=5)
            if self._home:
                end_marked(self._mark)
                self._home.cleanup()
                self._home = None

    def _prepared(self, candidate: bytes) -> Mirror:
        try:
            with self._state:
                mirror = self._idle.pop() if self._idle else self._new_mirror()
            mirror.place(candidate)
        except OSError as error:
            raise InterestingnessError(
                f"cannot write the test's scratch files: {error}. TMPDIR chooses their folder."
            ) from error
        return mirror

    def _new_mirror(self) -> Mirror:
        if not self._home:
            self._home = tempfile.TemporaryDirectory(prefix="reduce-", ignore_cleanup_errors=True)
        return Mirror(Path(tempfile.mkdtemp(prefix="", dir=self._home.name)).resolve(), self.layout)
