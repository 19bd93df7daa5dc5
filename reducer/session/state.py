"""A program together with the way that it is tested."""

import gc
from typing import NamedTuple

from reducer.ir.parser import parse_generic
from reducer.search import Candidate
from reducer.session.checker import Checker


class State(NamedTuple):
    checker: Checker
    program: Candidate | str
    """A string while it is reduced as text."""
    operations: int | None = None

    @classmethod
    def of(cls, checker: Checker, candidate: Candidate) -> "State":
        return cls(checker, candidate, candidate.operations)

    @property
    def text(self) -> str:
        return self.program if isinstance(self.program, str) else self.program.text


def candidate_of(generic: str) -> Candidate:
    """Raise ParseError for text that is not in generic form."""
    # A tree has no cycles, and collecting while it grows would double the time to build it.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return Candidate(parse_generic(generic, inline_aliases=True))
    finally:
        if was_enabled:
            gc.enable()
