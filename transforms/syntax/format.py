"""Turns a format into the elements that read and write it.

    %name  $name       a group of operands, a property
    type(name)         a group's types
    function(a b, c)   the types of groups as `(a, b) -> c`
    arrow(name)        a group's types after `->`, or nothing if it is empty
    mixed(name, list)  `[%a, 4]`: a group of operands merged with a property's static numbers
    branch(name)       the next successor, with a group of operands
    region()           the only region; `region(name)` may leave that terminator out
    attrs()            the dictionary of all that has no other place; `attrs(word)` after a word
    { ... }            present if its first element is

All else is literal. Spaces mean nothing to the reader. They are written as they stand, except
before `attrs` and `arrow`, which bring their own.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from reducer.ir.text import join_function_type
from reducer.ir.types import integer_array, integers
from transforms.syntax.cursor import UnresolvedOperand
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.op_asm import OpReader, OpWriter, types_of
from transforms.syntax.signature import Signature
from transforms.syntax.types import DYNAMIC

_PIECE = re.compile(
    r"([%$])(\w+)|(type|function|arrow|mixed|branch|region|attrs)\((.*?)\)|\w+|->|."
)


class Element(NamedTuple):
    """One piece of an operation's syntax. Dialects write their own where no format fits."""

    read: Callable[[OpReader, Draft], object]
    write: Callable[[OpWriter, OpView], str]
    shows: str = ""
    """The properties that it gives a place."""
    starts: Callable[[OpReader], bool] | None = None
    present: Callable[[OpView], bool] | None = None


def compile_format(text: str, signature: Signature) -> list[Element]:
    return _elements(_PIECE.finditer(text), signature)


def _elements(pieces: Iterator[re.Match[str]], signature: Signature) -> list[Element]:
    """Compile up to the end, or to the `}` of the optional part that is open."""
    elements, space = [], ""
    for piece in pieces:
        sigil, name, directive, arguments = piece.groups()
        if piece[0] == "}":
            break
        if piece[0] == " ":
            space += " "
            continue
        if piece[0] == "{":
            element = _optional(_elements(pieces, signature))
        elif sigil:
            element = (_operands if sigil == "%" else _property)(signature, name)
        elif directive:
            element = _DIRECTIVES[directive](signature, *arguments.split(", "))
        else:
            element = _literal(piece[0])
        elements.append(element if directive in ("attrs", "arrow") else _after(space, element))
        space = ""
    return [*elements, Element(lambda *_: None, lambda *_: space)] if space else elements


def _after(space: str, element: Element) -> Element:
    if not space:
        return element
    return element._replace(write=lambda writer, view: space + element.write(writer, view))


def _literal(text: str) -> Element:
    return Element(
        lambda reader, _draft: reader.expect(text),
        lambda _writer, _view: text,
        starts=lambda reader: reader.at(text),
    )


def _optional(elements: list[Element]) -> Element:
    starts = next(element.starts for element in elements if element.starts)
    present = next(element.present for element in elements if element.present)

    def read(reader: OpReader, draft: Draft) -> None:
        if starts(reader):
            for element in elements:
                element.read(reader, draft)

    def write(writer: OpWriter, view: OpView) -> str:
        return "".join([it.write(writer, view) for it in elements]) if present(view) else ""

    return Element(read, write, " ".join(element.shows for element in elements))


def _operands(signature: Signature, name: str) -> Element:
    many = signature.arity[name] == "*"

    def read(reader: OpReader, draft: Draft) -> None:
        draft.operands[name] = reader.uses() if many else [reader.use()]

    return Element(
        read,
        lambda writer, view: writer.values(view.groups[name]),
        starts=lambda reader: reader.at("%"),
        present=lambda view: bool(view.groups[name]),
    )


def _property(signature: Signature, name: str) -> Element:
    codec, _, default = signature.properties[name]

    def read(reader: OpReader, draft: Draft) -> None:
        draft.properties[name] = codec.read(reader)

    return Element(
        read,
        lambda writer, view: writer.attribute(codec.write(view.op.get(name) or "")),
        name,
        lambda reader: any(map(reader.at, codec.openings.split())),
        lambda view: view.op.get(name) not in (None, default or None),
    )


def _types(signature: Signature, name: str) -> Element:
    many = signature.arity[name] == "*"

    def read(reader: OpReader, draft: Draft) -> None:
        draft.types[name] = reader.types() if many else [reader.type()]

    return Element(
        read,
        lambda _writer, view: types_of(view.groups[name]),
        present=lambda view: bool(view.groups[name]),
    )


def _function(_signature: Signature, inputs: str, results: str) -> Element:
    names = inputs.split()

    def read(reader: OpReader, draft: Draft) -> None:
        types, draft.types[results] = reader.function_type()
        for name in names[:-1]:
            count = len(draft.operands[name])
            draft.types[name], types = types[:count], types[count:]
        draft.types[names[-1]] = types

    def write(_writer: OpWriter, view: OpView) -> str:
        return join_function_type(
            [value.type for name in names for value in view.groups[name]],
            [value.type for value in view.groups[results]],
        )

    return Element(read, write)


def _arrow(_signature: Signature, name: str) -> Element:
    def read(reader: OpReader, draft: Draft) -> None:
        draft.types[name] = reader.arrow_types()

    return Element(read, lambda _writer, view: arrow([it.type for it in view.groups[name]]))


def _mixed(_signature: Signature, name: str, static: str, round_: str = "") -> Element:
    brackets = "()" if round_ else "[]"
    return Element(
        lambda reader, draft: read_mixed(reader, draft, name, static, brackets),
        lambda writer, view: write_mixed(writer, view, name, static, brackets),
        static,
        present=lambda _view: True,
    )


def _branch(_signature: Signature, name: str, index: str = "0") -> Element:
    def read(reader: OpReader, draft: Draft) -> None:
        draft.successors.append(reader.successor())
        draft.operands[name], draft.types[name] = (
            reader.typed_uses() if reader.at("(") else ([], [])
        )

    return Element(
        read, lambda writer, view: writer.branch(view.op.successors[int(index)], view.groups[name])
    )


def _region(_signature: Signature, implicit: str) -> Element:
    return Element(
        lambda reader, draft: draft.regions.append(reader.region(implicit=implicit)),
        lambda writer, view: writer.region(view.op.regions[0], implicit=implicit),
    )


def _attributes(_signature: Signature, keyword: str) -> Element:
    def read(reader: OpReader, draft: Draft) -> None:
        if not keyword or reader.accept(keyword):
            draft.attributes.update(reader.dictionary())

    def write(writer: OpWriter, view: OpView) -> str:
        return (
            f"{keyword and ' '}{keyword} {writer.dictionary(view.unshown)}" if view.unshown else ""
        )

    return Element(read, write)


_DIRECTIVES: dict[str, Callable[..., Element]] = {
    "type": _types,
    "function": _function,
    "arrow": _arrow,
    "mixed": _mixed,
    "branch": _branch,
    "region": _region,
    "attrs": _attributes,
}


def arrow(types: list[str]) -> str:
    return join_function_type((), types).removeprefix("()") if types else ""


def read_mixed(reader: OpReader, draft: Draft, name: str, static: str, brackets: str) -> None:
    items = reader.enclosed(brackets, lambda: reader.use() if reader.at("%") else reader.integer())
    draft.operands[name] = [item for item in items if isinstance(item, UnresolvedOperand)]
    draft.properties[static] = integer_array(
        [item if isinstance(item, int) else DYNAMIC for item in items]
    )


def write_mixed(writer: OpWriter, view: OpView, name: str, static: str, brackets: str) -> str:
    values = iter(view.groups[name])
    items = [
        writer.names[next(values)] if number == DYNAMIC else str(number)
        for number in integers(view.op.get(static) or "")
    ]
    return f"{brackets[0]}{', '.join(items)}{brackets[1]}"
