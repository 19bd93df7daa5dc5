"""Running one program under limits, and leaving none of its processes behind."""

import functools
import os
import resource
import select
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path

from interestingness.errors import InterestingnessError
from interestingness.fork_server.client import ForkedChild, ForkServer
from interestingness.isolation import Plan
from interestingness.pipes import Pipes
from interestingness.process_tree import MARK, end_marked, end_marked_soon, new_mark
from interestingness.run import NO_LIMITS, Ending, Limits, Run
from interestingness.stopwatch import TICK_MS, Stopwatch

_DYING_MS = 50
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Process:
    """A program that starts at once. Call `finish` or `kill`, which also end its descendants.

    With `piped`, it waits on its standard input for what `finish` is given. A `server` forks
    to run it, and can isolate it by a `plan`.
    """

    def __init__(
        self,
        argv: Sequence[str],
        *,
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
        stdin: Path | None = None,
        piped: bool = False,
        symbols: bool = False,
        server: ForkServer | None = None,
        plan: Plan | None = None,
    ) -> None:
        forbid_core_files()
        env = dict(os.environ if env is None else env)
        self._mark = env[MARK] = new_mark(env)
        if not symbols:
            env["LLVM_DISABLE_SYMBOLIZATION"] = "1"
        self._killed = False
        self._ended = False
        self._peak, self._processor_seconds = 0, 0.0
        self._child: subprocess.Popen[bytes] | ForkedChild
        self._lock = threading.RLock()
        # Descendants inherit the lifeline's far end, so it closes when the last of them is gone.
        self._lifeline, far_end = os.pipe()
        try:
            with open(stdin or os.devnull, "rb", buffering=0) as source:
                if server:
                    given = None if piped else source
                    self._child = server.spawn(argv, cwd, env, given, far_end, plan)
                    return
                self._child = subprocess.Popen(
                    argv,
                    bufsize=0,
                    cwd=cwd,
                    env=env,
                    stdin=subprocess.PIPE if piped else source,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    pass_fds=(far_end,),
                    start_new_session=True,
                )
        except OSError as error:
            os.close(self._lifeline)
            raise InterestingnessError(f"cannot run {argv[0]}: {error.strerror}") from error
        finally:
            os.close(far_end)

    def finish(
        self,
        limits: Limits = NO_LIMITS,
        *,
        input: bytes = b"",
        cancelled: Callable[[], bool] = bool,
        whole_output: bool = False,
    ) -> Run:
        """Wait for the end, a limit, `cancelled()` or `kill()`. The time counts from this call.

        Long output loses its middle, unless `whole_output` is set.
        """
        with self._lock:
            if self._ended:
                return Run(self._child.returncode, ending=Ending.CANCELLED)
            ending = None
            try:
                stopwatch = Stopwatch(self._child.pid, limits, lambda: self._killed or cancelled())
                with closing(Pipes(self._child, input, whole_output)) as pipes:
                    while not ending:
                        pipes.transfer(TICK_MS)
                        ending = Ending.EXITED if self._reap() else stopwatch.reason_to_stop()
                    seconds = stopwatch.seconds
                    if ending is Ending.EXITED:
                        pipes.drain()
                    stdout, stderr = pipes.texts()
            finally:
                self._end(hung=ending in (Ending.TIMEOUT, Ending.PROCESSOR_TIME, Ending.MEMORY))
        peak = max(stopwatch.peak, self._peak)
        if ending is Ending.EXITED and limits.memory and peak > limits.memory:
            ending = Ending.MEMORY
        status = self._child.returncode
        return Run(status, stdout, stderr, seconds, peak, ending, self._processor_seconds)

    def kill(self) -> None:
        """End it, from any thread and any number of times. A waiting `finish` is cancelled."""
        self._killed = True
        with self._lock:
            self._end(hung=False)

    def _reap(self, flags: int = os.WNOHANG) -> bool:
        if self._child.returncode is None:
            wait4 = self._child.wait4 if isinstance(self._child, ForkedChild) else os.wait4
            pid, wait_status, usage = wait4(self._child.pid, flags)
            if pid:
                self._child.returncode = os.waitstatus_to_exitcode(wait_status)
                self._peak = _own_peak(usage)
                self._processor_seconds = usage.ru_utime + usage.ru_stime
        return self._child.returncode is not None

    def _end(self, hung: bool) -> None:
        if self._ended:
            return
        self._ended = True
        with self._child:  # Closes the pipes.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._reap(flags=0)
        # What hung may have closed the lifeline, and must not slow down the next run.
        if hung or not _closes_soon(self._lifeline):
            end_marked(self._mark, session=self._child.pid)
        else:
            end_marked_soon(self._mark)
        os.close(self._lifeline)


def run_process(
    argv: Sequence[str],
    limits: Limits = NO_LIMITS,
    *,
    cwd: Path | None = None,
    stdin: Path | None = None,
    env: Mapping[str, str] | None = None,
    cancelled: Callable[[], bool] = bool,
    whole_output: bool = False,
) -> Run:
    """Run a program to its end, to a limit, or until `cancelled()`."""
    process = Process(argv, cwd=cwd, env=env, stdin=stdin, symbols=limits.symbols)
    return process.finish(limits, cancelled=cancelled, whole_output=whole_output)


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
