"""Turns the names of values and blocks into nodes while a file is read."""

from dataclasses import dataclass, field

from reducer.ir.text import ParseError
from reducer.ir.tree import MAX_DEPTH, Value, new_uid


@dataclass(slots=True)
class _Region:
    outer_values: dict[str, Value] | None = None
    names: list[str] = field(default_factory=list)
    blocks: dict[str, int] = field(default_factory=dict)
    awaited_blocks: dict[str, int] = field(default_factory=dict)


class Scope:
    """The names in force. Each `offset` says where in the text to report a mistake.

    A use may come before its definition, as in graph regions. Result 0 of a group is named
    `%a` or `%a#0`, the others `%a#1` and so on.
    """

    def __init__(self, text: str) -> None:
        self._text = text
        self._values: dict[str, Value] = {}
        self._awaited: dict[str, tuple[Value, int]] = {}
        self._regions = [_Region()]

    def enter_region(self, offset: int, isolated: bool = False) -> None:
        """Open a region; an isolated one may reuse the names around it."""
        if len(self._regions) > MAX_DEPTH:
            raise ParseError(f"regions nest more than {MAX_DEPTH} deep", self._text, offset)
        self._regions.append(_Region(self._values if isolated else None))
        if isolated:
            self._values = {}

    def leave_region(self) -> None:
        region = self._regions.pop()
        for label, offset in region.awaited_blocks.items():
            raise ParseError(f"reference to an undefined block '{label}'", self._text, offset)
        for name in region.names:
            del self._values[name]
        if region.outer_values is not None:
            self._values = region.outer_values

    def finish(self) -> None:
        """Check that everything used was defined."""
        self.leave_region()
        for name, (_, offset) in self._awaited.items():
            raise ParseError(f"use of undeclared SSA value name '{name}'", self._text, offset)

    def use(self, name: str, type_: str, offset: int) -> Value:
        value = self._values.get(name)
        if value is None:
            name = name.removesuffix("#0")
            value = (
                self._values.get(name) or self._awaited.setdefault(name, (Value(type_), offset))[0]
            )
        return value

    def define(self, name: str, type_: str, offset: int, location: str = "") -> Value:
        if name in self._values:
            raise ParseError(f"redefinition of SSA value '{name}'", self._text, offset)
        if name in self._awaited:
            value = self._awaited.pop(name)[0]
            value.type, value.location = type_, location
        else:
            value = Value(type_, location)
        self._values[name] = value
        self._regions[-1].names.append(name)
        return value

    def use_block(self, label: str, offset: int) -> int:
        region = self._regions[-1]
        if label not in region.blocks:
            region.blocks[label] = new_uid()
            region.awaited_blocks[label] = offset
        return region.blocks[label]

    def define_block(self, label: str, offset: int) -> int:
        region = self._regions[-1]
        if label in region.blocks and label not in region.awaited_blocks:
            raise ParseError(f"redefinition of block '{label}'", self._text, offset)
        region.awaited_blocks.pop(label, None)
        return region.blocks.setdefault(label, new_uid())
