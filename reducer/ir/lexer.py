"""Cuts generic form into the coarse tokens of the grammar in `parser`.

A token is as much of an operation as holds no region. One token per word would be seven times
slower, and would need to know every dialect's types and attributes.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from reducer.ir.preamble import Aliases, ResourceKey, read_resources
from reducer.ir.scope import Scope
from reducer.ir.text import (
    SPACE,
    STRING,
    SUFFIX,
    ParseError,
    end_of_group,
    end_of_type,
    on_one_line,
    skip_space,
    split_dictionary,
    split_function_type,
)
from reducer.ir.tree import Attributes, Block, Operation, Value

_HEAD = re.compile(
    rf"{SPACE}(?:(%[^=\"]*+)={SPACE})?({STRING}){SPACE}\(([^()]*+)\)(?:{SPACE}\[([^\]]*+)\])?"
)
_RESULT = re.compile(rf"(%{SUFFIX})(?:\s*+:\s*+(\d{{1,6}}))?")
_OPERAND = re.compile(rf"%{SUFFIX}(?:#\d++)?")
_LABEL = re.compile(rf"\^{SUFFIX}")
_ARGUMENT = re.compile(rf"{SPACE},?{SPACE}(%{SUFFIX}){SPACE}:{SPACE}")
_LOCATION = re.compile(rf"{SPACE}(loc)\s*+(?=\()")
_PUNCTUATION = {"(": "LPAR", ",": "COMMA", "{": "LBRACE", "}": "RBRACE"}
_LONGEST_REMEMBERED = 4000


class Head(NamedTuple):
    """An operation up to its regions."""

    match: re.Match[str]
    properties: Attributes


class Tail(NamedTuple):
    """An operation after its regions."""

    attributes: Attributes
    operand_types: list[str]
    result_types: list[str]
    location: str


class Reader:
    """Reads one file. `tokens` yields each token's kind, offset and content."""

    def __init__(self, text: str, inline_aliases: bool) -> None:
        self.text = text
        self.scope = Scope(text)
        self.aliases = Aliases(inline_aliases)
        self.resources: dict[ResourceKey, str] = {}
        # Most lines of a real program end like an earlier one.
        self._endings: dict[str, tuple[Attributes, Tail]] = {}

    def tokens(self) -> Iterator[tuple[str, int, object]]:
        text, offset = self.text, 0
        open_heads: list[Head] = []
        while True:
            if head := _HEAD.match(text, offset):
                properties, tail, offset = self._read_ending(head.end())
                if tail:
                    yield "OPERATION", head.start(2), self._build(head, properties, tail)
                else:
                    open_heads.append(Head(head, properties))
                    yield "HEAD", head.start(2), None
                continue
            start = skip_space(text, offset)
            mark, offset = text[start : start + 1], start + 1
            if not mark:
                return
            if mark == ")" and open_heads:
                tail, offset = self._read_tail(offset)
                yield "TAIL", start, self._build(*open_heads.pop(), tail)
            elif mark == "^":
                block, offset = self._read_label(start)
                yield "LABEL", start, block
            elif mark in "#!" and not open_heads:
                offset = self.aliases.read_definition(text, start)
            elif text.startswith("{-#", start) and not open_heads:
                resources, offset = read_resources(text, start)
                self.resources.update(resources)
            elif mark in _PUNCTUATION:
                yield _PUNCTUATION[mark], start, None
                if mark == "{":
                    self.scope.enter_region(start)
                elif mark == "}":
                    self.scope.leave_region()
            else:
                raise ParseError("expected an operation in generic form", text, start)

    def _read_ending(self, start: int) -> tuple[Attributes, Tail | None, int]:
        """Read the properties and, unless regions come first, the tail."""
        text = self.text
        line_end = text.find("\n", start, start + _LONGEST_REMEMBERED)
        ending = text[start:line_end] if line_end > 0 else ""
        known = self._endings.get(ending)
        if known and not _LOCATION.match(text, line_end):
            return *known, line_end
        offset = skip_space(text, start)
        properties: Attributes = {}
        if text.startswith("<", offset):
            end = end_of_group(text, offset)
            inner = skip_space(text, offset + 1)
            if text.startswith("{", inner):
                properties = self._read_dictionary(inner)[0]
            else:
                properties = {"": self._clean(inner, end - 1)}
            offset = skip_space(text, end)
        if text.startswith("(", offset):
            return properties, None, offset
        tail, end = self._read_tail(offset)
        if end == line_end:
            self._endings[ending] = properties, tail
        return properties, tail, end

    def _read_tail(self, start: int) -> tuple[Tail, int]:
        text = self.text
        offset = skip_space(text, start)
        attributes: Attributes = {}
        if text.startswith("{", offset):
            attributes, end = self._read_dictionary(offset)
            offset = skip_space(text, end)
        signature = skip_space(text, offset + 1)
        if not (text.startswith(":", offset) and text.startswith("(", signature)):
            raise ParseError("expected ':' and the operation's function type", text, offset)
        end = end_of_type(text, signature)
        try:
            operand_types, result_types = split_function_type(self._clean(signature, end))
        except ParseError as error:
            raise ParseError(error.cause, text, signature) from None
        if "" in operand_types or "" in result_types:
            raise ParseError("expected a type", text, signature)
        location, end = self._read_location(end)
        return Tail(attributes, operand_types, result_types, location), end

    def _read_dictionary(self, start: int) -> tuple[Attributes, int]:
        end = end_of_group(self.text, start)
        try:
            return split_dictionary(self._clean(start, end)), end
        except ParseError as error:
            raise ParseError(error.cause, self.text, start) from None

    def _read_location(self, start: int) -> tuple[str, int]:
        keyword = _LOCATION.match(self.text, start)
        if not keyword:
            return "", start
        end = end_of_group(self.text, keyword.end())
        return self._clean(keyword.start(1), end), end

    def _read_label(self, start: int) -> tuple[Block, int]:
        text = self.text
        label = _LABEL.match(text, start)
        if not label:
            raise ParseError("expected a block's name", text, start)
        offset = skip_space(text, label.end())
        arguments: list[Value] = []
        if text.startswith("(", offset):
            offset += 1
            while argument := _ARGUMENT.match(text, offset):
                end = end_of_type(text, argument.end())
                location, offset = self._read_location(end)
                type_ = self._clean(argument.end(), end)
                arguments.append(self.scope.define(argument[1], type_, argument.start(1), location))
            offset = skip_space(text, self._expect(")", skip_space(text, offset)))
        uid = self.scope.define_block(label[0], start)
        return Block(tuple(arguments), (), uid), self._expect(":", offset)

    def _expect(self, mark: str, offset: int) -> int:
        if not self.text.startswith(mark, offset):
            raise ParseError(f"expected '{mark}'", self.text, offset)
        return offset + 1

    def _clean(self, start: int, end: int) -> str:
        return self.aliases.expand(on_one_line(self.text[start:end]))

    def _build(self, head: re.Match[str], properties: Attributes, tail: Tail) -> Operation:
        result_list, name, operand_list, successor_list = head.groups()
        offset, scope = head.start(2), self.scope
        operand_names = _OPERAND.findall(on_one_line(operand_list))
        result_names = []
        for group, count in _RESULT.findall(result_list) if result_list else ():
            result_names.append(group)
            if count:
                result_names += [f"{group}#{index}" for index in range(1, int(count))]
        if len(operand_names) != len(tail.operand_types):
            raise ParseError("operands and their types differ in number", self.text, offset)
        if result_names and len(result_names) != len(tail.result_types):
            raise ParseError("results and their types differ in number", self.text, offset)
        offsets = [offset] * (len(operand_names) + len(result_names))
        operands = tuple(map(scope.use, operand_names, tail.operand_types, offsets))
        results = tuple(
            map(scope.define, result_names, tail.result_types, offsets)
            if result_names
            else map(Value, tail.result_types)
        )
        successors: tuple[int, ...] = ()
        if successor_list:
            successors = tuple(scope.use_block(to, offset) for to in _LABEL.findall(successor_list))
        return Operation(
            name[1:-1],
            results,
            operands,
            properties,
            tail.attributes,
            (),
            successors,
            tail.location,
        )
