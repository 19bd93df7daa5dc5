"""Affine expressions and maps, read from and printed in MLIR's spelling.

Build expressions with `+`, `-`, `*`, `//`, `%` and `ceildiv`, which fold as MLIR's parser does.
"""

import functools
import operator
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from reducer.ir.text import ParseError, split_list


class Expr:
    __slots__ = ()

    def __add__(self, other: "Expr | int") -> "Expr":
        return _add(self, _lift(other))

    def __mul__(self, other: "Expr | int") -> "Expr":
        return _multiply(self, _lift(other))

    def __neg__(self) -> "Expr":
        return self * -1

    def __sub__(self, other: "Expr | int") -> "Expr":
        return self + -_lift(other)

    def __floordiv__(self, other: "Expr | int") -> "Expr":
        return _divide("floordiv", self, _lift(other))

    def __mod__(self, other: "Expr | int") -> "Expr":
        return _modulo(self, _lift(other))

    def ceildiv(self, other: "Expr | int") -> "Expr":
        return _divide("ceildiv", self, _lift(other))

    def leaves(self) -> Iterator["Expr"]:
        yield self

    @property
    def used_dims(self) -> set[int]:
        return {leaf.position for leaf in self.leaves() if isinstance(leaf, Dim)}

    def substitute(self, replacements: Mapping["Expr", "Expr"]) -> "Expr":
        """Replace dimensions and symbols, all at once."""
        return replacements.get(self, self)

    def simplified(self) -> "Expr":
        """Multiply out and collect like terms."""
        return _sum_of(_terms(self))


@dataclass(frozen=True, slots=True)
class Dim(Expr):
    position: int

    def __str__(self) -> str:
        return f"d{self.position}"


@dataclass(frozen=True, slots=True)
class Symbol(Expr):
    position: int

    def __str__(self) -> str:
        return f"s{self.position}"


@dataclass(frozen=True, slots=True)
class Constant(Expr):
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Binary(Expr):
    kind: str
    """One of `+`, `*`, `floordiv`, `ceildiv` and `mod`."""
    left: Expr
    right: Expr

    def leaves(self) -> Iterator[Expr]:
        yield from self.left.leaves()
        yield from self.right.leaves()

    def substitute(self, replacements: Mapping[Expr, Expr]) -> Expr:
        build = _BUILDERS[self.kind]
        return build(self.left.substitute(replacements), self.right.substitute(replacements))

    def __str__(self) -> str:
        match self:
            case Binary("*", left, Constant(-1)):
                return f"-{_enclosed(left)}"
            case Binary("+", left, Constant(value)) if value < 0:
                return f"{left} - {-value}"
            case Binary("+", left, Binary("*", Binary("+") as term, Constant(-1))):
                return f"{left} - ({term})"
            case Binary("+", left, Binary("*", term, Constant(-1))):
                return f"{left} - {term}"
            case Binary("+", left, Binary("*", term, Constant(factor))) if factor < 0:
                return f"{left} - {_enclosed(term)} * {-factor}"
            case Binary("+", left, right):
                return f"{left} + {right}"
        return f"{_enclosed(self.left)} {self.kind} {_enclosed(self.right)}"


_BUILDERS: dict[str, Callable[[Expr, Expr], Expr]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "floordiv": operator.floordiv,
    "ceildiv": Expr.ceildiv,
    "mod": operator.mod,
}
_ONE = Constant(1)


def _enclosed(expr: Expr) -> str:
    return f"({expr})" if isinstance(expr, Binary) else str(expr)


def _lift(value: Expr | int) -> Expr:
    return Constant(value) if isinstance(value, int) else value


def _ordered(left: Expr, right: Expr) -> tuple[Expr, Expr]:
    """Put dimensions before symbols before constants, and lower positions first."""
    match left, right:
        case (Dim(first), Dim(second)) | (Symbol(first), Symbol(second)):
            swap = first > second
        case _:
            swap = isinstance(left, Constant) or (not left.used_dims and bool(right.used_dims))
    return (right, left) if swap else (left, right)


def _scaled(expr: Expr) -> tuple[Expr, int]:
    match expr:
        case Binary("*", term, Constant(factor)):
            return term, factor
    return expr, 1


def _is_multiple(expr: Expr, divisor: int) -> bool:
    return all(factor % divisor == 0 for factor in _terms(expr).values())


def _add(left: Expr, right: Expr) -> Expr:
    left, right = _ordered(left, right)
    match left, right:
        case Constant(first), Constant(second):
            return Constant(first + second)
        case _, Constant(0):
            return left
        case Binary("+", term, Constant(first)), Constant(second):
            return term + (first + second)
    (left_term, left_factor), (right_term, right_factor) = _scaled(left), _scaled(right)
    if left_term == right_term:
        return left_term * (left_factor + right_factor)
    match left, right:
        case (Binary("+", term, Constant(value)), other) | (
            other,
            Binary("+", term, Constant(value)),
        ):
            return (term + other if other is right else other + term) + value
    if right_factor < 0 and right_term == Binary("floordiv", left, Constant(-right_factor)):
        return left % -right_factor
    return Binary("+", left, right)


def _multiply(left: Expr, right: Expr) -> Expr:
    left, right = _ordered(left, right)
    match left, right:
        case Constant(first), Constant(second):
            return Constant(first * second)
        case _, Constant(1):
            return left
        case _, Constant(0):
            return right
        case Binary("*", term, Constant(first)), Constant(second):
            return term * (first * second)
        case Binary("*", term, Constant(factor)), _:
            return term * right * factor
    return Binary("*", left, right)


def _divide(kind: str, left: Expr, right: Expr) -> Expr:
    if isinstance(right, Constant) and (divisor := right.value):
        match left:
            case Constant(value):
                return Constant(value // divisor if kind == "floordiv" else -(-value // divisor))
            case _ if divisor == 1:
                return left
            case Binary("*", term, Constant(factor)) if factor % divisor == 0:
                return term * (factor // divisor)
            case Binary("+", first, second) if kind == "floordiv" and (
                _is_multiple(first, divisor) or _is_multiple(second, divisor)
            ):
                return first // divisor + second // divisor
    return Binary(kind, left, right)


def _modulo(left: Expr, right: Expr) -> Expr:
    if isinstance(right, Constant) and (divisor := right.value) > 0:
        match left:
            case Constant(value):
                return Constant(value % divisor)
            case _ if _is_multiple(left, divisor):
                return Constant(0)
            case Binary("+", first, second) if _is_multiple(first, divisor):
                return second % divisor
            case Binary("+", first, second) if _is_multiple(second, divisor):
                return first % divisor
            case Binary("mod", term, Constant(inner)) if inner > 0 and inner % divisor == 0:
                return term % divisor
    return Binary("mod", left, right)


def _terms(expr: Expr) -> dict[Expr, int]:
    """Return the factor of each term of the sum; the constant's term is 1."""
    match expr:
        case Constant(value):
            return {_ONE: value}
        case Binary("+", left, right):
            terms = _terms(left)
            for term, factor in _terms(right).items():
                terms[term] = terms.get(term, 0) + factor
            return terms
        case Binary("*", left, Constant(scale)):
            return {term: factor * scale for term, factor in _terms(left).items()}
        case Binary(kind, left, right):
            operands = left.simplified(), right.simplified()
            if operands != (left, right):
                return _terms(_BUILDERS[kind](*operands))
    return {expr: 1}


def _sum_of(terms: Mapping[Expr, int]) -> Expr:
    def rank(term: Expr) -> tuple[int, int]:
        if isinstance(term, Dim | Symbol):
            return isinstance(term, Symbol), term.position
        return 2, term == _ONE

    total: Expr = Constant(0)
    for term in sorted(terms, key=rank):
        total += term * terms[term]
    return total


class _MapFields(NamedTuple):
    dims: int
    symbols: int
    results: tuple[Expr, ...]


# A subclass, because a bare named tuple has no room for cached properties.
class AffineMap(_MapFields):
    """`(d0, d1)[s0] -> (results)`. `str` gives the whole `affine_map<...>`."""

    @staticmethod
    def projection(dims: int, positions: Iterable[int]) -> "AffineMap":
        """Return the map whose results are the dimensions at these positions."""
        return _projection(dims, tuple(positions))

    @staticmethod
    def identity(dims: int) -> "AffineMap":
        return AffineMap.projection(dims, range(dims))

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    @functools.cached_property
    def _text(self) -> str:
        dims = ", ".join([f"d{position}" for position in range(self.dims)])
        symbols = ", ".join([f"s{position}" for position in range(self.symbols)])
        results = ", ".join(map(str, self.results))
        return f"affine_map<({dims}){symbols and f'[{symbols}]'} -> ({results})>"

    @property
    def used_dims(self) -> set[int]:
        return {position for result in self.results for position in result.used_dims}

    @functools.cached_property
    def positions(self) -> Sequence[int]:
        """The position of each result that is a bare dimension."""
        return [result.position for result in self.results if isinstance(result, Dim)]

    @functools.cached_property
    def is_projected_permutation(self) -> bool:
        return not self.symbols and len(set(self.positions)) == len(self.results)

    @property
    def is_permutation(self) -> bool:
        return len(self.results) == self.dims and self.is_projected_permutation

    @property
    def is_identity(self) -> bool:
        return self == AffineMap.identity(self.dims)

    def substitute(
        self, replacements: Mapping[Expr, Expr], dims: int, symbols: int = 0
    ) -> "AffineMap":
        """Replace dimensions and symbols, giving a map with these numbers of them."""
        results = tuple([result.substitute(replacements) for result in self.results])
        return AffineMap(dims, symbols, results)

    def compose(self, inner: "AffineMap") -> "AffineMap":
        """Return the map that applies `inner`, then this. Our symbols come first."""
        shift: dict[Expr, Expr] = {
            Symbol(position): Symbol(self.symbols + position) for position in range(inner.symbols)
        }
        inputs: dict[Expr, Expr] = {
            Dim(position): result.substitute(shift) for position, result in enumerate(inner.results)
        }
        return self.substitute(inputs, inner.dims, self.symbols + inner.symbols)

    def inverse(self) -> "AffineMap | None":
        """Map results back to dimensions, or return None if a dimension is no bare result."""
        if len(set(self.positions)) < self.dims:
            return None
        places = [self.results.index(Dim(position)) for position in range(self.dims)]
        return AffineMap.projection(len(self.results), places)

    def simplified(self) -> "AffineMap":
        return self._replace(results=tuple(result.simplified() for result in self.results))

    def drop_dims(self, positions: Collection[int]) -> "AffineMap":
        """Fix these dimensions at zero and renumber the rest."""
        kept = [position for position in range(self.dims) if position not in positions]
        replacements: dict[Expr, Expr] = {Dim(position): Constant(0) for position in positions}
        replacements.update({Dim(old): Dim(new) for new, old in enumerate(kept)})
        return self.substitute(replacements, len(kept), self.symbols)

    def drop_results(self, positions: Collection[int]) -> "AffineMap":
        kept = [result for place, result in enumerate(self.results) if place not in positions]
        return self._replace(results=tuple(kept))


@functools.lru_cache(maxsize=1 << 12)
def _projection(dims: int, positions: tuple[int, ...]) -> AffineMap:
    return AffineMap(dims, 0, tuple(map(Dim, positions)))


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
            expr = _BUILDERS[self._tokens.pop()](expr, read())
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


def join_maps(maps: Iterable[AffineMap]) -> str:
    return f"[{', '.join(map(str, maps))}]"
