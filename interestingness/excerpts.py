"""Cutting a compiler's output down to what people are shown."""

import re

from interestingness.masking import without_copied_operation

LINES = 24
_COLUMNS = 240
_NOISE = ("PLEASE submit", "0.\tProgram arguments", "Stack dump without symbol names")
_FOLDERS = re.compile(r"(?<![\w>)./])/(?:[^\s:'\"/]+/)+")


def line_start(output: str, position: int) -> int:
    return output.rfind("\n", 0, position) + 1


def excerpt_from(output: str, position: int, lines: int = LINES) -> str:
    """The line that holds the position, and those after it."""
    start = line_start(output, position)
    return trimmed(output[start : start + (1 << 16)].split("\n", lines)[:lines])


def trimmed(lines: list[str]) -> str:
    return "\n".join(line[:_COLUMNS] for line in lines if not line.startswith(_NOISE)).rstrip()


def headline(message: str) -> str:
    """A message on one line, without folders or a copy of the operation."""
    text = _FOLDERS.sub("", without_copied_operation(message[: 4 * _COLUMNS]))
    return " ".join(text.split())[:_COLUMNS]
