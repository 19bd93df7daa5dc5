"""What an operation's custom syntax may ask of the reader and the writer.

These match MLIR's `OpAsmParser` and `OpAsmPrinter`. Formats and dialects depend on them alone, so
the reader and the writer can depend on the dialects.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from reducer.ir.text import join_dictionary
from reducer.ir.tree import Attributes, Region, Value
from transforms.syntax.cursor import Cursor, UnresolvedOperand
from transforms.syntax.draft import Argument
from transforms.syntax.names import Names


class OpReader(Cursor, ABC):
    @abstractmethod
    def region(self, arguments: Sequence[Argument] = (), implicit: str = "") -> Region:
        """Read `{...}`. The entry block has these arguments, and gets the implicit terminator."""

    @abstractmethod
    def successor(self) -> int:
        """Read `^name`."""

    def argument(self) -> Argument:
        """Read `%name: type loc(...)`."""
        use = self.use()
        self.expect(":")
        return Argument(use, self.type(), self.location())

    def typed_uses(self) -> tuple[list[UnresolvedOperand], list[str]]:
        """Read `(%a, %b : type, type)`."""
        self.expect("(")
        uses = self.uses()
        types = self.types() if self.accept(":") else []
        if len(uses) != len(types):
            raise self.error(f"expected {len(uses)} types for the operands, but found {len(types)}")
        self.expect(")")
        return uses, types


class OpWriter(ABC):
    def __init__(self) -> None:
        self.names = Names()
        self.indent = ""

    @abstractmethod
    def region(self, region: Region, named: bool = False, implicit: str = "") -> str:
        """Return `{...}`. `named` says that the entry block's arguments stand before it."""

    @abstractmethod
    def argument(self, value: Value, attributes: str = "") -> str:
        """Return `%name: type`."""

    @abstractmethod
    def attribute(self, text: str) -> str:
        """Return an attribute's text, with aliases for affine maps."""

    def values(self, values: Iterable[Value]) -> str:
        return ", ".join([self.names[value] for value in values])

    def typed_values(self, values: Sequence[Value]) -> str:
        return f"({self.values(values)} : {types_of(values)})"

    def branch(self, successor: int, operands: Sequence[Value] = ()) -> str:
        label = self.names.labels.get(successor, "^INVALIDBLOCK")
        return label + self.typed_values(operands) if operands else label

    def dictionary(self, entries: Attributes) -> str:
        return join_dictionary({name: self.attribute(text) for name, text in entries.items()})


def types_of(values: Sequence[Value]) -> str:
    return ", ".join([value.type for value in values])
