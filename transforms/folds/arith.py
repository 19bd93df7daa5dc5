"""Folds scalar arithmetic. Division by zero and shifts beyond the width are left as they are."""

import math
import operator
from collections.abc import Callable
from typing import Any

from reducer.ir.types import integers
from transforms.rewrite.constants import (
    attribute_of,
    float_of,
    integer_of,
    integer_width,
    is_foldable_float,
    make_float,
    make_integer,
)
from transforms.rewrite.drivers import replaces, rewrites
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.traits import COMMUTATIVE, names
from transforms.rewrite.view import Op, Value


def _truncating_quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_SIGNED: dict[str, Callable[[int, int], int]] = {
    "arith.addi": operator.add,
    "arith.subi": operator.sub,
    "arith.muli": operator.mul,
    "arith.andi": operator.and_,
    "arith.ori": operator.or_,
    "arith.xori": operator.xor,
    "arith.maxsi": max,
    "arith.minsi": min,
    "arith.divsi": _truncating_quotient,
    "arith.remsi": lambda left, right: left - right * _truncating_quotient(left, right),
    "arith.floordivsi": operator.floordiv,
    "arith.ceildivsi": lambda left, right: -(-left // right),
    "arith.shli": operator.lshift,
    "arith.shrsi": operator.rshift,
}
_UNSIGNED: dict[str, Callable[[int, int], int]] = {
    "arith.maxui": max,
    "arith.minui": min,
    "arith.divui": operator.floordiv,
    "arith.remui": operator.mod,
    "arith.shrui": operator.rshift,
}
_FLOAT: dict[str, Callable[[float, float], float]] = {
    "arith.addf": operator.add,
    "arith.subf": operator.sub,
    "arith.mulf": operator.mul,
    "arith.divf": operator.truediv,
    "arith.maximumf": lambda *both: max(both, key=_signed_zero_order),
    "arith.minimumf": lambda *both: min(both, key=_signed_zero_order),
}
_SHIFTS = names("arith", "shli shrsi shrui")
_QUOTIENTS = names("arith", "divsi divui floordivsi ceildivsi")
_DIVISIONS = (*_QUOTIENTS, "arith.remsi", "arith.remui")
_NEUTRAL: dict[str, float] = {
    **dict.fromkeys((*names("arith", "addi subi ori xori"), *_SHIFTS), 0),
    **dict.fromkeys(("arith.muli", *_QUOTIENTS), 1),
    "arith.andi": -1,
    "arith.addf": -0.0,
    "arith.subf": 0.0,
    "arith.mulf": 1.0,
    "arith.divf": 1.0,
    "arith.maximumf": -math.inf,
    "arith.minimumf": math.inf,
}
_ABSORBING = {"arith.muli": 0, "arith.andi": 0, "arith.ori": -1}
_IDEMPOTENT = names("arith", "andi ori maxsi maxui minsi minui maximumf minimumf")
_Relation = Callable[[Any, Any], bool]
_ORDERS: tuple[_Relation, ...] = (operator.lt, operator.le, operator.gt, operator.ge)
# By the number of the predicate. The second run of integer orders is unsigned.
_CMPI: tuple[_Relation, ...] = (operator.eq, operator.ne, *_ORDERS, *_ORDERS)
_FIRST_UNSIGNED = 6
_CMPF_ORDERED: tuple[_Relation, ...] = (operator.eq, *_ORDERS[2:], *_ORDERS[:2], operator.ne)
_CMPF = {
    **dict(enumerate(_CMPF_ORDERED, start=1)),
    **dict(enumerate(_CMPF_ORDERED, start=8)),
}


def _signed_zero_order(number: float) -> tuple[float, float]:
    return number, math.copysign(1, number)


def _unsigned(number: int, type_: str) -> int:
    return number % (1 << integer_width(type_))


def _finite(value: Value) -> float | None:
    number = float_of(value)
    return number if number is not None and math.isfinite(number) else None


@rewrites(*COMMUTATIVE)
def put_constant_last(op: Op, rewriter: Rewriter) -> bool:
    left, right = op.operands
    if not attribute_of(left) or attribute_of(right):
        return False
    rewriter.update(op, (right, left))
    return True


@replaces(*_SIGNED, *_UNSIGNED)
def fold_integers(op: Op, rewriter: Rewriter) -> Value | None:
    (first, second), type_ = op.operands, op.result.type
    if first is second and op.name in ("arith.subi", "arith.xori") and integer_width(type_):
        return make_integer(rewriter, 0, type_)
    if (right := integer_of(second)) is None or (left := integer_of(first)) is None:
        return _identity(op, right)
    if op.name in _DIVISIONS and right == 0:
        return None
    if op.name in _SHIFTS and not 0 <= right < integer_width(type_):
        return None
    if op.name in _UNSIGNED:
        left, right = _unsigned(left, type_), _unsigned(right, type_)
    return make_integer(rewriter, (_SIGNED.get(op.name) or _UNSIGNED[op.name])(left, right), type_)


@replaces(*_FLOAT)
def fold_floats(op: Op, rewriter: Rewriter) -> Value | None:
    first, second = op.operands
    if (right := _finite(second)) is None or (left := _finite(first)) is None:
        return _identity(op, float_of(second))
    if op.name == "arith.divf" and right == 0:
        return None
    result = _FLOAT[op.name](left, right)
    return make_float(rewriter, result, first.type) if math.isfinite(result) else None


def _identity(op: Op, right: float | None) -> Value | None:
    first, second = op.operands
    if right is None:
        return first if first is second and op.name in _IDEMPOTENT else None
    if right == _ABSORBING.get(op.name):
        return second
    # As text, because 0.0 equals -0.0 and only one of them is neutral.
    return first if repr(right) == repr(_NEUTRAL.get(op.name)) else None


@replaces("arith.negf")
def fold_negation(op: Op, rewriter: Rewriter) -> Value | None:
    (source,) = op.operands
    if inner := source.made_by("arith.negf"):
        return inner.operands[0]
    number = _finite(source)
    return None if number is None else make_float(rewriter, -number, source.type)


@replaces("arith.cmpi")
def fold_integer_comparison(op: Op, rewriter: Rewriter) -> Value | None:
    first, second = op.operands
    left, right = (0, 0) if first is second else (integer_of(first), integer_of(second))
    if left is None or right is None or op.result.type != "i1":
        return None
    predicate = integers(op.get("predicate"))[0]
    if predicate >= _FIRST_UNSIGNED:
        left, right = _unsigned(left, first.type), _unsigned(right, first.type)
    return make_integer(rewriter, _CMPI[predicate](left, right), "i1")


@replaces("arith.cmpf")
def fold_float_comparison(op: Op, rewriter: Rewriter) -> Value | None:
    left, right = map(_finite, op.operands)
    relation = _CMPF.get(integers(op.get("predicate"))[0])
    if left is None or right is None or not relation:
        return None
    return make_integer(rewriter, relation(left, right), "i1")


@replaces("arith.select")
def fold_select(op: Op, rewriter: Rewriter) -> Value | None:
    condition, if_true, if_false = op.operands
    chosen = 1 if if_true is if_false else integer_of(condition)
    return None if chosen is None else if_true if chosen else if_false


@replaces(*names("arith", "index_cast index_castui extsi extui trunci sitofp uitofp"))
def fold_integer_cast(op: Op, rewriter: Rewriter) -> Value | None:
    (source,), type_ = op.operands, op.result.type
    if (number := integer_of(source)) is None:
        return None
    if "ui" in op.name:
        number = _unsigned(number, source.type)
    if integer_width(type_):
        return make_integer(rewriter, number, type_)
    # A number that a double does not hold would be rounded twice.
    exact = abs(number) <= 1 << 53 and is_foldable_float(type_)
    return make_float(rewriter, number, type_) if exact else None


@replaces("arith.extf", "arith.truncf")
def fold_float_cast(op: Op, rewriter: Rewriter) -> Value | None:
    number = _finite(op.operands[0])
    if number is None or not is_foldable_float(op.result.type) or op.has("roundingmode"):
        return None
    return make_float(rewriter, number, op.result.type)


FOLDS = (
    put_constant_last,
    fold_integers,
    fold_floats,
    fold_negation,
    fold_integer_comparison,
    fold_float_comparison,
    fold_select,
    fold_integer_cast,
    fold_float_cast,
)
