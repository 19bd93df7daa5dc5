"""Feeding a child's input while reading its output, so that neither waits for the other."""

import os
import select
import subprocess
import time
from contextlib import suppress

from interestingness.capture import Capture
from interestingness.fork_server.client import ForkedChild
from interestingness.stopwatch import TICK_MS

_DRAINING_SECONDS = 0.2
_CHUNK = 1 << 16
_LARGEST_PIPE = 1 << 20


class Pipes:
    def __init__(
        self, child: "subprocess.Popen[bytes] | ForkedChild", input: bytes, whole_output: bool
    ) -> None:
        assert child.stdout and child.stderr
        self._captures = {p.fileno(): Capture(whole_output) for p in (child.stdout, child.stderr)}
        self._open = set(self._captures)
        self._poll = select.poll()
        for descriptor in self._open:
            self._poll.register(descriptor, select.POLLIN)
        self._stdin, self._unsent = child.stdin, memoryview(input)
        if self._stdin:
            os.set_blocking(self._stdin.fileno(), False)
            self._poll.register(self._stdin, select.POLLOUT)
        self._exit_notice = None
        with suppress(AttributeError, OSError):  # Without pidfd, the next tick sees the exit.
            self._exit_notice = os.pidfd_open(child.pid)
            self._poll.register(self._exit_notice, select.POLLIN)

    def transfer(self, milliseconds: int, size: int = _CHUNK) -> None:
        """Move what is ready, or wait that long for something to be, or for the child's exit."""
        for descriptor, _ in self._poll.poll(milliseconds):
            if self._stdin and descriptor == self._stdin.fileno():
                self._feed()
            elif descriptor in self._open and (chunk := os.read(descriptor, size)):
                self._captures[descriptor].add(chunk)
            else:
                self._open.discard(descriptor)
                self._poll.unregister(descriptor)

    def drain(self) -> None:
        """Wait a little for what passes the output on, such as a `tee` that the shell left."""
        deadline = time.monotonic() + _DRAINING_SECONDS
        while self._open and time.monotonic() < deadline:
            self.transfer(TICK_MS)

    def texts(self) -> list[str]:
        self.transfer(0, _LARGEST_PIPE)
        return [capture.text() for capture in self._captures.values()]

    def close(self) -> None:
        if self._exit_notice is not None:
            os.close(self._exit_notice)

    def _feed(self) -> None:
        assert self._stdin
        try:
            self._unsent = self._unsent[os.write(self._stdin.fileno(), self._unsent[:_CHUNK]) :]
        except BlockingIOError:
            return
        except BrokenPipeError:
            self._unsent = self._unsent[:0]
        if not self._unsent:
            self._poll.unregister(self._stdin)
            self._stdin.close()
            self._stdin = None
