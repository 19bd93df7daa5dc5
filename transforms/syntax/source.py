"""A module with the text it was read from, to point diagnostics at."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from reducer.ir.text import ParseError
from reducer.ir.tree import Module, Operation


class ParsedFile(NamedTuple):
    module: Module
    text: str
    offsets: Mapping[int, int]
    """Where each operation that was read starts, by `uid`."""

    def error(self, operations: Iterable[Operation], message: str) -> ParseError:
        """Return an error at the first of the operations that was read."""
        offset = next((self.offsets[op.uid] for op in operations if op.uid in self.offsets), 0)
        return ParseError(message, self.text, offset)
