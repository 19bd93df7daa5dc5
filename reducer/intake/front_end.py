"""What a plug-in in the group `reducer.front_ends` offers."""

from collections.abc import Sequence
from typing import Protocol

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
