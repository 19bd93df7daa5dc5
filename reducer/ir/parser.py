"""Reads MLIR's generic form, as LLVM 16 and later print it."""

import functools
import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from lark import Lark, Transformer, UnexpectedToken
from lark.lexer import Lexer

from reducer.ir.lexer import Reader
from reducer.ir.text import ParseError
from reducer.ir.tree import Block, Module, Operation, Region

# OPERATIONS a run of operations without regions, each of them
#            %a, %b:2 = "name"(%operands)[^successors] <{properties}> {attributes} : type loc(...)
# HEAD       an operation up to the properties, and the "({" that opens its regions
# TAIL       the "})" that closes them, and the rest from the attributes on
# LABEL      ^name(%argument: type loc(...), ...):
GRAMMAR = """
start: operations
operations: (OPERATIONS | region_op)*
region_op: HEAD region (NEXT_REGION region)* TAIL
region: operations (LABEL operations)*
%declare OPERATIONS HEAD NEXT_REGION TAIL LABEL
"""


class _Token(NamedTuple):
    type: str
    offset: int
    value: Any

    def __bool__(self) -> bool:
        # lark copies line and column from the last token if that is true; ours have none.
        return False


class _Lexer(Lexer):
    def __init__(self, _configuration: object) -> None:
        pass

    def lex(self, reader: Reader) -> Iterator[_Token]:  # type: ignore[override]
        return map(_Token._make, reader.tokens())


class _Builder(Transformer[_Token, tuple[Operation, ...]]):
    def start(self, children: list[tuple[Operation, ...]]) -> tuple[Operation, ...]:
        return children[0]

    def operations(self, children: list[_Token | Operation]) -> tuple[Operation, ...]:
        runs = [child.value if isinstance(child, _Token) else [child] for child in children]
        return tuple(itertools.chain.from_iterable(runs))

    def region_op(self, children: list[Any]) -> Operation:
        operation: Operation = children[-1].value
        operation.regions = tuple(children[1:-1:2])
        return operation

    def region(self, children: list[Any]) -> Region:
        blocks = [Block((), children[0])] if children[0] else []
        for label, operations in zip(children[1::2], children[2::2], strict=True):
            blocks.append(Block(label.value.arguments, operations, label.value.uid))
        return tuple(blocks)


@functools.cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", lexer=_Lexer, transformer=_Builder())


def parse_generic(text: str, inline_aliases: bool = False) -> Module:
    """Read a file, or raise ParseError.

    With `inline_aliases`, short aliases give way to their definitions, so that equal types and
    attributes have equal text.
    """
    reader = Reader(text, inline_aliases)
    try:
        operations: Any = _parser().parse(reader)
    except UnexpectedToken as error:
        token: Any = error.token
        if token.type == "$END":
            raise ParseError("the file ends inside an operation", text, len(text)) from None
        raise ParseError(f"unexpected '{text[token.offset]}'", text, token.offset) from None
    reader.scope.finish()
    return Module(operations, reader.aliases.kept, reader.resources)
