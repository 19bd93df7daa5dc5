"""What a caller chooses, hears along the way, and gets back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from reducer.intake.source import Source, encoded

if TYPE_CHECKING:
    from reducer.search import MoveStatistics
    from reducer.values.inputs import Inputs


@dataclass(frozen=True, kw_only=True)
class Options:
    """The command's options, under the same names."""

    opt: str | None = None
    """The tool that reads and prints the IR, with any flags that it needs."""
    opt_passes: tuple[str, ...] = ()
    """Pipelines to try on the input before the search."""
    jobs: int | None = None
    timeout: float | None = None
    memory: int | None = None
    """In bytes."""
    expect: str | None = None
    interesting_exit: Literal["zero", "nonzero"] | None = None
    any_failure: bool = False
    good: str | None = None
    """A line of shell that passes on the input, and must pass on the result."""
    inputs: tuple[Path, ...] = ()
    """The entry function's arguments: one `.npz`, or an `.npy` for each."""
    defined: bool = False
    moves: tuple[str, ...] | None = None
    traversal: Literal["single-path", "multi-path"] = "single-path"
    materialize: Literal["auto", "barrier", "argument", "constant", "poison", "cast"] = "auto"
    polish: bool = False
    keep_command: bool = False
    """Leave the passes and flags as they are."""
    max_time: float | None = None
    max_runs: int | None = None


@dataclass(frozen=True)
class Size:
    operations: int | None
    """None for text that nothing can read."""
    bytes: int

    @classmethod
    def of(cls, file: Source, operations: int | None = None) -> "Size":
        return cls(operations, len(file) if file.isascii() else len(encoded(file)))

    def __str__(self) -> str:
        noun = "operation" if self.operations == 1 else "operations"
        counted = "" if self.operations is None else f"{self.operations:,} {noun}, "
        return f"{counted}{self.bytes:,} bytes"


@dataclass(frozen=True)
class Progress:
    size: Size
    runs: int
    move: str
    seconds: float


@dataclass(frozen=True)
class Listener:
    """Callbacks. Notes may come from any thread, the others from the caller's."""

    on_note: Callable[[str], None] = lambda _: None
    on_progress: Callable[[Progress], object] = lambda _: None
    on_improved: Callable[[str], object] = lambda _: None
    """Gets each smaller file, exactly as it passed the test."""
    on_inputs: Callable[[Mapping[str, bytes]], object] = lambda _: None
    """Gets the files of `Options.inputs` for the next smaller file, by their suffixes."""


@dataclass(frozen=True)
class Reduced:
    """A file that has passed the test exactly as it is."""

    text: str
    size: Size
    command: tuple[str, ...] | None
    """The command in its RUN line, with `{}` for the file; None where the test is no command."""
    excerpt: str
    """The failure as the test printed it on this file, trimmed."""


@dataclass(frozen=True)
class Result(Reduced):
    one_pass: Reduced | None
    """The form that fails under the fewest passes, where `command` still has several."""
    good: tuple[str, ...] | None
    """The command of `Options.good`, with `{}` for the file. It passes on the result."""
    inputs: "Inputs | None"
    """The result's own arguments, if `Options.inputs` gave the input's."""
    comparison: tuple[str, ...]
    """A `Comparison`'s commands, without the passes and flags that the difference does not need."""
    culprits: tuple[str, ...]
    """The passes and flags by which those commands still differ."""
    before: Size
    failure: str | None
    """The failure that was kept, unless the test names none."""
    rate: float
    """The share of runs in which the result fails: 1.0 unless the test is flaky."""
    tool: str
    """The compiler that read and printed the IR."""
    runs: int
    own_compiler_starts: int
    seconds: float
    test_seconds: float
    budget_spent: bool
    moves: Mapping[str, "MoveStatistics"] = field(repr=False)
    errors: tuple[str, ...]
    """What moves and plug-ins raised."""
