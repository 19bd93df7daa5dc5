"""The parts of an output that change from run to run, such as addresses and timings."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

# A word with a digit or a slash in it.
_FIELD = re.compile(r"(?<![\w./+-])(?=[\w.+-]*[\d/])[\w./+-]+")
_LETTER = re.compile(r"[^\W\d]")
_ROUNDING = 1e-4

_Line = tuple[str, int]
"""A line without its fields, and its place among such lines if it has no label to know it by."""


@dataclass(frozen=True)
class Noise:
    fields: dict[_Line, set[int]] = field(default_factory=dict)

    @classmethod
    def between(cls, once: str, again: str) -> Self:
        """Find the fields in which two runs of one command differ."""
        fields: dict[_Line, set[int]] = {}
        if once == again:
            return cls()
        for (key, line), (other_key, other) in zip(_keyed(once), _keyed(again), strict=False):
            if line != other and key == other_key:
                pairs = enumerate(zip(_FIELD.findall(line), _FIELD.findall(other), strict=False))
                varying = {at for at, (a, b) in pairs if a != b and not (key[1] and _close(a, b))}
                fields.setdefault(key, set()).update(varying)
        return cls(fields)

    def removed_from(self, text: str) -> str:
        if not self.fields:
            return text
        return "\n".join(_without(line, self.fields.get(key)) for key, line in _keyed(text))


def _keyed(text: str) -> Iterator[tuple[_Line, str]]:
    seen = Counter[str]()
    for line in text.split("\n"):
        frame = " ".join(_FIELD.sub("#", line).split())
        seen[frame] += 1
        yield (frame, 0 if _LETTER.search(frame) else seen[frame]), line


def _without(line: str, indices: set[int] | None) -> str:
    places = iter(range(len(line)))
    return (
        _FIELD.sub(lambda hit: "" if next(places) in indices else hit[0], line) if indices else line
    )


def _close(first: str, second: str) -> bool:
    """A parallel sum rounds differently each time, and is still part of the answer."""
    try:
        return "." in first and math.isclose(float(first), float(second), rel_tol=_ROUNDING)
    except ValueError:
        return False
