"""Aliases and resources: what a file holds beside its operations."""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping

from reducer.ir.text import (
    BARE_NAME,
    SPACE,
    STRING,
    SUFFIX,
    ParseError,
    end_of_attribute,
    is_in_dialect_body,
    on_one_line,
    skip_space,
)
from reducer.ir.tree import Module

ResourceKey = tuple[str, str, str]

_ALIAS_DEFINITION = re.compile(rf"([#!]{SUFFIX}){SPACE}={SPACE}")
_ALIAS_USE = re.compile(rf"{STRING}|([#!][\w$-]++)(?![.<])")
_RESOURCE_USE = re.compile(rf"resource<\s*+({STRING}|{BARE_NAME})")
_RESOURCE_KEY = re.compile(rf"({STRING}|{BARE_NAME}){SPACE}:{SPACE}(\{{|{STRING}|\w++)")
# Debug information is a graph of aliases, which written out in full grows exponentially.
_LONGEST_INLINED = 2000
# After `->`, a function type would need parentheses.
_STAY_NAMED = ("loc", "distinct", "(")


class Aliases:
    """The aliases of a file that is being read."""

    def __init__(self, inline: bool) -> None:
        self.kept: dict[str, str] = {}
        self._inlined: dict[str, str] = {}
        self._inline = inline

    def read_definition(self, text: str, start: int) -> int:
        """Record the `#name = ...` or `!name = ...` at `start`, and return its end."""
        head = _ALIAS_DEFINITION.match(text, start)
        if not head:
            raise ParseError("expected '=' after an alias's name", text, start)
        end = end_of_attribute(text, head.end())
        body = self.expand(on_one_line(text[head.end() : end]))
        simple = len(body) <= _LONGEST_INLINED and not body.startswith(_STAY_NAMED)
        (self._inlined if self._inline and simple else self.kept)[head[1]] = body
        return end

    def expand(self, text: str) -> str:
        if not self._inlined:
            return text
        return _ALIAS_USE.sub(self._expanded, text)

    def _expanded(self, use: re.Match[str]) -> str:
        body = self._inlined.get(use[1])
        if body and (">=" in body or "<=" in body) and is_in_dialect_body(use.string, use.start()):
            self.kept[use[1]] = body
            return use[0]
        return body or use[0]


def read_resources(text: str, start: int) -> tuple[dict[ResourceKey, str], int]:
    """Return the entries of the `{-# ... #-}` at `start`, and its end."""
    resources: dict[ResourceKey, str] = {}
    path: list[str] = []
    offset = skip_space(text, start + 3)
    while path or not text.startswith("#-}", offset):
        entry = _RESOURCE_KEY.match(text, offset)
        if text.startswith(",", offset):
            offset += 1
        elif path and text.startswith("}", offset):
            path.pop()
            offset += 1
        elif entry and text.startswith("{", entry.start(2)) == (len(path) < 2):
            if len(path) < 2:
                path.append(entry[1])
            else:
                resources[path[0], path[1], entry[1]] = entry[2]
            offset = entry.end()
        else:
            raise ParseError("expected a resource entry or '#-}'", text, offset)
        offset = skip_space(text, offset)
    return resources, offset + 3


def used_preamble(module: Module, lines: Iterable[str]) -> Module:
    """Return the module without the aliases and blobs that its printed lines do not lead to."""
    if not module.aliases and not module.resources:
        return module
    used: set[str] = set()
    pending = list(lines)
    while pending:
        text = pending.pop()
        if "resource<" in text:
            used.update(key.strip('"') for key in _RESOURCE_USE.findall(text))
        if module.aliases:
            for name in _ALIAS_USE.findall(text):
                if name in module.aliases and name not in used:
                    used.add(name)
                    pending.append(module.aliases[name])
    return Module(
        module.operations,
        {name: body for name, body in module.aliases.items() if name in used},
        {
            key: blob
            for key, blob in module.resources.items()
            if key[:2] != ("dialect_resources", "builtin") or key[2].strip('"') in used
        },
    )


def print_aliases(aliases: Mapping[str, str]) -> list[str]:
    """Return one line for each alias, to stand before the operations."""
    return [f"{name} = {body}\n" for name, body in aliases.items()]


def print_resources(resources: Mapping[ResourceKey, str]) -> Iterator[str]:
    """Yield the pieces of the trailer. A blob is a piece of its own, so it is not copied."""
    if not resources:
        return
    yield "\n{-#"
    sections = itertools.groupby(resources, key=lambda key: key[0])
    for section_index, (section, in_section) in enumerate(sections):
        yield f"{',' if section_index else ''}\n  {section}: {{"
        groups = itertools.groupby(in_section, key=lambda key: key[1])
        for group_index, (group, keys) in enumerate(groups):
            yield f"{',' if group_index else ''}\n    {group}: {{"
            for key_index, key in enumerate(keys):
                yield f"{',' if key_index else ''}\n      {key[2]}: "
                yield resources[key]
            yield "\n    }"
        yield "\n  }"
    yield "\n#-}\n"
