"""Finds and replaces the names and strings in a type, attribute or location."""

import enum
import functools
import itertools
import re
import string
from collections.abc import Callable, Container, Iterator, Mapping
from typing import NamedTuple

from reducer.ir.grammar import Brackets, Node, Term, Token, parse
from reducer.ir.types import BUILTIN_SHAPED

# Keys such as `llvm.target_triple` and `chip`, and attributes such as `#nvvm.target`.
# Plain words such as `target` and `backend` count only in a flag, where a dash comes before them.
_TARGET_KEY = re.compile(
    r"triple|data_?layout|dlti\.|[.-]targets?\b|-(?:backends?|capability|mattr)\b"
    r"|(?<![a-z])(?:m?(?:cpu|arch|abi|tune)|architecture|chip(?:set)?|features)(?![a-z])"
)
# In these types a bare word is a name, wherever it comes first after a bracket or comma.
_NAMING_TYPES = ("!fir.type", "!hw.enum")
_ELIDED = "__elided__"


class NameKind(enum.IntEnum):
    SYMBOL = enum.auto()
    TYPE = enum.auto()
    """The name of a type, or of a field or port in one."""
    RESOURCE = enum.auto()
    STRING = enum.auto()
    TARGET = enum.auto()
    """A string that describes the machine to compile for."""


class Name(NamedTuple):
    text: str
    """Without its quotes and `@`."""
    role: NameKind


def short_names(taken: Container[str]) -> Iterator[str]:
    """Yield a, b, ..., aa, ..., except those that are taken."""
    for length in itertools.count(1):
        names = map("".join, itertools.product(string.ascii_lowercase, repeat=length))
        yield from (name for name in names if name not in taken)


def describes_target(key: str) -> bool:
    """Say whether the name of an attribute, of its kind or of a flag is about the target."""
    return bool(_TARGET_KEY.search(key))


def names_in(text: str) -> tuple[Name, ...]:
    return _names_in(text) if _may_have_names(text) else ()


def renamed(text: str, new_names: Mapping[str, str]) -> str:
    """Replace names in every role alike, so that what matched before still matches."""
    if not any(name.text in new_names for name in names_in(text)):
        return text
    return _term(parse(text), NameKind.STRING, None, lambda name: new_names.get(name.text))


def _may_have_names(text: str) -> bool:
    return not text.startswith('dense<"0x') and any(
        map(text.__contains__, ('"', "@", "!", "resource<"))
    )


@functools.lru_cache(maxsize=1 << 12)
def _names_in(text: str) -> tuple[Name, ...]:
    found: dict[Name, None] = {}
    _term(parse(text), NameKind.STRING, None, found.setdefault)
    return tuple(found)


def _term(
    term: Term, role: NameKind, outer: Brackets | None, change: Callable[[Name], str | None]
) -> str:
    """Return a term with `change` applied to its names. A string here has this `role`."""
    is_entry = term.split("=") or (outer and outer.opener == "{" and len(term.parts) == 1)
    key = term.parts[0] if is_entry else None
    if key and describes_target(str(key)):
        role = NameKind.TARGET
    named, pieces = _named_part(term, role, outer), []
    for node in term.nodes:
        if isinstance(node, Brackets):
            head = (node is named and change(Name(node.head, NameKind.TYPE))) or node.head
            inner = _role_inside(node, role)
            body = ",".join([_term(one, inner, node, change) for one in node.terms])
            pieces.append(head + node.around(body)[len(node.head) :])
        elif node is named:
            name = Name(node.text.strip('"'), role)
            pieces.append((name.text != _ELIDED and change(name)) or node.text)
        elif node.kind == "SYMBOL":
            new = change(Name(node.text[1:].strip('"'), NameKind.SYMBOL))
            pieces.append(f"@{new}" if new else node.text)
        elif node.kind == "STRING" and node is not key:
            new = change(Name(node.text[1:-1], role))
            pieces.append(node.text if new is None else f'"{new}"')
        else:
            pieces.append(node.text)
    return "".join(pieces)


def _role_inside(group: Brackets, outer: NameKind) -> NameKind:
    if outer is NameKind.TARGET or (group.head.startswith("#") and describes_target(group.head)):
        return NameKind.TARGET
    if group.head == "dense_resource":
        return NameKind.RESOURCE
    if group.head.startswith("!"):
        return NameKind.TYPE
    return NameKind.STRING if group.head.startswith("#") or group.head in BUILTIN_SHAPED else outer


def _named_part(term: Term, role: NameKind, outer: Brackets | None) -> Node | None:
    """Return the part of a term that is a name and needs no quotes, if it has one."""
    parts = term.parts
    if not outer or not parts:
        return None
    if role is NameKind.RESOURCE or outer.head in _NAMING_TYPES:
        return parts[0]
    colon = next((at for at, part in enumerate(parts) if str(part) == ":"), 0)
    # A field is `a: i32`, `input a : i32` or `{a:i32}`. In `<readonly:i32>` it is a keyword.
    if role is not NameKind.TYPE or not colon or not (outer.opener == "{" or ": " in str(term)):
        return None
    field = parts[colon - 1]
    return field if isinstance(field, Token) and field.kind == "WORD" else None
