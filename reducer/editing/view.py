"""What a move sees: a module with its indexes, and what holds for the whole search."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from reducer.edit import Placeholder
from reducer.editing.conventions import Conventions
from reducer.editing.index import ModuleIndex
from reducer.editing.policy import Policy
from reducer.ir.tree import Module, Operation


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
    failure_line: int | None = None
    """Where the failure is in the input's generic form."""
    natural: bool = False
    """That holds from this module on. Before, arguments and casts of any type serve for speed."""

    @cached_property
    def blamed(self) -> str | None:
        """The name of the operation that the first error is about."""
        error = re.search(r"error: .*", self.failure_output)
        named = error and re.search(r"'(\w+\.[\w.]+)' op |operation '(\w+\.[\w.]+)'", error[0])
        return named[1] or named[2] if named else None


class View(ModuleIndex):
    def __init__(self, module: Module, context: Context, is_input: bool = False) -> None:
        super().__init__(module, context.conventions.original if context.conventions else None)
        self.context = context
        self.is_input = is_input

    @cached_property
    def culprit(self) -> Operation | None:
        """The operation that the failure names, once it is the only one of that name."""
        found = self.instances.get(self.context.blamed, ()) if self.context.blamed else ()
        return found[0] if len(found) == 1 else None

    @cached_property
    def required(self) -> dict[Operation, Operation]:
        """The operations that no edit deletes, each with the one around it that calls for it."""
        conventions = self.context.conventions
        return dict(conventions.contents.of(self)) if conventions and conventions.check else {}
