"""What a search may do to the meaning of a program."""

from collections.abc import Callable
from typing import Generic, TypeVar

from reducer.edit import Edit, Placeholder
from reducer.ir.tree import Operation, Value

V = TypeVar("V")
"""A `View`, which holds its policy and so cannot be imported here."""


class Policy(Generic[V]):
    """The default, for a test that only compiles the program: any valid program will do.

    `--defined` selects the subclass in `definedness.py`.
    """

    placeholders: tuple[Placeholder, ...] | None = None
    """The only forms that a deleted value may take. None leaves the choice to the search."""
    runs_program = False
    """The test executes the program, so called functions keep their bodies and result types."""

    def allows(self, edit: Edit) -> bool:
        """Say whether an edit that a move lists may be tried."""
        return True

    def global_for(self, name: str, value: Value) -> tuple[Operation, Operation] | None:
        """Return a global, and the operation that reads it, if the value must come from one."""
        return None

    def repaired(self, before: V, after: V, apply: Callable[[V, Edit], V]) -> V | None:
        """Return an edited module as it may be tested, or None to turn it down."""
        return after
