"""What the reducer asks of a compiler, and the front ends that need no program."""

from collections.abc import Sequence
from typing import Protocol

from reducer.ir.parser import parse_generic
from reducer.plugins import guarded, load_plugins

PLUGIN_GROUP = "reducer.front_ends"


class FrontEnd(Protocol):
    """Reads, verifies and prints IR. A method that cannot do its job raises ValueError."""

    name: str

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        """Return text or bytecode in generic form."""

    def to_custom(self, generic: str, locations: bool = False) -> str:
        """Return the IR in its dialects' own syntax."""

    def verify(self, generic: str) -> bool:
        """Say whether the IR is valid."""

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        """Return the generic form of what the passes make of the IR."""


class GenericOnly:
    """For a file in generic form that no tool accepts: every candidate counts as valid."""

    name = "no tool"

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        text = source.decode()
        parse_generic(text)
        return text

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return generic

    def verify(self, generic: str) -> bool:
        return True

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        raise ValueError("there is no tool to run passes")


def installed_front_ends(name: str | None = None) -> list[FrontEnd]:
    """Return the in-process front ends that packages register, or only the one named."""
    made = (guarded(repr(make), make, lambda: None)() for make in load_plugins(PLUGIN_GROUP)[0])
    return [front_end for front_end in filter(None, made) if name in (None, front_end.name)]
