"""The test that a crash reproducer implies: its own pipeline, in the tool that reads it."""

import threading

from interestingness import Command, Limits, Run
from reducer.pipeline.reproducer import split_reproducer

_NO_LIMITS = Limits()


class Replay(Command):
    """Runs only a harmless pipeline, in a trailer that ends the file and so overrides any other."""

    def run(
        self,
        candidate: bytes,
        limits: Limits = _NO_LIMITS,
        cancel: threading.Event | None = None,
        *,
        whole_output: bool = False,
    ) -> Run:
        tail = candidate[max(0, candidate.rfind(b"\n{-#")) :]
        rest, reproducer = split_reproducer(tail.decode(errors="replace"))
        if not (reproducer and tail.startswith(b"\n{-#")) or rest.strip():
            return Run(0)
        reproducer.check_harmless()
        return super().run(candidate, limits, cancel, whole_output=whole_output)
