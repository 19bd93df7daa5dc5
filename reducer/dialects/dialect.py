"""What can be said about a dialect. All of it is optional, and only saves test runs."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from reducer.edit import Edit
from reducer.ir.text import join_function_type, split_function_type
from reducer.ir.tree import Operation, Value

Rule = Callable[[Operation], Iterable[Edit]]


class FunctionTypes:
    """How a dialect spells the `function_type` of its functions."""

    most_results: int | None = None

    def split(self, text: str) -> tuple[list[str], list[str]] | None:
        return split_function_type(text) if text.startswith("(") else None

    def join(self, old_text: str, inputs: list[str], results: list[str]) -> str:
        return join_function_type(inputs, results)


@dataclass(frozen=True)
class Dialect:
    """Operations are named in full, as in `scf.for`."""

    name: str
    rules: Mapping[str, Sequence[Rule]] = field(default_factory=dict)
    """Reductions by operation name, for the `patterns` move. `*` matches the whole dialect."""
    isolated: Collection[str] | None = None
    """The operations whose regions cannot use outer values; None where that is not known."""
    has_implied_body: Callable[[str], bool] = lambda name: False
    """Says by name whether an operation's region follows from the rest, and is not to be edited."""
    without_terminator: Collection[str] = ()
    variadic: Collection[str] | None = None
    """The operations that stay valid with an operand fewer; None where that is not known."""
    required: Collection[str] = ()
    """Attributes that are not worth trying to drop."""
    declarations: Mapping[str, Mapping[str, str | None]] = field(default_factory=dict)
    """The functions that may have no body, with the attributes that this takes."""
    function_types: FunctionTypes = field(default_factory=FunctionTypes)
    jump: str | None = None
    """The unconditional branch."""
    constant: Callable[[Value], Operation | None] | None = None
    """Defines the value as a constant, if its type has any."""
    poison: str = "ub.poison"
    drop_axes: Callable[[Operation, range], Edit | None] | None = None
    """Adapts an operation whose shaped operand loses some axes."""
