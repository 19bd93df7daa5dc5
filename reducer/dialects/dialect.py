"""What can be said about a dialect. All of it is optional, and only saves test runs."""

import itertools
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reducer.dialects.relations import Relation
from reducer.edit import Edit
from reducer.ir.text import join_function_type, split_function_type, split_list
from reducer.ir.traits import Trait
from reducer.ir.tree import Operation, Value

Rule = Callable[[Operation], Iterable[Edit]]


class InductionVariable(NamedTuple):
    """A loop's induction variable. A bound that is neither a number nor a value is None."""

    variable: Value
    start: int | Value | None
    end: int | Value | None
    step: int | Value | None


@dataclass(slots=True, eq=False)
class LoopEdit(Edit):
    """Drops some of the loops of a structured operation. Tile sizes elsewhere must follow."""

    loops: int = 0
    dropped_loops: Collection[int] = ()


class Mangling(NamedTuple):
    """How a front end builds one name from several of the user's."""

    prefix: str
    part: re.Pattern[str]
    """Matches each of the user's names in one that has the prefix."""


Slot = tuple[int | None, str]
"""An argument or result of an edited function: its old position, if it had one, and its type."""


def reordered(listed: str, places: Iterable[int | None], filler: str) -> str:
    """Return the entries of `[a, b]` that are at these places, and the filler for any other."""
    entries: dict[int | None, str] = dict(enumerate(split_list(listed[1:-1])))
    return f"[{', '.join(entries.get(place, filler) for place in places)}]"


class FunctionTypes:
    """How a dialect spells the type of its functions."""

    attribute = "function_type"
    most_results: int | None = None

    def split(self, text: str) -> tuple[list[str], list[str]] | None:
        return split_function_type(text) if text.startswith("(") else None

    def join(self, old_text: str, inputs: list[str], results: list[str]) -> str:
        return join_function_type(inputs, results)

    def signature(
        self, op: Operation, inputs: Sequence[Slot], results: Sequence[Slot]
    ) -> dict[str, str | None]:
        """Return the attributes of a function that has these inputs and results."""
        old = op.get(self.attribute) or ""
        changes: dict[str, str | None] = {
            self.attribute: self.join(old, [t for _, t in inputs], [t for _, t in results])
        }
        for name, slots in (("arg_attrs", inputs), ("res_attrs", results)):
            if listed := op.get(name):
                chosen = reordered(listed, [at for at, _ in slots], "{}")
                changes[name] = chosen if chosen.strip("[{}, ]") else None
        return changes | _name_lists(op, self.split(old) or ([], []), (inputs, results))


def _name_lists(
    op: Operation, old: tuple[list[str], list[str]], new: tuple[Sequence[Slot], Sequence[Slot]]
) -> dict[str, str | None]:
    """Keep in step the lists of strings that are as long as the inputs, or else the results."""
    lists = {
        name: entries
        for name, text in sorted({**op.properties, **op.attributes}.items())
        if text and text.startswith('["')
        for entries in [split_list(text[1:-1])]
    }
    taken = {entry for entries in lists.values() for entry in entries}
    fresh = (name for number in itertools.count() if (name := f'"v{number}"') not in taken)
    changes: dict[str, str | None] = {}
    for types, slots in zip(old, new, strict=True):
        fitting = (name for name, entries in lists.items() if len(entries) == len(types))
        if key := next((name for name in fitting if name not in changes), None):
            entries = [next(fresh) if at is None else lists[key][at] for at, _ in slots]
            changes[key] = f"[{', '.join(entries)}]"
    return changes


@dataclass(frozen=True)
class Dialect:
    """Operations are named in full, as in `scf.for`."""

    name: str
    rules: Mapping[str, Sequence[Rule]] = field(default_factory=dict)
    """Reductions by operation name, for the `patterns` move. `*` matches the whole dialect."""
    traits: Mapping[Trait, Collection[str]] = field(default_factory=dict)
    """The operations that have each trait, beyond those that `reducer.ir.traits` lists."""
    isolated: Collection[str] | None = None
    """Further operations whose regions cannot use outer values; None where there may be more."""
    has_implied_body: Callable[[str], bool] = lambda name: False
    """Says by name whether an operation's region follows from the rest, and is not to be edited."""
    without_terminator: Collection[str] = ()
    variadic: Collection[str] | None = None
    """The operations that stay valid with an operand fewer; None where that is not known."""
    required: Collection[str] = ()
    """Attributes that are not worth trying to drop."""
    keywords: Collection[str] = ()
    """Attributes whose strings are the dialect's own words, which are never renamed."""
    mangling: Mangling | None = None
    declarations: Mapping[str, Mapping[str, str | None]] = field(default_factory=dict)
    """The functions that may have no body, with the attributes that this takes."""
    function_types: FunctionTypes = field(default_factory=FunctionTypes)
    operand_lists: Collection[str] = ("arg_attrs",)
    """Attributes of a call that have an entry for each operand."""
    result_lists: Collection[str] = ("res_attrs",)
    """Attributes of a call that have an entry for each result."""
    jump: str | None = None
    """The unconditional branch."""
    constant: Callable[[Value], Operation | None] = lambda value: None
    """Defines the value as a constant, if its type has any."""
    poison: str = "ub.poison"
    drop_axes: Callable[[Operation, range], Edit | None] = lambda op, axes: None
    """Adapts an operation whose shaped operand loses some axes."""
    fixed_ranks: Collection[str] = ()
    """The operations whose operands cannot lose axes."""
    per_loop: Mapping[str, bool] = field(default_factory=dict)
    """Attributes with an entry for each loop of another operation; True for a permutation."""
    relations: Callable[[Operation], Iterable[Relation]] = lambda op: ()
    """The extents of an operation that follow from its others, and are not simply equal."""
    without_padding: Callable[[Operation], Mapping[str, str]] = lambda op: {}
    """The attributes that would make an operation's padding zero."""
    extent_attributes: Collection[str] = ()
    """Attributes that hold one number of the `relations`."""
    passes: Sequence[str] = ()
    """The flags of passes that simplify the dialect, for the `passes` move."""

    # The rest serves `--defined`.
    undefined: Collection[str] = ()
    """The operations whose results hold nothing until they are written."""
    counters: Callable[[Operation], Sequence[InductionVariable]] = lambda op: ()
    overwrites: Callable[[Operation, int], bool | None] = lambda op, index: None
    """Says whether an operand is written and not read. None leaves that to its traits."""
    stored_at: Callable[[Operation], Sequence[Value | int | None]] = lambda op: op.operands[2:]
    """A store's index on each axis; None for one that is neither a number nor a value."""
    read_element: Callable[[Value, Sequence[int], Value], Sequence[Operation]] = lambda *_: ()
    """From a shaped value, indices and a result: the operations that read it, if there are any."""
