"""Cutting a compiler's output down to what people are shown."""

import re

from interestingness.masking import without_copied_operation

LINES = 24
COLUMNS, _FIRST_COLUMNS = 240, 1500
# Triton prints the whole module after its message.
_DUMPED_MODULE = re.compile(r'\n(?:#\w+ = |module |"builtin\.module")')
_NOISE = ("PLEASE submit", "0.\tProgram arguments", "Stack dump without symbol names")
_FOLDERS = re.compile(r"(?<![\w>)./])/(?:[^\s:'\"/]+/)+")


def line_start(output: str, position: int) -> int:
    return output.rfind("\n", 0, position) + 1


def excerpt_from(output: str, position: int, lines: int = LINES) -> str:
    """The line that holds the position, and those after it."""
    start = line_start(output, position)
    text = _DUMPED_MODULE.split(output[start : start + (1 << 16)], maxsplit=1)[0]
    return trimmed(text.split("\n", lines)[:lines])


def trimmed(lines: list[str]) -> str:
    """The first line is the message, whose end may be what tells, as an assertion's does."""
    kept = [line for line in lines if not line.startswith(_NOISE)]
    cut = (_cut(line, COLUMNS if index else _FIRST_COLUMNS) for index, line in enumerate(kept))
    return "\n".join(cut).rstrip()


def _cut(line: str, columns: int) -> str:
    return line if len(line) <= columns else f"{line[:columns]}..."


def headline(message: str) -> str:
    """A message on one line, without folders or a copy of the operation."""
    text = _FOLDERS.sub("", without_copied_operation(message[: 4 * COLUMNS]))
    return " ".join(text.split())[:COLUMNS]
