"""Shapes, and sizes that are either numbers or values."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from reducer.ir.affine import AffineMap, Constant, Expr, Symbol
from reducer.ir.types import Shaped, integer_array, integers
from transforms.rewrite.constants import integer_of, make_integer
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.view import Op, Value
from transforms.syntax.builtin_text import shaped
from transforms.syntax.types import DYNAMIC

Shape = tuple[int | None, ...]
"""None stands for a dynamic extent."""
Size = int | Value


def ranked(type_: str) -> Shaped:
    found = shaped(type_)
    assert found, f"{type_} has no rank"
    return found


@functools.lru_cache(maxsize=1 << 14)
def shape_of(type_: str) -> Shape:
    """Return a ranked tensor's or memref's extents; any other type has none."""
    found = shaped(type_)
    if not found or found.kind == "vector":
        return ()
    return tuple([None if extent == "?" else int(extent) for extent in found.extents])


def with_shape(type_: str, shape: Iterable[Size | None]) -> str:
    return _with_extents(type_, tuple([str(n) if isinstance(n, int) else "?" for n in shape]))


@functools.lru_cache(maxsize=1 << 14)
def _with_extents(type_: str, extents: tuple[str, ...]) -> str:
    return str(ranked(type_)._replace(extents=extents))


def has_encoding(type_: str) -> bool:
    found = shaped(type_)
    return bool(found and found.kind == "tensor" and found.extras)


def has_layout(type_: str) -> bool:
    """Say whether this is a memref whose layout is not the identity, which is never printed."""
    found = shaped(type_)
    extras = found.extras if found and found.kind == "memref" else ()
    return any(extra.startswith(("strided", "affine_map")) for extra in extras)


def is_plain(type_: str) -> bool:
    """Say whether the type stays meaningful with another shape."""
    return not has_encoding(type_) and not has_layout(type_)


def all_plain(*operations: Op) -> bool:
    return all(is_plain(value.type) for op in operations for value in (*op.operands, *op.results))


def read_sizes(static: str, values: Iterator[Value]) -> list[Size]:
    """Read an array whose dynamic entries take the next values."""
    return [next(values) if number == DYNAMIC else number for number in integers(static)]


def static_array(sizes: Iterable[Size]) -> str:
    return integer_array([size if isinstance(size, int) else DYNAMIC for size in sizes])


def dynamic(sizes: Iterable[Size]) -> list[Value]:
    return [size for size in sizes if isinstance(size, Value)]


def known(size: Size) -> Size:
    """Return the number that a constant holds, and any other size as it is."""
    number = integer_of(size) if isinstance(size, Value) else None
    return size if number is None else number


def as_value(rewriter: Rewriter, size: Size) -> Value:
    return make_integer(rewriter, size) if isinstance(size, int) else size


def fit_sizes(rewriter: Rewriter, sizes: Sequence[Size], type_: str) -> list[Size]:
    """Return the sizes as numbers exactly where the type's extents are static."""
    return [
        as_value(rewriter, size) if extent is None else extent
        for size, extent in zip(sizes, shape_of(type_), strict=True)
    ]


def size_of(rewriter: Rewriter, value: Value, axis: int) -> Size:
    extent = shape_of(value.type)[axis]
    if extent is not None:
        return extent
    name = f"{ranked(value.type).kind}.dim"
    return rewriter.value(name, (value, make_integer(rewriter, axis)), "index")


def sizes_of(rewriter: Rewriter, value: Value) -> list[Size]:
    return [size_of(rewriter, value, axis) for axis in range(len(shape_of(value.type)))]


def evaluate(rewriter: Rewriter, expr: Expr, inputs: Mapping[Expr, Size]) -> Size:
    """Compute an expression, with an `affine.apply` only where one is needed."""
    values = list(dict.fromkeys(dynamic(inputs[leaf] for leaf in expr.leaves() if leaf in inputs)))
    bound: dict[Expr, Expr] = {
        leaf: Constant(size) if isinstance(size, int) else Symbol(values.index(size))
        for leaf, size in inputs.items()
        if isinstance(size, int) or size in values
    }
    match expr.substitute(bound):
        case Constant(number):
            return number
        case Symbol(position):
            return values[position]
        case result:
            text = str(AffineMap(0, len(values), (result,)))
            return rewriter.value("affine.apply", values, "index", map=text)


def _combine(
    rewriter: Rewriter, operation: Callable[[Expr, Expr], Expr], sizes: Sequence[Size]
) -> Size:
    inputs: dict[Expr, Size] = {Symbol(place): size for place, size in enumerate(sizes)}
    return evaluate(rewriter, functools.reduce(operation, inputs), inputs)


def add(rewriter: Rewriter, *sizes: Size) -> Size:
    return _combine(rewriter, Expr.__add__, sizes)


def multiply(rewriter: Rewriter, *sizes: Size) -> Size:
    return _combine(rewriter, Expr.__mul__, sizes)


def ceil_divide(rewriter: Rewriter, size: Size, divisor: Size) -> Size:
    return _combine(rewriter, Expr.ceildiv, (size, divisor))
