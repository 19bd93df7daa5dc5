"""For dialects whose generic form parses again only with locations.

CIRCT keeps each port's location in an attribute, and demands the same one on the port's block
argument. Making both `unknown` satisfies it, and leaves no location in the custom syntax.
"""

import re
from collections.abc import Callable, Sequence

from reducer.compilers.compiler import Compiler
from reducer.ir.text import STRING, end_of_group, split_list

_UNKNOWN = "loc(unknown)"
_ALIAS = re.compile(r"^#loc\d* = loc\(.*\n", re.MULTILINE)
_LOCATION = re.compile(rf"{STRING}|(#loc\d*+(?![\w.<])|(?<![\w.])loc(?=\())")
_BLOCK_LABEL = re.compile(r"^[ \t]*+(\^bb\d++)(?=\()", re.MULTILINE)


def parsing_own_output(compiler: Compiler, generic: str) -> tuple[Compiler, str]:
    """Return the compiler and its generic form, or a variant of both if only that parses."""
    if "loc(" in generic and not compiler.verify(generic):
        variant, text = UnknownLocations(compiler), _with_unknown_locations(generic)
        if variant.verify(text):
            return variant, text
    return compiler, generic


class UnknownLocations(Compiler):
    def __init__(self, inner: Compiler) -> None:
        self._inner, self.name, self.verifies = inner, inner.name, inner.verifies
        for method in ("version", "opt_command", "reproducer_command", "expecting", "close"):
            setattr(self, method, getattr(inner, method))

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        generic = self._inner.to_generic(source, locations)
        return generic if locations else _with_unknown_locations(generic)

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return self._inner.to_custom(_with_located_arguments(generic), locations)

    def verify(self, text: str) -> bool:
        return self._inner.verify(_with_located_arguments(text))

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        after = self._inner.run_passes(_with_located_arguments(generic), flags)
        return self.to_generic(after.encode())


def _with_unknown_locations(generic: str) -> str:
    return _replaced(_LOCATION, _ALIAS.sub("", generic), lambda _head, _group: _UNKNOWN)


def _with_located_arguments(generic: str) -> str:
    def located(label: str, group: str) -> str:
        arguments = (a if " loc(" in a else f"{a} {_UNKNOWN}" for a in split_list(group[1:-1]))
        return f"{label}({', '.join(arguments)})"

    return _replaced(_BLOCK_LABEL, generic, located)


def _replaced(pattern: re.Pattern[str], text: str, replace: Callable[[str, str], str]) -> str:
    """Replace each match of the pattern's group together with the parentheses that follow it."""
    pieces, done = [], 0
    for found in pattern.finditer(text):
        if found[1] and found.start() >= done:
            start, end = found.span(1)
            after = end_of_group(text, end) if text.startswith("(", end) else end
            pieces += [text[done:start], replace(found[1], text[end:after])]
            done = after
    return "".join([*pieces, text[done:]])
