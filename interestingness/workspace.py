"""The sandboxes and processes of one test: lent to each run, and all gone on closing."""

import copy
import itertools
import os
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from interestingness.compile_caches import without_compile_caches
from interestingness.errors import InterestingnessError
from interestingness.fork_server.client import ForkServer
from interestingness.fork_server.scripts import ScriptServers
from interestingness.layout import Layout, located, protection
from interestingness.process import Process, forbid_core_files
from interestingness.process_tree import MARK, end_marked, new_mark
from interestingness.recording import failed_program, recording_variables
from interestingness.run import NO_LIMITS, Limits, Run
from interestingness.sandbox import Mechanism, Sandbox, remove_tree

UNPROTECTED = "REDUCE_UNPROTECTED"


class Workspace:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._files: dict[Path, bytes] = {}
        self._pool = _Pool()

    def with_layout(self, layout: Layout) -> Self:
        """A variant with the same scratch folders. Closing either closes both."""
        variant = copy.copy(self)
        variant.layout = layout
        return variant

    def with_files(self, files: Mapping[Path, bytes]) -> Self:
        """A variant whose runs find these files, named from the working folder."""
        variant = copy.copy(self)
        added = {located(path, self.layout.cwd): content for path, content in files.items()}
        variant._files = self._files | added
        return variant

    @contextmanager
    def holding(self, candidate: bytes) -> Iterator[Sandbox]:
        """Lend a sandbox that no other run is using, with the candidate in it."""
        with self._pool.slot() as slot:
            with _explaining_scratch_errors():
                sandbox = Sandbox(slot, self.layout, self._files, *self._isolation(slot))
                sandbox.place(candidate)
            yield sandbox

    def run(
        self,
        argv: Sequence[str],
        sandbox: Sandbox,
        limits: Limits,
        cancel: threading.Event | None,
        whole_output: bool = False,
        **variables: str,
    ) -> Run:
        """Run once in a sandbox. Its output names files by the user's own paths."""
        pool, plan = self._pool, sandbox.plan
        env = {**pool.env_for(sandbox.tmpdir), "PWD": str(sandbox.cwd), **variables}

        def start(words: Sequence[str], server: ForkServer | None) -> Process:
            return Process(
                words,
                cwd=sandbox.cwd,
                stdin=sandbox.stdin,
                env=env,
                symbols=limits.symbols,
                server=server,
                plan=plan,
            )

        process = self._forked(argv, sandbox, limits, start) if plan else None
        process = process or start(
            [*sandbox.wrapper, *argv], pool.program_server() if plan else None
        )
        run = process.finish(
            limits,
            cancelled=lambda: pool.is_closed or (cancel is not None and cancel.is_set()),
            whole_output=whole_output,
        )
        stdout, stderr = map(sandbox.users_paths, (run.stdout, run.stderr))
        return replace(run, stdout=stdout, stderr=stderr)

    def run_recorded(
        self, argv: Sequence[str], sandbox: Sandbox, limits: Limits, cancel: threading.Event | None
    ) -> Run:
        """Run a `Recording`, and return the run with the program that failed inside it."""
        run = self.run(argv, sandbox, limits, cancel, False, **recording_variables(sandbox.tmpdir))
        hidden = failed_program(sandbox.scratch)
        return replace(
            run, hidden=hidden and replace(hidden, stderr=sandbox.users_paths(hidden.stderr))
        )

    @property
    def can_fork(self) -> bool:
        """Whether `Limits.forked` would have made a difference to any run so far."""
        return self._pool.scripts.are_of_use

    def close(self) -> None:
        self._pool.close()

    def _forked(
        self,
        argv: Sequence[str],
        sandbox: Sandbox,
        limits: Limits,
        start: Callable[[Sequence[str], ForkServer], Process],
    ) -> Process | None:
        pool, cwd = self._pool, self.layout.cwd
        command = pool.scripts.forkable(argv, cwd, sandbox.users_paths)
        if command and limits.forked:
            env = pool.env_for(pool.tmpdir)
            if server := pool.scripts.server_for(command, cwd, env):
                with suppress(InterestingnessError):
                    return start(command.argv, server)
        return None

    def _isolation(self, slot: Path) -> tuple[tuple[Path, ...], Mechanism]:
        """The folders to protect, and the first mechanism that proves able to."""
        layout, pool = self.layout, self._pool
        files = (layout.candidate, *layout.aliases, *self._files)
        wanted = layout.folders | {layout.cwd, *(file.parent for file in files)}
        with pool.choosing:
            if wanted not in pool.chosen:
                needed = protection(wanted)
                mechanisms = _mechanisms(needed.fits_overlays)
                pool.chosen[wanted] = needed.folders, self._first(mechanisms, needed.folders, slot)
            return pool.chosen[wanted]

    def _first(
        self, mechanisms: list[Mechanism], folders: tuple[Path, ...], slot: Path
    ) -> Mechanism:
        reasons = ""
        for mechanism in mechanisms:
            sandbox = Sandbox(slot, self.layout, {}, folders, mechanism)
            sandbox.place(b"candidate\n")
            file = self.layout.candidate if sandbox.plan else sandbox.candidate
            probe = ["/bin/sh", "-c", 'read line < "$0" && [ "$line" = candidate ]', str(file)]
            try:
                run = self.run(probe, sandbox, NO_LIMITS, None)
            except InterestingnessError as error:
                reasons += f"\n  {mechanism}: {str(error).partition(': ')[2]}"
                continue
            if run.status == 0 or self._pool.is_closed:
                return mechanism
            reasons += f"\n  {mechanism}: {run.describe()}"
        raise InterestingnessError(
            f"this system offers no way to keep the test from changing your files.{reasons}\n"
            f"Work in a copy of your folder, and set {UNPROTECTED}=1."
        )


def _mechanisms(fits_overlays: bool) -> list[Mechanism]:
    found: list[Mechanism] = ["sandbox-exec"] if sys.platform == "darwin" else []
    if sys.platform == "linux":
        found = ["overlay", "supervisor"] if fits_overlays else ["supervisor"]
    return [*found, "unprotected"] if os.environ.get(UNPROTECTED) == "1" else found


class _Pool:
    """What a workspace shares with its variants."""

    def __init__(self) -> None:
        self._mark = new_mark(os.environ)
        self.env = {**os.environ, MARK: self._mark}
        self.scripts = ScriptServers()
        self.is_closed = False
        self.chosen: dict[frozenset[Path], tuple[tuple[Path, ...], Mechanism]] = {}
        self.choosing = threading.Lock()
        self._home: tempfile.TemporaryDirectory[str] | None = None
        self._program_server: ForkServer | None = None
        self._lent: set[int] = set()
        self._state = threading.Condition()

    @contextmanager
    def slot(self) -> Iterator[Path]:
        with self._state, _explaining_scratch_errors():
            if self.is_closed:
                raise InterestingnessError("the test is closed")
            if not self._home:
                self._home = tempfile.TemporaryDirectory(
                    prefix="reduce-", ignore_cleanup_errors=True
                )
                os.mkdir(os.path.join(self._home.name, "tmp"))
            number = next(number for number in itertools.count() if number not in self._lent)
            slot = Path(self._home.name).resolve() / f"{number:03}"
            self._lent.add(number)
        try:
            yield slot
        finally:
            with self._state:
                self._lent.remove(number)
                self._state.notify_all()

    @property
    def tmpdir(self) -> Path:
        assert self._home
        return Path(self._home.name, "tmp").resolve()

    def env_for(self, tmpdir: Path) -> dict[str, str]:
        return {**self.env, **without_compile_caches(tmpdir), "TMPDIR": str(tmpdir)}

    def program_server(self) -> ForkServer:
        """A small process to fork from: ours is large and has threads, which namespaces forbid."""
        with self._state:
            if self._program_server and not self._program_server.is_alive():
                self._program_server.close()
                self._program_server = None
            if not self._program_server:
                forbid_core_files()
                python = [sys.executable, "-I", "-S", f"-Xutf8={sys.flags.utf8_mode}"]
                self._program_server = ForkServer(python, "", self.env, runs_programs=True)
            return self._program_server

    def close(self) -> None:
        self.scripts.close()
        with self._state:
            self.is_closed = True
            # Bounded, as an interrupt can strike between lending a slot and noting its return.
            self._state.wait_for(lambda: not self._lent, timeout=5)
            if self._program_server:
                self._program_server.close()
            if self._home:
                end_marked(self._mark)
                with suppress(OSError):
                    remove_tree(self._home.name)
                self._home.cleanup()
            self._home = self._program_server = None


@contextmanager
def _explaining_scratch_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InterestingnessError(
            f"cannot write the test's scratch files: {error}. TMPDIR chooses their folder."
        ) from error
