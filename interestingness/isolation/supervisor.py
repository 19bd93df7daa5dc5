"""The process that stays outside a seccomp filter and answers for those within.

It is their ancestor, which is what lets it read their memory under Yama. If it dies, their calls
fail, so nothing is ever written unsupervised.
"""

from __future__ import annotations

import errno
import fcntl
import os
import select
import signal
import socket
import struct
import threading
import time
from contextlib import suppress
from typing import NoReturn

from .libc import call
from .private_view import PrivateView
from .redirection import Answer, Redirection, Restart
from .restart import restart
from .system_calls import Request, intercept

_RECEIVE, _SEND, _ADD_DESCRIPTOR, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40182103, 0x40082104
_CONTINUE, _SYNC_WAKE_UP, _PR_SET_CHILD_SUBREAPER = 1, 1, 36
_NOTIFICATION = struct.Struct("QIIiIQ6q")
# For what still passes the output on when the test has ended, such as a `tee`.
_LINGERING_SECONDS = 0.2
_TICK_MS = 10
_ALL_SIGNALS = [int(number) for number in signal.valid_signals()]


def supervise(view: PrivateView) -> None:
    """Return in a child whose system calls this process answers until it ends."""
    ours, theirs = socket.socketpair()
    call("prctl", _PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # A test may signal its own process group, which the supervisor is in.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, _ALL_SIGNALS)
    if not (child := os.fork()):
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        with ours, theirs:
            listener = intercept()
            socket.send_fds(theirs, [b"."], [listener])
            os.close(listener)
        return
    try:
        theirs.close()
        for listener in socket.recv_fds(ours, 1, 1)[1]:
            # Whoever waits for the test to close a descriptor must not wait for this copy.
            os.closerange(3, listener)
            os.closerange(listener + 1, os.sysconf("SC_OPEN_MAX"))
            _end_like(_serve(listener, child, Redirection(view)))
        _end_like(os.waitpid(child, 0)[1])
    except BaseException as error:
        os.write(2, f"reduce: the test's supervisor failed: {error!r}\n".encode())
    finally:
        os._exit(125)


def _serve(listener: int, child: int, redirection: Redirection) -> int:
    with suppress(OSError):  # From Linux 6.6, caller and supervisor can share a core.
        fcntl.ioctl(listener, _SET_FLAGS, _SYNC_WAKE_UP)
    poll = select.poll()
    for descriptor in (listener, exit_notice := os.pidfd_open(child)):
        poll.register(descriptor, select.POLLIN)
    status, deadline = None, 0.0
    while status is None or time.monotonic() < deadline:
        events = dict(poll.poll(_TICK_MS))
        if events.get(listener, 0) & select.POLLIN:
            _handle(listener, redirection)
            if status is None and exit_notice not in events:
                continue
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == child:
                    status, deadline = ended[1], time.monotonic() + _LINGERING_SECONDS
                    poll.unregister(exit_notice)
        except ChildProcessError:
            break
    assert status is not None
    return status


def _handle(listener: int, redirection: Redirection) -> None:
    notification = bytearray(_NOTIFICATION.size)
    try:
        fcntl.ioctl(listener, _RECEIVE, notification)
    except OSError:  # The caller was interrupted.
        return None
    identifier, task, _, number, _, _, *arguments = _NOTIFICATION.unpack(notification)
    try:
        answer = redirection.answer(request := Request(task, number, arguments))
        if isinstance(answer, Restart):
            return restart(request, *answer, lambda error: _send(listener, identifier, error=error))
    except OSError as error:
        return _send(listener, identifier, error=error.errno or errno.EIO)
    if not answer:
        return _send(listener, identifier, flags=_CONTINUE)
    if answer.may_block:
        return threading.Thread(target=_make, args=(listener, identifier, answer)).start()
    return _make(listener, identifier, answer)


def _make(listener: int, identifier: int, answer: Answer) -> None:
    try:
        result = answer.make()
        if answer.is_descriptor:
            ours, flags = result, os.O_CLOEXEC * answer.closes_on_exec
            try:
                addition = bytearray(struct.pack("QIIII", identifier, 0, ours, 0, flags))
                result = fcntl.ioctl(listener, _ADD_DESCRIPTOR, addition)
            finally:
                os.close(ours)
    except OSError as error:
        return _send(listener, identifier, error=error.errno or errno.EIO)
    return _send(listener, identifier, result)


def _send(listener: int, identifier: int, result: int = 0, error: int = 0, flags: int = 0) -> None:
    with suppress(OSError):  # The caller was interrupted.
        fcntl.ioctl(listener, _SEND, struct.pack("QqiI", identifier, result, -error, flags))


def _end_like(status: int) -> NoReturn:
    if os.WIFSIGNALED(status):
        with suppress(OSError):  # SIGKILL has no handler to reset.
            signal.signal(os.WTERMSIG(status), signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [os.WTERMSIG(status)])
        os.kill(os.getpid(), os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status))
