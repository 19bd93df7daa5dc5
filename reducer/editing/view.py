"""What a move sees: a module with its indexes, and what holds for the whole search."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from reducer.edit import Placeholder
from reducer.editing.conventions import Conventions
from reducer.editing.index import ModuleIndex
from reducer.editing.policy import Policy
from reducer.ir.tree import Module


@dataclass(frozen=True)
class Context:
    """What holds for a whole search."""

    placeholders: tuple[Placeholder, ...] = (
        Placeholder.ARGUMENT,
        Placeholder.CONSTANT,
        Placeholder.POISON,
    )
    """The forms that a deleted value may take, best first."""
    policy: Policy["View"] = field(default_factory=Policy)
    failure_output: str = ""
    """What the test printed on the input."""
    run_passes: Callable[[str, Sequence[str]], str | None] | None = None
    conventions: Conventions | None = None
    ends_natural: bool = False
    """The result may have only such placeholders as the input might contain."""
    natural: bool = False
    """That holds from this module on. Before, arguments and casts of any type serve for speed."""


class View(ModuleIndex):
    def __init__(self, module: Module, context: Context, is_input: bool = False) -> None:
        super().__init__(module, context.conventions.original if context.conventions else None)
        self.context = context
        self.is_input = is_input
