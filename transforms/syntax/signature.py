"""What an operation takes and gives, read from one line of words.

%name       a group of one value; `%name?` has at most one and `%name*` any number
  :float    ... whose types meet this entry of `types.CONSTRAINTS`
  =index    ... and are this type, or derive from another group's: `=%lhs`, `=element%tensor`
$name       a property; `$name?` may be absent
  :i64      ... of this kind in `codecs.CODECS`
  =text     ... with this default
{}  ^       a region, a successor; with `*`, any number
->          the groups after it are results
"""

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from reducer.ir.segments import SEGMENT_ATTRIBUTES, segment_sizes
from reducer.ir.tree import Attributes, Operation, Value
from transforms.syntax.codecs import CODECS, Codec
from transforms.syntax.types import DERIVATIONS

SEGMENTS, _OLD_SEGMENTS = SEGMENT_ATTRIBUTES
Groups = Mapping[str, Sequence[Value]]
"""An operation's operands and results, by the name of their group."""

_WORD = re.compile(r"[%$](\w+)([?*]?)(?::(\w+))?(?:=(.+))?")


class Invalid(Exception):
    """An operation is not what its definition says. The message follows the operation's name."""


class ValueGroup(NamedTuple):
    name: str
    arity: str
    constraint: str
    derivation: str

    def derived_type(self, types: Mapping[str, Sequence[str]]) -> str:
        function, marker, source = self.derivation.partition("%")
        return DERIVATIONS[function](types[source][0]) if marker else self.derivation


class Property(NamedTuple):
    codec: Codec
    optional: bool
    default: str


class Signature:
    def __init__(self, text: str, even: bool) -> None:
        self.operands: list[ValueGroup] = []
        self.results: list[ValueGroup] = []
        self.properties: dict[str, Property] = {}
        words, groups = text.split(), self.operands
        for word in words:
            if word == "->":
                groups = self.results
            elif found := _WORD.fullmatch(word):
                name, arity, kind, given = found.groups("")
                if word[0] == "%":
                    groups.append(ValueGroup(name, arity, kind, given))
                else:
                    self.properties[name] = Property(CODECS[kind], bool(arity), given)
        self.regions, self.more_regions = words.count("{}"), "{}*" in words
        self.successors, self.more_successors = words.count("^"), "^*" in words
        self.arity = {group.name: group.arity for group in self.operands + self.results}
        self.segmented = not even and sum(bool(group.arity) for group in self.operands) > 1
        if self.segmented:
            self.properties[SEGMENTS] = Property(CODECS["array32"], False, "")
        self._defaults = {name: it.default for name, it in self.properties.items() if it.default}

    def settle(
        self, properties: Attributes, attributes: Attributes
    ) -> tuple[Attributes, Attributes]:
        """Move properties out of the attributes, where LLVM 16 has them, and add defaults."""
        inherent, others = {**self._defaults, **properties}, dict[str, str]()
        for name, text in attributes.items():
            name = SEGMENTS if name == _OLD_SEGMENTS else name
            (inherent if name in self.properties else others)[name] = text
        return dict(sorted(inherent.items())), others

    def groups(self, op: Operation) -> Groups:
        """Name the operation's values, or raise Invalid."""
        sizes = segment_sizes(op) if self.segmented else None
        return {
            **_split(op.operands, self.operands, sizes, "operands"),
            **_split(op.results, self.results, None, "results"),
        }


def _split(
    values: Sequence[Value], groups: list[ValueGroup], sizes: list[int] | None, noun: str
) -> Groups:
    if sizes is None:
        varying = sum([bool(group.arity) for group in groups])
        share = (len(values) - len(groups) + varying) // (varying or 1)
        sizes = [share if group.arity else 1 for group in groups]
    if len(sizes) != len(groups) or sum(sizes) != len(values):
        raise Invalid(f"has an incorrect number of {noun}: {len(values)}")
    named, start = {}, 0
    for group, size in zip(groups, sizes, strict=True):
        if size != 1 and (size < 0 or not group.arity or (size and group.arity == "?")):
            raise Invalid(f"has an incorrect number of {noun} for '{group.name}'")
        named[group.name] = values[start : start + size]
        start += size
    return named


def fingerprint(op: Operation) -> Hashable:
    """Return all of an operation but its values' identity, location, successors and regions."""
    return (
        op.name,
        *[value.type for value in op.operands],
        *op.properties.items(),
        None,
        *[value.type for value in op.results],
        *op.attributes.items(),
    )
