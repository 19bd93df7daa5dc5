"""Reads and makes constants."""

import functools
import re
import struct

from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.view import Value
from transforms.syntax.builtin_text import shaped
from transforms.syntax.numbers import spell_number

_FLOAT_CODES = {"f16": ">e", "f32": ">f", "f64": ">d"}
_SPLAT = re.compile(r"dense<([-+\w.]+)> : ")


@functools.cache
def integer_width(type_: str) -> int:
    """Return the bits of an index or signless integer, or 0 for a type that is not folded."""
    return 64 if type_ == "index" else int(type_[1:]) if re.fullmatch(r"i\d{1,3}", type_) else 0


def is_foldable_float(type_: str) -> bool:
    """Say whether rounding a double's sum, product or quotient gives this type's own."""
    return type_ in _FLOAT_CODES


def attribute_of(value: Value) -> str:
    """Return the builtin attribute of a constant, or the empty text for any other value."""
    op = value.made_by("arith.constant", "index.constant")
    attribute = op.get("value") if op else ""
    return "" if attribute.startswith("#") else attribute


def integer_of(value: Value) -> int | None:
    """Return a scalar integer constant, read as signed."""
    attribute = attribute_of(value)
    if not attribute or not integer_width(value.type):
        return None
    literal = attribute.partition(" ")[0]
    return -(literal == "true") if literal in ("true", "false") else int(literal, 0)


def float_of(value: Value) -> float | None:
    attribute, code = attribute_of(value), _FLOAT_CODES.get(value.type)
    if not attribute or not code:
        return None
    literal = attribute.partition(" ")[0]
    if literal.startswith("0x"):
        packed = int(literal, 16).to_bytes(struct.calcsize(code))
    else:
        packed = struct.pack(code, float(literal))
    return float(struct.unpack(code, packed)[0])


def splat_literal(value: Value) -> str | None:
    """Return the number that every element of a constant has."""
    found = _SPLAT.match(attribute_of(value))
    return found[1] if found else None


def splat_element(rewriter: Rewriter, value: Value) -> Value | None:
    """Return the element of a splat as a scalar constant."""
    literal, type_ = splat_literal(value), shaped(value.type)
    if literal is None or type_ is None or type_.element.startswith(("si", "ui")):
        return None
    return _scalar(rewriter, literal, type_.element)


def make_integer(rewriter: Rewriter, number: int, type_: str = "index") -> Value:
    """Make a constant, wrapping the number around to fit."""
    wrapped = number % (1 << integer_width(type_))
    return _scalar(rewriter, spell_number(str(wrapped), type_), type_)


def make_float(rewriter: Rewriter, number: float, type_: str) -> Value:
    return _scalar(rewriter, spell_number(f"{number:.17e}", type_), type_)


def _scalar(rewriter: Rewriter, literal: str, type_: str) -> Value:
    return rewriter.constant(literal if type_ == "i1" else f"{literal} : {type_}", type_)
