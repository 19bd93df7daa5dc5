"""A pipeline, from `mlir-opt`'s flags or its textual form, and back."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from reducer.pipeline import passes
from transforms.pipeline.definition import Pass
from transforms.pipeline.options import parse_options, spell_options
from transforms.pipeline.registry import Registry

ROOT = "builtin.module"


class ScheduledPass(NamedTuple):
    anchors: tuple[str, ...]
    """The names of the operations on the way from the top module to those that it runs on."""
    pass_: Pass
    options: Any


def steps_of_flags(flags: Sequence[str], registry: Registry) -> list[ScheduledPass]:
    """Read `--name=options` and `--pass-pipeline=...`, or raise ValueError."""
    steps = []
    for flag in flags:
        name, _, value = flag.lstrip("-").partition("=")
        if name == "pass-pipeline":
            steps += steps_of_pipeline(value, registry)
        else:
            steps.append(_step((), registry.find(name), value))
    return steps


def steps_of_pipeline(text: str, registry: Registry) -> list[ScheduledPass]:
    """Read `builtin.module(a, func.func(b{option=1}))`, or raise ValueError."""
    written = passes.parse_as_written(text)
    if not (text.strip() and passes.is_wrapped(written)):
        raise ValueError(f"expected the whole pass pipeline to be wrapped in '{ROOT}(...)'")
    return resolve(written, registry)


def resolve(written: Iterable[passes.PipelinePass], registry: Registry) -> list[ScheduledPass]:
    """Look up each pass, and read its options."""
    return [
        _step(each.anchors[1:], registry.find(each.name), " ".join(each.options))
        for each in written
    ]


def _step(anchors: tuple[str, ...], pass_: Pass, options: str) -> ScheduledPass:
    return ScheduledPass(anchors, pass_, parse_options(pass_, options))


def as_written(steps: Iterable[ScheduledPass]) -> tuple[passes.PipelinePass, ...]:
    return tuple(
        passes.PipelinePass(pass_.name, spell_options(pass_, options), (ROOT, *anchors))
        for anchors, pass_, options in steps
    )
