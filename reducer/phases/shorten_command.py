"""The phases that drop flags, passes and pass options, from a command or from a reproducer."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from reducer.compilers.command_line import CommandLine, Flag
from reducer.compilers.opt_tool import RUN_REPRODUCER
from reducer.compilers.shell_stages import plainer_commands
from reducer.compilers.shorter_commands import (
    fewer_flags,
    fewer_in_pipeline_arguments,
    fewer_passes,
    pipeline_arguments,
)
from reducer.evaluate.executor import Lookahead, nothing
from reducer.evaluate.test_case import TestCase
from reducer.evaluate.workers import JobStep
from reducer.phases.context import PhaseContext
from reducer.pipeline.passes import PipelinePass
from reducer.pipeline.reproducer import Reproducer
from reducer.search.steps import Ask, Procedure

Fails = Callable[[TestCase], bool]
Shortening = Callable[[Ask[TestCase]], TestCase]

_NO_EFFECT_ON_IR = re.compile(r"--?(?:o(?:=|$)|mlir-(?:print-|elide-|timing|disable-threading))")


def shorten_command(case: TestCase, context: PhaseContext, then: Lookahead[TestCase]) -> TestCase:
    """Drop what the failure does not need from the command."""
    if not case.command or context.options.keep_command:
        return case
    case = _without_shell(case, context)
    if not (line := _line_to_shorten(case, context)):
        return case
    context.report("flags")
    executor = context.executor
    by_flag = executor.call(_passes_by_flag, line, context, case.reproducer).result()
    return executor.solve(_shortest_flags(case, context, by_flag), then=then)


def command_ahead(
    case: TestCase, context: PhaseContext, then: Lookahead[TestCase]
) -> Iterable[JobStep]:
    """Return the first step of `shorten_command`."""
    executor = context.executor

    def shorten(by_flag: Mapping[Flag, list[PipelinePass]]) -> list[JobStep]:
        step = Procedure(_shortest_flags(case, context, by_flag))
        return [executor.steps_ahead(step, lambda each: each, lambda end: then(end.result))]

    if not (line := _line_to_shorten(case, context)):
        return then(case)
    return [executor.call_ahead(_passes_by_flag, line, context, case.reproducer, then=shorten)]


def prepare_command(case: TestCase, context: PhaseContext) -> TestCase:
    """Let idle workers find out which passes the flags stand for, and which are likely to go."""
    if line := _line_to_shorten(case, context):
        context.executor.call_if_idle(_passes_by_flag, line, context, case.reproducer)
        context.rehearsal = lambda small: command_ahead(small, context, nothing)
    return case


def reduce_reproducer(case: TestCase, context: PhaseContext) -> TestCase:
    """Drop what the failure does not need from a crash reproducer's pipeline."""
    if not (reproducer := case.reproducer) or context.options.keep_command:
        return case

    def shrink(fails: Fails) -> TestCase:
        def suffice(kept: Sequence[PipelinePass]) -> bool:
            return fails(case.with_passes(kept))

        # The last pass alone is often enough.
        passes = reproducer.passes
        return case.with_passes(
            fewer_passes(passes[-1:] if suffice(passes[-1:]) else passes, suffice)
        )

    context.report("passes")
    return context.executor.solve(_shortest(case, context, shrink))


def _line_to_shorten(case: TestCase, context: PhaseContext) -> CommandLine | None:
    if not case.command or context.options.keep_command:
        return None
    line = CommandLine.of(case.command)
    if case.reproducer and line.flags == [(RUN_REPRODUCER,)]:
        return None
    can_shrink = line.flags or pipeline_arguments(case.command)
    return line if can_shrink and not line.is_shell_line else None


def _passes_by_flag(
    line: CommandLine, context: PhaseContext, reproducer: Reproducer | None
) -> Mapping[Flag, list[PipelinePass]]:
    compiler = None if reproducer else context.compiler_of_command
    return compiler.passes_by_flag(line, context.executor.run_command) if compiler else {}


def _shortest_flags(
    case: TestCase, context: PhaseContext, by_flag: Mapping[Flag, list[PipelinePass]]
) -> Shortening:
    compiler = context.compiler_of_command
    # The tool has verified and printed the program, so without passes it does not fail.
    needs_pass = bool(by_flag and compiler and compiler.name == case.compiler.name)
    needs_pass = needs_pass and case.compiler.verifies and bool(replace(case, custom=True).body)

    def shrink(fails: Fails) -> TestCase:
        def suffices(command: tuple[str, ...]) -> bool:
            return fails(case.with_command(command))

        command = fewer_flags(CommandLine.of(case.command or ()), by_flag, needs_pass, suffices)
        return case.with_command(
            command if by_flag else fewer_in_pipeline_arguments(command, suffices)
        )

    return _shortest(case, context, shrink)


def _without_shell(case: TestCase, context: PhaseContext) -> TestCase:
    """A pasted line's folders, variables and logs exist only on its author's machine."""
    plainer = [case.with_command(each) for each in plainer_commands(case.command or (), Path.cwd())]
    if not plainer:
        return case
    return context.executor.solve(
        _shortest(case, context, lambda fails: next(filter(fails, plainer), case))
    )


def _shortest(
    case: TestCase, context: PhaseContext, shrink: Callable[[Fails], TestCase]
) -> Shortening:
    """Let nothing go unless the original program fails alike without it.

    A general message, such as `failed to legalize`, may survive for another reason once a
    lowering is gone. The original is slow to test, so at first it only checks the outcome.
    """

    def on_original(shorter: TestCase) -> TestCase:
        return replace(
            case.origin, command=shorter.command, reproducer=shorter.reproducer, may_give_up=True
        )

    def solve(ask: Ask[TestCase]) -> TestCase:
        def fails(each: TestCase) -> bool:
            return ask(each, context.executor.odds_of_command(each))

        shorter = shrink(fails)
        if shorter.key == case.key:
            return case
        if _compiles_alike(case, shorter) or ask(on_original(shorter), 0.8):
            return shorter
        return shrink(lambda each: fails(each) and ask(on_original(each), 0.8))

    return solve


def _compiles_alike(first: TestCase, second: TestCase) -> bool:
    """Say whether two cases differ at most in flags for output, printing and threads."""

    def compiling(case: TestCase) -> object:
        line = CommandLine.of(case.command or ())
        kept = [flag for flag in line.flags if not _NO_EFFECT_ON_IR.match(flag[0])]
        return line.keeping(kept), case.reproducer

    return compiling(first) == compiling(second)
