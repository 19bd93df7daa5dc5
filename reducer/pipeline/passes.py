"""Reads and prints textual pass pipelines, such as `builtin.module(func.func(cse),inline{a=1})`."""

import itertools
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from reducer.errors import InputError

MAX_NESTING = 100
_TOKEN = re.compile(r"\s*+(?:([^\s,(){}]++)\s*+([({]?)|(\S))")
_OPTION_MARK = re.compile(r"""\s|[{}]|"[^"]*+"|'[^']*+'""")
_REFUSED = re.compile(r"'([^']*)' does not refer to a registered pass|failed to add `([^`]*)`")


class PipelinePass(NamedTuple):
    """One pass. A pipeline is a flat list of them, so that any of them can be left out."""

    name: str
    options: tuple[str, ...] = ()
    anchors: tuple[str, ...] = ("builtin.module",)
    """The operations that it is nested under, outermost first."""

    def __str__(self) -> str:
        return f"{self.name}{{{' '.join(self.options)}}}" if self.options else self.name

    @property
    def flag(self) -> str:
        """The pass as a flag of its own, which the tool nests where it sees fit."""
        return f"--{self.name}={' '.join(self.options)}" if self.options else f"--{self.name}"


def parse_pipeline(text: str) -> list[PipelinePass]:
    """Return the passes in order. Old pipelines, which leave out the module, get one."""
    # A reproducer spells a pass that has no flag by its C++ name, which may hold any punctuation.
    passes = parse_as_written(text, checks_commas=False)
    if is_wrapped(passes):
        return passes
    return [each._replace(anchors=("builtin.module", *each.anchors)) for each in passes]


def is_wrapped(passes: Sequence[PipelinePass]) -> bool:
    return all(each.anchors[:1] in (("builtin.module",), ("any",)) for each in passes)


def parse_as_written(text: str, checks_commas: bool = True) -> list[PipelinePass]:
    passes: list[PipelinePass] = []
    anchors: list[str] = []
    offset, previous = 0, "("
    while token := _TOKEN.match(text, offset):
        name, opener, mark = token.groups("")
        offset, awaits_name = token.end(), previous in ("(", ",")
        is_misplaced = awaits_name if mark == "," else previous == "," if mark else not awaits_name
        if checks_commas and is_misplaced:
            raise InputError(f"unexpected '{name or mark}' in the pass pipeline")
        if opener == "(":
            if len(anchors) == MAX_NESTING:
                raise InputError("the pass pipeline is nested too deeply")
            anchors.append(name)
        elif name:
            options, offset = read_options(text, offset) if opener else ((), offset)
            passes.append(PipelinePass(name, options, tuple(anchors)))
        elif mark == ")" and anchors:
            anchors.pop()
        elif mark != ",":
            raise InputError(f"unexpected '{mark}' in the pass pipeline")
        previous = text[offset - 1] if opener or mark else name
    if anchors:
        raise InputError(f"the pass pipeline's '{anchors[-1]}(' is never closed")
    return passes


def read_options(text: str, start: int) -> tuple[tuple[str, ...], int]:
    """Split at the spaces that no brace or quote encloses, up to the closing brace."""
    options, depth = [], 1
    for mark in _OPTION_MARK.finditer(text, start):
        depth += {"{": 1, "}": -1}.get(mark[0], 0)
        if depth == 0 or (depth == 1 and mark[0].isspace()):
            options.append(text[start : mark.start()])
            start = mark.end()
        if depth == 0:
            return tuple(filter(None, options)), start
    raise InputError("a '{' in the pass pipeline is never closed")


def print_pipeline(passes: Sequence[PipelinePass]) -> str:
    return _print_nested(passes, 0) or "builtin.module()"


def pipeline_flag(passes: Sequence[PipelinePass]) -> str:
    return f"--pass-pipeline={print_pipeline(passes)}"


def loadable(
    passes: Sequence[PipelinePass], errors_of: Callable[[list[PipelinePass]], str]
) -> list[PipelinePass]:
    """Leave out the passes that a tool turns down: a driver may run some that have no flag."""
    kept = list(passes)
    while refusal := _REFUSED.search(errors_of(kept)):
        others = [each for each in kept if each.name != (refusal[1] or refusal[2])]
        if others == kept:
            break
        kept = others
    return kept


def _print_nested(passes: Sequence[PipelinePass], depth: int) -> str:
    parts: list[str] = []
    for anchor, group in itertools.groupby(passes, lambda each: each.anchors[depth : depth + 1]):
        if anchor:
            parts.append(f"{anchor[0]}({_print_nested(list(group), depth + 1)})")
        else:
            parts += map(str, group)
    return ",".join(parts)
