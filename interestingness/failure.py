"""A failure, described by the parts that stay the same while its input shrinks."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from interestingness.excerpts import headline

ANY_NAME = "…"  # In a template, where the message had a name from the file.
# A conversion leaves these wherever types disagree, so only their origin tells two bugs apart.
_CAST = "unrealized_conversion_cast"
STACK_OVERFLOW = "stack overflow"
_SHOWN_FRAMES, _FURTHEST_CALLER = 2, 16


class Kind(StrEnum):
    SANITIZER = "sanitizer report"
    ASSERTION = "assertion"
    UNREACHABLE = "unreachable"
    FATAL = "fatal error"
    PANIC = "panic"
    HEAP = "heap corruption"
    SIGNAL = "crash"
    DIAGNOSTIC = "error"
    PIPELINE = "pipeline failure"
    TRACEBACK = "Python exception"
    HANG = "hang"
    MEMORY = "memory limit"
    DIFFERENCE = "different outputs"
    EXIT = "exit status"


_CRASHES = {
    Kind.SANITIZER,
    Kind.ASSERTION,
    Kind.UNREACHABLE,
    Kind.FATAL,
    Kind.PANIC,
    Kind.HEAP,
    Kind.SIGNAL,
}


@dataclass(frozen=True)
class Failure:
    kind: Kind
    message: str = ""
    """Masked, for comparing only."""
    frames: tuple[str, ...] = ()
    """Innermost first, without those that every crash has."""
    excerpt: str = field(default="", compare=False)
    """As printed, trimmed for a bug report."""
    words: str = field(default="", compare=False)
    """The message as the compiler printed it. `str` shortens it and leaves out folders."""
    site: str = ""
    """The file and line of the compiler's own check."""
    depth: int = 2
    """How many frames are compared. Those further out change with the input."""
    stack: tuple[str, ...] = field(default=(), compare=False)
    """`frames`, continued out to the pass manager."""
    operation: str = ""
    """The operation that a diagnostic names, in its note or its message."""
    origins: tuple[str, ...] = field(default=(), compare=False)
    """The operation at a diagnostic's location; several if they share that location."""
    location: str = field(default="", compare=False)
    """A diagnostic's location, in MLIR's syntax."""
    echo: str = field(default="", compare=False)
    """The source line that was printed under a diagnostic."""
    line: int | None = field(default=None, compare=False)
    """The candidate's line that a diagnostic points at, from 1. Set by `locate`."""
    template: str = field(default="", compare=False)
    """The message, with `ANY_NAME` for the file's own names. Set by `locate`."""

    @property
    def is_crash(self) -> bool:
        return self.kind in _CRASHES

    @property
    def is_memory_fault(self) -> bool:
        return self.kind in (Kind.SIGNAL, Kind.HEAP)

    @property
    def functions(self) -> tuple[str, ...]:
        """The frames that have a name, and so mean the same in another build."""
        return tuple(frame for frame in self.frames if "+0x" not in frame)

    @property
    def steady_message(self) -> str:
        """Without what is chance: how glibc notices, or which signal a wild pointer draws."""
        return "" if self.kind is Kind.HEAP else self.message.replace("SIGBUS", "SIGSEGV")

    @property
    def blamed(self) -> tuple[str, ...]:
        """The kinds of operation that a diagnostic is about.

        A pass gives a new operation the location of whichever one it came from, so the location
        counts only where the compiler names no operation.
        """
        return (self.operation,) if self.operation else self.origins

    @property
    def signature(self) -> str:
        """A key for grouping the failures of one build."""
        message = self.template or self.steady_message
        # Custom syntax leaves out these two dialects.
        names = (re.sub(r"^(?:builtin|func)\.", "", name) for name in self._blamed_beyond(message))
        text = _described(self.kind, message, names, self._compared_frames)
        return f"{text} at {self.site}" if self.site else text

    def matches(self, other: "Failure") -> bool:
        """Whether `other` is this failure, as a smaller file may show it."""
        return self.has_message_of(other) and self._has_frames_of(other) and self._blames_as(other)

    def has_callers_of(self, other: "Failure") -> bool:
        """Whether frames without names, beyond those that `matches` compares, agree too.

        They disagree if each stack has frames of its own and the two then meet again, as when two
        callers misuse one helper. Recursion only adds frames, and another thread's never meet.
        """
        if self.kind is Kind.HEAP or self.message == STACK_OVERFLOW:
            return True
        for index, (ours, theirs) in enumerate(zip(self.stack, other.stack, strict=False)):
            is_named = "+0x" not in ours + theirs
            if index >= _FURTHEST_CALLER or (is_named and index >= self.depth - 1):
                break
            if ours != theirs:
                are_own = ours not in other.stack and theirs not in self.stack
                return not are_own or set(self.stack[index:]).isdisjoint(other.stack[index:])
        return True

    def has_message_of(self, other: "Failure") -> bool:
        if (self.kind, self.site) != (other.kind, other.site):
            return False
        if self.steady_message == other.steady_message:
            return True
        # A quoted name may hold spaces.
        pattern = re.sub(f"(?<=['\"`]){ANY_NAME}", ".*?", re.escape(self.template))
        pattern = pattern.replace(ANY_NAME, r"\S*")
        return bool(self.template and re.fullmatch(pattern, other.message))

    def __str__(self) -> str:
        words = headline(self.words) or self.message
        return _described(self.kind, words, self._blamed_beyond(words), self.frames[:_SHOWN_FRAMES])

    def _blamed_beyond(self, message: str) -> list[str]:
        return [name for name in self.blamed if "." not in name or name not in message]

    @property
    def _compared_frames(self) -> tuple[str, ...]:
        return () if self.kind is Kind.HEAP else self.frames[: self.depth]

    def _has_frames_of(self, other: "Failure") -> bool:
        return (
            self._compared_frames == other._compared_frames
            or self._recurses_deeper_than(other)
            or other._recurses_deeper_than(self)
        )

    def _recurses_deeper_than(self, other: "Failure") -> bool:
        """Whether leaving out unnamed frames gives the other stack.

        An unnamed frame is a return address, so a recursive call shows as one more of them.
        """
        wanted = other._compared_frames
        if len(wanted) < 2 or self.stack[:1] != wanted[:1]:
            return False
        kept = tuple(frame for frame in self.stack if frame in wanted or "+0x" not in frame)
        return kept[: len(wanted)] == wanted

    def _blames_as(self, other: "Failure") -> bool:
        if not (self.operation and other.operation):
            return _overlap(self.origins, other.origins)
        return _overlap(self.blamed, other.blamed) and (
            not self.operation.endswith(_CAST) or _overlap(self.origins, other.origins)
        )


def _described(kind: Kind, message: str, blamed: Iterable[str], frames: tuple[str, ...]) -> str:
    text = (
        kind + (message and f": {message}") + (f" (on {on})" if (on := ", ".join(blamed)) else "")
    )
    return f"{text} in {' < '.join(frames)}" if frames else text


def _overlap(these: tuple[str, ...], those: tuple[str, ...]) -> bool:
    """Whether two lists share an operation, if both are known. A default dialect is not spelt."""
    return not (these and those) or any(
        one == other or one == other.partition(".")[2] or other == one.partition(".")[2]
        for one in these
        for other in those
    )
