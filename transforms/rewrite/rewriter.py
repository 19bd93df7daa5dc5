"""Makes every change to a view, and notes which operations deserve another look."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from reducer.ir import tree
from transforms.rewrite.traits import CONSTANTS, sees_outer_values
from transforms.rewrite.view import Block, Op, Regions, Value


class Declined(Exception):
    """Ends a `Rewriter.attempt`."""


class Rewriter:
    def __init__(self, root: Op) -> None:
        self.point = root
        """New operations go before this one, and take its location."""
        self.changed = False
        self.pending: dict[Op, None] = {}
        """A stack of the operations that a change touched."""
        self.deferred: dict[Op, None] = {}
        """Operations that became the only user of a value."""
        self.first_destinations: dict[Value, Value] = {}
        """Shortcuts up chains of writes into a tensor. One to an unused value is out of date."""
        self._constants: dict[tuple[Block, str, str, str], Op] = {}
        self._created: list[Op] = []

    @contextmanager
    def before(self, op: Op) -> Iterator[None]:
        outer, self.point = self.point, op
        yield
        self.point = outer

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Erase what the block created if it raises `Declined`."""
        start = len(self._created)
        try:
            yield
        except Declined:
            for op in reversed(self._created[start:]):
                if op.block:
                    self.erase(op)

    def create(
        self,
        name: str,
        operands: Sequence[Value] = (),
        types: Sequence[str] = (),
        regions: Regions = (),
        **properties: str,
    ) -> Op:
        like = tree.Operation(
            name, properties=dict(sorted(properties.items())), location=self.point.location
        )
        return self._insert(Op(like, operands, [*map(Value, types)], regions))

    def value(self, name: str, operands: Sequence[Value], type_: str, **properties: str) -> Value:
        """Create an operation with one result, and return that."""
        return self.create(name, operands, (type_,), (), **properties).result

    def retyped(self, op: Op, operands: Sequence[Value], types: Sequence[str]) -> Op:
        """Create a copy of the operation with other operands and result types."""
        copy = self.clone(op)
        copy.set_operands(operands)
        for result, type_ in zip(copy.results, types, strict=True):
            result.type = type_
        return copy

    def clone(self, op: Op) -> Op:
        return self._insert(_Cloner(op).clone(op))

    def constant(self, attribute: str, type_: str, name: str = "arith.constant") -> Value:
        """Return the function's one constant of this value."""
        key = (_constants_block(self.point), name, attribute, type_)
        op = self._constants.get(key)
        if not (op and op.block):
            op = self._constants[key] = self.create(name, (), (type_,), value=attribute)
            self._move_to_front(op, key[0])
        return op.result

    def share_constant(self, op: Op) -> None:
        """Merge a constant with its equal, or hoist it. Call this in program order."""
        block = _constants_block(op)
        known = self._constants.setdefault((block, op.name, op.get("value"), op.result.type), op)
        if known is not op:
            self.replace(op, known.results)
        elif op.block is not block or (op.previous and op.previous.name not in CONSTANTS):
            self._move_to_front(op, block)

    def move(self, op: Op, before: Op) -> None:
        assert before.block
        op.move(before.block, before)
        self.changed = True

    def splice(self, block: Block, arguments: Sequence[Value]) -> Sequence[Value]:
        """Move a block's operations here, except the terminator, whose operands are returned."""
        for old, new in zip(block.arguments, arguments, strict=True):
            self.replace_uses(old, new)
        for op in block.operations[:-1]:
            self.move(op, self.point)
        return block.terminator.operands

    def update(self, op: Op, operands: Sequence[Value], **properties: str) -> None:
        """Change an operation in place."""
        old = op.operands
        op.set_operands(operands)
        if properties:
            op.properties = dict(sorted({**op.properties, **properties}.items()))
        self._released([value for value in old if op not in value.users])
        self._touch(op)

    def replace_uses(self, old: Value, new: Value) -> None:
        for user in list(old.users):
            user.replace_operand(old, new)
            self._touch(user)

    def replace(self, op: Op, values: Sequence[Value]) -> None:
        for old, new in zip(op.results, values, strict=True):
            self.replace_uses(old, new)
        self.erase(op)

    def erase(self, op: Op) -> None:
        self.changed = True
        for inner in op.nested(backwards=True) if op.regions else ():
            self._drop(inner)
        self._drop(op)

    def _insert(self, op: Op) -> Op:
        assert self.point.block, "there is no place before the root or an erased operation"
        self.point.block.insert(op, self.point)
        self._created.append(op)
        self._touch(op)
        return op

    def _move_to_front(self, op: Op, block: Block) -> None:
        if op is not block.first:
            op.move(block, block.first)
        self.changed = True

    def _touch(self, op: Op) -> None:
        self.changed = True
        self.pending[op] = None

    def _drop(self, op: Op) -> None:
        operands = op.operands
        op.set_operands(())
        op.unlink()
        self._released(operands)

    def _released(self, values: Sequence[Value]) -> None:
        for value in values:
            if len(value.users) < 2:
                if definer := value.owner or (value.block and value.block.parent):
                    self.pending[definer] = None
                self.deferred.update(dict.fromkeys(value.users))


def _constants_block(op: Op) -> Block:
    """Return the entry of the outermost region whose values the operation is sure to see."""
    block = op.block
    assert block
    while sees_outer_values(block.parent) and block.parent.block:
        block = block.parent.block
    *others, last = block.parent.regions
    return next((region for region in others if block in region), last)[0]


class _Cloner:
    def __init__(self, root: Op) -> None:
        ops = (root, *root.nested())
        blocks = [block for op in ops for block in op.blocks]
        self._uids = {block.uid: tree.new_uid() for block in blocks}
        self._values = {value: Value(value.type) for op in ops for value in op.results}
        self._values.update({value: Value(value.type) for b in blocks for value in b.arguments})

    def clone(self, op: Op) -> Op:
        regions = [[*map(self._clone_block, region)] for region in op.regions]
        copy = Op(op, self._mapped(op.operands), self._mapped(op.results), regions)
        copy.uid = tree.new_uid()
        copy.successors = tuple(self._uids.get(uid, uid) for uid in op.successors)
        return copy

    def _clone_block(self, block: Block) -> Block:
        copy = Block(self._mapped(block.arguments), self._uids[block.uid])
        for op in block.operations:
            copy.insert(self.clone(op))
        return copy

    def _mapped(self, values: Sequence[Value]) -> list[Value]:
        return [self._values.get(value, value) for value in values]
