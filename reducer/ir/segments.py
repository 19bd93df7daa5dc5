"""The sizes that say how an operation's flat operands group."""

from collections.abc import Collection
from dataclasses import replace

from reducer.ir.tree import Operation
from reducer.ir.types import integer_array, integers

# LLVM 17 renamed it.
SEGMENT_ATTRIBUTES = ("operandSegmentSizes", "operand_segment_sizes")
CASE_SEGMENTS = "case_operand_segments"
ALL_SEGMENT_ATTRIBUTES = (
    *SEGMENT_ATTRIBUTES,
    *(CASE_SEGMENTS, "resultSegmentSizes", "result_segment_sizes"),
)


def segment_sizes(op: Operation) -> list[int]:
    """Return the size of each group of operands, or nothing where the operation has no groups."""
    return integers(next(filter(None, map(op.get, SEGMENT_ATTRIBUTES)), ""))


def with_segment_sizes(op: Operation, sizes: list[int]) -> Operation:
    array = integer_array(sizes, "i32")
    return op.updated({name: array for name in SEGMENT_ATTRIBUTES if op.get(name)})


def without_operands(op: Operation, indices: Collection[int]) -> Operation:
    def shrunk(sizes: list[int], start: int) -> list[int]:
        result = []
        for size in sizes:
            result.append(size - sum(index in indices for index in range(start, start + size)))
            start += size
        return result

    if cases := integers(op.get(CASE_SEGMENTS) or ""):
        sizes = shrunk(cases, len(op.operands) - sum(cases))
        op = op.updated({CASE_SEGMENTS: integer_array(sizes, "i32")})
    if sizes := segment_sizes(op):
        op = with_segment_sizes(op, shrunk(sizes, 0))
    operands = tuple(value for index, value in enumerate(op.operands) if index not in indices)
    return replace(op, operands=operands)
