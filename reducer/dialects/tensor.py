"""Tensors, whose slices, reshapes and indices buffers share."""

from collections.abc import Sequence

from reducer.dialects.dialect import Dialect
from reducer.ir.tree import Operation, Value

SHAPE_ATTRIBUTES = (
    *("static_offsets", "static_sizes", "static_strides"),
    *("reassociation", "static_output_shape"),
)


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


DIALECT = Dialect(
    "tensor",
    isolated=(),
    variadic={"tensor.concat"},
    required={*SHAPE_ATTRIBUTES, "static_low", "static_high", "dim"},
    fixed_ranks={"tensor.expand_shape", "tensor.collapse_shape"},
    read_element=_read_element,
)
