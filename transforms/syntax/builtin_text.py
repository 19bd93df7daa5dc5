"""Takes shaped types and affine maps apart without lark, which would add half to start-up."""

import functools
import re

from reducer.ir.affine import AffineMap
from reducer.ir.affine.parser import MapReader
from reducer.ir.text import split_list
from reducer.ir.types import Shaped

_SHAPED = re.compile(
    r"(tensor|memref|vector)<((?:\s*(?:\d+|\?|\[\d+\])\s*x)*+)(?!\s*\*)(.+)>", re.DOTALL
)
_MAP_TOKEN = re.compile(r"0x[\da-fA-F]+|\d+|[\w$.]+|->|\S")


@functools.lru_cache(maxsize=1 << 14)
def shaped(type_: str) -> Shaped | None:
    """Take a ranked tensor, memref or vector apart; return None for any other."""
    found = _SHAPED.fullmatch(type_)
    parts = split_list(found[3]) if found else []
    if not found or not parts:
        return None
    extents = tuple(extent.strip() for extent in found[2].split("x")[:-1])
    return Shaped(found[1], extents, parts[0], tuple(parts[1:]))


@functools.lru_cache(maxsize=1 << 12)
def parse_map(text: str) -> AffineMap:
    """Read `affine_map<...>`, or raise ParseError."""
    return MapReader(text, _MAP_TOKEN.findall(text)).read()


@functools.lru_cache(maxsize=1 << 12)
def parse_maps(text: str) -> tuple[AffineMap, ...]:
    return tuple(map(parse_map, split_list(text[1:-1])))
