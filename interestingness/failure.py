"""A failure, told by the parts that stay the same while its input shrinks."""

from dataclasses import dataclass, field
from enum import StrEnum

# The frames further out say how the compiler got there, which changes with the input.
_COMPARED_FRAMES = 2


class Kind(StrEnum):
    SANITIZER = "sanitizer report"
    ASSERTION = "assertion"
    UNREACHABLE = "unreachable"
    FATAL = "fatal error"
    HEAP = "heap corruption"
    SIGNAL = "crash"
    DIAGNOSTIC = "error"
    PIPELINE = "pipeline failure"
    TRACEBACK = "Python exception"
    HANG = "hang"
    MEMORY = "memory limit"
    DIFFERENCE = "different outputs"
    EXIT = "exit status"


_CRASHES = {Kind.SANITIZER, Kind.ASSERTION, Kind.UNREACHABLE, Kind.FATAL, Kind.HEAP, Kind.SIGNAL}


@dataclass(frozen=True)
class Failure:
    kind: Kind
    message: str = ""  # With the parts that change masked.
    frames: tuple[str, ...] = ()  # Telling frames, innermost first.
    excerpt: str = field(default="", compare=False)  # As printed, trimmed for a bug report.

    @property
    def is_crash(self) -> bool:
        return self.kind in _CRASHES

    @property
    def signature(self) -> str:
        """Equal for two runs that show the same failure."""
        if self.kind is Kind.HEAP:  # Where glibc notices, and what it says, is chance.
            return str(self.kind)
        # One wild pointer gives either signal, depending on what it happens to hit.
        message = self.message.replace("SIGBUS", "SIGSEGV")
        return _joined(self.kind, message, self.frames[:_COMPARED_FRAMES])

    def __str__(self) -> str:
        return _joined(self.kind, self.message, self.frames[:_COMPARED_FRAMES])


def _joined(kind: Kind, message: str, frames: tuple[str, ...]) -> str:
    return kind + (message and f": {message}") + (f" in {' < '.join(frames)}" if frames else "")
