"""Arrays as constants in the IR, and back."""

import math
import re
from typing import NamedTuple

import numpy as np

from interestingness.numbers.arrays import Array, is_bfloat16, numpy_type, widened
from reducer.ir.tree import Module
from reducer.ir.types import shaped

_LONGEST_LIST = 64
_ELEMENT = re.compile(r"[^\s\[\](),]+")
_DENSE = re.compile(r"dense(_resource)?<(.*)> : (tensor<.*>|vector<.*>)", re.DOTALL)
_ALIGNMENT_BYTES = 4


class ArrayType(NamedTuple):
    shape: tuple[int, ...]
    element: str
    dtype: np.dtype[np.generic]

    @property
    def size(self) -> int:
        return math.prod(self.shape)


def array_type(type_: str) -> ArrayType | None:
    """Describe a scalar or a plain static shape; None for a type that NumPy cannot hold."""
    shape = shaped(type_)
    element, extents = (shape.element, shape.extents) if shape else (type_, ())
    dtype = numpy_type(element)
    if dtype is None or (shape and shape.extras) or not all(n.isdecimal() for n in extents):
        return None
    return ArrayType(tuple(map(int, extents)), element, dtype)


@np.errstate(all="ignore")
def converted(numbers: Array, type_: ArrayType) -> Array:
    """Give numbers a type and its shape. A complex number is two of them."""
    if type_.element == "bf16":
        bits = numbers.astype(np.float32).reshape(-1).view(np.uint32)
        numbers = ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.uint16).view(type_.dtype)
    elif type_.dtype.kind == "c" and numbers.dtype.kind != "c":
        numbers = numbers.astype(f"f{type_.dtype.itemsize // 2}").view(type_.dtype)
    return numbers.astype(type_.dtype).reshape(type_.shape)


def is_splat(array: Array) -> bool:
    """A splat that `array_of` read takes no memory, however large it is, so do not copy it."""
    return not any(array.strides) or array.tobytes() == array.reshape(-1)[:1].tobytes() * array.size


def attribute(array: Array, type_: str) -> str:
    """Spell an array as `1.5 : f32` or `dense<...> : tensor<...>`."""
    if not shaped(type_):
        return _literal(array) + (f" : {type_}" * (type_ != "i1"))
    if array.size and is_splat(array):
        elements = _literal(array.reshape(-1)[:1])
    elif array.size > _LONGEST_LIST and array.dtype != bool:
        elements = f'"0x{array.tobytes().hex().upper()}"'
    else:
        elements = _nested(array) if array.size else ""
    return f"dense<{elements}> : {type_}"


def array_of(text: str, module: Module) -> Array | None:
    """Read `dense<...>` or `dense_resource<...>`; None for any other attribute."""
    found = _DENSE.fullmatch(text)
    if not found or not (type_ := array_type(found[3])):
        return None
    elements, skipped = found[2], 0
    if found[1]:
        elements = module.resources.get(("dialect_resources", "builtin", elements), "")
        skipped = _ALIGNMENT_BYTES
    try:
        if elements.startswith('"0x') and type_.element == "i1" and not skipped:
            packed = np.frombuffer(bytes.fromhex(elements[3:-1]), np.uint8)
            flat = np.unpackbits(packed, count=type_.size, bitorder="little").view(bool)
        elif elements.startswith('"0x'):
            flat = np.frombuffer(bytes.fromhex(elements[3:-1])[skipped:], type_.dtype)
        else:
            part = array_type(type_.element.removeprefix("complex<").rstrip(">")) or type_
            parts = [_element(word, part) for word in _ELEMENT.findall(elements)]
            flat = np.concatenate(parts).view(type_.dtype)
        return (
            np.broadcast_to(flat[0], type_.shape) if flat.size == 1 else flat.reshape(type_.shape)
        )
    except (ValueError, OverflowError):
        return None


def _element(word: str, type_: ArrayType) -> Array:
    if word.startswith("0x"):
        return np.frombuffer(int(word, 16).to_bytes(type_.dtype.itemsize, "little"), type_.dtype)
    number = word == "true" if word.isalpha() else float(word) if "." in word else int(word)
    return converted(np.array([number]), type_._replace(shape=(1,)))


def _nested(array: Array) -> str:
    if not array.ndim:
        return _literal(array)
    return f"[{', '.join(_nested(array[index, ...]) for index in range(len(array)))}]"


def _literal(element: Array) -> str:
    element = element.reshape(1)
    if element.dtype.kind == "c":
        return f"({_literal(element.real)},{_literal(element.imag)})"
    if element.dtype.kind != "f" and not is_bfloat16(element):
        return str(element[0]).lower()
    if not np.isfinite(number := widened(element)[0]):
        return f"0x{element.tobytes()[::-1].hex().upper()}"
    return np.format_float_scientific(number, trim="0")
