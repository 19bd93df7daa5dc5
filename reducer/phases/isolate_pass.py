"""Finds the pass that fails, and the IR that it is given.

More than one pass remains where the failure needs state that printing loses, such as a cached
analysis or the order of a value's uses.
"""

import bisect
import itertools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from reducer.compilers.command_line import CommandLine
from reducer.compilers.compiler import PassInput
from reducer.compilers.opt_tool import generic_flags
from reducer.compilers.shorter_commands import fewer_in_pipeline_arguments
from reducer.evaluate.executor import Lookahead
from reducer.evaluate.test_case import TestCase, candidate_of
from reducer.evaluate.workers import JobStep
from reducer.phases.context import PhaseContext
from reducer.pipeline.passes import PipelinePass, pipeline_flag
from reducer.search import Candidate
from reducer.search.steps import Ask

# Up to this many passes cost less on the shrinking program than isolating one does on the input.
_SHORT_PIPELINE = 4
# A driver's pipeline has hundreds, and each try dumps them all.
_MOST_PASSES_LEFT = 8


def isolate_pass(
    case: TestCase, context: PhaseContext, then: Lookahead[TestCase]
) -> TestCase | None:
    """Return a new case that fails alike under fewer passes than the command runs, if any does."""
    compiler, executor = context.compiler_of_command, context.executor
    if not compiler or not (line := _line_to_isolate(case, context)):
        return None
    context.report("one pass")
    for count in _doubling(_MOST_PASSES_LEFT):
        found = executor.call(
            compiler.ir_before_last_passes, line, case.text, count, executor.run_command
        ).result()
        if not found:
            if count == 1:
                return None
            break
        if failing := executor.first_failing(_pass_inputs(case, found), then):
            return _with_fewer_passes(failing, context) if count > 1 else failing
    context.listener.on_note("No single pass fails alike on its own")
    return None


def isolation_ahead(
    case: TestCase, context: PhaseContext, then: Lookahead[TestCase]
) -> Iterator[JobStep]:
    """Yield the first step of `isolate_pass`."""
    compiler, executor = context.compiler_of_command, context.executor

    def test(found: PassInput | None) -> list[JobStep]:
        return [executor.test_ahead(each, then) for each in _pass_inputs(case, found)[:1]]

    if compiler and (line := _line_to_isolate(case, context)):
        yield executor.call_ahead(
            compiler.ir_before_last_passes, line, case.text, 1, executor.run_command, then=test
        )


def _with_fewer_passes(case: TestCase, context: PhaseContext) -> TestCase:
    """A pass may report an error and go on, so those that follow it are often not needed."""

    def shorten(ask: Ask[TestCase]) -> TestCase:
        def running(command: tuple[str, ...]) -> TestCase:
            return replace(case, command=command)

        return running(fewer_in_pipeline_arguments(case.command or (), lambda c: ask(running(c))))

    return context.executor.solve(shorten)


def _pass_inputs(case: TestCase, found: PassInput | None) -> list[TestCase]:
    if not (found and (program := _parsed(found.generic))):
        return []
    start = replace(case, program=program, good=None, reduced_from=None)
    return [replace(start, command=command) for command in found.commands]


def isolate_in_long_reproducer(case: TestCase, context: PhaseContext) -> TestCase:
    """Go on from the failing pass's own input, which makes every later run cheaper."""
    is_long = case.reproducer and len(case.reproducer.passes) > _SHORT_PIPELINE
    return isolate_in_reproducer(case, context) if is_long else case


def isolate_in_reproducer(case: TestCase, context: PhaseContext) -> TestCase:
    """Return the case with only the failing pass in its trailer, or as few as still fail."""
    reproducer, executor = case.reproducer, context.executor
    # The good command is for the user's program, and not for what passes make of it.
    if not reproducer or isinstance(case.program, str) or case.good or context.options.keep_command:
        return case

    def up_to_failing_pass(ask: Ask[TestCase]) -> tuple[PipelinePass, ...]:
        ends = range(1, len(reproducer.passes))
        last = bisect.bisect_left(
            ends, True, key=lambda n: ask(case.with_passes(reproducer.passes[:n]))
        )
        return reproducer.passes[: last + 1]

    context.report("one pass")
    passes = executor.solve(up_to_failing_pass)
    for count in _doubling(len(passes) - 1):
        if pass_input := _parsed(executor.call(_after, case, passes[:-count], context).result()):
            start = replace(
                case.with_passes(passes[-count:]), program=pass_input, reduced_from=None
            )
            if executor.first_failing([start]):
                return start
    return case if passes == reproducer.passes else case.with_passes(passes)


def _after(case: TestCase, passes: tuple[PipelinePass, ...], context: PhaseContext) -> str:
    """The passes come from a file, so they run where a test does."""
    assert case.reproducer
    with suppress(ValueError):
        case.reproducer._replace(passes=passes).check_harmless(case.text)
        if not (tool := case.compiler.opt_command()):
            return case.compiler.run_passes(case.text, [pipeline_flag(passes)])
        argv = [*tool, pipeline_flag(passes), *generic_flags(case.locations)]
        run = context.executor.run_command(argv, case.text)
        return run.stdout * (not run.status)
    return ""


def _line_to_isolate(case: TestCase, context: PhaseContext) -> CommandLine | None:
    if not case.command or case.reproducer or context.options.keep_command:
        return None
    return CommandLine.of(case.command) if case.compiler.verifies else None


def _doubling(most: int) -> list[int]:
    return list(itertools.takewhile(lambda count: count <= most, (2**n for n in itertools.count())))


def _parsed(generic: str) -> Candidate | None:
    with suppress(ValueError):
        return candidate_of(generic) if generic else None
    return None
