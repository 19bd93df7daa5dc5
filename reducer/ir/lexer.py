"""Cuts generic form into the coarse tokens of the grammar in `parser`.

A token is as much of the text as holds no region. One token per word would be many times
slower, and would need to know every dialect's types and attributes.
"""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from reducer.ir.preamble import Aliases, ResourceKey, read_resources
from reducer.ir.scope import Scope
from reducer.ir.text import (
    COMMENT,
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

T = TypeVar("T")

_HEAD = re.compile(
    rf'{SPACE}(?:(%(?:[^="/]++|{COMMENT})*+)={SPACE})?({STRING}){SPACE}'
    rf"\(((?:[^()/]++|{COMMENT})*+)\)(?:{SPACE}\[((?:[^\]/]++|{COMMENT})*+)\])?"
)
_COMMENT = re.compile(COMMENT)
_GROUP = re.compile(r"(.*):(\d{1,6})")
_LABEL = re.compile(rf"\^{SUFFIX}")
_ARGUMENT = re.compile(rf"{SPACE},?{SPACE}(%{SUFFIX}){SPACE}:{SPACE}(\w++(?=[,)]))?")
_LOCATION = re.compile(rf"{SPACE}(loc){SPACE}(?=\()")
_LONGEST_REMEMBERED = 4000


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
        self._endings: dict[tuple[str, str], Any] = {}

    def tokens(self) -> Iterator[tuple[str, int, object]]:
        text, offset = self.text, 0
        open_heads: list[tuple[re.Match[str], Attributes]] = []
        while True:
            run, start = [], offset
            while head := _HEAD.match(text, offset):
                (properties, tail), offset = self._remembering(self._read_ending, head.end())
                if not tail:
                    break
                run.append(self._build(head, properties, tail))
            if run:
                yield "OPERATIONS", start, run
            if head:
                open_heads.append((head, properties))
                self.scope.enter_region(offset)
                yield "HEAD", head.start(2), None
                continue
            start = skip_space(text, offset)
            mark = text[start : start + 1]
            if not mark:
                return
            if mark == "}" and open_heads:
                self.scope.leave_region()
                tail, offset = self._remembering(self._read_closing, start)
                if tail:
                    yield "TAIL", start, self._build(*open_heads.pop(), tail)
                else:
                    self.scope.enter_region(offset)
                    yield "NEXT_REGION", start, None
            elif mark == "^":
                block, offset = self._read_label(start)
                yield "LABEL", start, block
            elif mark in "#!" and not open_heads:
                offset = self.aliases.read_definition(text, start)
            elif text.startswith("{-#", start) and not open_heads:
                resources, offset = read_resources(text, start)
                self.resources.update(resources)
            else:
                raise ParseError("expected an operation in generic form", text, start)

    def _remembering(self, read: Callable[[int], tuple[T, int]], start: int) -> tuple[T, int]:
        """Most lines of a real program end like an earlier one, which need not be read again."""
        text = self.text
        line_end = text.find("\n", start, start + _LONGEST_REMEMBERED)
        ending = (read.__name__, text[start:line_end] if line_end > 0 else "")
        if ending in self._endings and not _LOCATION.match(text, line_end):
            return self._endings[ending], line_end
        found, end = read(start)
        if end == line_end:
            self._endings[ending] = found
        return found, end

    def _read_ending(self, start: int) -> tuple[tuple[Attributes, Tail | None], int]:
        """Read the properties, then the tail or the opening of the first region."""
        text = self.text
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
            return (properties, None), self._expect("{", offset + 1)
        tail, end = self._read_tail(offset)
        return (properties, tail), end

    def _read_closing(self, start: int) -> tuple[Tail | None, int]:
        """Read the end of a region, then the tail or the opening of the next region."""
        offset = skip_space(self.text, start + 1)
        if self.text.startswith(",", offset):
            return None, self._expect("{", offset + 1)
        return self._read_tail(self._expect(")", offset))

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
                type_, location, offset = argument[2], "", argument.end()
                if not type_:
                    end = end_of_type(text, offset)
                    type_ = self._clean(offset, end)
                    location, offset = self._read_location(end)
                arguments.append(self.scope.define(argument[1], type_, argument.start(1), location))
            offset = self._expect(")", offset)
        uid = self.scope.define_block(label[0], start)
        return Block(tuple(arguments), (), uid), self._expect(":", offset)

    def _expect(self, mark: str, offset: int) -> int:
        if self.text.startswith(mark, offset):
            return offset + 1
        offset = skip_space(self.text, offset)
        if not self.text.startswith(mark, offset):
            raise ParseError(f"expected '{mark}'", self.text, offset)
        return offset + 1

    def _clean(self, start: int, end: int) -> str:
        return self.aliases.expand(on_one_line(self.text[start:end]))

    def _build(self, head: re.Match[str], properties: Attributes, tail: Tail) -> Operation:
        result_list, name, operand_list, successor_list = head.groups()
        offset, scope = head.start(2), self.scope
        operand_names = _names(operand_list)
        result_names = _names(result_list) if result_list else []
        if result_list and ":" in result_list:
            result_names = [name for group in result_names for name in _ungrouped(group)]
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
            successors = tuple(scope.use_block(to, offset) for to in _names(successor_list))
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


def _names(listed: str) -> list[str]:
    packed = "".join((_COMMENT.sub("", listed) if "/" in listed else listed).split())
    packed = packed.replace("\0", "")
    return packed.split(",") if packed else []


def _ungrouped(result: str) -> list[str]:
    """Return the names that `%a:3` defines."""
    group = _GROUP.fullmatch(result)
    if not group:
        return [result]
    return [group[1], *(f"{group[1]}#{index}" for index in range(1, int(group[2])))]
