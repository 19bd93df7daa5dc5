"""What a move is."""

import enum
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from reducer.edit import Edit
from reducer.editing.view import View


class Priority(enum.IntEnum):
    """A move's edits are tried only when the moves of earlier priorities have none left."""

    SHORTCUT = enum.auto()
    """Before the search by ranges, because they make each of its runs cheaper."""
    STRUCTURE = enum.auto()
    DETAIL = enum.auto()
    """After the structure, so that no run is spent on an operation that goes anyway."""
    LAST_RESORT = enum.auto()


@dataclass(frozen=True)
class Move:
    """Lists edits; the search decides which to test, alone or together.

    `edits` must depend on the view alone, in a stable order. It need not know whether an edit
    is valid or makes the module smaller, but each wrong guess may cost a test run.
    """

    name: str
    edits: Callable[[View], Iterable[Edit]]
    priority: Priority = Priority.STRUCTURE
    keeps_defined: bool = True
    """False if an edit may bring in undefined behaviour that the search cannot see."""
    is_natural: bool = True
    """False if no front end would write the result. Such a move runs only when it is named."""
    retried_at_fixed_point: bool = False
    """A failed edit waits for its subject to lose all users, or for a last sweep at the end."""

    @property
    def summary(self) -> str:
        return (self.edits.__doc__ or "").partition("\n")[0]
