"""The tree that every part of the project works on.

Nodes are never changed once built, so candidates share whatever an edit leaves alone. They are
not `frozen` only because that doubles the cost of building one. Nodes compare by identity; `uid`
survives `dataclasses.replace`, and so says that two nodes are versions of the same thing.
Types and attributes stay text until someone needs to look inside.
"""

import itertools
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

MAX_DEPTH = 2000
"""The deepest nesting of regions that we read."""

# Passes over the tree recurse through a few frames for each level.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 20 * MAX_DEPTH))

new_uid = itertools.count().__next__

Attributes = Mapping[str, str]
"""Attribute text by name, in order. A unit attribute's text is empty."""


@dataclass(slots=True, eq=False)
class Value:
    """An operation's result or a block's argument. Printers choose its name."""

    type: str
    location: str = ""
    uid: int = field(default_factory=new_uid)


@dataclass(slots=True, eq=False)
class Block:
    arguments: tuple[Value, ...] = ()
    operations: tuple["Operation", ...] = ()
    uid: int = field(default_factory=new_uid)


Region = tuple[Block, ...]


@dataclass(slots=True, eq=False)
class Operation:
    name: str
    results: tuple[Value, ...] = ()
    operands: tuple[Value, ...] = ()
    properties: Attributes = field(default_factory=dict)
    """What stands in `<{...}>`. Properties that are no dictionary have the empty name."""
    attributes: Attributes = field(default_factory=dict)
    regions: tuple[Region, ...] = ()
    successors: tuple[int, ...] = ()
    """The `uid` of each block that this may branch to."""
    location: str = ""
    """The whole `loc(...)`, or nothing."""
    uid: int = field(default_factory=new_uid)

    @property
    def dialect(self) -> str:
        return self.name.partition(".")[0]

    @property
    def blocks(self) -> list[Block]:
        return [block for region in self.regions for block in region]

    def get(self, name: str) -> str | None:
        """Return a property or attribute; LLVM 16 keeps both in one dictionary."""
        found = self.properties.get(name)
        return self.attributes.get(name) if found is None else found

    def updated(self, changes: Mapping[str, str | None]) -> "Operation":
        """Return a copy with each attribute set where it stands now, or removed for None."""
        properties, attributes = dict(self.properties), dict(self.attributes)
        for name, text in changes.items():
            inherent = name in properties or (bool(self.properties) and name not in attributes)
            entries = properties if inherent else attributes
            if text is None:
                entries.pop(name, None)
            else:
                entries[name] = text
        return replace(self, properties=properties, attributes=attributes)


@dataclass(slots=True, eq=False)
class Module:
    """A whole file. Tools print exactly one top-level operation; people may write several."""

    operations: tuple[Operation, ...] = ()
    aliases: Mapping[str, str] = field(default_factory=dict)
    """Definitions by name, with its `#` or `!`."""
    resources: Mapping[tuple[str, str, str], str] = field(default_factory=dict)
    """The `{-# ... #-}` trailer by section, group and key."""


def walk(operations: Iterable[Operation]) -> Iterator[Operation]:
    """Yield the operations and all inside them, in the order they are printed."""
    stack = [iter(operations)]
    while stack:
        for operation in stack[-1]:
            yield operation
            if operation.regions:
                stack.append(iter([op for block in operation.blocks for op in block.operations]))
                break
        else:
            stack.pop()
