"""The ways to take unit axes from a value and to put them back.

A `Collapse` or `Expand` returns None to decline, and the transform then changes nothing.
"""

from collections.abc import Callable

from transforms.rewrite.reshapes import Groups, collapse, expand_to
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import Shape, is_plain, ranked, shape_of, sizes_of, with_shape
from transforms.rewrite.tensors import Slice
from transforms.rewrite.view import Value
from transforms.syntax.types import product

Collapse = Callable[[Rewriter, Value, Shape, Groups], Value | None]
"""Takes an operand, the shape that it is to get, and the axes that make up each new one."""
Expand = Callable[[Rewriter, Value, Value, Groups], Value | None]
"""Takes a new result, the old init whose type it is to get, and the same groups."""


def collapse_by_reshape(
    rewriter: Rewriter, value: Value, shape: Shape, groups: Groups
) -> Value | None:
    return collapse(rewriter, value, groups) if is_plain(value.type) else None


def expand_by_reshape(
    rewriter: Rewriter, result: Value, init: Value, groups: Groups
) -> Value | None:
    return expand_to(rewriter, result, groups, init.type) if is_plain(init.type) else None


def collapse_by_slice(
    rewriter: Rewriter, value: Value, shape: Shape, groups: Groups
) -> Value | None:
    # No offset is within the bounds of an empty axis.
    if not is_plain(value.type) or 0 in shape:
        return None
    whole, type_ = Slice.whole(sizes_of(rewriter, value)), ranked(with_shape(value.type, shape))
    if type_.kind == "tensor":
        return whole.build(rewriter, "tensor.extract_slice", [value], str(type_))
    strides = [product(shape_of(value.type)[group[-1] + 1 :]) for group in groups]
    layout = f"strided<[{', '.join('?' if n is None else str(n) for n in strides)}]>"
    view = type_._replace(extras=(layout, *type_.extras))
    return whole.build(rewriter, "memref.subview", [value], str(view))


def expand_by_slice(rewriter: Rewriter, result: Value, init: Value, groups: Groups) -> Value | None:
    if not is_plain(init.type):
        return None
    whole = Slice.whole(sizes_of(rewriter, init))
    return whole.build(rewriter, "tensor.insert_slice", [result, init], init.type)
