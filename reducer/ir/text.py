"""Finds where types and attributes end, and takes their text apart, in any dialect.

Angle brackets are matched only outside the other three kinds, because `>=` and `<=` stand
unbalanced inside the parentheses of an integer set.
"""

import re
from collections.abc import Iterable

from reducer.ir.tree import Attributes

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
COMMENT = r"//[^\n\r]*+"
# MLIR's lexer skips NUL, and its parser fuzzer ends every file with one.
SPACE = rf"(?:[\s\x00]++|{COMMENT})*+"
BARE_NAME = r"[A-Za-z_][\w$.]*+"
SUFFIX = r"[\w$.-]++"
"""What follows the `%`, `^`, `#` or `!` of a name."""
SYMBOL = rf"@(?:{STRING}|{BARE_NAME})"

_SPACE = re.compile(SPACE)
_BRACKET = re.compile(rf'(?:[^"/()\[\]{{}}]++|{STRING}|/(?!/))*+(.?)', re.DOTALL)
_ANGLE = re.compile(rf'(?:[^"/()\[\]{{}}<>-]++|{STRING}|->?|/(?!/))*+(.?)', re.DOTALL)
_BODY_MARK = re.compile(rf"{STRING}|->|([#!]{SUFFIX}<|<|>)")
_COMMA = re.compile(rf'(?:[^"()\[\]{{}}<,]++|{STRING})*+(.?)', re.DOTALL)
_TYPE_NAME = re.compile(r"(?:![\w$.-]++|[A-Za-z_]\w*+)([\s\x00]*+(?=<))?")
_ATTRIBUTE_ATOM = re.compile(
    rf"(?:{SYMBOL}(?:\s*+::\s*+)?)++|{STRING}|-?\s*+\d[\w.]*+(?:(?<=[eE])[+-]\d++)?"
    rf"|(?:[#!]{SUFFIX}|{BARE_NAME})(\s*+(?=<)|\s*+(?=\[)|(?=\()|(?<=loc)\s*+(?=\())?"
)
_ENTRY = re.compile(rf"({STRING}|{BARE_NAME})\s*+(?:=\s*+(?=\S)|$)")
_LINE_BREAK = re.compile(
    rf"({STRING})|([#!]{SUFFIX})(?=<)|[ \t\r]*+(?://|\n)(?:(?<=/)[^\n]*+)?{SPACE}"
)
_NUL = re.compile(rf"({STRING})|\x00")
_CLOSER = {"(": ")", "[": "]", "{": "}"}


class ParseError(ValueError):
    """Text that we cannot read, with the place where that showed."""

    def __init__(self, cause: str, text: str, offset: int) -> None:
        self.cause = cause
        self.line = text.count("\n", 0, offset) + 1
        self.column = offset - text.rfind("\n", 0, offset)
        super().__init__(f"{self.line}:{self.column}: error: {cause}")


def skip_space(text: str, start: int) -> int:
    """Return the first offset from `start` that is neither white space nor a comment."""
    return _always(_SPACE, text, start).end()


def end_of_group(text: str, start: int) -> int:
    """Return the offset after the bracket that closes the one at `start`."""
    if text[start] == "<":
        return _end_of_angles(text, start)
    awaited = [_CLOSER[text[start]]]
    offset = start + 1
    while awaited:
        found = _always(_BRACKET, text, offset)
        offset, mark = found.end(), found[1]
        if mark in _CLOSER:
            awaited.append(_CLOSER[mark])
        elif mark == "/":
            offset = _past_slashes(text, offset - 1)
        elif mark != awaited.pop():
            raise _unbalanced(text, start, found)
    return offset


def _end_of_angles(text: str, start: int) -> int:
    depth, offset = 1, start + 1
    while depth:
        found = _always(_ANGLE, text, offset)
        offset, mark = found.end(), found[1]
        if mark in _CLOSER:
            offset = end_of_group(text, offset - 1)
        elif mark in ("<", ">"):
            depth += 1 if mark == "<" else -1
        elif mark == "/":
            offset = _past_slashes(text, offset - 1)
        else:
            raise _unbalanced(text, start, found)
    return offset


def _past_slashes(text: str, start: int) -> int:
    return start + 2 if is_in_dialect_body(text, start) else skip_space(text, start)


def is_in_dialect_body(text: str, offset: int) -> bool:
    """Say whether a `#name<` or `!name<` on this line is still open.

    MLIR finds the end of such a body by its brackets alone: `//` and `>=` mean nothing there.
    """
    depth = 0
    for mark in _BODY_MARK.findall(text, text.rfind("\n", 0, offset) + 1, offset):
        if depth and mark:
            depth += -1 if mark == ">" else 1
        elif len(mark) > 1:
            depth = 1
    return depth > 0


def end_of_type(text: str, start: int) -> int:
    """Return the offset after the type at `start`."""
    if text.startswith("(", start):
        arrow = skip_space(text, end_of_group(text, start))
        if not text.startswith("->", arrow):
            raise ParseError("expected '->' in a function type", text, arrow)
        start = skip_space(text, arrow + 2)
        if text.startswith("(", start):
            return end_of_group(text, start)
    name = _TYPE_NAME.match(text, start)
    if not name:
        raise ParseError("expected a type", text, start)
    return name.end() if name[1] is None else end_of_group(text, name.end())


def end_of_attribute(text: str, start: int) -> int:
    """Return the offset after the attribute at `start`, with its `: type` if it has one."""
    if text.startswith("(", start):
        return end_of_type(text, start)
    if text.startswith(("[", "{"), start):
        return end_of_group(text, start)
    atom = _ATTRIBUTE_ATOM.match(text, start)
    if not atom:
        raise ParseError("expected an attribute", text, start)
    end = atom.end() if atom[1] is None else end_of_group(text, atom.end())
    if atom[0].rstrip() == "distinct" and text.startswith("<", body := skip_space(text, end)):
        end = end_of_group(text, body)
    colon = skip_space(text, end)
    return end_of_type(text, skip_space(text, colon + 1)) if text.startswith(":", colon) else end


def on_one_line(text: str) -> str:
    """Return the text without comments and line breaks.

    The body of a dialect's type or attribute stays as it is: to a tool that lacks the dialect,
    its spacing is part of its value.
    """
    if "\0" in text:
        text = _NUL.sub(lambda found: found[1] or " ", text)
    pieces, done = [], 0
    while "\n" in text and (found := _LINE_BREAK.search(text, done)):
        end = end_of_group(text, found.end()) if found[2] else found.end()
        pieces.append(text[done:end] if found[1] or found[2] else text[done : found.start()] + " ")
        done = end
    return "".join([*pieces, text[done:]])


def split_list(text: str) -> list[str]:
    """Split one line of text at the commas that no bracket or string encloses."""
    items, start, offset = [], 0, 0
    while True:
        found = _always(_COMMA, text, offset)
        offset, mark = found.end(), found[1]
        if mark in ("(", "[", "{", "<"):
            offset = end_of_group(text, offset - 1)
        elif mark in (",", ""):
            items.append(text[start : found.start(1)].strip())
            start = offset
            if not mark:
                return [] if items == [""] else items
        else:
            raise _unbalanced(text, start, found)


def split_dictionary(text: str) -> dict[str, str]:
    """Return the entries of `{name = attribute, unit}`."""
    entries = {}
    for item in split_list(text[1:-1]):
        entry = _ENTRY.match(item)
        if not entry:
            raise ParseError("expected an attribute's name and '='", text, text.find(item))
        entries[entry[1]] = item[entry.end() :]
    return entries


def join_dictionary(entries: Attributes) -> str:
    items = [f"{name} = {text}" if text else name for name, text in entries.items()]
    return f"{{{', '.join(items)}}}"


def split_function_type(text: str) -> tuple[list[str], list[str]]:
    """Return the input and result types of `(inputs) -> results`."""
    close = end_of_group(text, 0)
    results = text[close:].strip().removeprefix("->").strip()
    if results.startswith("("):
        return split_list(text[1 : close - 1]), split_list(results[1:-1])
    return split_list(text[1 : close - 1]), [results]


def join_function_type(inputs: Iterable[str], results: list[str]) -> str:
    if len(results) == 1 and results[0][0] != "(":
        return f"({', '.join(inputs)}) -> {results[0]}"
    return f"({', '.join(inputs)}) -> ({', '.join(results)})"


def _always(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str]:
    found = pattern.match(text, start)
    assert found, "these patterns also match nothing"
    return found


def _unbalanced(text: str, start: int, found: re.Match[str]) -> ParseError:
    if not found[1]:
        return ParseError(f"this '{text[start]}' is never closed", text, start)
    cause = "this string is never closed" if found[1] == '"' else f"unexpected '{found[1]}'"
    return ParseError(cause, text, found.start(1))
