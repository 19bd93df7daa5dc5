"""Reads and makes the other tensor operations that the transforms need."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from reducer.ir.tree import Operation
from reducer.ir.types import integer_array
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import (
    Size,
    add,
    dynamic,
    fit_sizes,
    known,
    read_sizes,
    shape_of,
    sizes_of,
    static_array,
    with_shape,
)
from transforms.rewrite.traits import CONSTANTS, is_pure
from transforms.rewrite.view import Block, Op, Value


@functools.cache
def segments(*lengths: int) -> str:
    return integer_array(lengths, "i32")


def empty(rewriter: Rewriter, sizes: Sequence[Size], type_: str) -> Value:
    return rewriter.value("tensor.empty", dynamic(fit_sizes(rewriter, sizes, type_)), type_)


def empty_like(rewriter: Rewriter, value: Value) -> Value:
    return empty(rewriter, sizes_of(rewriter, value), value.type)


def empty_sizes(op: Op) -> list[Size]:
    values = iter(op.operands)
    return [next(values) if extent is None else extent for extent in shape_of(op.result.type)]


def cast(rewriter: Rewriter, value: Value, type_: str) -> Value:
    return value if value.type == type_ else rewriter.value("tensor.cast", (value,), type_)


class Slice(NamedTuple):
    offsets: Sequence[Size]
    sizes: Sequence[Size]
    strides: Sequence[Size]

    @staticmethod
    def of(op: Op) -> "Slice":
        values = iter(op.operands[2 if "insert" in op.name else 1 :])
        return Slice(*[read_sizes(op.get(f"static_{field}"), values) for field in Slice._fields])

    @staticmethod
    def whole(sizes: Sequence[Size]) -> "Slice":
        return Slice([0] * len(sizes), sizes, [1] * len(sizes))

    def build(self, rewriter: Rewriter, name: str, operands: Sequence[Value], type_: str) -> Value:
        """Make an `extract_slice`, `insert_slice` or `subview`."""
        values = [dynamic(part) for part in self]
        return rewriter.value(
            name,
            [*operands, *(value for part in values for value in part)],
            type_,
            operandSegmentSizes=segments(*[1] * len(operands), *map(len, values)),
            **{f"static_{field}": static_array(part) for field, part in self._asdict().items()},
        )


def _static_sum(parts: Sequence[Size | None]) -> int | None:
    numbers = [part for part in parts if isinstance(part, int)]
    return sum(numbers) if len(numbers) == len(parts) else None


class Pad(NamedTuple):
    """A `tensor.pad` that fills with one value."""

    op: Op
    low: Sequence[Size]
    high: Sequence[Size]
    filler: Value

    @staticmethod
    def of(op: Op | None) -> "Pad | None":
        if not op or op.name != "tensor.pad":
            return None
        filler = op.body.terminator.operands[0]
        is_inside = (filler.owner.block if filler.owner else filler.block) is op.body
        if (is_inside and not filler.made_by(*CONSTANTS)) or not is_pure(op):
            return None
        values = iter(op.operands[1:])
        low, high = (read_sizes(op.get(name), values) for name in ("static_low", "static_high"))
        pad = Pad(op, [*map(known, low)], [*map(known, high)], filler)
        # Constants that contradict the types fail at run time, and must not fail in the verifier.
        extents = zip(
            pad.low, shape_of(pad.source.type), pad.high, shape_of(op.result.type), strict=True
        )
        for *parts, wanted in extents:
            total = _static_sum(parts)
            if total is not None and (total < 0 or wanted not in (None, total)):
                return None
        return pad

    @property
    def source(self) -> Value:
        return self.op.operands[0]

    def pads(self, axis: int) -> bool:
        return self.low[axis] != 0 or self.high[axis] != 0

    def result_sizes(self, rewriter: Rewriter) -> list[Size]:
        parts = zip(self.low, sizes_of(rewriter, self.source), self.high, strict=True)
        return [add(rewriter, *part) for part in parts]

    def rebuild(
        self,
        rewriter: Rewriter,
        source: Value,
        axes: Sequence[int | None],
        shape: Sequence[Size | None],
    ) -> Value:
        """Pad another source to a shape; `axes` says whose padding each of its axes gets."""
        low = [0 if axis is None else self.low[axis] for axis in axes]
        high = [0 if axis is None else self.high[axis] for axis in axes]
        # The verifier wants the type to be as static as the operands allow.
        inferred = [
            to if (total := _static_sum(part)) is None else total
            for *part, to in zip(low, shape_of(source.type), high, shape, strict=True)
        ]
        body = Block([Value("index") for _ in axes])
        padded = rewriter.create(
            "tensor.pad",
            (source, *dynamic(low), *dynamic(high)),
            (with_shape(source.type, inferred),),
            ([body],),
            operandSegmentSizes=segments(1, len(dynamic(low)), len(dynamic(high))),
            static_low=static_array(low),
            static_high=static_array(high),
            **({"nofold": ""} if self.op.has("nofold") else {}),
        )
        filler = self.filler
        if constant := filler.made_by(*CONSTANTS):
            filler = rewriter.constant(constant.get("value"), filler.type, constant.name)
        body.insert(Op(Operation("tensor.yield", location=padded.location), (filler,), (), ()))
        return cast(rewriter, padded.result, with_shape(source.type, shape))
