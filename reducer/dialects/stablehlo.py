"""StableHLO, as JAX and PyTorch export it."""

from collections.abc import Iterator

from reducer.dialects.arith import constant_named
from reducer.dialects.dialect import Dialect
from reducer.dialects.relations import Relation, extents_of, product, reshaping, window
from reducer.ir.grammar import parse
from reducer.ir.literals import splat
from reducer.ir.tree import Operation, Value
from reducer.ir.types import dense_integers, integers

_CONVOLUTION = "stablehlo.convolution"
_GROUPS = "feature_group_count"


def _constant(value: Value) -> Operation | None:
    return constant_named("stablehlo.constant", value) if value.type.startswith("tensor") else None


def _relations(op: Operation) -> Iterator[Relation]:
    if op.name == "stablehlo.reshape":
        yield from reshaping(op)
    if op.name != _CONVOLUTION:
        return
    # As in `[b, 0, f]x[0, i, o]->[b, 0, f]`, where the numbers name the spatial axes.
    layouts = [
        g.items for g in parse(op.get("dimension_numbers") or "").groups() if g.opener == "["
    ]
    sides = [
        dict(zip(layout, extents_of(value), strict=False))
        for layout, value in zip(layouts, (*op.operands, *op.results), strict=False)
    ]
    if len(sides) != 3 or not all(sides) or set(_numbers(op, "lhs_dilation")) - {1}:
        return
    source, kernel, result = sides
    rank = len(source) - 2
    strides = _numbers(op, "window_strides") or [1] * rank
    dilations = _numbers(op, "rhs_dilation") or [1] * rank
    padding = _numbers(op, "padding")
    for axis, (stride, dilation) in enumerate(zip(strides, dilations, strict=False)):
        length, width, outputs = (side.get(str(axis), 0) for side in sides)
        yield window(length, width, outputs, stride, dilation, sum(padding[2 * axis :][:2]))
    groups = (_numbers(op, _GROUPS) or [1])[0]
    yield product(source["f"], (kernel["i"], groups))
    yield Relation(result["f"], (result["f"], groups), lambda n, groups: n + -n % groups)


def _numbers(op: Operation, name: str) -> list[int]:
    text = op.get(name) or ""
    return dense_integers(text) if text.startswith("dense") else integers(text)


def _without_padding(op: Operation) -> dict[str, str]:
    is_padded = op.name == _CONVOLUTION and any(_numbers(op, "padding"))
    zeros = splat(op.get("padding") or "", 0) if is_padded else None
    return {"padding": zeros} if zeros else {}


DIALECT = Dialect(
    "stablehlo",
    variadic={"stablehlo.concatenate"},
    required={
        *("value", "comparison_direction", "dot_dimension_numbers"),
        *("dimension_numbers", "batch_group_count", _GROUPS),
    },
    constant=_constant,
    fixed_ranks={_CONVOLUTION},
    relations=_relations,
    without_padding=_without_padding,
    extent_attributes={_GROUPS},
)
