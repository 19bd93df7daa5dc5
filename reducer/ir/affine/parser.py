"""Reads affine maps."""

import functools
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from reducer.ir.affine.expressions import BUILDERS, Constant, Dim, Expr, Symbol
from reducer.ir.affine.maps import AffineMap
from reducer.ir.grammar import parse
from reducer.ir.text import ParseError, split_list

T = TypeVar("T")


class MapReader:
    """Applies the precedence of operators to the tokens of `affine_map<...>`."""

    def __init__(self, text: str, tokens: Iterable[str]) -> None:
        self._text, self._tokens = text, ["", *reversed(list(tokens))]
        self._names: dict[str, Expr] = {}

    def read(self) -> AffineMap:
        """Return the map, or raise ParseError."""
        self._expect("affine_map", "<")
        dims = self._list("(", self._next, ")")
        symbols = self._list("[", self._next, "]") if self._tokens[-1] == "[" else []
        self._names.update({name: Dim(at) for at, name in enumerate(dims)})
        self._names.update({name: Symbol(at) for at, name in enumerate(symbols)})
        self._expect("->")
        results = self._list("(", self._sum, ")")
        self._expect(">", "")
        return AffineMap(len(dims), len(symbols), tuple(results))

    def _list(self, opener: str, read: Callable[[], T], closer: str) -> list[T]:
        self._expect(opener)
        items = [] if self._tokens[-1] == closer else [read()]
        while self._tokens[-1] == ",":
            self._next()
            items.append(read())
        self._expect(closer)
        return items

    def _sum(self) -> Expr:
        return self._chain(("+", "-"), self._product)

    def _product(self) -> Expr:
        return self._chain(("*", "floordiv", "ceildiv", "mod"), self._operand)

    def _chain(self, kinds: Sequence[str], read: Callable[[], Expr]) -> Expr:
        expr = read()
        while self._tokens[-1] in kinds:
            expr = BUILDERS[self._next()](expr, read())
        return expr

    def _operand(self) -> Expr:
        token = self._next()
        if token == "(":
            expr = self._sum()
            self._expect(")")
            return expr
        if token == "-":
            return -self._operand()
        if token.isdecimal() or token.startswith("0x"):
            return Constant(int(token, 10 if token.isdecimal() else 16))
        if token not in self._names:
            raise self._error()
        return self._names[token]

    def _next(self) -> str:
        if not self._tokens[-1]:
            raise self._error()
        return self._tokens.pop()

    def _expect(self, *tokens: str) -> None:
        if any(self._tokens.pop() != token for token in tokens):
            raise self._error()

    def _error(self) -> ParseError:
        return ParseError(f"invalid affine map '{self._text}'", self._text, 0)


@functools.lru_cache(maxsize=1 << 12)
def parse_map(text: str) -> AffineMap:
    """Read `affine_map<...>`, or raise ParseError."""
    tokens: list[str] = []
    for token in parse(text).tokens():
        # The grammar takes the minus of `d0 -1` for a sign.
        tokens += ["-", token[1:]] if token[0] == "-" and token[1:2].isdecimal() else [token]
    return MapReader(text, tokens).read()


@functools.lru_cache(maxsize=1 << 12)
def parse_maps(text: str) -> tuple[AffineMap, ...]:
    """Read `[affine_map<...>, ...]`, as in `indexing_maps`."""
    return tuple(map(parse_map, split_list(text[1:-1])))
