"""Makes SIGTERM and SIGHUP end a command as cleanly as Ctrl-C does."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_STOPS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def interruptible() -> Iterator[None]:
    """Raise KeyboardInterrupt on each signal, and exit with the shell's status for the first."""
    received: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    # Under `nohup`, SIGHUP is ignored on purpose.
    handled = [stop for stop in _STOPS if signal.getsignal(stop) is not signal.SIG_IGN]
    try:
        with suppress(KeyboardInterrupt):
            for stop in handled:
                signal.signal(stop, interrupt)
            yield
    finally:
        for stop in handled:
            signal.signal(stop, signal.SIG_IGN)
        if received:
            sys.exit(128 + received[0])
