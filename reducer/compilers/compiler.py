"""What the reducer asks of any compiler."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from interestingness import Run
from reducer.compilers.command_line import CommandLine, Flag
from reducer.pipeline.passes import PipelinePass

RunCommand = Callable[[Sequence[str], str], Run]
"""Runs a command on a text as the test is run, so that it changes none of the user's files."""


class PassInput(NamedTuple):
    generic: str
    """Empty if it could not be printed."""
    commands: Sequence[tuple[str, ...]]
    """Each runs just the passes that are left. The most readable is first."""


class UnknownPass(ValueError):
    """The compiler does not have a pass that it was asked to run."""


class Compiler(ABC):
    """Reads, verifies and prints IR. Threads may call it at the same time.

    A method that cannot do its job raises ValueError with the compiler's own complaint, which
    starts with `LINE:COLUMN:` where it points at a place.
    """

    name: str
    verifies = True
    """False if it accepts IR that is not valid."""
    starts = 0
    """How many processes it has started."""

    @abstractmethod
    def to_generic(self, source: bytes, locations: bool = False) -> str:
        """Return text or bytecode in generic form."""

    @abstractmethod
    def to_custom(self, generic: str, locations: bool = False) -> str:
        """Return the IR in its dialects' own syntax."""

    def verify(self, text: str) -> bool:
        """Say whether IR in either syntax is valid, and prints."""
        try:
            self.to_custom(text)
        except ValueError:
            return False
        return True

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        """Return the generic form of what passes, given as `mlir-opt`'s flags, make of the IR."""
        raise UnknownPass(f"{self.name} runs no passes")

    def version(self) -> str:
        return ""

    def opt_command(self) -> tuple[str, ...] | None:
        """Return a command that takes `mlir-opt`'s flags, if this compiler has one."""
        return None

    def reproducer_command(self) -> tuple[str, ...] | None:
        """Return a command that runs a crash reproducer's pipeline, if there is one."""
        return None

    def dump_flags(self) -> tuple[str, ...]:
        """Return the flags that make its commands print the IR before each pass, if it has any."""
        return ()

    def passes_by_flag(self, line: CommandLine, run: RunCommand) -> dict[Flag, list[PipelinePass]]:
        """Return the passes that each flag of one of this compiler's commands stands for."""
        return {}

    def ir_before_last_passes(
        self, line: CommandLine, generic: str, count: int, run: RunCommand
    ) -> PassInput | None:
        """Return the IR that is left for the last `count` passes of a failing command.
        None if there is no such point."""
        return None

    def lenient_variants(self) -> Iterator["Compiler"]:
        """Yield this compiler with ever fewer checks, for an input that it turns down."""
        return iter(())

    def expecting(self, input_file: bool = False) -> AbstractContextManager[object]:
        """Get ready, while a test runs, to verify its candidate or to read the input."""
        return nullcontext()

    def close(self) -> None:  # noqa: B027
        """End whatever still runs."""
