"""Fuses an elementwise producer into the generic that consumes it."""

import functools
from collections.abc import Collection
from typing import NamedTuple

from reducer.ir.affine import AffineMap
from reducer.ir.tree import Operation
from transforms.folds.reshapes import expand_before_collapsing, join_reshapes
from transforms.linalg.expansion import expansion_patterns
from transforms.linalg.folds import FOLDS, erase_identity, refine_shapes, transpose_constant
from transforms.linalg.operands import OPERAND_CLEANUP
from transforms.linalg.structured import (
    GENERIC,
    Operand,
    Structured,
    bound_all_loops,
    newly_bare,
    on_tensors,
    rebuild_generic,
    reindex,
)
from transforms.rewrite.drivers import Control, Pattern, apply_greedily
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import shape_of
from transforms.rewrite.thaw import edit_functions
from transforms.rewrite.traits import is_pure
from transforms.rewrite.view import Block, Op, Use
from transforms.verifier.rules.linalg import misfit

# Each fusion lists all operands anew, so a chain that keeps adding some would be quadratic.
_MOST_OPERANDS = 100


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
            Pattern([GENERIC], _Fuser(control, reduction_blacklist).fuse_a_producer),
            *OPERAND_CLEANUP,
            *expansion_patterns(control),
            *(expand_before_collapsing, join_reshapes, erase_identity, refine_shapes),
            transpose_constant(control),
        ]
        return apply_greedily(function, patterns)

    return edit_functions(root, edit)


class _Contents(NamedTuple):
    """What a body held before any folding, which only takes away."""

    is_pure: bool
    has_index: bool


class _Fuser:
    def __init__(self, control: Control, reduction_blacklist: Collection[str]) -> None:
        self._control, self._blacklist = control, reduction_blacklist
        # To look through the growing body at each step would make a chain quadratic.
        self._contents: dict[Block, _Contents] = {}

    def fuse_a_producer(self, op: Op, rewriter: Rewriter) -> bool:
        for position, value in enumerate(op.operands[: -len(op.results)]):
            wanted = value.made_by(GENERIC) and self._control(Use(op, position))
            if wanted and self._fuse(rewriter, Use(op, position)):
                return True
        return False

    def _fuse(self, rewriter: Rewriter, use: Use) -> bool:
        if len(use.producer.operands) + len(use.consumer.operands) > _MOST_OPERANDS:
            return False
        producer = Structured.of(use.producer)
        place = use.producer.results.index(use.value)
        if not _is_elementwise(producer, producer.outputs[place]) or not on_tensors(use.consumer):
            return False
        if not (added := self._contents_of(use.producer)).is_pure:
            return False
        consumer = Structured.of(use.consumer)
        fused = consumer.inputs[use.position]
        to_producer = _producer_loops(producer.outputs[place].map, fused.map)
        earlier, later = consumer.inputs[: use.position], consumer.inputs[use.position + 1 :]
        others = earlier + _moved(producer.inputs, to_producer) + later + consumer.outputs
        is_bounded = bound_all_loops(others, consumer.loops)
        if not all(consumer.parallel) and (not is_bounded or self._is_listed(producer.op)):
            return False
        if any(
            extent is None or extent != consumer.loop_extents()[loop]
            for operand in producer.operands
            if not operand.map.is_projected_permutation
            for loop, extent in newly_bare(operand, _compose(operand.map, to_producer))
        ):
            return False
        if "?" in use.value.type and _contradict(others):
            return False

        if not has_single_use(use):
            producer = Structured.of(rewriter.clone(producer.op))
        if added.has_index and not to_producer.is_identity:
            reindex(rewriter, producer.op, to_producer.results)
        own = self._contents_of(consumer.op)

        yielded = producer.op.body.terminator.operands
        inputs, outputs, kept_yields = earlier + _moved(producer.inputs, to_producer), [], []
        for at, output in enumerate(_moved(producer.outputs, to_producer)):
            if output.argument.users and not output.map.is_permutation:
                # As an output, an element that is visited twice would be read after it was written.
                inputs.append(output)
            elif output.argument.users or (at == place and not is_bounded):
                outputs.append(output)
                kept_yields.append(yielded[at])
        _merge_bodies(producer.op, consumer.op)
        self._contents[consumer.op.body] = _Contents(own.is_pure, own.has_index or added.has_index)
        rewriter.replace_uses(fused.argument, yielded[place])
        terminator = consumer.op.body.terminator
        rewriter.update(terminator, [*kept_yields, *terminator.operands])
        new = rebuild_generic(
            rewriter, consumer.op, inputs + later, outputs + consumer.outputs, consumer.parallel
        )
        rewriter.replace(consumer.op, new.results[len(outputs) :])
        rewriter.erase(producer.op)
        return True

    def _contents_of(self, op: Op) -> _Contents:
        if op.body not in self._contents:
            has_index = any(inner.name == "linalg.index" for inner in op.nested())
            self._contents[op.body] = _Contents(is_pure(op), has_index)
        return self._contents[op.body]

    def _is_listed(self, op: Op) -> bool:
        body = op.nested()[:-1] if self._blacklist else ()
        return any(inner.name in self._blacklist for inner in body)


def _is_elementwise(producer: Structured, output: Operand) -> bool:
    """Say whether each element of the output can be computed alone."""
    return (
        all(producer.parallel)
        and output.map.is_permutation
        and all(other.map.is_permutation for other in producer.outputs if other.argument.users)
    )


def _contradict(operands: list[Operand]) -> bool:
    """Extents that a dynamic one kept apart fail at run time, and must not fail in the verifier."""
    axes = (zip(map_.results, shape_of(value.type), strict=True) for value, map_, _ in operands)
    return bool(misfit([axis for each in axes for axis in each]))


def _merge_bodies(producer: Op, consumer: Op) -> None:
    """Leave the producer only its terminator, by moving the operations of the shorter body."""
    first, second = producer.body, consumer.body
    one, other = first.first, second.first
    while one and other:
        one, other = one.next, other.next
    if not one:
        for op in reversed(first.operations[:-1]):
            op.move(second, second.first)
        return
    terminator = first.terminator
    for op in second.operations:
        op.move(first)
    terminator.move(second)
    producer.regions, consumer.regions = consumer.regions, producer.regions
    first.parent, second.parent = consumer, producer


@functools.lru_cache(maxsize=1 << 12)
def _producer_loops(written: AffineMap, read: AffineMap) -> AffineMap:
    """Map the consumer's loops to the producer's iteration that made the element it reads."""
    inverse = written.inverse()
    assert inverse, "the producer writes through a permutation"
    return inverse.compose(read)


_compose = functools.lru_cache(maxsize=1 << 12)(AffineMap.compose)


def _moved(operands: list[Operand], to_producer: AffineMap) -> list[Operand]:
    return [Operand(value, _compose(map_, to_producer), arg) for value, map_, arg in operands]
