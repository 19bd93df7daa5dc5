"""The passes and flags that one of two lines of shell has and the other lacks."""

import bisect
import difflib
import os
import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from interestingness import shell
from interestingness.shell_reader import WordRole

# A word is split further at the marks of a list or a pipeline, but not inside a pass's options.
_PIECE = re.compile(r"""(?:\{[^{}]*\}|[^\s,()='"{}])+|.""", re.DOTALL)
_EXPANSION = re.compile(r"[`$]")
_OPTIONS = re.compile(r"\{[^{}]*\}")
# A list of numbers, such as tile sizes, is one value.
_LIST = re.compile(r"[\w)][,(][A-Za-z]")


class Setting(NamedTuple):
    """A flag with its value, or an item of a list such as a pass pipeline."""

    side: int
    """0 for the first line, 1 for the second."""
    start: int
    end: int
    text: str

    @property
    def name(self) -> str:
        """As a pass is known: without dashes, quotes, or the options in braces."""
        return self.text.strip("'\"").lstrip("-").partition("{")[0]


def differing_settings(lines: tuple[str, ...]) -> list[Setting]:
    """Return nothing for lines that start different programs."""
    if len(lines) != 2 or lines[0].split()[:1] != lines[1].split()[:1]:
        return []
    sides = _settings(0, lines[0]), _settings(1, lines[1])
    first, second = ([setting.text for setting in side] for side in sides)
    matcher = difflib.SequenceMatcher(None, first, second, autojunk=False)
    return [
        setting
        for kind, start, end, other_start, other_end in matcher.get_opcodes()
        if kind != "equal"
        for setting in (*sides[0][start:end], *sides[1][other_start:other_end])
    ]


def first_culprit(lines: tuple[str, ...], differ: Callable[[tuple[str, ...]], bool]) -> str:
    """Bisect for the first pass or flag with which the lines give different answers."""
    settings = differing_settings(lines)
    ends = range(1, len(settings))
    index = bisect.bisect_left(ends, True, key=lambda end: differ(without(lines, settings[end:])))
    return settings[index].name if settings else ""


def culprits(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Name what tells two lines apart: their settings, or else a word that only one has."""
    if settings := differing_settings(lines):
        return tuple(setting.name for setting in settings)
    first, second = ({line[a:b] for a, b, _ in _words(line)} for line in lines or ("", ""))
    return tuple(first ^ second) if len(first ^ second) == 1 else ()


def without(lines: tuple[str, ...], gone: Collection[Setting]) -> tuple[str, ...]:
    edited = list(lines)
    for side, start, end, _ in sorted(gone, reverse=True):
        before, after = edited[side][:start], edited[side][end:]
        if before.endswith(",") or after.startswith(","):
            edited[side] = before + after[1:] if after.startswith(",") else before[:-1] + after
        else:
            edited[side] = (before.rstrip(" ") if after[:1] in ("", " ") else before) + after
    return tuple(edited)


def _words(line: str) -> Iterator[tuple[int, int, bool]]:
    """Yield where each word starts and ends, and whether it is a program's argument."""
    data = os.fsencode(line)
    for word in shell.words(line, Path.cwd()):
        start, end = (len(os.fsdecode(data[:offset])) for offset in (word.start, word.end))
        yield start, end, word.role is WordRole.ARGUMENT


def _settings(side: int, line: str) -> list[Setting]:
    settings: list[Setting] = []
    follows_bare_flag = False
    for start, end, is_argument in _words(line):
        word, is_flag = line[start:end], False
        if not is_argument or word == "{}" or _EXPANSION.search(word):
            pass
        elif _LIST.search(_OPTIONS.sub("", word)):
            for piece in _PIECE.finditer(line, start, end):
                if piece[0][0].isalpha() and line[piece.end() : piece.end() + 1] not in ("(", "="):
                    settings.append(Setting(side, *piece.span(), piece[0]))
        elif is_flag := word.strip("'\"").startswith("-") and word not in ("-", "--", "-o"):
            settings.append(Setting(side, start, end, word))
        elif follows_bare_flag:
            start = settings.pop().start
            settings.append(Setting(side, start, end, line[start:end]))
        follows_bare_flag = is_flag and "=" not in word
    return settings
