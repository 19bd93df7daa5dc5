"""What a move or a dialect's rule proposes: a change, as data."""

import enum
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from reducer.ir.tree import Block, Module, Operation, Value


class Placeholder(enum.StrEnum):
    """What takes the place of a value that is still used once its definition is gone."""

    BARRIER = "barrier"
    ARGUMENT = "argument"
    CONSTANT = "constant"
    OPAQUE = "opaque"
    """As in the input: the same constant, or else something that no pass can fold."""
    POISON = "poison"
    CAST = "cast"


@dataclass(slots=True, eq=False)
class Edit:
    """One step towards a smaller module, in terms of the nodes of the module as it is.

    An edit need not leave the module whole. Applying it gives every value without a definition a
    placeholder, keeps the symbols that are still referenced, reroutes branches, and brings function
    types and segment sizes up to date. Any edits of one module can be applied together, unless
    they claim the same thing.
    """

    subject: Operation | None = None
    """An edit that failed is tried again only when its subject's surroundings change."""
    kind: str = ""
    """Edits of one kind are expected to succeed alike."""
    detail: Hashable = None
    """Tells apart the edits of one subject and kind, from one module to the next."""
    odds: float = 0.5
    """The chance of success before anything is known. Likely edits share a test run."""

    erase: Collection[Operation | Block] = ()
    rewrite: Mapping[Operation, Sequence[Operation]] = field(default_factory=dict)
    drop_values: Collection[Value] = ()
    """Results and block arguments to remove."""
    drop_operands: Mapping[Operation, Collection[int]] = field(default_factory=dict)
    substitute: Mapping[Value, Value] = field(default_factory=dict)
    retype: Mapping[Value, str] = field(default_factory=dict)
    attributes: Mapping[Operation, Mapping[str, str | None]] = field(default_factory=dict)
    respell: Callable[[str], str] | None = None
    """Applied to every type, attribute and location in the module."""
    replacement: Callable[[], Module | None] | None = None
    """Gives a whole new module. Such an edit is always tried alone."""

    exclusive_with: Hashable = None
    """Edits that name the same thing here are alternatives, never applied together."""
    placeholder: Placeholder | None = None
    """None leaves the choice to the search."""
    keeps_defined: bool = True
    """False if the edit may bring in undefined behaviour that `--defined` cannot detect."""
    drops_optional: bool = False
    """The operands and attributes that go are optional, even if the input always has them."""
    keep_alive: bool = False
    """Return the values, and export the symbols, that lose their last use.

    Most passes drop dead code first, and the operation that matters would go with it.
    """

    @property
    def only_erases(self) -> bool:
        return not (
            self.rewrite
            or self.drop_values
            or self.drop_operands
            or self.substitute
            or self.retype
            or self.attributes
            or self.respell
            or self.replacement
        )

    def claims(self) -> Iterator[Hashable]:
        if self.exclusive_with:
            yield self.exclusive_with
        yield from self.erase
        yield from self.rewrite
        yield from self.drop_values
        yield from self.substitute
        yield from self.retype
        for operation, changes in self.attributes.items():
            yield from ((operation, name) for name in changes)
