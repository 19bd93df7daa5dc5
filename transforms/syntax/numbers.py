"""Spells numbers as MLIR does, so that equal constants have equal text."""

import math
import re
import struct

# The `struct` code, the bits of the significand and the bits in all. bf16 is the top of an f32.
_FLOATS = {"f16": ("e", 11, 16), "bf16": ("f", 8, 16), "f32": ("f", 24, 32), "f64": ("d", 53, 64)}
_INTEGER_TYPE = re.compile(r"([su]?)i(\d{1,4})|index")
_INTEGER = re.compile(r"-?(?:0x[\da-fA-F]{1,2000}|\d{1,2000})")
_DECIMAL = re.compile(r"-?\d+\.\d*(?:[eE][+-]?\d+)?")
_BITS = re.compile(r"0x[\da-fA-F]+")


def spell_number(literal: str, type_: str) -> str:
    """Return the canonical literal, or raise ValueError if it is no value of the type."""
    if integer_type := _INTEGER_TYPE.fullmatch(type_):
        return _spell_integer(literal, type_, integer_type[1], int(integer_type[2] or 64))
    if type_ not in _FLOATS:
        return literal
    if _DECIMAL.fullmatch(literal):
        return _spell_float(_bits_of(float(literal), type_), type_)
    if _BITS.fullmatch(literal) and int(literal, 16).bit_length() <= _FLOATS[type_][2]:
        return _spell_float(int(literal, 16), type_)
    raise ValueError(f"'{literal}' is no floating point literal of type {type_}")


def fits_index(text: str) -> bool:
    """Say whether MLIR can read each number of an affine map, which folding may enlarge."""
    return all(int(digits) < 1 << 63 for digits in re.findall(r"\d{19,}", text))


def _spell_integer(literal: str, type_: str, signedness: str | None, width: int) -> str:
    if width == 1 and literal in ("true", "false"):
        return literal
    if not _INTEGER.fullmatch(literal):
        raise ValueError(f"'{literal}' is no integer literal")
    value, size = int(literal, 16 if "x" in literal else 10), 1 << width
    least = 0 if signedness == "u" else -(size >> 1)
    if not least <= value < (least + size if signedness else size):
        raise ValueError(f"integer constant out of range for {type_}")
    if type_ == "i1":
        return "true" if value else "false"
    return str(value if signedness or 2 * value < size or not width else value - size)


def _bits_of(value: float, type_: str) -> int:
    code = _FLOATS[type_][0]
    try:
        if type_ == "bf16":
            return int.from_bytes(struct.pack(">f", _nearest_bf16(value))[:2])
        return int.from_bytes(struct.pack(f">{code}", value))
    except OverflowError:
        return _bits_of(math.copysign(math.inf, value), type_)


def _nearest_bf16(value: float) -> float:
    """Round in one step: by way of f32, a number just beside a tie would become the tie."""
    step = 2.0 ** (max(math.frexp(value)[1], -125) - _FLOATS["bf16"][1])
    return round(value / step, 0) * step


def _spell_float(bits: int, type_: str) -> str:
    """Use six digits if they are exact, else all digits if they hold a point, else the bits."""
    code, significand, width = _FLOATS[type_]
    packed = bits.to_bytes(width // 8).ljust(struct.calcsize(code), b"\0")
    value: float = struct.unpack(f">{code}", packed)[0]
    if math.isfinite(value):
        sign = "-" if bits >> (width - 1) else ""
        digits, power = _digits(abs(value), 6)
        short = f"{sign}{digits[0]}.{digits[1:]:0<6}e{power:+03}"
        if _bits_of(float(short), type_) == bits:
            return short
        if full := _in_full(abs(value), 2 + significand * 59 // 196):
            return sign + full
    return f"0x{bits:0{width // 4}X}"


def _in_full(value: float, precision: int) -> str | None:
    digits, power = _digits(value, precision)
    zeros = power + 1 - len(digits)
    if power < -3 or zeros > 3 or power >= precision:
        return f"{digits[0]}.{digits[1:] or 0}E{power:+}"
    if power < 0:
        return f"0.{'0' * (-power - 1)}{digits}"
    return f"{digits[: power + 1]}.{digits[power + 1 :]}" if zeros < 0 else None


def _digits(value: float, precision: int) -> tuple[str, int]:
    """Return the leading digits and the first one's power of ten.

    LLVM cuts surplus digits off by an estimate before it rounds, so the last digit may differ
    from the nearest one.
    """
    if not value:
        return "0", 0
    whole, denominator = value.as_integer_ratio()
    places = denominator.bit_length() - 1
    whole *= 5**places
    power = len(str(whole)) - 1 - places
    surplus = max(whole.bit_length() - (precision * 196 + 58) // 59, 0) * 59 // 196
    digits = str(whole // 10**surplus)
    if len(digits) > precision:
        digits = str(int(digits[:precision]) + (digits[precision] >= "5"))
        power += len(digits) - precision
    return digits.rstrip("0"), power
