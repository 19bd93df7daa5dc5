"""A place in a file, and the readers of punctuation, types and attributes that move it."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from reducer.ir.preamble import Aliases
from reducer.ir.text import (
    BARE_NAME,
    SPACE,
    ParseError,
    end_of_attribute,
    end_of_group,
    end_of_type,
    on_one_line,
    skip_space,
    split_function_type,
)
from reducer.ir.tree import Attributes
from transforms.syntax.spelling import Speller

T = TypeVar("T")

VALUE_NAME = r"%(?:\d++|[A-Za-z$._-][\w$.-]*+)"
VALUE_USE = rf"{VALUE_NAME}(?:#\d++)?"
_LONGEST_REMEMBERED = 4000


def token(pattern: str) -> re.Pattern[str]:
    """Compile a pattern for `Cursor.take`."""
    return re.compile(rf"({pattern}){SPACE}", re.ASCII)


_USE = token(VALUE_USE)
_LISTED_USE = re.compile(rf"({VALUE_USE}){SPACE}(,{SPACE}(?=%))?", re.ASCII)
_KEYWORD = token(BARE_NAME)
_INTEGER = token(r"-?(?:0x[\da-fA-F]{1,16}|\d{1,20})(?![\w.])")
_PLAIN = r"[a-z]\w*+(?:<[\w?*]++>|(?!\s*+<))"
_PLAIN_TYPE = token(_PLAIN)
_PLAIN_TYPES = token(rf"{_PLAIN}(?:, {_PLAIN})*+(?!{SPACE},)")
_ATTRIBUTE_NAME = re.compile(r"#?[\w$.-]++(\s*+(?=<))?")
_LOCATION = re.compile(r"loc\s*+(?=\()")
_FLAT_DICTIONARY = token(r"\{[^{}]{0,4000}+\}")


class _Literals(dict[str, re.Pattern[str]]):
    def __missing__(self, literal: str) -> re.Pattern[str]:
        whole_word = r"(?![\w$.])" if literal[-1].isalnum() else ""
        self[literal] = re.compile(re.escape(literal) + whole_word + SPACE)
        return self[literal]


_LITERALS = _Literals()


class UnresolvedOperand(NamedTuple):
    """A value's name where it stands in the text."""

    name: str
    offset: int


class Cursor:
    """Between calls, `offset` rests on the next token."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.offset = skip_space(text, 0)
        self.aliases = Aliases(inline=True)
        self._speller = Speller(self.aliases.kept)
        self._types: dict[str, str] = {}
        self._type_lists: dict[str, list[str]] = {}
        self._attributes: dict[str, str] = {}
        self._dictionaries: dict[str, Attributes] = {}

    def error(self, cause: str, offset: int | None = None) -> ParseError:
        return ParseError(cause, self.text, self.offset if offset is None else offset)

    def move_to(self, offset: int) -> None:
        self.offset = skip_space(self.text, offset)

    def at(self, literal: str) -> bool:
        """Whether this punctuation or whole keyword comes next."""
        if len(literal) == 1:
            return self.text.startswith(literal, self.offset)
        return _LITERALS[literal].match(self.text, self.offset) is not None

    def accept(self, literal: str) -> bool:
        found = _LITERALS[literal].match(self.text, self.offset)
        if found:
            self.offset = found.end()
        return found is not None

    def expect(self, *literals: str) -> None:
        for literal in literals:
            if not self.accept(literal):
                raise self.error(f"expected '{literal}'")

    def take(self, pattern: re.Pattern[str], what: str) -> str:
        found = pattern.match(self.text, self.offset)
        if not found:
            raise self.error(f"expected {what}")
        self.offset = found.end()
        return found[1]

    def separated(self, read: Callable[[], T]) -> list[T]:
        """Read one item or more, with commas between them."""
        items = [read()]
        while self.accept(","):
            items.append(read())
        return items

    def enclosed(self, brackets: str, read: Callable[[], T]) -> list[T]:
        """Read a list, perhaps empty, between `()` or `[]`."""
        self.expect(brackets[0])
        items = [] if self.at(brackets[1]) else self.separated(read)
        self.expect(brackets[1])
        return items

    def keyword(self) -> str:
        return self.take(_KEYWORD, "a keyword")

    def integer(self) -> int:
        literal = self.take(_INTEGER, "an integer")
        return int(literal, 16 if "x" in literal else 10)

    def use(self) -> UnresolvedOperand:
        offset = self.offset
        return UnresolvedOperand(self.take(_USE, "an SSA operand"), offset)

    def uses(self) -> list[UnresolvedOperand]:
        """Read any number of operands. A comma that no operand follows is left."""
        uses = []
        while found := _LISTED_USE.match(self.text, self.offset):
            uses.append(UnresolvedOperand(found[1], self.offset))
            self.offset = found.end()
            if not found[2]:
                break
        return uses

    def type(self) -> str:
        plain = _PLAIN_TYPE.match(self.text, self.offset)
        if plain and (known := self._types.get(plain[1])):
            self.offset = plain.end()
            return known
        return self._spelled(end_of_type(self.text, self.offset), self._speller.type, self._types)

    def types(self) -> list[str]:
        plain = _PLAIN_TYPES.match(self.text, self.offset)
        if plain and (known := self._type_lists.get(plain[1])):
            self.offset = plain.end()
            return known
        types = self.separated(self.type)
        if plain:
            self._type_lists[plain[1]] = types
        return types

    def result_types(self) -> list[str]:
        """Read what follows an arrow: one type, or a list in parentheses."""
        return self.enclosed("()", self.type) if self.at("(") else [self.type()]

    def arrow_types(self) -> list[str]:
        return self.result_types() if self.accept("->") else []

    def function_type(self) -> tuple[list[str], list[str]]:
        if self.at("!"):
            offset, aliased = self.offset, self.type()
            if not aliased.startswith("("):
                raise self.error("expected a function type", offset)
            return split_function_type(aliased)
        inputs = self.enclosed("()", self.type)
        self.expect("->")
        return inputs, self.result_types()

    def attribute(self) -> str:
        end = end_of_attribute(self.text, self.offset)
        return self._spelled(end, self._speller.attribute, self._attributes)

    def untyped_attribute(self, type_: str = "") -> str:
        """Read an alias or a `keyword<...>` and nothing after it. Elements get this type."""
        name = _ATTRIBUTE_NAME.match(self.text, self.offset)
        if not name:
            raise self.error("expected an attribute")
        end = name.end() if name[1] is None else end_of_group(self.text, name.end())
        if type_:
            return self._spelled(end, lambda text: self._speller.attribute(f"{text} : {type_}"), {})
        return self._spelled(end, self._speller.attribute, self._attributes)

    def respelled(self, attribute: str) -> str:
        """Return the canonical text of an attribute put together from what was just read."""
        if attribute not in self._attributes:
            spelled = self._spelled(self.offset, lambda _: self._speller.attribute(attribute), {})
            self._attributes[attribute] = spelled
        return self._attributes[attribute]

    def dictionary(self) -> Attributes:
        """Read `{name = attribute}` if it comes next. Equal ones are one object."""
        if not self.at("{") or self.at("{-#"):
            return {}
        flat = _FLAT_DICTIONARY.match(self.text, self.offset)
        if flat and (known := self._dictionaries.get(flat[1])):
            self.offset = flat.end()
            return known
        end = end_of_group(self.text, self.offset)
        return self._spelled(end, self._speller.dictionary, self._dictionaries)

    def group(self, opening: str) -> str:
        """Read from this bracket to the one that closes it, as written."""
        if not self.at(opening):
            raise self.error(f"expected '{opening}'")
        return self._spelled(end_of_group(self.text, self.offset), str, {})

    def location(self) -> str:
        keyword = _LOCATION.match(self.text, self.offset)
        if not keyword:
            return ""
        self.offset = keyword.end()
        return f"loc{self.group('(')}"

    def _spelled(self, end: int, spell: Callable[[str], T], known: dict[str, T]) -> T:
        written = self.text[self.offset : end]
        spelled = known.get(written)
        if spelled is None:
            try:
                spelled = spell(self.aliases.expand(on_one_line(written)))
            except ValueError as error:
                cause = error.cause if isinstance(error, ParseError) else str(error)
                raise self.error(cause[:200]) from None
            except RecursionError:
                raise self.error("this expression nests too deeply") from None
            if len(written) <= _LONGEST_REMEMBERED:
                known[written] = spelled
        self.move_to(end)
        return spelled
