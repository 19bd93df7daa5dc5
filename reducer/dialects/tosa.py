"""TOSA, whose convolutions and poolings have their spatial axes after the batch."""

from collections.abc import Iterator

from reducer.dialects.dialect import Dialect
from reducer.dialects.relations import Relation, extents_of, product, reshaping, window
from reducer.ir.tree import Operation
from reducer.ir.types import integer_array, integers

# Where the spatial axes of the weights start. A pooling has its kernel in an attribute.
_WINDOWS = {
    "tosa.conv2d": 1,
    "tosa.conv3d": 1,
    "tosa.depthwise_conv2d": 0,
    **dict.fromkeys(("tosa.avg_pool2d", "tosa.max_pool2d")),
}


def _relations(op: Operation) -> Iterator[Relation]:
    if op.name == "tosa.reshape":
        yield from reshaping(op)
    if op.name not in _WINDOWS:
        return
    source, result = extents_of(op.operands[0]), extents_of(op.results[0])
    pad, strides = integers(op.get("pad") or ""), integers(op.get("stride") or "")
    paddings = [before + after for before, after in zip(pad[::2], pad[1::2], strict=False)]
    if (start := _WINDOWS[op.name]) is None:
        # The kernel cannot shrink, so it counts as one element with negative padding.
        sizes = integers(op.get("kernel") or "")
        paddings = [padding + 1 - size for padding, size in zip(paddings, sizes, strict=False)]
        kernel = dilations = [1] * len(strides)
    else:
        kernel, dilations = extents_of(op.operands[1])[start:], integers(op.get("dilation") or "")
    yield from map(window, source[1:], kernel, result[1:], strides, dilations, paddings)
    if op.name == "tosa.depthwise_conv2d" and result:
        yield product(result[-1], kernel[2:])


def _without_padding(op: Operation) -> dict[str, str]:
    pad = integers(op.get("pad") or "") if op.name in _WINDOWS else []
    return {"pad": integer_array([0] * len(pad))} if any(pad) else {}


DIALECT = Dialect(
    "tosa",
    required={"value", "values", "axis", "pad", "stride", "dilation", "kernel", "acc_type"},
    fixed_ranks=set(_WINDOWS),
    relations=_relations,
    without_padding=_without_padding,
)
