"""Fuses an elementwise producer into the generic that consumes it."""

import functools
from collections.abc import Callable, Collection

from reducer.ir.affine import AffineMap
from reducer.ir.tree import Operation
from transforms.folds.reshapes import expand_before_collapsing, join_reshapes
from transforms.linalg.expansion import expansion_patterns
from transforms.linalg.folds import FOLDS, erase_identity, refine_shapes
from transforms.linalg.operands import OPERAND_CLEANUP
from transforms.linalg.structured import (
    GENERIC,
    Operand,
    Structured,
    bound_all_loops,
    on_tensors,
    rebuild_generic,
    reindex,
)
from transforms.rewrite.drivers import Control, Pattern, apply_greedily, rewrites
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.thaw import edit_functions
from transforms.rewrite.traits import is_pure
from transforms.rewrite.view import Op, Use


def has_single_use(use: Use) -> bool:
    """The default control: fuse only where that repeats no work."""
    value = use.value
    return value.has_one_use and not any(r.users for r in use.producer.results if r is not value)


def fuse_elementwise(
    root: Operation, control: Control = has_single_use, reduction_blacklist: Collection[str] = ()
) -> Operation:
    """Fuse producers, reshapes, constants and fills into generics, and drop dead operands.

    A producer whose body holds an operation of `reduction_blacklist` stays out of a consumer
    with a reduction loop.
    """

    def edit(function: Op) -> bool:
        patterns = [
            *FOLDS,
            *fusion_patterns(control, reduction_blacklist),
            *expansion_patterns(control),
            *(expand_before_collapsing, join_reshapes, erase_identity, refine_shapes),
        ]
        return apply_greedily(function, patterns)

    return edit_functions(root, edit)


def fusion_patterns(control: Control, reduction_blacklist: Collection[str] = ()) -> list[Pattern]:
    @rewrites(GENERIC)
    def fuse_a_producer(op: Op, rewriter: Rewriter) -> bool:
        for position, value in enumerate(op.operands[: -len(op.results)]):
            wanted = value.made_by(GENERIC) and control(Use(op, position))
            if wanted and _fuse(rewriter, Use(op, position), reduction_blacklist):
                return True
        return False

    return [fuse_a_producer, *OPERAND_CLEANUP]


def _fuse(rewriter: Rewriter, use: Use, reduction_blacklist: Collection[str]) -> bool:
    producer = Structured.of(use.producer)
    place = use.producer.results.index(use.value)
    if not _is_elementwise(producer, producer.outputs[place]) or not on_tensors(use.consumer):
        return False
    consumer = Structured.of(use.consumer)
    fused = consumer.inputs[use.position]
    to_producer = _producer_loops(producer.outputs[place].map, fused.map)
    earlier, later = consumer.inputs[: use.position], consumer.inputs[use.position + 1 :]

    def moved(operands: list[Operand]) -> list[Operand]:
        return [Operand(value, _compose(map_, to_producer), arg) for value, map_, arg in operands]

    others = earlier + moved(producer.inputs) + later + consumer.outputs
    is_bounded = bound_all_loops(others, consumer.loops)
    if not all(consumer.parallel) and (not is_bounded or _holds(producer.op, reduction_blacklist)):
        return False
    if not has_single_use(use):
        producer = Structured.of(rewriter.clone(producer.op))

    reindex(rewriter, producer.op, to_producer.results)
    yielded = producer.op.body.terminator.operands
    inputs, outputs, kept_yields = earlier + moved(producer.inputs), [], []
    for at, output in enumerate(moved(producer.outputs)):
        if output.argument.users and not output.map.is_permutation:
            # As an output, an element that is visited twice would be read after it was written.
            inputs.append(output)
        elif output.argument.users or (at == place and not is_bounded):
            outputs.append(output)
            kept_yields.append(yielded[at])

    body = consumer.op.body
    first = body.operations[0]
    for op in producer.op.body.operations[:-1]:
        rewriter.move(op, first)
    rewriter.replace_uses(fused.argument, yielded[place])
    rewriter.update(body.terminator, [*kept_yields, *body.terminator.operands])
    new = rebuild_generic(
        rewriter, consumer.op, inputs + later, outputs + consumer.outputs, consumer.parallel
    )
    rewriter.replace(consumer.op, new.results[len(outputs) :])
    rewriter.erase(producer.op)
    return True


def _is_elementwise(producer: Structured, output: Operand) -> bool:
    """Say whether each element of the output can be computed alone, at any time."""
    return (
        all(producer.parallel)
        and output.map.is_permutation
        and all(other.map.is_permutation for other in producer.outputs if other.argument.users)
        and is_pure(producer.op)
    )


def _holds(op: Op, listed: Collection[str]) -> bool:
    return bool(listed) and any(inner.name in listed for inner in op.nested()[:-1])


@functools.lru_cache(maxsize=1 << 12)
def _producer_loops(written: AffineMap, read: AffineMap) -> AffineMap:
    """Map the consumer's loops to the producer's iteration that made the element it reads."""
    inverse = written.inverse()
    assert inverse, "the producer writes through a permutation"
    return inverse.compose(read)


_compose: Callable[[AffineMap, AffineMap], AffineMap] = functools.lru_cache(maxsize=1 << 12)(
    AffineMap.compose
)
