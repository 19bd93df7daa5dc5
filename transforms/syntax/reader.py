"""Reads a file of operations in custom and generic form into the tree."""

import bisect
import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from reducer.ir.preamble import ResourceKey, read_resources
from reducer.ir.scope import Scope
from reducer.ir.text import BARE_NAME, SPACE, STRING, SUFFIX, skip_space
from reducer.ir.tree import Attributes, Block, Module, Operation, Region, Value
from reducer.ir.types import integer_array
from transforms.syntax.cursor import VALUE_NAME, VALUE_USE, UnresolvedOperand, token
from transforms.syntax.definition import Definition
from transforms.syntax.dialects import RENAMED, definition_of
from transforms.syntax.draft import Argument, Draft
from transforms.syntax.op_asm import OpReader
from transforms.syntax.signature import SEGMENTS, ValueGroup
from transforms.syntax.source import ParsedFile
from transforms.syntax.spelling import quote

_RESULT = rf"({VALUE_NAME}){SPACE}(?::{SPACE}(\d{{1,6}}){SPACE})?"
_RESULTS = rf"{_RESULT}((?:,{SPACE}{_RESULT})*+)="
_HEAD = re.compile(rf'(?:{_RESULTS}{SPACE})?(?=["A-Za-z_])')
_MORE_RESULTS = re.compile(rf"//.*|{_RESULT}")
_NOT_A_CONTINUATION = re.compile(rf'{SPACE}(?={_RESULTS}|[}}^"]|loc\(|\w++\.\w|return\b)')
_USES = re.compile(f"({VALUE_USE})")
_NAME = token(BARE_NAME)
_QUOTED_NAME = token(STRING)
_LABEL = token(rf"\^{SUFFIX}")
_PLAIN_ARGUMENTS = token(r"\([^()#/]*+\):")
_LONGEST_REPEATED = 1000


class _Parts(NamedTuple):
    """An operation whose values are still names."""

    name: str
    uses: list[UnresolvedOperand]
    operand_types: list[str]
    result_types: list[str]
    properties: Attributes
    attributes: Attributes
    regions: tuple[Region, ...]
    successors: tuple[int, ...]
    merges_operands: bool = False


class _Repeat(NamedTuple):
    """How to read a line that differs from an earlier one only in the names of its values."""

    model: Operation
    operands: list[tuple[int, str]]
    """For each operand, which name on the line it is, and its type."""
    result_types: list[str]
    merges_operands: bool


def read_source(
    text: str, file_name: str = "<stdin>", locations: bool = False, lines_before: int = 0
) -> ParsedFile:
    """Read a file, or raise ParseError. Loose operations get a `builtin.module` around them.

    With `locations`, what has no location gets its place in the file, below `lines_before`.
    """
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    reader = ModuleReader(text, quote(file_name) if locations else None, lines_before)
    return ParsedFile(reader.module(), text, reader.offsets)


class ModuleReader(OpReader):
    def __init__(self, text: str, located_in: str | None, lines_before: int) -> None:
        super().__init__(text)
        self.offsets: dict[int, int] = {}
        self._located_in, self._lines_before = located_in, lines_before
        self._scope = Scope(text)
        self._repeats: dict[tuple[str, ...], _Repeat] = {}
        self._argument_types: dict[tuple[str, ...], list[str]] = {}
        self._early_uses: list[tuple[Value, str, UnresolvedOperand]] = []

    def module(self) -> Module:
        operations: list[Operation] = []
        resources: dict[ResourceKey, str] = {}
        while True:
            operations += self._operations()
            if self.at("{-#"):
                trailer, end = read_resources(self.text, self.offset)
                resources.update(trailer)
                self.move_to(end)
            elif self.at("#") or self.at("!"):
                self.move_to(self.aliases.read_definition(self.text, self.offset))
            elif self.offset < len(self.text):
                raise self.error("expected an operation")
            else:
                break
        self._scope.finish()
        for value, type_, use in self._early_uses:
            self._require_type(value, type_, *use)
        if [op.name for op in operations] != ["builtin.module"]:
            body = (Block((), tuple(operations)),)
            operations = [Operation("builtin.module", regions=(body,), location=self._place(0))]
        return Module(tuple(operations), self.aliases.kept, resources)

    def region(self, arguments: Sequence[Argument] = (), implicit: str = "") -> Region:
        self._scope.enter_region(self.offset)
        self.expect("{")
        blocks = []
        if arguments or not (self.at("^") or self.at("}")):
            values = self._define(arguments)
            if self.at("^"):
                raise self.error("invalid block name in a region with named arguments")
            blocks.append(Block(values, tuple(self._operations())))
        while self.at("^"):
            blocks.append(self._labelled_block())
        if not self.accept("}"):
            raise self.error("expected an operation, a block or '}'")
        self._scope.leave_region()
        if implicit:
            last = blocks.pop() if blocks else Block()
            blocks.append(_terminated(last, implicit))
        return tuple(blocks)

    def successor(self) -> int:
        offset = self.offset
        return self._scope.use_block(self.take(_LABEL, "a block's name"), offset)

    def _labelled_block(self) -> Block:
        start = self.offset
        uid = self._scope.define_block(self.take(_LABEL, "a block's name"), start)
        plain = _PLAIN_ARGUMENTS.match(self.text, self.offset)
        pieces = _USES.split(plain[1]) if plain else []
        types = self._argument_types.get(tuple(pieces[::2]))
        if plain and types and not self._located_in:
            self.offset = plain.end()
            arguments = tuple(map(self._scope.define, pieces[1::2], types, [start] * len(types)))
        else:
            arguments = self._define(self.enclosed("()", self.argument) if self.at("(") else ())
            self.expect(":")
            if len(arguments) == len(pieces) // 2:
                self._argument_types[tuple(pieces[::2])] = [value.type for value in arguments]
        return Block(arguments, tuple(self._operations()), uid)

    def _define(self, arguments: Sequence[Argument]) -> tuple[Value, ...]:
        return tuple(
            [
                self._scope.define(name, type_, offset, location or self._place(offset))
                for (name, offset), type_, location in arguments
            ]
        )

    def _operations(self) -> list[Operation]:
        text, operations = self.text, []
        while head := _HEAD.match(text, self.offset):
            start = head.end()
            line_end = text.find("\n", start, start + _LONGEST_REPEATED)
            line = text[start : max(start, line_end)].partition(" loc(")[0]
            pieces = _USES.split(line)
            repeat = self._repeats.get(tuple(pieces[::2]))
            if repeat and repeat.merges_operands and len(set(pieces[1::2])) < len(repeat.operands):
                repeat = None
            if repeat and (after := _NOT_A_CONTINUATION.match(text, start + len(line))):
                self.offset, model = after.end(), repeat.model
                op = Operation(
                    model.name,
                    self._results(head, repeat.result_types),
                    tuple([self._value(pieces[at], type_, start) for at, type_ in repeat.operands]),
                    model.properties,
                    model.attributes,
                )
            else:
                op = self._new_operation(head, line, pieces)
            if text.startswith("loc", self.offset) or self._located_in:
                op.location = self.location() or self._place(start)
            self.offsets[op.uid] = start
            operations.append(op)
        return operations

    def _new_operation(self, head: re.Match[str], line: str, pieces: list[str]) -> Operation:
        start = self.offset = head.end()
        parts = self._generic() if self.at('"') else self._custom()
        operands = [
            self._value(name, type_, offset)
            for (name, offset), type_ in zip(parts.uses, parts.operand_types, strict=True)
        ]
        results = self._results(head, parts.result_types)
        op = Operation(parts.name, results, tuple(operands), *parts[4:8])
        definition = definition_of(op.name)
        if definition and definition.complete:
            op = definition.complete(op)
        alone = not (op.regions or op.successors) and "//" not in line
        if alone and self.offset == skip_space(self.text, start + len(line)):
            starts = [start + found.start() for found in _USES.finditer(line)]
            if starts == sorted(use.offset for use in parts.uses):
                places = [2 * starts.index(use.offset) + 1 for use in parts.uses]
                slots = list(zip(places, parts.operand_types, strict=True))
                self._repeats[tuple(pieces[::2])] = _Repeat(
                    op, slots, parts.result_types, parts.merges_operands
                )
        return op

    def _generic(self) -> _Parts:
        start = self.offset
        name = self.take(_QUOTED_NAME, "an operation's name")[1:-1]
        if not name:
            raise self.error("empty operation name is invalid", start)
        uses = self.enclosed("()", self.use)
        successors = self.enclosed("[]", self.successor) if self.at("[") else []
        properties: Attributes = {}
        if self.accept("<"):
            properties = self.dictionary() if self.at("{") else {"": self.attribute()}
            self.expect(">")
        regions = []
        if self.accept("("):
            regions = self.separated(self.region)
            self.expect(")")
        attributes = self.dictionary()
        self.expect(":")
        operand_types, result_types = self.function_type()
        if len(uses) != len(operand_types):
            raise self.error("operands and their types differ in number", start)
        if definition := definition_of(name):
            properties, attributes = definition.signature.settle(properties, attributes)
        nested = tuple(regions), tuple(successors)
        return _Parts(name, uses, operand_types, result_types, properties, attributes, *nested)

    def _custom(self) -> _Parts:
        start = self.offset
        written = self.take(_NAME, "an operation's name")
        name, definition = _resolve(written)
        if not (definition and definition.elements):
            raise self.error(f"custom op '{written}' is unknown", start)
        draft, signature = Draft(name), definition.signature
        for element in definition.elements:
            element.read(self, draft)
        uses, operand_types, sizes = [], [], []
        for group in signature.operands:
            named = draft.operands.get(group.name, [])
            types = _types_of(group, draft, len(named))
            if len(types) != len(named):
                cause = f"'{group.name}' has {len(named)} operands, but {len(types)} types"
                raise self.error(cause, start)
            uses += named
            operand_types += types
            sizes.append(len(named))
        if signature.segmented:
            draft.properties[SEGMENTS] = integer_array(sizes, "i32")
        return _Parts(
            name,
            uses,
            operand_types,
            [type_ for group in signature.results for type_ in _types_of(group, draft, 1)],
            *signature.settle(draft.properties, draft.attributes),
            tuple(draft.regions),
            tuple(draft.successors),
            draft.merges_operands,
        )

    def _value(self, name: str, type_: str, offset: int) -> Value:
        value = self._scope.use(name, "", offset)
        if not value.type:
            self._early_uses.append((value, type_, UnresolvedOperand(name, offset)))
        elif value.type != type_:
            self._require_type(value, type_, name, offset)
        return value

    def _require_type(self, value: Value, type_: str, name: str, offset: int) -> None:
        if value.type != type_:
            cause = f"use of value '{name}' expects type '{type_}', but it is a '{value.type}'"
            raise self.error(cause, offset)

    def _results(self, head: re.Match[str], types: list[str]) -> tuple[Value, ...]:
        first, count, more = head.group(1, 2, 3)
        if not first:
            return tuple(map(Value, types))
        offset = head.start()
        if len(types) == 1 and not (count or more):
            return (self._scope.define(first, types[0], offset),)
        groups = [(first, count), *_MORE_RESULTS.findall(more)]
        sizes = [(name, int(size or 1)) for name, size in groups if name]
        if (total := sum(size for _, size in sizes)) != len(types):
            cause = f"operation defines {len(types)} results but was provided {total} to bind"
            raise self.error(cause, offset)
        names = [f"{name}#{at}" if at else name for name, size in sizes for at in range(size)]
        return tuple(map(self._scope.define, names, types, [offset] * total))

    @functools.cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def _place(self, offset: int) -> str:
        if self._located_in is None:
            return ""
        line = bisect.bisect(self._line_starts, offset)
        column = offset - self._line_starts[line - 1] + 1
        return f"loc({self._located_in}:{self._lines_before + line}:{column})"


def _resolve(written: str) -> tuple[str, Definition | None]:
    if "." in written:
        name = RENAMED.get(written, written)
    else:
        name = f"func.{written}" if definition_of(f"func.{written}") else f"builtin.{written}"
    return name, definition_of(name)


def _types_of(group: ValueGroup, draft: Draft, count: int) -> list[str]:
    spelled = draft.types.get(group.name)
    if spelled is not None:
        return spelled
    return [group.derived_type(draft.types)] * count if group.derivation else []


def _terminated(block: Block, terminator: str) -> Block:
    if block.operations and block.operations[-1].name == terminator:
        return block
    return Block(block.arguments, (*block.operations, Operation(terminator)), block.uid)
