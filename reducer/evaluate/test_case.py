"""Everything that decides a verdict, as one immutable value."""

import functools
import gc
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from reducer.compilers.compiler import Compiler
from reducer.evaluate.good_command import GoodCommand
from reducer.ir.parser import parse_generic
from reducer.pipeline.passes import PipelinePass
from reducer.pipeline.reproducer import Reproducer
from reducer.search import Candidate

if TYPE_CHECKING:
    from reducer.values.inputs import Inputs


@dataclass(frozen=True, eq=False)
class TestCase:
    __test__ = False  # Not one of pytest's.

    program: Candidate | str
    """A string while it is reduced as text."""
    compiler: Compiler
    """Verifies and prints the program."""
    command: tuple[str, ...] | None = None
    """With `{}` for the file. None where the test is no command."""
    reproducer: Reproducer | None = None
    comparison: tuple[str, ...] = ()
    """The two lines of shell that a `Comparison` runs, or the first alone for its numbers."""
    inputs: "Inputs | None" = None
    """The arrays that the entry function is run on."""
    good: GoodCommand | None = None
    """A command that must pass."""
    locations: bool = False
    custom: bool = False
    """The test is given the dialects' own syntax, at the price of one print for each candidate."""
    must_parse: bool = False
    """That syntax must also parse again."""
    may_give_up: bool = False
    """A no costs little, so the run is stopped once it does much more work than the input's."""
    reduced_from: "TestCase | None" = None

    @property
    def origin(self) -> "TestCase":
        """The case that this one was reduced from: the input, or a pass's own input."""
        return self.reduced_from or self

    @property
    def text(self) -> str:
        return self.program if isinstance(self.program, str) else self.program.text

    @property
    def operations(self) -> int | None:
        return None if isinstance(self.program, str) else self.program.operations

    def with_program(self, program: Candidate | str) -> "TestCase":
        inputs = self.inputs
        if inputs and isinstance(program, Candidate):
            inputs = inputs.for_module(program.module)
        return replace(self, program=program, inputs=inputs, reduced_from=self.origin)

    def with_command(self, command: tuple[str, ...]) -> "TestCase":
        return replace(self, command=command, reduced_from=self.origin)

    def with_passes(self, passes: Sequence[PipelinePass]) -> "TestCase":
        """Return the case with another pipeline in its reproducer."""
        assert self.reproducer
        reproducer = self.reproducer._replace(passes=tuple(passes))
        return replace(self, reproducer=reproducer, reduced_from=self.origin)

    @property
    def body(self) -> str | None:
        """The IR as the test gets it, or None if the compiler cannot print it."""
        return _printed(self.compiler, self.text, self.locations) if self.custom else self.text

    @property
    def file(self) -> str | None:
        body = self.body
        return self.reproducer.attach(body) if self.reproducer and body is not None else body

    @functools.cached_property
    def key(self) -> str:
        """Equal for cases with equal verdicts, also in another process."""
        form = self.compiler.name, self.locations, self.custom, self.must_parse, bool(self.good)
        test = self.command, self.may_give_up, self.comparison, self.inputs and self.inputs.digest
        digest = hashlib.sha256(repr((test, self.reproducer, form)).encode())
        digest.update(self.text.encode(errors="surrogateescape"))
        return digest.hexdigest()[:32]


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


# A candidate is printed for the test, and again to be written if it is accepted.
@functools.lru_cache(maxsize=4)
def _printed(compiler: Compiler, generic: str, locations: bool) -> str | None:
    try:
        return compiler.to_custom(generic, locations).rstrip("\n") + "\n"
    except ValueError:
        return None
