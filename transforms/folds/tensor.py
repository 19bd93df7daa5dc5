"""Simplifies sizes, casts, slices, pads and empty tensors."""

from transforms.rewrite.constants import integer_of, make_integer, splat_element
from transforms.rewrite.drivers import replaces
from transforms.rewrite.reshapes import COLLAPSE, EXPAND, groups_of, output_sizes
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import (
    Size,
    as_value,
    dynamic,
    known,
    multiply,
    shape_of,
    size_of,
    with_shape,
)
from transforms.rewrite.tensors import Pad, Slice, cast, empty, empty_sizes
from transforms.rewrite.view import Op, Value
from transforms.syntax.builtin_text import shaped


def queried_axis(dim: Op) -> int | None:
    """Return the axis that a `dim` asks for, if that is constant and in bounds."""
    axis = integer_of(dim.operands[1])
    return axis if axis in range(len(shape_of(dim.operands[0].type))) else None


def before_cast(value: Value) -> Value:
    """Return what the value was cast from, if that cast only forgot extents."""
    if not (op := value.made_by("tensor.cast")):
        return value
    before, after = shaped(op.operands[0].type), shaped(value.type)
    if not before or not after or before.extras != after.extras:
        return value
    pairs = zip(before.extents, after.extents, strict=True)
    return op.operands[0] if all(new in (old, "?") for old, new in pairs) else value


@replaces("tensor.dim", "memref.dim")
def fold_static_dim(op: Op, rewriter: Rewriter) -> Value | None:
    axis = queried_axis(op)
    extent = None if axis is None else shape_of(op.operands[0].type)[axis]
    return None if extent is None else make_integer(rewriter, extent)


@replaces("tensor.dim")
def resolve_dim(op: Op, rewriter: Rewriter) -> Value | None:
    """Take a dynamic extent from the operands of the operation that made the tensor."""
    axis, maker = queried_axis(op), op.operands[0].owner
    size = _result_size(rewriter, maker, axis) if maker and axis is not None else None
    return None if size is None else as_value(rewriter, size)


def _result_size(rewriter: Rewriter, op: Op, axis: int) -> Size | None:
    match op.name:
        case "tensor.empty":
            return empty_sizes(op)[axis]
        case "tensor.expand_shape":
            return output_sizes(rewriter, op)[axis]
        case "tensor.collapse_shape":
            parts = [size_of(rewriter, op.operands[0], part) for part in groups_of(op)[axis]]
            return multiply(rewriter, *parts)
        case "tensor.extract_slice":
            return _slice_sizes(op)[axis]
        case "tensor.cast" if shaped(op.operands[0].type):
            return size_of(rewriter, op.operands[0], axis)
    pad = Pad.of(op)
    return pad.result_sizes(rewriter)[axis] if pad else None


def _slice_sizes(extract: Op) -> list[Size]:
    """Return the sizes of the result, which may lack some of the slice's unit axes."""
    values = iter(dynamic(Slice.of(extract).sizes))
    return [next(values) if extent is None else extent for extent in shape_of(extract.result.type)]


@replaces("tensor.cast")
def fold_cast(op: Op, rewriter: Rewriter) -> Value | None:
    (source,), type_ = op.operands, op.result.type
    if source.type == type_:
        return source
    inner = source.made_by("tensor.cast")
    if inner and inner.operands[0].type == type_:
        return inner.operands[0]
    return None


@replaces("tensor.extract")
def extract_from_splat(op: Op, rewriter: Rewriter) -> Value | None:
    return splat_element(rewriter, op.operands[0])


@replaces("tensor.extract_slice", "tensor.insert_slice")
def fold_whole_slice(op: Op, rewriter: Rewriter) -> Value | None:
    source, shape = op.operands[0], shape_of(op.result.type)
    if source.type != op.result.type or None in shape:
        return None
    offsets, _, strides = Slice.of(op)
    return source if {*map(known, offsets)} <= {0} and {*map(known, strides)} <= {1} else None


@replaces("tensor.pad")
def fold_empty_padding(op: Op, rewriter: Rewriter) -> Value | None:
    pad = Pad.of(op)
    if not pad or op.has("nofold") or any(map(pad.pads, range(len(pad.low)))):
        return None
    return cast(rewriter, pad.source, op.result.type)


@replaces("tensor.empty")
def make_empty_static(op: Op, rewriter: Rewriter) -> Value | None:
    if not any((integer_of(value) or 0) > 0 for value in op.operands):
        return None
    sizes = [n if isinstance(n := known(size), int) and n > 0 else size for size in empty_sizes(op)]
    return cast(rewriter, empty(rewriter, sizes, with_shape(op.result.type, sizes)), op.result.type)


@replaces(EXPAND, COLLAPSE, "tensor.extract_slice")
def absorb_into_empty(op: Op, rewriter: Rewriter) -> Value | None:
    if not op.operands[0].made_by("tensor.empty"):
        return None
    sizes = [
        _result_size(rewriter, op, axis) or 0 if extent is None else extent
        for axis, extent in enumerate(shape_of(op.result.type))
    ]
    return empty(rewriter, sizes, op.result.type)


FOLDS = (fold_static_dim, fold_cast, extract_from_splat, fold_whole_slice, fold_empty_padding)
