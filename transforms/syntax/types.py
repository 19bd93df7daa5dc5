"""Questions that operation definitions ask about types."""

import functools
import math
import re
from collections.abc import Callable, Iterable

from reducer.ir.text import STRING, split_list
from transforms.syntax.builtin_text import shaped

DYNAMIC = -(1 << 63)
"""Stands in a static list for an entry that an operand gives."""

_UNRANKED = re.compile(r"(tensor|memref)<\*x(.+)>", re.S)
_TYPED_ATTRIBUTE = re.compile(
    rf'(?:[-\w.+]++|{STRING}|(?:dense|sparse)\w*+<(?:[^">]++|{STRING})*+>) : (.+)', re.S
)


@functools.lru_cache(maxsize=1 << 14)
def element_type(type_: str) -> str:
    """Return the elements of a tensor, memref or vector; any other type is its own."""
    if ranked := shaped(type_):
        return ranked.element
    unranked = _UNRANKED.fullmatch(type_)
    return split_list(unranked[2])[0] if unranked else type_


def with_element(type_: str, element: str) -> str:
    if ranked := shaped(type_):
        return str(ranked._replace(element=element))
    unranked = _UNRANKED.fullmatch(type_)
    return f"{unranked[1]}<*x{element}>" if unranked else element


def extents(type_: str) -> tuple[str, ...]:
    """Return a ranked type's extents; other types have none."""
    ranked = shaped(type_)
    return ranked.extents if ranked else ()


def product(sizes: Iterable[int | None]) -> int | None:
    """Multiply extents, of which None is a dynamic one."""
    listed = list(sizes)
    static = [size for size in listed if size is not None]
    return math.prod(static) if len(static) == len(listed) else None


def type_of_attribute(attribute: str) -> str | None:
    if attribute in ("true", "false"):
        return "i1"
    typed = _TYPED_ATTRIBUTE.fullmatch(attribute)
    return typed[1] if typed else None


def is_float(type_: str) -> bool:
    return bool(re.fullmatch(r"[bt]?f\d\w*", type_))


def bit_width(scalar: str) -> int:
    """Return the width of an integer or float, or 0 for any other type."""
    found = re.match(r"(?:[su]?i|[bt]?f)(\d{1,8})", scalar)
    return int(found[1]) if found else 0


def _elementwise(scalar: str) -> Callable[[str], object]:
    return lambda type_: (
        not type_.startswith("memref") and re.fullmatch(scalar, element_type(type_))
    )


def _ranked(*kinds: str) -> Callable[[str], object]:
    return lambda type_: type_.startswith(kinds) and shaped(type_)


CONSTRAINTS: dict[str, tuple[str, Callable[[str], object]]] = {
    "float": ("floating-point-like", _elementwise(r"[bt]?f\d\w*")),
    "int": ("signless-integer-like", _elementwise(r"i\d+|index")),
    "fixed": ("signless-fixed-width-integer-like", _elementwise(r"i\d+")),
    "bool": ("bool-like", _elementwise("i1")),
    "counter": ("signless integer or index", re.compile(r"i\d+|index").fullmatch),
    "complex": ("a complex type", re.compile("complex<").match),
    "function": ("a function type", re.compile(r"\(").match),
    "memref": ("a ranked memref", _ranked("memref")),
    "tensor": ("a ranked tensor", _ranked("tensor")),
    "ranked": ("a ranked tensor or memref", _ranked("tensor", "memref")),
    "any_memref": ("a memref", re.compile("memref<").match),
    "any_tensor": ("a tensor", re.compile("tensor<").match),
}
"""What a signature may ask of a type: how a diagnostic says it, and the test."""


def _complex_part(type_: str) -> str:
    return type_.removeprefix("complex<").removesuffix(">")


DERIVATIONS: dict[str, Callable[[str], str]] = {
    "": lambda type_: type_,
    "element": element_type,
    "bool": lambda type_: with_element(type_, "i1"),
    "part": _complex_part,
}
"""How a signature may derive one type from another."""
