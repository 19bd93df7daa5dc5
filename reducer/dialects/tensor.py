"""Tensors, whose slices, reshapes and indices buffers share."""

from collections.abc import Iterator, Sequence

from reducer.dialects.dialect import Dialect
from reducer.dialects.relations import Relation, extents_of, reshaping, window
from reducer.ir.tree import Operation, Value
from reducer.ir.types import integer_array, integers

SHAPE_ATTRIBUTES = (
    *("static_offsets", "static_sizes", "static_strides"),
    *("reassociation", "static_output_shape"),
)
_PADDING = ("static_low", "static_high")
_RESHAPES = ("tensor.expand_shape", "tensor.collapse_shape")


def indexed(name: str, source: Value, indices: Sequence[int], result: Value) -> list[Operation]:
    """Return constants for the indices, then the operation that reads the source at them."""
    values = {index: Value("index") for index in indices}
    constants = [
        Operation("arith.constant", (value,), attributes={"value": f"{index} : index"})
        for index, value in values.items()
    ]
    return [*constants, Operation(name, (result,), (source, *(values[at] for at in indices)))]


def _read_element(source: Value, indices: Sequence[int], result: Value) -> list[Operation]:
    is_tensor = source.type.startswith("tensor")
    return indexed("tensor.extract", source, indices, result) if is_tensor else []


def _relations(op: Operation) -> Iterator[Relation]:
    if op.name in _RESHAPES:
        yield from reshaping(op)
    if op.name == "tensor.pad" and len(op.operands) == 1:
        low, high = (integers(op.get(name) or "") for name in _PADDING)
        extents = extents_of(op.operands[0]), extents_of(op.results[0])
        for source, result, before, after in zip(*extents, low, high, strict=False):
            yield window(source, 1, result, 1, 1, before + after)


def _without_padding(op: Operation) -> dict[str, str]:
    padding = {name: integers(op.get(name) or "") for name in _PADDING}
    return {name: integer_array([0] * len(one)) for name, one in padding.items() if any(one)}


DIALECT = Dialect(
    "tensor",
    isolated=(),
    variadic={"tensor.concat"},
    required={*SHAPE_ATTRIBUTES, *_PADDING, "dim"},
    fixed_ranks=_RESHAPES,
    relations=_relations,
    without_padding=_without_padding,
    read_element=_read_element,
)
