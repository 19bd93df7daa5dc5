"""The test that a crash reproducer implies: its own pipeline, in the tool that reads it."""

import threading

from interestingness import Command, Failure, Limits, Refusal, Run, read_failures
from reducer.pipeline.dumps import plain_log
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


def failures_in_log(log: str) -> list[Failure]:
    """Return the compiler's crashes and errors. A build system's errors have no location."""
    shown = read_failures(Run(1, stderr=plain_log(log)), shell_notices=False)
    return [each for each in shown if each.is_crash or each.location]


def check_is_logged(failure: Failure | None, logged: list[Failure]) -> None:
    """Refuse a pass that fails otherwise than in the log, which may lack its options."""

    def is_alike(one: Failure, other: Failure) -> bool:
        # The log may come from another build, which checks what this one does not.
        if one.is_crash and other.is_crash and (one.is_memory_fault or other.is_memory_fault):
            return True
        return (one.kind, one.message) == (other.kind, other.message)

    if failure and logged and not any(is_alike(failure, each) for each in logged):
        raise Refusal(
            "the log's pass does not fail as it did in the log, perhaps for lack of its options.\n"
            f"  In the log: {logged[0]}\n  Now: {failure}\nGive the compiler's command after --."
        )
