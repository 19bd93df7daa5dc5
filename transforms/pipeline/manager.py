"""Runs a pipeline, and verifies what each pass leaves."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import replace

from reducer.ir.traits import Trait, with_trait
from reducer.ir.tree import Operation
from transforms.pipeline.steps import ScheduledPass
from transforms.syntax.dialects import definition_of
from transforms.verifier import VerifyError, verify

RunPass = Callable[[ScheduledPass, Operation], Operation]


class BrokenByPass(VerifyError):
    """A pass turned a module that verified into one that does not."""


def run_pass(step: ScheduledPass, anchor: Operation) -> Operation:
    return step.pass_.run(anchor, step.options)


def run_pipeline(
    root: Operation, steps: Sequence[ScheduledPass], run: RunPass = run_pass
) -> Operation:
    """Return what the passes make of a verified module. `run` is the place to watch them from.

    Anchors are isolated from each other, so each pass goes over all of them before the next starts.
    """
    for step in steps:
        before, root = root, _run_nested(root, step.anchors, functools.partial(run, step))
        if root is not before:
            try:
                verify(root)
            except VerifyError as error:
                message = f"{error.fault} (after pass '{step.pass_.name}')"
                raise BrokenByPass(error.path, message) from None
    return root


def _run_nested(
    op: Operation, anchors: tuple[str, ...], run: Callable[[Operation], Operation]
) -> Operation:
    if not anchors:
        return run(op)

    def visit(child: Operation) -> Operation:
        return _run_nested(child, anchors[1:], run) if _is_anchor(child, anchors[0]) else child

    regions = tuple(
        tuple(replace(block, operations=tuple(map(visit, block.operations))) for block in region)
        for region in op.regions
    )
    return replace(op, regions=regions)


def _is_anchor(op: Operation, anchor: str) -> bool:
    if anchor != "any":
        return op.name == anchor
    return bool(definition_of(op.name)) and op.name in with_trait(Trait.ISOLATED)
