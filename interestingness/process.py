"""Running one program under limits, and leaving none of its processes behind."""

import functools
import os
import resource
import select
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from interestingness.capture import Capture
from interestingness.errors import InterestingnessError
from interestingness.process_tree import MARK, end_marked, end_marked_soon, new_mark
from interestingness.run import NO_LIMITS, Ending, Limits, Run
from interestingness.stopwatch import TICK_MS, Stopwatch

_DYING_MS = 50
_DRAINING_SECONDS = 0.2
_LARGEST_PIPE = 1 << 20
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def run_process(
    argv: Sequence[str],
    limits: Limits = NO_LIMITS,
    *,
    cwd: Path | None = None,
    stdin: Path | None = None,
    env: Mapping[str, str] | None = None,
    cancelled: Callable[[], bool] = bool,
) -> Run:
    """Run a program to its end, to a limit, or until `cancelled()`. Long output is cut."""
    forbid_core_files()
    env = dict(os.environ if env is None else env)
    mark = env[MARK] = new_mark(env)
    if not limits.symbols:
        env["LLVM_DISABLE_SYMBOLIZATION"] = "1"
    with ExitStack() as stack:
        # Descendants inherit the lifeline's far end, so it closes when the last of them is gone.
        lifeline, far_end = os.pipe()
        stack.callback(os.close, lifeline)
        try:
            child = _start(argv, cwd, stdin, env, far_end)
        finally:
            os.close(far_end)
        ending = None
        try:
            stopwatch = Stopwatch(child.pid, limits, cancelled)
            assert child.stdout and child.stderr
            pipes = [stack.enter_context(pipe).fileno() for pipe in (child.stdout, child.stderr)]
            watch = _Watch(child.pid, pipes, stack)
            ending = watch.until_end(stopwatch)
            seconds = stopwatch.seconds
            if ending is Ending.EXITED:
                watch.drain()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)
            _, wait_status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(wait_status)
            # What hung may have closed the lifeline, and must not slow down the next run.
            if ending in (Ending.TIMEOUT, Ending.MEMORY) or not _closes_soon(lifeline):
                end_marked(mark, session=child.pid)
            else:
                end_marked_soon(mark)
        stdout, stderr = watch.texts()
    peak = max(stopwatch.peak, _own_peak(usage))
    if ending is Ending.EXITED and limits.memory and peak > limits.memory:
        ending = Ending.MEMORY
    return Run(child.returncode, stdout, stderr, seconds, peak, ending)


def _start(
    argv: Sequence[str], cwd: Path | None, stdin: Path | None, env: dict[str, str], keep: int
) -> "subprocess.Popen[bytes]":
    try:
        with open(stdin or os.devnull, "rb", buffering=0) as source:
            return subprocess.Popen(
                argv,
                bufsize=0,
                cwd=cwd,
                env=env,
                stdin=source,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=(keep,),
                start_new_session=True,
            )
    except OSError as error:
        raise InterestingnessError(f"cannot run {argv[0]}: {error.strerror}") from error


class _Watch:
    """Reads a child's output until it exits or must be stopped."""

    def __init__(self, pid: int, pipes: list[int], stack: ExitStack) -> None:
        self._pid = pid
        self._captures = {pipe: Capture() for pipe in pipes}
        self._open = set(pipes)
        self._poll = select.poll()
        for pipe in pipes:
            self._poll.register(pipe, select.POLLIN)
        with suppress(AttributeError, OSError):  # Without pidfd, the next tick sees the exit.
            exit_notice = os.pidfd_open(pid)
            stack.callback(os.close, exit_notice)
            self._poll.register(exit_notice, select.POLLIN)

    def until_end(self, stopwatch: Stopwatch) -> Ending:
        while True:
            self._read(TICK_MS)
            # Not reaped yet, so that its group's number cannot be reused before we kill the group.
            if os.waitid(os.P_PID, self._pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                return Ending.EXITED
            if ending := stopwatch.reason_to_stop():
                return ending

    def drain(self) -> None:
        """Wait a little for what passes the output on, such as a `tee` that the shell left."""
        deadline = time.monotonic() + _DRAINING_SECONDS
        while self._open and time.monotonic() < deadline:
            self._read(TICK_MS)

    def texts(self) -> list[str]:
        self._read(0, _LARGEST_PIPE)
        return [capture.text() for capture in self._captures.values()]

    def _read(self, milliseconds: int, size: int = 1 << 16) -> None:
        for descriptor, _ in self._poll.poll(milliseconds):
            if descriptor in self._open and (chunk := os.read(descriptor, size)):
                self._captures[descriptor].add(chunk)
            else:
                self._open.discard(descriptor)
                self._poll.unregister(descriptor)


def _closes_soon(lifeline: int) -> bool:
    poll = select.poll()
    poll.register(lifeline, select.POLLHUP)
    return bool(poll.poll(_DYING_MS))


def _own_peak(usage: resource.struct_rusage) -> int:
    """A child starts with its parent's high-water mark, so only a higher one is its own."""
    ours = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return usage.ru_maxrss * _MAXRSS_UNIT if usage.ru_maxrss > ours else 0


@functools.cache
def forbid_core_files() -> None:
    """Set in this process and inherited: setting it in the child would need a slow `fork`."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))
