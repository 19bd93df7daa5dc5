"""Buffers, and the globals that serve as their placeholders."""

from collections.abc import Mapping, Sequence

from reducer.dialects.arith import one
from reducer.dialects.dialect import Dialect
from reducer.dialects.tensor import SHAPE_ATTRIBUTES, indexed
from reducer.ir.tree import Operation, Value
from reducer.ir.types import shaped


def filled_global(name: str, buffer: Value) -> tuple[Operation, Operation] | None:
    """Return a global full of ones, and the operation that defines the buffer as that global."""
    shape = shaped(buffer.type)
    if not shape or shape.kind != "memref" or shape.extras:
        return None
    if not (contents := one(str(shape._replace(kind="tensor")))):
        return None
    attributes = {"initial_value": contents, "sym_name": f'"{name}"', "type": buffer.type}
    return (
        Operation("memref.global", attributes=attributes),
        Operation("memref.get_global", (buffer,), attributes={"name": f"@{name}"}),
    )


def frees_global(op: Operation, definer: Mapping[Value, Operation]) -> bool:
    source = definer.get(op.operands[0]) if op.name == "memref.dealloc" else None
    return source is not None and source.name == "memref.get_global"


def _read_element(source: Value, indices: Sequence[int], result: Value) -> list[Operation]:
    return (
        indexed("memref.load", source, indices, result) if source.type.startswith("memref") else []
    )


DIALECT = Dialect(
    "memref",
    isolated=(),
    variadic=(),
    required={*SHAPE_ATTRIBUTES, "name", "type", "kind", "permutation"},
    fixed_ranks={"memref.expand_shape", "memref.collapse_shape"},
    read_element=_read_element,
)
