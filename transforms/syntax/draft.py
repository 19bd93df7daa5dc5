"""An operation while it is read from custom syntax, and while it is written."""

from dataclasses import dataclass, field
from typing import NamedTuple

from reducer.ir.tree import Operation, Region
from transforms.syntax.cursor import UnresolvedOperand
from transforms.syntax.signature import Groups


class Argument(NamedTuple):
    """A block's argument that is named before the block starts."""

    use: UnresolvedOperand
    type: str
    location: str = ""


@dataclass(slots=True)
class Draft:
    """What has been read so far. Operands and types are kept by the name of their group."""

    name: str
    operands: dict[str, list[UnresolvedOperand]] = field(default_factory=dict)
    types: dict[str, list[str]] = field(default_factory=dict)
    properties: dict[str, str] = field(default_factory=dict)
    attributes: dict[str, str] = field(default_factory=dict)
    regions: list[Region] = field(default_factory=list)
    successors: list[int] = field(default_factory=list)
    arguments: list[Argument] = field(default_factory=list)
    """Those of the region that comes next."""
    merges_operands: bool = False
    """Whether a value that is named twice is one operand."""


class OpView(NamedTuple):
    """A verified operation, taken apart for writing."""

    op: Operation
    groups: Groups
    unshown: dict[str, str]
    """The attributes, and the properties that have no place of their own in the format."""
