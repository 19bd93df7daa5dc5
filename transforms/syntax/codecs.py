"""The kinds of property: how each stands in custom syntax, and how in generic form."""

import re
from collections.abc import Callable
from typing import NamedTuple

from reducer.ir.text import STRING, SYMBOL
from reducer.ir.types import integer_array, integers
from transforms.syntax.cursor import Cursor, token
from transforms.syntax.spelling import spell_string, symbol_reference

_STRING = token(STRING)
_SYMBOL = token(SYMBOL)
AFFINE_MAP = r"affine_map<[^<>]*->[^<>]*>"
_NUMBERS = r"\[(?:\d+(?:, \d+)*+)?\]"


class Codec(NamedTuple):
    generic: str
    """A regular expression for the whole attribute, as generic form has it."""
    read: Callable[[Cursor], str] = Cursor.attribute
    write: Callable[[str], str] = str
    openings: str = ""
    """What the custom spelling may start with, where that tells whether it is there."""

    def accepts(self, attribute: str) -> bool:
        return bool(re.fullmatch(self.generic, attribute, re.S))


def read_string(cursor: Cursor) -> str:
    offset = cursor.offset
    return _spelled(cursor, cursor.take(_STRING, "a string"), offset)


def read_symbol_name(cursor: Cursor) -> str:
    """Read `@name`, and return the name in quotes."""
    offset = cursor.offset
    name = cursor.take(_SYMBOL, "a symbol's name")[1:]
    return _spelled(cursor, name if name.startswith('"') else f'"{name}"', offset)


def _spelled(cursor: Cursor, quoted: str, offset: int) -> str:
    try:
        return spell_string(quoted)
    except ValueError as error:
        raise cursor.error(str(error), offset) from None


def _choice(cursor: Cursor, names: list[str]) -> int:
    offset = cursor.offset
    name = read_string(cursor)[1:-1] if cursor.at('"') else cursor.keyword()
    if name not in names:
        raise cursor.error(f"expected one of: {', '.join(names)}", offset)
    return names.index(name)


def _integer(type_: str) -> Codec:
    return Codec(
        rf"-?\d+ : {type_}",
        lambda cursor: f"{cursor.integer()} : {type_}",
        lambda attribute: attribute.partition(" ")[0],
    )


def _array(type_: str) -> Codec:
    return Codec(
        rf"array<{type_}(?:: -?\d+(?:, -?\d+)*+)?>",
        lambda cursor: integer_array(cursor.enclosed("[]", cursor.integer), type_),
        lambda attribute: str(integers(attribute)),
    )


def _numbered(type_: str, cases: str) -> Codec:
    """A keyword that generic form gives by its place in the list."""
    names = cases.split()
    return Codec(
        rf"(?:{'|'.join(map(str, range(len(names))))}) : {type_}",
        lambda cursor: f"{_choice(cursor, names)} : {type_}",
        lambda attribute: names[integers(attribute)[0]],
        cases,
    )


def _flags(prefix: str, cases: str, separator: str, everything: str = "") -> Codec:
    """`<a, b>`, which generic form gives after the attribute's name."""
    names = cases.split()
    allowed = [*names, "none", *everything.split()]

    flag = f"(?:{'|'.join(allowed)})"

    def read(cursor: Cursor) -> str:
        cursor.expect("<")
        chosen = cursor.separated(lambda: allowed[_choice(cursor, allowed)])
        cursor.expect(">")
        flags = [name for name in names if name in chosen or everything in chosen]
        spelled = everything if everything and flags == names else separator.join(flags)
        return f"{prefix}<{spelled or 'none'}>"

    return Codec(
        rf"{prefix}<{flag}(?:, ?{flag})*+>",
        read,
        lambda attribute: attribute.removeprefix(prefix),
    )


def _index_predicate(cases: str) -> Codec:
    names, prefix = cases.split(), "#index<cmp_predicate "
    return Codec(
        rf"{prefix}(?:{'|'.join(names)})>",
        lambda cursor: f"{prefix}{names[_choice(cursor, names)]}>",
        lambda attribute: attribute.removeprefix(prefix)[:-1],
    )


def _either(false: str, true: str) -> Codec:
    return Codec(
        "true|false",
        lambda cursor: "true" if _choice(cursor, [false, true]) else "false",
        lambda attribute: true if attribute == "true" else false,
    )


def _read_bare_map(cursor: Cursor) -> str:
    inputs = cursor.group("(") + (cursor.group("[") if cursor.at("[") else "")
    cursor.expect("->")
    return cursor.respelled(f"affine_map<{inputs} -> {cursor.group('(')}>")


_INTEGER_PREDICATES = "eq ne slt sle sgt sge ult ule ugt uge"

CODECS = {
    "": Codec(".*"),
    "unit": Codec("", lambda _cursor: ""),
    "bool": Codec("true|false"),
    "i32": _integer("i32"),
    "i64": _integer("i64"),
    "index": _integer("index"),
    "array": _array("i64"),
    "array32": _array("i32"),
    "groups": Codec(rf"\[(?:{_NUMBERS}(?:, {_NUMBERS})*+)?\]"),
    "list": Codec(r"\[.*\]"),
    "string": Codec(STRING, read_string, openings='"'),
    "name": Codec(STRING, read_symbol_name, symbol_reference, "@"),
    "symbol": Codec(SYMBOL, lambda cursor: symbol_reference(read_symbol_name(cursor))),
    "visibility": Codec('"(?:public|private|nested)"', read_string, openings='"'),
    "function": Codec(r"\(.*"),
    "map": Codec(AFFINE_MAP, Cursor.untyped_attribute),
    "bare_map": Codec(
        AFFINE_MAP, _read_bare_map, lambda text: text.removeprefix("affine_map<")[:-1]
    ),
    "access": _either("read", "write"),
    "cache": _either("instr", "data"),
    "maps": Codec(rf"\[(?:{AFFINE_MAP}(?:, {AFFINE_MAP})*+)?\]"),
    "iterators": Codec(r"\[(?:#linalg\.iterator_type<(?:parallel|reduction)>(?:, )?)*+\]"),
    "cast": Codec(r"#linalg\.type_fn<cast_(?:un)?signed>"),
    "elementwise": Codec(r"#linalg\.elementwise_kind<\w+>", Cursor.untyped_attribute),
    "set": Codec(r"affine_set<.*>", Cursor.untyped_attribute),
    "cmpi": _numbered("i64", _INTEGER_PREDICATES),
    "cmpf": _numbered("i64", "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true"),
    "index_cmp": _index_predicate(_INTEGER_PREDICATES),
    "rounding": _numbered("i32", "to_nearest_even downward upward toward_zero to_nearest_away"),
    "atomic": _numbered(
        "i64",
        "addf addi andi assign maximumf maxnumf maxs maxu minimumf minnumf mins minu "
        "mulf muli ori xori",
    ),
    "winograd": _numbered("i32", "F_2_3 F_4_3 F_2_5"),
    "fastmath": _flags("#arith.fastmath", "reassoc nnan ninf nsz arcp contract afn", ",", "fast"),
    "overflow": _flags("#arith.overflow", "nsw nuw", ", "),
}
