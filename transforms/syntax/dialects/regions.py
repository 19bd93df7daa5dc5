"""Pieces of syntax that operations with regions share."""

from collections.abc import Sequence

from reducer.ir.tree import Block, Value
from transforms.syntax.cursor import Use
from transforms.syntax.draft import Argument, Draft, View
from transforms.syntax.format import Element, types_of
from transforms.syntax.reader import Reader
from transforms.syntax.writer import Writer


def read_assignments(reader: Reader) -> tuple[list[Use], list[Use]]:
    """Read `(%argument = %init, ...)`, and return the arguments and the inits."""

    def assignment() -> tuple[Use, Use]:
        argument = reader.use()
        reader.expect("=")
        return argument, reader.use()

    pairs = reader.enclosed("()", assignment)
    return [argument for argument, _ in pairs], [init for _, init in pairs]


def write_assignments(writer: Writer, arguments: Sequence[Value], inits: Sequence[Value]) -> str:
    pairs = zip(arguments, inits, strict=True)
    return (
        f"({', '.join([f'{writer.names[left]} = {writer.names[right]}' for left, right in pairs])})"
    )


def declare(reader: Reader, draft: Draft, names: list[Use], types: list[str]) -> None:
    """Add arguments to the entry block of the region that comes next."""
    if len(names) != len(types):
        raise reader.error(f"expected {len(names)} types, but found {len(types)}")
    draft.arguments += map(Argument, names, types)


def carried(keyword: str) -> Element:
    """`keyword(%argument = %init) -> (types)`, for the groups `inits` and `results`."""

    def read(reader: Reader, draft: Draft) -> None:
        if reader.accept(keyword):
            names, draft.operands["inits"] = read_assignments(reader)
            draft.types["inits"] = draft.types["results"] = reader.arrow_types()
            declare(reader, draft, names, draft.types["inits"])

    def write(writer: Writer, view: View) -> str:
        inits = view.groups["inits"]
        if not inits:
            return ""
        arguments = view.op.regions[0][0].arguments[-len(inits) :]
        return f" {keyword}{write_assignments(writer, arguments, inits)} -> ({types_of(inits)})"

    return Element(read, write)


def body(implicit: str) -> Element:
    """The region whose arguments were declared before it."""
    return Element(
        lambda reader, draft: draft.regions.append(reader.region(draft.arguments, implicit)),
        lambda writer, view: f" {writer.region(view.op.regions[0], True, implicit)}",
    )


def _read_bare_body(reader: Reader, draft: Draft) -> None:
    draft.regions.append(reader.region() or (Block(),))


BARE_BODY = Element(
    _read_bare_body, lambda writer, view: f" {writer.region(view.op.regions[0], named=True)}"
)
"""One block that has no arguments and needs no terminator."""


def then_else(implicit: str) -> Element:
    def read(reader: Reader, draft: Draft) -> None:
        draft.regions.append(reader.region(implicit=implicit))
        draft.regions.append(reader.region(implicit=implicit) if reader.accept("else") else ())

    def write(writer: Writer, view: View) -> str:
        regions = [writer.region(it, implicit=implicit) for it in view.op.regions if it]
        return f" {' else '.join(regions)}"

    return Element(read, write)


INDUCTION_VARIABLE = Element(
    lambda reader, draft: draft.arguments.append(
        Argument(reader.use(), "index", reader.location())
    ),
    lambda writer, view: f" {writer.names[view.op.regions[0][0].arguments[0]]}",
)
