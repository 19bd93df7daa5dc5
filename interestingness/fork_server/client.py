"""Our end of a fork server."""

import json
import os
import resource
import signal
import socket
import subprocess
import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Any, Self

from interestingness.fork_server import server
from interestingness.isolation import Plan

_PATIENCE_SECONDS = 120  # For importing the libraries. Every later answer comes at once.
_LOST = 255 << 8  # The wait status of a child that outlived its server.


class ForkServer:
    """An interpreter that runs `preload` once, beginning now, and then forks for each script.

    With `runs_programs`, each child executes a program instead. Threads may share a server.
    """

    def __init__(
        self,
        python: Sequence[str],
        preload: str,
        env: Mapping[str, str],
        cwd: Path | None = None,
        runs_programs: bool = False,
    ) -> None:
        self._env = dict(env)
        self._runs_programs = runs_programs
        self._lock = threading.Lock()
        self._channel, far_end = socket.socketpair()
        self._channel.settimeout(_PATIENCE_SECONDS)
        with far_end:
            self._process = subprocess.Popen(
                [*python, server.__file__, preload],
                cwd=cwd,
                env=env,
                stdin=far_end.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def spawn(
        self,
        argv: Sequence[str],
        cwd: Path | None,
        env: Mapping[str, str],
        stdin: IO[bytes] | None,
        keep: int,
        plan: Plan | None = None,
    ) -> "ForkedChild":
        """Start the script `argv[0]`, or raise OSError. Without `stdin`, it reads from a pipe."""
        changed = {name: value for name, value in env.items() if self._env.get(name) != value}
        request: dict[str, Any]
        request = {"argv": argv, "cwd": str(cwd or Path.cwd()), "env": changed, "plan": plan}
        if self._runs_programs:
            request |= {"exec": True, "env": env}
        with ExitStack() as far_ends, ExitStack() as near_ends:

            def pipe(mode: str) -> tuple[IO[bytes], int]:
                reading, writing = os.pipe()
                near, far = (reading, writing) if mode == "rb" else (writing, reading)
                far_ends.callback(os.close, far)
                return near_ends.enter_context(open(near, mode, buffering=0)), far

            streams = [(None, stdin.fileno()) if stdin else pipe("wb"), pipe("rb"), pipe("rb")]
            errors, reporting = pipe("rb")
            pid = self.ask(request, [*(far for _, far in streams), reporting, keep])
            far_ends.close()
            if error := errors.read():
                self.ask({"wait": pid, "flags": 0}, [])
                raise OSError(*json.loads(error))
            return ForkedChild(self, pid, [near for near, _ in streams], near_ends.pop_all())

    def ask(self, request: dict[str, Any], descriptors: list[int]) -> Any:
        with self._lock:
            try:
                server.send(self._channel, request, descriptors)
                return server.receive(self._channel)[0]
            except BaseException:  # An answer that comes late would be taken for the next one.
                self._end()
                raise

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        self._end()
        with self._lock:
            self._channel.close()

    def _end(self) -> None:
        if self.is_alive():
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()


class ForkedChild:
    """As much of `subprocess.Popen` as `Process` needs."""

    def __init__(
        self, parent: ForkServer, pid: int, streams: list[IO[bytes] | None], pipes: ExitStack
    ) -> None:
        self.pid = pid
        self.stdin, self.stdout, self.stderr = streams
        self.returncode: int | Any = None
        self._parent, self._pipes = parent, pipes

    def wait4(self, pid: int, flags: int) -> tuple[int, int, resource.struct_rusage]:
        try:
            pid, status, usage = self._parent.ask({"wait": pid, "flags": flags}, [])
        except OSError:
            status, usage = _LOST, [0] * resource.struct_rusage.n_fields
        return pid, status, resource.struct_rusage(usage)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pipes.close()
