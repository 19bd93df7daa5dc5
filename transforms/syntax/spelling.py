"""Gives builtin types and attributes the spelling that `mlir-opt` prints.

Passes compare them as text. What other dialects define stays as it was written.
"""

import math
import re
from collections.abc import Mapping

from reducer.ir.text import (
    BARE_NAME,
    STRING,
    SYMBOL,
    end_of_attribute,
    end_of_group,
    end_of_type,
    join_dictionary,
    join_function_type,
    split_dictionary,
    split_function_type,
    split_list,
)
from transforms.syntax.builtin_text import parse_map, shaped
from transforms.syntax.numbers import fits_index, spell_number

_SCALAR = re.compile(r"[su]?i\d{1,8}|index|none|b?f16|t?f32|f64|f80|f128|f[468]E\dM\d\w*")
_SHAPED = re.compile(
    r"(tensor|memref|vector)\s*<((?:\s*(?:\d{1,19}|[?*]|\[\s*\d+\s*\])\s*x)*+)(.+)>", re.S
)
_CONTAINER = re.compile(r"(complex|tuple)\s*<(.*)>", re.S)
_TYPE_START = re.compile(rf"[(!]|(?:{_SCALAR.pattern}|tensor|memref|vector|complex|tuple)\b")
_NUMBER = re.compile(r"(-?\s*\d[\w.+-]*)\s*(?::\s*(.+))?")
_ALIAS = re.compile(r"[#!][\w$-]+")
_KEPT_AS_WRITTEN = {"affine_set", "dense_resource", "distinct", "false", "loc", "true", "unit"}
_ELEMENT = re.compile(r"[^\s,\[\]()]+")
_NEEDLESS_SPACE = re.compile(r"(?<![\w.\s])\s+|\s++(?![\w-])")
_WHOLE_ELEMENT = re.compile(rf"\([^()]*\)|{_ELEMENT.pattern}")
_OUTER_COMMA = re.compile(r"(\([^()]*\))|,")
_STRIDE = r"(?:-?\d+|\?)"
_STRIDED = re.compile(rf"\[(?:{_STRIDE}(?:, {_STRIDE})*+)?\](?:, offset: {_STRIDE})?")
_STRING = re.compile(STRING)
_ESCAPE = re.compile(r"\\[\da-fA-F]{2}|\\.|[^ -~]")
_NAMED_ESCAPES = {'\\"': b'"', "\\\\": b"\\", "\\n": b"\n", "\\t": b"\t"}
_QUOTED_NAME = re.compile(rf'"({BARE_NAME})"', re.ASCII)
# Beyond these, spelling would cost more than reading does, and the text stays as written.
_LONGEST_RESPELLED = 4000
_DEEPEST_RESPELLED = 32
# Folding a sum takes time quadratic in its terms.
_LONGEST_MAP = 20_000


class Speller:
    """Each method takes text without comments, and raises ValueError if that is malformed."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self._aliases = aliases
        self._function_types: dict[str, str] = {}

    def type(self, text: str, depth: int = 0) -> str:
        if _SCALAR.fullmatch(text) or depth > _DEEPEST_RESPELLED:
            return text
        if end_of_type(text, 0) != len(text):
            raise ValueError(f"invalid type '{text}'")
        if self._aliases.get(text, "").startswith("("):
            return self._function_alias(text, depth)
        if text.startswith("!"):
            return self._defined(text)
        if text.startswith("("):
            inputs, results = split_function_type(text)
            return join_function_type(self._types(inputs, depth), self._types(results, depth))
        if container := _CONTAINER.fullmatch(text):
            return f"{container[1]}<{', '.join(self._types(split_list(container[2]), depth))}>"
        found = _SHAPED.fullmatch(text)
        if not found or not found[3].strip():
            raise ValueError(f"unknown type '{text}'")
        element, *extras = split_list(found[3])
        extras = [self.attribute(extra, depth + 1) for extra in extras]
        if found[1] == "memref":
            if extras and _layout_rank(extras[0]) not in (None, found[2].count("x")):
                raise ValueError(f"the layout of '{text}' is for another rank")
            extras = [extra.removesuffix(" : i64") for extra in extras if not _is_implied(extra)]
        body = "".join(found[2].split()) + self.type(element, depth + 1)
        return f"{found[1]}<{', '.join((body, *extras))}>"

    def attribute(self, text: str, depth: int = 0) -> str:
        if depth > _DEEPEST_RESPELLED:
            return text
        if text.startswith("["):
            items = [self.attribute(item, depth + 1) for item in _items(text)]
            return f"[{', '.join(map(_without_default_type, items))}]"
        if text.startswith("{"):
            return join_dictionary(self.dictionary(text, depth + 1))
        if _TYPE_START.match(text):
            return self.type(text, depth + 1)
        if number := _NUMBER.fullmatch(text):
            type_ = self.type(number[2] or ("f64" if "." in number[1] else "i64"))
            literal = spell_number(number[1].replace(" ", ""), type_)
            return literal if type_ == "i1" else f"{literal} : {type_}"
        if text.startswith(("dense", "sparse")) and "<" in text:
            return self._elements(text, depth)
        if end_of_attribute(text, 0) != len(text):
            raise ValueError(f"invalid attribute '{text}'")
        return self._defined(text) if text.startswith("#") else _keyword_attribute(text)

    def dictionary(self, text: str, depth: int = 0) -> dict[str, str]:
        _require_one_group(text)
        entries = {
            _QUOTED_NAME.sub(r"\1", name): self.attribute(value or "unit", depth)
            for name, value in split_dictionary(text).items()
        }
        return {
            name: "" if entries[name] == "unit" else entries[name]
            for name in sorted(entries, key=lambda name: name.strip('"'))
        }

    def _types(self, texts: list[str], depth: int) -> list[str]:
        return [self.type(text, depth + 1) for text in texts]

    def _function_alias(self, name: str, depth: int) -> str:
        """These are not inlined as text, because they need parentheses in some places."""
        if name not in self._function_types:
            spelled = self.type(self._aliases[name], depth + 1)
            self._function_types[name] = spelled if len(spelled) <= _LONGEST_RESPELLED else name
        return self._function_types[name]

    def _defined(self, text: str) -> str:
        if _ALIAS.fullmatch(text) and text not in self._aliases:
            raise ValueError(f"undefined symbol alias id '{text[1:]}'")
        return text

    def _elements(self, text: str, depth: int) -> str:
        opening = text.index("<")
        end = end_of_group(text, opening)
        keyword, tail = text[:opening].strip(), text[end:].lstrip()
        if not tail.startswith(":"):
            raise ValueError(f"expected ':' and a type after '{keyword}<...>'")
        type_ = self.type(tail[1:].lstrip(), depth + 1)
        body = text[opening + 1 : end - 1]
        if keyword == "dense":
            body = _dense_body(body, type_)
        return f"{keyword}<{body}> : {type_}"


def spell_string(quoted: str) -> str:
    return _ESCAPE.sub(lambda found: _escaped(_bytes_of(found[0])), quoted)


def quote(text: str) -> str:
    return f'"{_escaped(text.encode(errors="surrogateescape"))}"'


def _bytes_of(written: str) -> bytes:
    if len(written) == 3:
        return bytes.fromhex(written[1:])
    if len(written) == 2 and written not in _NAMED_ESCAPES:
        raise ValueError(f"unknown escape '{written}' in a string")
    return _NAMED_ESCAPES.get(written) or written.encode()


def _escaped(data: bytes) -> str:
    return "".join(
        chr(byte) if 32 <= byte < 127 and chr(byte) != '"' else f"\\{byte:02X}"
        for byte in data.replace(b"\\", b"\\\\")
    )


def symbol_reference(quoted: str) -> str:
    """Return the `@name` that refers to the symbol whose `sym_name` is this string."""
    return f"@{quoted[1:-1] if _QUOTED_NAME.fullmatch(quoted) else quoted}"


def _keyword_attribute(text: str) -> str:
    if text.startswith(('"', "@")):
        spelled = _STRING.sub(lambda string: spell_string(string[0]), text)
        if spelled.startswith("@"):
            symbols = [it[1:] for it in re.findall(SYMBOL, spelled)]
            return "::".join(symbol_reference(it) if '"' in it else f"@{it}" for it in symbols)
        return spelled
    keyword = text[: len(text) - len(text.lstrip("abcdefghijklmnopqrstuvwxyz_"))]
    body = text[len(keyword) :].strip()[1:-1]
    if keyword == "affine_map":
        if len(text) > _LONGEST_MAP:
            raise ValueError(f"an affine map may have {_LONGEST_MAP} characters at most")
        if not fits_index(spelled := str(parse_map(text))):
            raise ValueError("a constant of this affine map is too large for an index")
        return spelled
    if keyword == "strided":
        spaced = "".join(body.split()).replace(",", ", ").replace(":", ": ")
        if not _STRIDED.fullmatch(spaced):
            raise ValueError(f"invalid layout '{text}'")
        return f"strided<{spaced.removesuffix(', offset: 0')}>"
    if keyword == "array":
        element, _, listed = (part.strip() for part in body.partition(":"))
        numbers = ", ".join([spell_number(item, element) for item in split_list(listed)])
        return f"array<{element}{numbers and ': '}{numbers}>"
    if keyword in _KEPT_AS_WRITTEN:
        return text
    raise ValueError(f"unknown attribute '{text}'")


def _dense_body(body: str, type_: str) -> str:
    ranked = shaped(type_)
    if not ranked or "?" in ranked.extents:
        raise ValueError("elements need a type of static shape")
    if len(body) > _LONGEST_RESPELLED or '"' in body:
        return body
    scalar = ranked.element.removeprefix("complex<").rstrip(">")
    body = _ELEMENT.sub(lambda it: spell_number(it[0], scalar), _NEEDLESS_SPACE.sub("", body))
    elements = _WHOLE_ELEMENT.findall(body)
    extents = [int(extent.strip("[]")) for extent in ranked.extents]
    if 0 not in extents and _WHOLE_ELEMENT.sub("_", body) not in (
        "_",
        _nest(extents, len(elements)),
    ):
        raise ValueError(f"the elements do not have the shape of '{type_}'")
    return (
        elements[0] if len(set(elements)) == 1 else _OUTER_COMMA.sub(lambda it: it[1] or ", ", body)
    )


def _nest(extents: list[int], count: int) -> str | None:
    """Return the brackets and commas around `_` for each element, if there are this many."""
    if math.prod(extents) != count:
        return None
    pattern = "_"
    for extent in reversed(extents):
        pattern = f"[{','.join([pattern] * extent)}]"
    return pattern


def _items(array: str) -> list[str]:
    _require_one_group(array)
    return split_list(array[1:-1])


def _require_one_group(text: str) -> None:
    if end_of_group(text, 0) != len(text):
        raise ValueError(f"invalid attribute '{text}'")


def _without_default_type(item: str) -> str:
    number = _NUMBER.fullmatch(item)
    return number[1] if number and number[2] == ("f64" if "." in number[1] else "i64") else item


def _layout_rank(extra: str) -> int | None:
    if extra.startswith("strided"):
        return len(split_list(extra[len("strided<[") : extra.index("]")]))
    return parse_map(extra).dims if extra.startswith("affine_map") else None


def _is_implied(extra: str) -> bool:
    """Whether a memref's layout or memory space is the default one."""
    return extra.startswith("0 : ") or (
        extra.startswith("affine_map") and parse_map(extra)._replace(symbols=0).is_identity
    )
