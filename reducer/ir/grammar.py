"""The grammar of types and attributes, in any dialect.

A dialect may print anything between balanced brackets, so the tree has only tokens, bracketed
groups and comma-separated terms. It keeps white space, and `str` gives back the exact text.
Nothing is parsed until someone asks, and equal texts share one tree.
"""

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from reducer.ir.text import STRING, SUFFIX, SYMBOL

if TYPE_CHECKING:
    from lark import Lark

_WORD = rf"(?:[#!]{SUFFIX}(?<!-)|[A-Za-z_][\w$.]*+)"
# Where two of these match, the first wins.
_TERMINALS = {
    # The elements of a large constant are one token, so that they cost one step.
    "DATA": r'(?<=dense<)[^>"]{1000,}+',
    "SPACE": r"[\s\x00]++",
    # `0x` starts a hexadecimal number in a constant, and an empty dimension in a type.
    "DIMENSIONS": r"(?<=<)(?<!dense<)(?:(?:\d++|[?*]|\[\d++\]) ?x ?)+(?=[A-Za-z!])",
    "STRING": STRING,
    "SYMBOL": SYMBOL,
    "NUMBER": r"-?(?:0x[\dA-Fa-f]++|\d++(?:\.\d*+(?:[eE][+-]?\d++)?)?)",
    # Arrows and comparisons hold angle brackets that open and close nothing.
    "OPERATOR": r"->|(?<=\s)>=|<=|::",
    "ANGLE": rf"{_WORD}?<(?!=)",
    "ROUND": rf"{_WORD}?\(",
    "SQUARE": rf"{_WORD}?\[",
    "CURLY": rf"{_WORD}?\{{",
    "WORD": _WORD,
    "MARK": r'[^,"<>()\[\]{}]',
}
_RULES = """
start: term
term: (token | group)*
token: DATA | SPACE | DIMENSIONS | STRING | SYMBOL | NUMBER | OPERATOR | WORD | MARK
group: ANGLE _terms ">" | ROUND _terms ")" | SQUARE _terms "]" | CURLY _terms "}"
_terms: term ("," term)*
"""
_CLOSER = {"<": ">", "(": ")", "[": "]", "{": "}"}
# Longer texts are nearly always constants, which the cache would keep alive.
_LONGEST_INTERNED = 1 << 18

Kind = Literal[
    "DATA", "SPACE", "DIMENSIONS", "STRING", "SYMBOL", "NUMBER", "OPERATOR", "WORD", "MARK"
]


@dataclass(frozen=True, slots=True)
class Token:
    """`DIMENSIONS` is the `4x?x` of a shape. `DATA` is text that is not taken apart."""

    kind: Kind
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True, eq=False)
class Brackets:
    """Brackets with the word that touches them, as in `tensor<...>`, `loc(...)` and `[...]`."""

    head: str
    opener: str
    terms: tuple["Term", ...]

    def __str__(self) -> str:
        return self.around(",".join([str(term) for term in self.terms]))

    @property
    def items(self) -> list[str]:
        """The text between the commas, without the space around it."""
        items = [str(term).strip() for term in self.terms]
        return [] if items == [""] else items

    def around(self, body: str) -> str:
        return f"{self.head}{self.opener}{body}{_CLOSER[self.opener]}"

    def with_items(self, items: Iterable[str]) -> str:
        return self.around(", ".join(items))


Node = Token | Brackets


@dataclass(frozen=True, slots=True, eq=False)
class Term:
    """A whole type or attribute, or what stands between two commas."""

    nodes: tuple[Node, ...]

    def __str__(self) -> str:
        return "".join([str(node) for node in self.nodes])

    @property
    def parts(self) -> list[Node]:
        """The nodes without the white space."""
        return [node for node in self.nodes if isinstance(node, Brackets) or node.kind != "SPACE"]

    @property
    def group(self) -> Brackets | None:
        """The group that the term starts with, if it starts with one."""
        first = next(iter(self.parts), None)
        return first if isinstance(first, Brackets) else None

    def split(self, mark: str) -> tuple[str, str] | None:
        """Return the two sides of the first such mark, as of `key = value` or `1 : i32`."""
        for at, node in enumerate(self.nodes):
            if isinstance(node, Token) and node.text == mark:
                before, after = Term(self.nodes[:at]), Term(self.nodes[at + 1 :])
                return str(before).strip(), str(after).strip()
        return None

    def walk(self) -> Iterator[Node]:
        """Yield the nodes and all inside them, in the order they are printed."""
        pending = list(reversed(self.nodes))
        while pending:
            yield (node := pending.pop())
            if isinstance(node, Brackets):
                pending += [one for term in node.terms[::-1] for one in term.nodes[::-1]]

    def tokens(self) -> Iterator[str]:
        """Yield each word, number, bracket and mark, without the white space."""
        for node in self.parts:
            if isinstance(node, Token):
                yield node.text
                continue
            yield from filter(None, (node.head, node.opener))
            for at, term in enumerate(node.terms):
                yield from [","][:at]
                yield from term.tokens()
            yield _CLOSER[node.opener]

    def groups(self) -> Iterator[Brackets]:
        return (node for node in self.walk() if isinstance(node, Brackets))

    def rewritten(self, change: Callable[[Node], str | None]) -> str:
        """Return the text with nodes replaced. `change` gives None to see the nodes inside."""
        pieces = []
        for node in self.nodes:
            new = change(node)
            if new is None and isinstance(node, Brackets):
                new = node.around(",".join([term.rewritten(change) for term in node.terms]))
            pieces.append(str(node) if new is None else new)
        return "".join(pieces)


def parse(text: str) -> Term:
    """Read a type, attribute or location. One whose brackets don't balance is one `DATA` token."""
    return _interned(text) if len(text) <= _LONGEST_INTERNED else _parse(text)


def replaced(text: str, old: str, new: str) -> str:
    """Replace a word or a group, such as `f32` or `tuple<i1, i8>`, wherever it stands whole."""

    def change(node: Node) -> str | None:
        if str(node) == old:
            return new
        # In `array<i64: 1, 2>` the type is part of the syntax.
        return str(node) if isinstance(node, Brackets) and node.head == "array" else None

    return parse(text).rewritten(change) if old in text else text


def _parse(text: str) -> Term:
    # `reduce-opt` imports this package, and lark would add half to its start-up time.
    from lark import UnexpectedInput

    try:
        term: Any = _parser().parse(text)
    except UnexpectedInput:
        return Term((Token("DATA", text),))
    assert isinstance(term, Term)
    return term


_interned = functools.lru_cache(maxsize=1 << 14)(_parse)


class _TermBuilder:
    """Lark calls the method that is named after each rule."""

    def start(self, children: list[Term]) -> Term:
        return children[0]

    def term(self, children: list[Node]) -> Term:
        return Term(tuple(children))

    def token(self, children: list[Any]) -> Token:
        return Token(children[0].type, children[0].value)

    def group(self, children: list[Any]) -> Brackets:
        opening = children[0].value
        return Brackets(opening[:-1], opening[-1], tuple(children[1:]))


@functools.cache
def _parser() -> "Lark":
    from lark import Lark

    terminals = [
        f"{name}.{len(_TERMINALS) - place}: /{pattern}/"
        for place, (name, pattern) in enumerate(_TERMINALS.items())
    ]
    grammar = "\n".join([_RULES, *terminals])
    return Lark(grammar, parser="lalr", lexer="basic", transformer=_TermBuilder())
