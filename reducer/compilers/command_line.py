"""A compiler's command as a list of flags, and as a line for people."""

import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from interestingness.shell import PLACEHOLDER
from interestingness.shell_reader import shell_line_index
from reducer.compilers.finder import is_compiler
from reducer.pipeline.passes import PipelinePass, pipeline_flag

Flag = tuple[str, ...]
"""A flag, with its value if that is a word of its own."""


class Spellings(NamedTuple):
    """A flag for each pass reads best, but the tool may then nest the passes differently."""

    as_flags: tuple[str, ...]
    as_pipeline: tuple[str, ...]


class CommandLine(NamedTuple):
    program: tuple[str, ...]
    """The words up to the compiler, which may run under `env`, `timeout` or the like."""
    groups: tuple[Flag, ...]
    """The flags, and the words that are none, such as the input."""

    @classmethod
    def of(cls, argv: Sequence[str]) -> "CommandLine":
        """Split a command that has `{}` for its input."""
        end = next((index + 1 for index, word in enumerate(argv) if is_compiler(word)), 1)
        groups: list[Flag] = []
        for word in argv[end:]:
            if groups and _is_value_of(groups[-1], word):
                groups[-1] += (word,)
            else:
                groups.append((word,))
        return cls(tuple(argv[:end]), tuple(groups))

    @property
    def flags(self) -> list[Flag]:
        return [group for group in self.groups if _is_flag(group[0])]

    def keeping(self, flags: Sequence[Flag], added: Sequence[str] = ()) -> tuple[str, ...]:
        """Return the command with only these of its flags, and some new ones first."""
        words, left = [*self.program, *added], list(flags)
        for group in self.groups:
            if left[:1] == [group]:
                words += left.pop(0)
            elif not _is_flag(group[0]):
                words += group
        return tuple(words)

    def running(self, flags: Sequence[Flag], passes: Sequence[PipelinePass]) -> Spellings:
        """Return the command with these flags and passes."""
        return Spellings(
            self.keeping(flags, [each.flag for each in passes]),
            self.keeping(flags, [pipeline_flag(passes)]),
        )

    @property
    def is_shell_line(self) -> bool:
        """Whether the command gives a line to a shell."""
        return bool(shell_line_index(self.keeping(self.flags)))


def _is_flag(word: str) -> bool:
    return word.startswith("-") and word not in ("-", "--") and not PLACEHOLDER.search(word)


def _is_value_of(group: Flag, word: str) -> bool:
    if len(group) > 1 or not _is_flag(group[0]) or "=" in group[0] or PLACEHOLDER.search(word):
        return False
    return not word.startswith("-") or (word, group) == ("-", ("-o",))


def shell_line(argv: Sequence[str], file: str) -> str:
    """Return the command for a shell. `file` goes in as it is, so quote it first."""
    # A line end means nothing in a pass pipeline, but ends a command in a line of shell.
    script = shell_line_index(argv)
    joined = (w if n == script else re.sub(r"\s*[\r\n]\s*", " ", w) for n, w in enumerate(argv))
    words = [_quoted(word, file) for word in joined]
    reads_stdin = not any(PLACEHOLDER.search(word) for word in argv)
    return " ".join([*words, "<", file] if reads_stdin else words)


def _quoted(word: str, file: str) -> str:
    parts = PLACEHOLDER.split(word)
    if shlex.quote(file) == file:
        return shlex.quote(file.join(parts))
    return file.join(shlex.quote(part) if part else "" for part in parts) or "''"


def without_run_line(text: str) -> str:
    return re.sub(r"\A// RUN: .*\n", "", text)


def run_line(argv: Sequence[str]) -> str:
    """Return the command as lit reads it, or nothing if it takes several lines."""
    line = shell_line([word.replace("%", "%%") for word in argv], "%s")
    if "\n" in line:
        return ""
    return f"// RUN: {line.encode(errors='replace').decode()}\n"
