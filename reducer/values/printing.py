"""Printing a value from inside a program, for runners that take no tensor as a result.

The functions called are those of MLIR's `libmlir_c_runner_utils`, and the C library's `fflush`.
"""

from collections.abc import Callable, Sequence

import numpy as np

from interestingness.numbers.arrays import Array
from reducer.ir.text import join_function_type
from reducer.ir.tree import Block, Operation, Value
from reducer.ir.types import shaped
from reducer.values.constants import ArrayType, array_type

_SIGNATURES = {
    "printF64": (["f64"], []),
    "printI64": (["i64"], []),
    "printComma": ([], []),
    "printNewline": ([], []),
    "fflush": (["i64"], ["i32"]),
}
_READERS = {"tensor": "tensor.extract", "memref": "memref.load"}


class Builder:
    """Collects operations, and returns the result of each."""

    def __init__(self) -> None:
        self.operations: list[Operation] = []

    def add(self, name: str, type_: str, *operands: Value, **attributes: str) -> Value:
        self.operations.append(Operation(name, (Value(type_),), operands, attributes=attributes))
        return self.operations[-1].results[0]

    def integer(self, number: int, type_: str) -> Value:
        return self.add("arith.constant", type_, value=f"{number} : {type_}")

    def call(self, name: str, *operands: Value) -> None:
        results = tuple(map(Value, _SIGNATURES[name][1]))
        call = Operation("func.call", results, operands, attributes={"callee": f"@{name}"})
        self.operations.append(call)


def declarations() -> dict[str, Operation]:
    return {
        name: Operation(
            "func.func",
            attributes={
                "function_type": join_function_type(*types),
                "sym_name": f'"{name}"',
                "sym_visibility": '"private"',
            },
            regions=((),),
        )
        for name, types in _SIGNATURES.items()
    }


def can_print(value: Value) -> bool:
    shape, type_ = shaped(value.type), array_type(value.type)
    is_readable = not shape or shape.kind in _READERS
    return bool(type_ and is_readable and not type_.element.startswith(("complex", "si", "ui")))


def printing(values: Sequence[Value], as_bits: bool) -> list[Operation]:
    """Return operations that print every element. Only their bits give floats exactly."""
    builder = Builder()
    # Scripts often drop the first line, where `printMemref` puts an address.
    builder.call("printNewline")
    for value in values:
        _for_each_element(builder, value, (), _print_bits if as_bits else _print_number)
    builder.call("printNewline")
    # The runner prints the function's result through another buffer.
    builder.call("fflush", builder.integer(0, "i64"))
    return builder.operations


def words_per_element(type_: ArrayType) -> int:
    """Bits are printed 32 at a time, which a reader keeps exact even among floats."""
    return 2 if type_.dtype.itemsize == 8 else 1


def from_bits(words: Array, type_: ArrayType) -> Array:
    narrowed = words.astype(np.uint32).astype(f"u{min(type_.dtype.itemsize, 4)}")
    return narrowed.view(type_.dtype).reshape(type_.shape)


def _for_each_element(
    builder: Builder,
    value: Value,
    indices: tuple[Value, ...],
    action: Callable[[Builder, Value], None],
) -> None:
    shape = shaped(value.type)
    if not shape:
        action(builder, value)
    elif len(indices) == len(shape.extents):
        action(builder, builder.add(_READERS[shape.kind], shape.element, value, *indices))
    else:
        bounds = [builder.integer(n, "index") for n in (0, int(shape.extents[len(indices)]), 1)]
        body, index = Builder(), Value("index")
        _for_each_element(body, value, (*indices, index), action)
        block = Block((index,), (*body.operations, Operation("scf.yield")))
        builder.operations.append(Operation("scf.for", (), tuple(bounds), regions=((block,),)))


def _print_number(builder: Builder, element: Value) -> None:
    if "f" not in element.type:
        extension = "arith.extui" if element.type == "i1" else "arith.extsi"
        builder.call("printI64", _as_i64(builder, element, extension))
    else:
        wide = element if element.type == "f64" else builder.add("arith.extf", "f64", element)
        builder.call("printF64", wide)
    builder.call("printComma")


def _print_bits(builder: Builder, element: Value) -> None:
    if "f" in element.type:
        element = builder.add("arith.bitcast", f"i{element.type.lstrip('bf')}", element)
    words = [bits := _as_i64(builder, element, "arith.extui")]
    if element.type in ("i64", "index"):
        low = builder.add("arith.andi", "i64", bits, builder.integer(2**32 - 1, "i64"))
        words = [low, builder.add("arith.shrui", "i64", bits, builder.integer(32, "i64"))]
    for word in words:
        builder.call("printI64", word)
        builder.call("printComma")


def _as_i64(builder: Builder, element: Value, extension: str) -> Value:
    name = "arith.index_cast" if element.type == "index" else extension
    return element if element.type == "i64" else builder.add(name, "i64", element)
