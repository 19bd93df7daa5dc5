"""A module with the indexes that moves ask about, each built when first needed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.ir.names import short_names
from reducer.ir.text import STRING, SYMBOL
from reducer.ir.tree import Block, Module, Operation, Value, walk

MODULE = "builtin.module"

_SYMBOL = re.compile(SYMBOL)
_SYMBOL_PATH = re.compile(rf"{STRING}|((?:{SYMBOL}(?:::)?)+)")


class AddedOperation(Operation):
    """An operation that we put in to define a placeholder."""

    __slots__ = ()


def is_function(op: Operation) -> bool:
    return bool(op.get(dialect_of(op.name).function_types.attribute))


def is_like_function(op: Operation) -> bool:
    """The bodies of globals and of offloaded regions have conventions of their own as well."""
    return is_function(op) or bool(op.get("sym_name")) or has_trait(op.name, Trait.ISOLATED)


def is_surely_terminator(last: Operation) -> bool:
    return bool(last.successors) or has_trait(last.name, Trait.TERMINATOR)


class Surroundings(NamedTuple):
    """The uids of the operations that one is wired to."""

    producers: tuple[int, ...]
    users: tuple[int, ...]


class ModuleIndex:
    def __init__(self, module: Module, original: "ModuleIndex | None" = None) -> None:
        """`original` is the input, which tells more about unknown operations than its remains."""
        self.module = module
        self._original = original

    @cached_property
    def operations(self) -> list[Operation]:
        return list(walk(self.module.operations))

    @cached_property
    def region_ops(self) -> list[Operation]:
        """The operations that have regions."""
        return [op for op in self.operations if op.regions]

    @cached_property
    def implied(self) -> set[Operation]:
        """The operations that their parent's custom syntax does not even show."""
        sealed = [
            outer
            for outer in self.region_ops
            if dialect_of(outer.name).has_implied_body(outer.name)
        ]
        return {op for outer in sealed for block in outer.blocks for op in block.operations}

    @cached_property
    def by_uid(self) -> dict[int, Operation]:
        return {op.uid: op for op in self.operations}

    @cached_property
    def instances(self) -> dict[str, list[Operation]]:
        """The operations of each name."""
        instances = defaultdict(list)
        for op in self.operations:
            instances[op.name].append(op)
        return dict(instances)

    @cached_property
    def parent(self) -> dict[Operation, Operation]:
        return {
            op: outer
            for outer in self.region_ops
            for block in outer.blocks
            for op in block.operations
        }

    def ancestors(self, op: Operation) -> Iterator[Operation]:
        while parent := self.parent.get(op):
            yield (op := parent)

    @cached_property
    def blocks(self) -> dict[int, Block]:
        return {block.uid: block for outer in self.region_ops for block in outer.blocks}

    @cached_property
    def size(self) -> dict[Operation, int]:
        """The number of operations in each operation with regions, itself included."""
        size: dict[Operation, int] = {}
        for outer in reversed(self.region_ops):
            size[outer] = 1 + sum([size.get(op, 1) for b in outer.blocks for op in b.operations])
        return size

    @cached_property
    def bulk(self) -> int:
        """Operations and their results: when either goes, a failed deletion may work."""
        return len(self.operations) + len(self.definer)

    @cached_property
    def definer(self) -> dict[Value, Operation]:
        return {value: op for op in self.operations for value in op.results}

    @cached_property
    def owner(self) -> dict[Value, Operation]:
        """The operation whose region has each block argument."""
        return {v: op for op in self.region_ops for block in op.blocks for v in block.arguments}

    @cached_property
    def used(self) -> set[Value]:
        return {value for op in self.operations for value in op.operands}

    @cached_property
    def users(self) -> dict[Value, list[Operation]]:
        users = defaultdict(list)
        for op in self.operations:
            for value in op.operands:
                users[value].append(op)
        return users

    @cached_property
    def used_early(self) -> set[Value]:
        """The results that are used above their definition, as graph regions allow."""
        early: set[Value] = set()
        waiting = set(self.definer)
        for op in self.operations:
            if not waiting.isdisjoint(op.operands):
                early.update(waiting.intersection(op.operands))
            waiting.difference_update(op.results)
        return early

    @cached_property
    def function_of(self) -> dict[Operation, Operation | None]:
        """The function, or the like, around each operation. A module is none."""
        found: dict[Operation, Operation | None] = dict.fromkeys(self.module.operations)
        for op in self.region_ops:
            owner = op if is_like_function(op) else found[op]
            for block in op.blocks:
                found.update(dict.fromkeys(block.operations, None if op.name == MODULE else owner))
        return found

    def function_kind(self, op: Operation) -> str | None:
        function = self.function_of[op]
        return function.name if function else None

    @cached_property
    def terminators(self) -> set[Operation]:
        """Generic form does not mark them, so any last operation that could be one counts."""
        inner = self._seen_inside_blocks | (self._original or self)._seen_inside_blocks
        return {
            last
            for op in self.region_ops
            if op.name not in dialect_of(op.name).without_terminator
            for block in op.blocks
            for last in block.operations[-1:]
            if is_surely_terminator(last)
            or not (last.results or last.regions or last.name in inner or last.get("sym_name"))
        }

    @cached_property
    def _seen_inside_blocks(self) -> set[str]:
        return {op.name for block in self.blocks.values() for op in block.operations[:-1]}

    def is_isolated(self, op: Operation) -> bool:
        """Say whether the operation's regions may be unable to use outer values."""
        isolated = dialect_of(op.name).isolated
        if isolated is not None:
            return op.name in isolated
        return has_trait(op.name, Trait.ISOLATED) or not (
            op.name in (self._original or self)._seen_capturing or op.name in self._seen_capturing
        )

    @cached_property
    def _seen_capturing(self) -> set[str]:
        names = set()
        for op, parent in self.parent.items():
            for value in op.operands:
                scope = self.owner.get(value) or self.parent.get(self.definer.get(value, op))
                inner: Operation | None = parent
                while inner and inner is not scope:
                    names.add(inner.name)
                    inner = self.parent.get(inner)
        return names

    @cached_property
    def symbols(self) -> dict[tuple[Operation | None, str], Operation]:
        """Each symbol by the operation that holds it and its name."""
        return {
            (self.parent.get(op), name.strip('"')): op
            for op in self.operations
            if (name := op.properties.get("sym_name") or op.attributes.get("sym_name"))
        }

    def free_names(self) -> Iterator[str]:
        """Yield a, b, ..., aa, ..., except those that a symbol has."""
        return short_names({name for _, name in self.symbols})

    @cached_property
    def symbol_users(self) -> dict[Operation, list[Operation]]:
        """The operations that name each symbol, also as a step of a nested reference."""
        users = defaultdict(list)
        for op in self.operations:
            for entries in (op.properties, op.attributes):
                for text in entries.values():
                    if "@" in text:
                        for symbol in self._resolve(op, text):
                            users[symbol].append(op)
        return dict(users)

    @cached_property
    def symbols_named(self) -> dict[Operation, list[Operation]]:
        """The reverse of `symbol_users`."""
        named = defaultdict(list)
        for symbol, users in self.symbol_users.items():
            for user in users:
                named[user].append(symbol)
        return named

    def _resolve(self, op: Operation, text: str) -> Iterator[Operation]:
        for path in filter(None, _SYMBOL_PATH.findall(text)):
            names = [name[1:].strip('"') for name in _SYMBOL.findall(path)]
            tables = (*self.ancestors(op), None)
            table = next((one for one in tables if (one, names[0]) in self.symbols), None)
            for name in names:
                if not (table := self.symbols.get((table, name))):
                    break
                yield table

    @cached_property
    def dialects(self) -> list[str]:
        """The dialects in use, commonest first."""
        return [name for name, _ in Counter(op.dialect for op in self.operations).most_common()]

    def surroundings(self, op: Operation) -> Surroundings:
        producers = [self.definer.get(value) for value in op.operands]
        users = [user for value in op.results for user in self.users.get(value, ())]
        users = [user for user in users if user not in self.terminators]
        users += self.symbol_users.get(op, ())
        return Surroundings(
            tuple(producer.uid for producer in producers if producer),
            tuple(user.uid for user in users),
        )
