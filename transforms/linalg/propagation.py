"""Moves `linalg.pack` up and `linalg.unpack` down, so that they meet and cancel."""

from collections.abc import Callable

from reducer.ir.tree import Operation
from transforms.linalg import packed_generics, packed_tensors
from transforms.linalg.folds import FOLDS
from transforms.linalg.layout import PACK, UNPACK
from transforms.linalg.structured import GENERIC
from transforms.rewrite.drivers import Control, Pattern, always, apply_greedily
from transforms.rewrite.reshapes import COLLAPSE, EXPAND
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import all_plain
from transforms.rewrite.thaw import edit_functions
from transforms.rewrite.traits import has_buffers
from transforms.rewrite.view import Op, Use, Value

_Swap = Callable[[Rewriter, Op, Op], Value | None]

# Each takes a producer and its consumer, and returns what replaces the consumer's result.
_SWAPS: dict[tuple[str, str], _Swap] = {
    (GENERIC, PACK): packed_generics.pack_before_generic,
    ("tensor.pad", PACK): packed_tensors.pack_before_pad,
    (COLLAPSE, PACK): packed_tensors.pack_before_collapse,
    (EXPAND, PACK): packed_tensors.pack_before_expand,
    (UNPACK, GENERIC): packed_generics.unpack_after_generic,
    (UNPACK, "tensor.pad"): packed_tensors.unpack_after_pad,
    (UNPACK, EXPAND): packed_tensors.unpack_after_expand,
}


def propagate_data_layout(root: Operation, control: Control = always) -> Operation:
    """Move packs and unpacks through generics, pads and reshapes.

    `control` is asked about the source of a pack, and about the use of an unpack.
    """

    def swap_with_producer(op: Op, rewriter: Rewriter) -> bool:
        sources = op.operands if op.name == GENERIC else op.operands[:1]
        found = [
            (Use(op, position), _SWAPS[value.owner.name, op.name])
            for position, value in enumerate(sources)
            if value.owner and (value.owner.name, op.name) in _SWAPS
        ]
        # Two unpacked operands would each ask for their own layout.
        if len(found) != 1 or len(op.results) != 1:
            return False
        use, swap = found[0]
        if not all_plain(op, use.producer) or has_buffers(op) or has_buffers(use.producer):
            return False
        result = swap(rewriter, use.producer, op) if control(use) else None
        if result:
            rewriter.replace(op, [result])
        return bool(result)

    patterns = [*FOLDS, Pattern({consumer for _, consumer in _SWAPS}, swap_with_producer)]
    return edit_functions(root, lambda function: apply_greedily(function, patterns, backwards=True))
