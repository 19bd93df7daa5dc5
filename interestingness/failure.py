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
    def functions(self) -> tuple[str, ...]:
        """The frames that have a name, and so mean the same in another build."""
        return tuple(frame for frame in self.frames if "+0x" not in frame)

    @property
    def steady_message(self) -> str:
        """Without what is chance: how glibc notices, or which signal a wild pointer draws."""
        return "" if self.kind is Kind.HEAP else self.message.replace("SIGBUS", "SIGSEGV")

    @property
    def signature(self) -> str:
        """Equal for two runs that show the same failure."""
        frames = () if self.kind is Kind.HEAP else self.frames[:_COMPARED_FRAMES]
        return _joined(self.kind, self.steady_message, frames)

    def __str__(self) -> str:
        return _joined(self.kind, self.message, self.frames[:_COMPARED_FRAMES])


def _joined(kind: Kind, message: str, frames: tuple[str, ...]) -> str:
    return kind + (message and f": {message}") + (f" in {' < '.join(frames)}" if frames else "")
