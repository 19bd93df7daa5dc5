"""From the immutable tree to the view, and back."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from reducer.ir import tree
from transforms.rewrite.view import Block, Op, Value


class _Thawed(dict[tree.Value, Value]):
    def __missing__(self, frozen: tree.Value) -> Value:
        value = self[frozen] = Value(frozen.type, frozen)
        return value


def thaw(root: tree.Operation) -> Op:
    value = _Thawed().__getitem__

    def thaw_block(frozen: tree.Block) -> Block:
        block = Block([*map(value, frozen.arguments)], frozen.uid)
        for op in frozen.operations:
            block.insert(thaw_op(op))
        return block

    def thaw_op(op: tree.Operation) -> Op:
        regions = [[*map(thaw_block, region)] for region in op.regions] if op.regions else ()
        return Op(op, [*map(value, op.operands)], [*map(value, op.results)], regions)

    return thaw_op(root)


def freeze(op: Op) -> tree.Operation:
    return tree.Operation(
        op.name,
        tuple([value.frozen or _freeze_value(value) for value in op.results]),
        tuple([value.frozen or _freeze_value(value) for value in op.operands]),
        op.properties,
        op.attributes,
        tuple([tuple(map(_freeze_block, region)) for region in op.regions]) if op.regions else (),
        op.successors,
        op.location,
        op.uid,
    )


def _freeze_value(value: Value) -> tree.Value:
    value.frozen = tree.Value(value.type)
    return value.frozen


def _freeze_block(block: Block) -> tree.Block:
    arguments = tuple([value.frozen or _freeze_value(value) for value in block.arguments])
    return tree.Block(arguments, tuple(map(freeze, block.operations)), block.uid)


def edit_functions(root: tree.Operation, edit: Callable[[Op], bool]) -> tree.Operation:
    """Thaw each function in turn for `edit`, which says whether it changed anything."""
    if _holds_only_definitions(root):
        inside = root.blocks[0].operations
        return with_operations(root, [edit_functions(op, edit) for op in inside])
    view = thaw(root)
    return freeze(view) if edit(view) else root


def with_operations(op: tree.Operation, operations: Iterable[tree.Operation]) -> tree.Operation:
    """Put these in an operation's one block; return the operation itself if they are there."""
    body, operations = op.blocks[0], tuple(operations)
    if operations == body.operations:
        return op
    return replace(op, regions=((replace(body, operations=operations),),))


def _holds_only_definitions(op: tree.Operation) -> bool:
    return (
        op.name == "builtin.module"
        and len(op.blocks) == 1
        and not any(inner.results or inner.operands for inner in op.blocks[0].operations)
    )
