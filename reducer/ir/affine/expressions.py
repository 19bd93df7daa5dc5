"""Affine expressions, printed in MLIR's spelling.

Build expressions with `+`, `-`, `*`, `//`, `%` and `ceildiv`, which fold as MLIR's parser does.
"""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass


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
        build = BUILDERS[self.kind]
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


BUILDERS: dict[str, Callable[[Expr, Expr], Expr]] = {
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
                return _terms(BUILDERS[kind](*operands))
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
