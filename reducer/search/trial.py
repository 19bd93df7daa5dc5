"""How a strategy talks to the tree."""

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from reducer.edit import Edit

T = TypeVar("T")


class Trial(NamedTuple):
    """Edits of the round's module to test together, those accepted so far included."""

    move: str
    edits: Sequence[Edit]
    odds: float
    may_grow: bool = False
    """The candidate replaces the best one, even if it is larger."""


Strategy = Generator[Trial, bool, T]
"""Yields trials and is sent whether each was accepted. It must depend on those answers alone."""
