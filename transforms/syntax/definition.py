"""The syntax and structure of one kind of operation. Its traits are in `reducer.ir.traits`."""

import functools
from collections.abc import Callable

from reducer.ir.tree import Operation
from transforms.syntax.format import Element, compile_format
from transforms.syntax.signature import SEGMENTS, Signature


class Definition:
    """A signature and a format, each compiled when first needed.

    `ends_in` names the terminator of each region, which then has one block at most. `parents`
    lists the only operations that this may stand in. `even` groups of operands have one size.
    `body_apart` says that no text outside the only region depends on what that holds.
    `complete` adds to an operation that was just read what its text may leave out.
    """

    def __init__(
        self,
        signature: str,
        *format_: str | Element,
        even: bool = False,
        body_apart: bool = False,
        ends_in: str = "",
        parents: str = "",
        complete: Callable[[Operation], Operation] | None = None,
    ) -> None:
        self._signature, self._format, self._even = signature, format_, even
        self.ends_in = ends_in
        self.parents = parents.split()
        self.body_apart, self.complete = body_apart, complete

    @functools.cached_property
    def signature(self) -> Signature:
        return Signature(self._signature, self._even)

    @functools.cached_property
    def elements(self) -> list[Element]:
        """Nothing for an operation that has only the generic form."""
        return [
            element
            for part in self._format
            for element in (
                compile_format(part, self.signature) if isinstance(part, str) else [part]
            )
        ]

    @functools.cached_property
    def shown(self) -> set[str]:
        return {SEGMENTS, *(name for element in self.elements for name in element.shows.split())}


Dialect = dict[str, Definition]
"""A key holds the names, without the dialect's, of all operations that share the definition."""
