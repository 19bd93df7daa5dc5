"""Bringing the inside of a call, or one iteration of a loop, into the entry function."""

from collections.abc import Sequence
from dataclasses import replace

from reducer.editing.functions import as_function
from reducer.ir.tree import Block, Module, Operation, Value, new_uid
from reducer.values.dataflow import Dataflow
from reducer.values.printing import Builder

_COUNTER = "tensor<i32>"


def inlined(flow: Dataflow, call: Operation) -> Module | None:
    callees = [as_function(op) for op in flow.view.symbols_named.get(call, ())]
    callee = callees[0] if len(callees) == 1 else None
    if not callee or len(callee.op.blocks) != 1 or callee.op is flow.function.op:
        return None
    if (len(callee.inputs), len(callee.results)) != (len(call.operands), len(call.results)):
        return None
    return _replacing(flow, call, *_copy_of(callee.op.blocks[0], call.operands))


def is_loop(op: Operation) -> bool:
    return op.name in _LIMITERS and bool(op.results)


def stopped_after(flow: Dataflow, loop: Operation, count: int) -> Module:
    """Return the program with at most so many iterations of the loop."""
    operations, _ = _LIMITERS[loop.name](loop, count)
    return _replacing(flow, loop, operations, loop.results)


def with_iteration_unrolled(flow: Dataflow, loop: Operation, iteration: int) -> Module:
    """Return the program that loops up to an iteration, from 0, and ends with a copy of that."""
    operations, state = _LIMITERS[loop.name](loop, iteration)
    if not iteration:
        initial = dict(zip(reversed(loop.results), reversed(loop.operands), strict=False))
        operations, state = operations[:-1], [initial.get(value, value) for value in state]
    body, results = _copy_of(loop.blocks[-1], state)
    return _replacing(flow, loop, [*operations, *body], results)


def _limited_for(loop: Operation, count: int) -> tuple[list[Operation], list[Value]]:
    """Return the operations that stop a loop early, and the arguments of its next iteration."""
    builder, (start, end, step, *initial) = Builder(), loop.operands
    distance = builder.add("arith.muli", step.type, step, builder.integer(count, step.type))
    reached = builder.add("arith.addi", step.type, start, distance)
    end = builder.add("arith.minsi", step.type, end, reached)
    limited = replace(loop, operands=(start, end, step, *initial))
    return [*builder.operations, limited], [reached, *loop.results]


def _limited_while(loop: Operation, count: int) -> tuple[list[Operation], list[Value]]:
    def constant(builder: Builder, number: int) -> Value:
        return builder.add("stablehlo.constant", _COUNTER, value=f"dense<{number}> : {_COUNTER}")

    def extended(block: Block, counter: Value, added: Builder, *returned: Value) -> Block:
        *operations, last = block.operations
        operations += [*added.operations, replace(last, operands=returned)]
        return Block((*block.arguments, counter), tuple(operations))

    condition, body = loop.blocks
    builder, counter = Builder(), Value(_COUNTER)
    less = "#stablehlo<comparison_direction LT>"
    limit = constant(builder, count)
    more = builder.add("stablehlo.compare", "tensor<i1>", counter, limit, comparison_direction=less)
    more = builder.add("stablehlo.and", "tensor<i1>", more, *condition.operations[-1].operands)
    condition = extended(condition, counter, builder, more)
    builder, counter = Builder(), Value(_COUNTER)
    following = builder.add("stablehlo.add", _COUNTER, counter, constant(builder, 1))
    body = extended(body, counter, builder, *body.operations[-1].operands, following)
    builder = Builder()
    limited = replace(
        loop,
        operands=(*loop.operands, constant(builder, 0)),
        results=(*loop.results, Value(_COUNTER)),
        regions=((condition,), (body,)),
    )
    return [*builder.operations, limited], list(loop.results)


_LIMITERS = {"scf.for": _limited_for, "stablehlo.while": _limited_while}


def _copy_of(block: Block, arguments: Sequence[Value]) -> tuple[list[Operation], Sequence[Value]]:
    """Return a block's operations on other arguments, and the values that it ends with."""
    values = dict(zip(block.arguments, arguments, strict=True))
    *operations, last = (substituted(op, values, is_copy=True) for op in block.operations)
    return operations, last.operands


def _replacing(
    flow: Dataflow, old: Operation, new: Sequence[Operation], results: Sequence[Value]
) -> Module:
    at, values = flow.position[old], dict(zip(old.results, results, strict=True))
    later = (substituted(op, values) for op in (*flow.operations[at + 1 :], flow.terminator))
    return flow.with_body(flow.function.arguments, [*flow.operations[:at], *new, *later])


def substituted(op: Operation, values: dict[Value, Value], is_copy: bool = False) -> Operation:
    """Return the operation on other values. A copy defines new ones, and adds them to `values`."""

    def defined(old: tuple[Value, ...]) -> tuple[Value, ...]:
        values.update({value: Value(value.type) for value in old if is_copy})
        return tuple(values[value] for value in old) if is_copy else old

    def block_of(block: Block) -> Block:
        arguments = defined(block.arguments)
        operations = tuple(substituted(inner, values, is_copy) for inner in block.operations)
        # Branches name their targets by uid, so only a lone block can take a new one.
        is_renamed = is_copy and len(op.blocks) == len(op.regions)
        return Block(arguments, operations, new_uid() if is_renamed else block.uid)

    return replace(
        op,
        operands=tuple(values.get(value, value) for value in op.operands),
        regions=tuple(tuple(map(block_of, region)) for region in op.regions),
        results=defined(op.results),
        uid=new_uid() if is_copy else op.uid,
    )
