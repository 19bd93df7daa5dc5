"""Reads affine expressions and maps."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence

from reducer.ir.affine.expressions import BUILDERS, Constant, Dim, Expr, Symbol
from reducer.ir.affine.maps import AffineMap
from reducer.ir.text import ParseError, split_list

_MAP = re.compile(r"affine_map\s*<\s*\(([^()]*)\)\s*(?:\[([^\]]*)\])?\s*->\s*\((.*)\)\s*>", re.S)
_TOKEN = re.compile(r"0x[\da-fA-F]+|\d+|%[\w$.]+(?:#\d+)?|[\w$.]+|\S")


class _ExprReader:
    def __init__(self, text: str, names: Mapping[str, Expr]) -> None:
        self._text, self._names = text, names
        self._tokens = ["", *reversed(_TOKEN.findall(text))]

    def sum_before(self, closer: str) -> Expr:
        expr = self._chain(("+", "-"), self._product)
        if self._tokens.pop() != closer:
            raise self._error()
        return expr

    def _product(self) -> Expr:
        return self._chain(("*", "floordiv", "ceildiv", "mod"), self._operand)

    def _chain(self, kinds: Sequence[str], read: Callable[[], Expr]) -> Expr:
        expr = read()
        while self._tokens[-1] in kinds:
            expr = BUILDERS[self._tokens.pop()](expr, read())
        return expr

    def _operand(self) -> Expr:
        token = self._tokens.pop()
        if token == "(":
            return self.sum_before(")")
        if token == "-":
            return -self._operand()
        if token[:1].isdecimal():
            return Constant(int(token, 16 if token.startswith("0x") else 10))
        if token not in self._names:
            raise self._error()
        return self._names[token]

    def _error(self) -> ParseError:
        return ParseError(f"invalid affine expression '{self._text}'", self._text, 0)


def parse_expr(text: str, names: Mapping[str, Expr]) -> Expr:
    """Read one expression over these names (`i`, `%0`), or raise ParseError."""
    return _ExprReader(text, names).sum_before("")


@functools.lru_cache(maxsize=1 << 12)
def parse_map(text: str) -> AffineMap:
    """Read `affine_map<...>`, or raise ParseError."""
    found = _MAP.fullmatch(text)
    if not found:
        raise ParseError("expected an affine map", text, 0)
    dims, symbols = split_list(found[1]), split_list(found[2] or "")
    names: dict[str, Expr] = {name: Dim(position) for position, name in enumerate(dims)}
    names.update({name: Symbol(position) for position, name in enumerate(symbols)})
    results = tuple(parse_expr(result, names) for result in split_list(found[3]))
    return AffineMap(len(dims), len(symbols), results)


@functools.lru_cache(maxsize=1 << 12)
def parse_maps(text: str) -> tuple[AffineMap, ...]:
    """Read `[affine_map<...>, ...]`, as in `indexing_maps`."""
    return tuple(map(parse_map, split_list(text[1:-1])))
