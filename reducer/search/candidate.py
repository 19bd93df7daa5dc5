"""A module and its place in the one order that the search descends."""

import re
from functools import cached_property

from reducer.editing.index import AddedOperation
from reducer.ir.printer import operations_by_line, print_generic
from reducer.ir.text import STRING
from reducer.ir.tree import Module, walk

_TOKEN = re.compile(rf"{STRING}|[\w.$%^@#!-]++|\S")
_FEWEST_TOKENS = 9  # Those of `"name"() : () -> ()`.


class Candidate:
    def __init__(self, module: Module) -> None:
        self.module = module
        operands = [len(op.operands) for op in walk(module.operations)]
        self.operations = len(operands)
        self.operands = sum(operands)

    @cached_property
    def text(self) -> str:
        return print_generic(self.module)

    @cached_property
    def score(self) -> tuple[int, int, int, int, str]:
        """Smaller is better.

        Operations are what a reader must understand, and operands how they hang together.
        Tokens come before bytes so that short names cannot pay for structure. The text breaks
        ties, which makes the order total and prefers `tensor<1xf32>` to `tensor<8xf32>`.
        """
        return self.operations, self.operands, self._tokens, len(self.text), self.text

    @cached_property
    def _tokens(self) -> int:
        return sum(1 for _ in _TOKEN.finditer(self.text))

    def has_more_tokens_than(self, other: "Candidate") -> bool:
        # The first comparison spares a large input from being printed.
        return self._tokens > _FEWEST_TOKENS * other.operations and self._tokens > other._tokens

    def is_placeholder_at(self, line: int) -> bool:
        """Say whether we put in the operation that starts on this line of `text`."""
        return isinstance(operations_by_line(self.module).get(line), AddedOperation)

    def __lt__(self, other: "Candidate") -> bool:
        # The counts nearly always decide, and need no printing.
        ours, theirs = (self.operations, self.operands), (other.operations, other.operands)
        return self.score < other.score if ours == theirs else ours < theirs
