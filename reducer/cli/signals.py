"""Makes SIGTERM and SIGHUP end a command as cleanly as Ctrl-C does."""

import math
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# An exception from nowhere in these can leave a lock held, or a process or folder with no owner.
_DELICATE = (
    "threading",
    "concurrent.",
    "contextlib",
    "subprocess",
    "tempfile",
    "weakref",
    "importlib",
    "_frozen_importlib",
)
_WAITING = ("wait", "_wait_for_tstate_lock")
# `timeout` signals its child and then the child's group, which is one request to stop.
_ECHO_SECONDS = 0.2
_RETRY_SECONDS, _RETRIES = 0.002, 500


@contextmanager
def interruptible() -> Iterator[None]:
    """Raise KeyboardInterrupt on each signal, and exit with the shell's status for the first."""
    received: list[int] = []
    last_request = -math.inf

    def on_stop(number: int, frame: FrameType | None) -> None:
        nonlocal last_request
        if time.monotonic() - last_request > _ECHO_SECONDS:
            last_request = time.monotonic()
            interrupt(number, frame)

    def interrupt(number: int, frame: FrameType | None) -> None:
        received.append(number)
        if frame and _is_delicate(frame) and len(received) < _RETRIES:
            interrupt_soon()
        else:
            raise KeyboardInterrupt

    def interrupt_soon() -> None:
        signal.signal(signal.SIGALRM, interrupt)
        signal.setitimer(signal.ITIMER_REAL, _RETRY_SECONDS)

    def on_unraisable(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is KeyboardInterrupt:  # It struck in a finalizer, and went nowhere.
            interrupt_soon()
        else:
            sys.__unraisablehook__(lost)

    sys.unraisablehook = on_unraisable
    # Under `nohup`, SIGHUP is ignored on purpose.
    handled = [stop for stop in _STOPS if signal.getsignal(stop) is not signal.SIG_IGN]
    try:
        with suppress(KeyboardInterrupt):
            for stop in handled:
                signal.signal(stop, on_stop)
            yield
    finally:
        for stop in (*handled, signal.SIGALRM):
            signal.signal(stop, signal.SIG_IGN)
        if received:
            sys.exit(128 + received[0])


def _is_delicate(frame: FrameType) -> bool:
    module = frame.f_globals.get("__name__", "")
    is_ending = module == __name__
    return is_ending or (module.startswith(_DELICATE) and frame.f_code.co_name not in _WAITING)
