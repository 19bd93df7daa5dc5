"""Pieces of syntax that operations with regions share."""

from collections.abc import Sequence

from reducer.ir.tree import Block, Value
from transforms.syntax.cursor import UnresolvedOperand
from transforms.syntax.draft import Argument, Draft, OpView
from transforms.syntax.format import Element
from transforms.syntax.op_asm import OpReader, OpWriter, types_of


def read_assignments(reader: OpReader) -> tuple[list[UnresolvedOperand], list[UnresolvedOperand]]:
    """Read `(%argument = %init, ...)`, and return the arguments and the inits."""

    def assignment() -> tuple[UnresolvedOperand, UnresolvedOperand]:
        argument = reader.use()
        reader.expect("=")
        return argument, reader.use()

    pairs = reader.enclosed("()", assignment)
    return [argument for argument, _ in pairs], [init for _, init in pairs]


def write_assignments(writer: OpWriter, arguments: Sequence[Value], inits: Sequence[Value]) -> str:
    pairs = zip(arguments, inits, strict=True)
    return (
        f"({', '.join([f'{writer.names[left]} = {writer.names[right]}' for left, right in pairs])})"
    )


def declare(
    reader: OpReader, draft: Draft, names: list[UnresolvedOperand], types: list[str]
) -> None:
    """Add arguments to the entry block of the region that comes next."""
    if len(names) != len(types):
        raise reader.error(f"expected {len(names)} types, but found {len(types)}")
    draft.arguments += map(Argument, names, types)


def carried(keyword: str) -> Element:
    """`keyword(%argument = %init) -> (types)`, for the groups `inits` and `results`."""

    def read(reader: OpReader, draft: Draft) -> None:
        if reader.accept(keyword):
            names, draft.operands["inits"] = read_assignments(reader)
            draft.types["inits"] = draft.types["results"] = reader.arrow_types()
            declare(reader, draft, names, draft.types["inits"])

    def write(writer: OpWriter, view: OpView) -> str:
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


def _read_bare_body(reader: OpReader, draft: Draft) -> None:
    draft.regions.append(reader.region() or (Block(),))


BARE_BODY = Element(
    _read_bare_body, lambda writer, view: f" {writer.region(view.op.regions[0], named=True)}"
)
"""One block that has no arguments and needs no terminator."""


def then_else(implicit: str) -> Element:
    def read(reader: OpReader, draft: Draft) -> None:
        draft.regions.append(reader.region(implicit=implicit))
        draft.regions.append(reader.region(implicit=implicit) if reader.accept("else") else ())

    def write(writer: OpWriter, view: OpView) -> str:
        regions = [writer.region(it, implicit=implicit) for it in view.op.regions if it]
        return f" {' else '.join(regions)}"

    return Element(read, write)


INDUCTION_VARIABLE = Element(
    lambda reader, draft: draft.arguments.append(
        Argument(reader.use(), "index", reader.location())
    ),
    lambda writer, view: f" {writer.names[view.op.regions[0][0].arguments[0]]}",
)
