"""A pipeline, from `mlir-opt`'s flags or its textual form, and back."""

import itertools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from transforms.pipeline.definition import Pass
from transforms.pipeline.options import parse_options, spell_options
from transforms.pipeline.registry import Registry

ROOT = "builtin.module"
_UNWRAPPED = f"expected the whole pass pipeline to be wrapped in '{ROOT}(...)'"
_TOKEN = re.compile(r"([\w.-]+)\s*(?:(\()|\{((?:[^{}]|\{[^{}]*\})*+)\})?|\S")


class Step(NamedTuple):
    anchors: tuple[str, ...]
    """The names of the operations on the way from the top module to those that it runs on."""
    pass_: Pass
    options: Any


def steps_of_flags(flags: Sequence[str], registry: Registry) -> list[Step]:
    """Read `--name=options` and `--pass-pipeline=...`, or raise ValueError."""
    steps = []
    for flag in flags:
        name, _, value = flag.lstrip("-").partition("=")
        if name == "pass-pipeline":
            steps += parse_pipeline(value, registry)
        else:
            steps.append(_step((), registry.find(name), value))
    return steps


def parse_pipeline(text: str, registry: Registry) -> list[Step]:
    """Read `builtin.module(a, func.func(b{option=1}))`, or raise ValueError."""
    if not text.strip():
        raise ValueError(_UNWRAPPED)
    steps, anchors, last = [], list[str](), ""
    for token in _TOKEN.finditer(text):
        name, opening, options = token.groups("")
        if not anchors and (last or not opening or name not in (ROOT, "any")):
            raise ValueError(_UNWRAPPED)
        awaits_name = last in ("", "(", ",")
        if opening and awaits_name:
            anchors.append(name)
        elif name and awaits_name:
            steps.append(_step(tuple(anchors[1:]), registry.find(name), options))
        elif token[0] == ")" and last != ",":
            anchors.pop()
        elif token[0] != "," or awaits_name:
            raise ValueError(f"unexpected '{token[0]}' in the pass pipeline")
        last = token[0][-1]
    if anchors:
        raise ValueError(f"the pass pipeline's '{anchors[-1]}(' is never closed")
    return steps


def _step(anchors: tuple[str, ...], pass_: Pass, options: str) -> Step:
    return Step(anchors, pass_, parse_options(pass_, options))


def spell_pipeline(steps: Sequence[Step], anchor: str = ROOT, depth: int = 0) -> str:
    items = []
    for nested, run in itertools.groupby(steps, lambda step: step.anchors[depth : depth + 1]):
        if nested:
            items.append(spell_pipeline(list(run), nested[0], depth + 1))
        else:
            items += map(_spell_step, run)
    return f"{anchor}({','.join(items)})"


def _spell_step(step: Step) -> str:
    options = spell_options(step.pass_, step.options)
    return f"{step.pass_.name}{{{options}}}" if options else step.pass_.name
