"""Operations that know their users and their neighbours. Patterns change them by a `Rewriter`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reducer.ir import tree


class Value:
    __slots__ = ("block", "frozen", "owner", "type", "users")

    def __init__(self, type_: str, frozen: tree.Value | None = None) -> None:
        self.type = type_
        self.frozen = frozen
        self.owner: Op | None = None
        """The operation whose result this is."""
        self.block: Block | None = None
        """The block whose argument this is."""
        self.users: dict[Op, int] = {}
        """How often each operation has this as an operand."""

    @property
    def has_one_use(self) -> bool:
        return len(self.users) == 1 and 1 in self.users.values()

    def made_by(self, *names: str) -> "Op | None":
        """Return the defining operation, if it has one of these names."""
        owner = self.owner
        return owner if owner and owner.name in names else None


class Block:
    __slots__ = ("arguments", "first", "last", "parent", "uid")
    arguments: Sequence[Value]
    parent: "Op"

    def __init__(self, arguments: Sequence[Value] = (), uid: int | None = None) -> None:
        self.first: Op | None = None
        self.last: Op | None = None
        self.uid = tree.new_uid() if uid is None else uid
        self.set_arguments(arguments)

    def set_arguments(self, arguments: Sequence[Value]) -> None:
        self.arguments = arguments
        for argument in arguments:
            argument.block = self

    @property
    def operations(self) -> list["Op"]:
        """A snapshot, so that the block may change while it is iterated."""
        found, op = [], self.first
        while op:
            found.append(op)
            op = op.next
        return found

    @property
    def terminator(self) -> "Op":
        assert self.last, "the verifier lets no block end without its terminator"
        return self.last

    def insert(self, op: "Op", before: "Op | None" = None) -> None:
        previous = before.previous if before else self.last
        op.block, op.previous, op.next = self, previous, before
        if previous:
            previous.next = op
        else:
            self.first = op
        if before:
            before.previous = op
        else:
            self.last = op


Regions = Sequence[list[Block]]


class Op:
    __slots__ = (
        "attributes",
        "block",
        "location",
        "name",
        "next",
        "operands",
        "previous",
        "properties",
        "regions",
        "results",
        "successors",
        "uid",
    )

    def __init__(
        self,
        like: "tree.Operation | Op",
        operands: Sequence[Value],
        results: Sequence[Value],
        regions: Regions,
    ) -> None:
        """Take all but the values and regions from another operation."""
        self.name: str = like.name
        self.properties: tree.Attributes = like.properties
        self.attributes: tree.Attributes = like.attributes
        self.successors: tuple[int, ...] = like.successors
        self.location: str = like.location
        self.uid: int = like.uid
        self.operands, self.results, self.regions = operands, results, regions
        self.block: Block | None = None
        """None for the root, and once the operation is erased."""
        self.previous: Op | None = None
        self.next: Op | None = None
        for value in operands:
            value.users[self] = value.users.get(self, 0) + 1
        for value in results:
            value.owner = self
        for region in regions:
            for block in region:
                block.parent = self

    @property
    def result(self) -> Value:
        return self.results[0]

    @property
    def body(self) -> Block:
        return self.regions[0][0]

    @property
    def blocks(self) -> list[Block]:
        return [block for region in self.regions for block in region]

    @property
    def parent(self) -> "Op | None":
        return self.block.parent if self.block else None

    def get(self, name: str) -> str:
        """Return a property or attribute, or the empty text."""
        return self.properties.get(name) or self.attributes.get(name, "")

    def has(self, name: str) -> bool:
        return name in self.properties or name in self.attributes

    def set_operands(self, operands: Sequence[Value]) -> None:
        for value in self.operands:
            value.users.pop(self, None)
        self.operands = operands
        for value in operands:
            value.users[self] = value.users.get(self, 0) + 1

    def replace_operand(self, old: Value, new: Value) -> None:
        """Leave the other operands' users alone, as there may be thousands."""
        operands, count, at = list(self.operands), old.users.pop(self), -1
        for _ in range(count):
            at = operands.index(old, at + 1)
            operands[at] = new
        self.operands = operands
        new.users[self] = new.users.get(self, 0) + count

    def unlink(self) -> None:
        block, previous, following = self.block, self.previous, self.next
        assert block, "the operation is in no block"
        if previous:
            previous.next = following
        else:
            block.first = following
        if following:
            following.previous = previous
        else:
            block.last = previous
        self.block = None

    def move(self, block: Block, before: "Op | None" = None) -> None:
        self.unlink()
        block.insert(self, before)

    def ancestors(self) -> Iterator["Op"]:
        """Yield this operation, then those around it."""
        op: Op | None = self
        while op:
            yield op
            op = op.parent

    def nested(self, backwards: bool = False) -> list["Op"]:
        """Return all operations inside, each before those inside it."""
        found: list[Op] = []
        self._collect(found, backwards)
        return found

    def _collect(self, found: list["Op"], backwards: bool) -> None:
        for block in self.blocks[::-1] if backwards else self.blocks:
            op = block.last if backwards else block.first
            while op:
                found.append(op)
                if op.regions:
                    op._collect(found, backwards)
                op = op.previous if backwards else op.next


class Use(NamedTuple):
    """One operand of an operation: what a control callable is asked about."""

    consumer: Op
    position: int

    @property
    def value(self) -> Value:
        return self.consumer.operands[self.position]

    @property
    def producer(self) -> Op:
        owner = self.value.owner
        assert owner, "controls are asked only about results"
        return owner
