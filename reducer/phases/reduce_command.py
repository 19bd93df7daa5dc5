"""The phases that drop flags, passes and pass options, from a command or from a reproducer."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from reducer.compilers.command_line import CommandLine, Flag
from reducer.compilers.opt_tool import RUN_REPRODUCER
from reducer.compilers.shell_stages import plainer_commands
from reducer.evaluate.executor import Lookahead, nothing
from reducer.evaluate.test_case import TestCase
from reducer.evaluate.workers import JobStep
from reducer.ir.names import describes_target
from reducer.phases.context import PhaseContext
from reducer.pipeline.passes import PipelinePass
from reducer.pipeline.reproducer import Reproducer
from reducer.search import shrink_list
from reducer.search.steps import Ask, Procedure

T = TypeVar("T")
Fails = Callable[[TestCase], bool]
Shortening = Callable[[Ask[TestCase]], TestCase]

# Halving a list this short takes more runs than trying each item.
_ONE_BY_ONE = 8
# A longer one is best known by its name. The one-pass form says which of its passes fails.
_LONG_PIPELINE = 16
_NO_EFFECT_ON_IR = re.compile(r"--?(?:o(?:=|$)|mlir-(?:print-|elide-|timing|disable-threading))")


def reduce_command(case: TestCase, context: PhaseContext, then: Lookahead[TestCase]) -> TestCase:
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
    """Return the first step of `reduce_command`."""
    executor = context.executor

    def shorten(by_flag: Mapping[Flag, list[PipelinePass]]) -> list[JobStep]:
        step = Procedure(_shortest_flags(case, context, by_flag))
        return [executor.search_ahead(step, lambda each: each, lambda end: then(end.result))]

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
            _fewer_passes(passes[-1:] if suffice(passes[-1:]) else passes, suffice)
        )

    context.report("passes")
    return context.executor.solve(_shortest(case, context, shrink))


def _line_to_shorten(case: TestCase, context: PhaseContext) -> CommandLine | None:
    if not case.command or context.options.keep_command:
        return None
    line = CommandLine.of(case.command)
    if case.reproducer and line.flags == [(RUN_REPRODUCER,)]:
        return None
    return line if line.flags and not line.is_shell_line else None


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
    return _shortest(case, context, lambda fails: _fewer_flags(case, by_flag, needs_pass, fails))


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
            return ask(each, context.executor.forecast(each))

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


def _fewer_flags(
    case: TestCase, by_flag: Mapping[Flag, list[PipelinePass]], needs_pass: bool, fails: Fails
) -> TestCase:
    assert case.command
    line = CommandLine.of(case.command)

    def with_targets(kept: Sequence[int]) -> list[Flag]:
        return [flag for n, flag in enumerate(line.flags) if n in kept or n not in optional]

    def suffice(kept: list[int]) -> bool:
        has_pass = any(flag in by_flag for flag in with_targets(kept))
        command = line.keeping(with_targets(kept))
        return (has_pass or not needs_pass) and fails(case.with_command(command))

    # By position, as a pass may be given twice.
    optional = [
        n for n, flag in enumerate(line.flags) if flag in by_flag or not _names_a_target(flag[0])
    ]
    flags = with_targets(_fewest(optional, suffice))
    with_flags = case.with_command(line.keeping(flags))
    passes = [each for flag in flags for each in by_flag.get(flag, ())]
    others = [flag for flag in flags if flag not in by_flag]

    def as_flags(kept: Sequence[PipelinePass]) -> TestCase:
        return case.with_command(line.running(others, kept).as_flags)

    def as_pipeline(kept: Sequence[PipelinePass]) -> TestCase:
        return case.with_command(line.running(others, kept).as_pipeline)

    is_spelt_out = len(passes) == len(flags) - len(others)
    if is_spelt_out and not any(each.options for each in passes):
        return with_flags
    if any(len(by_flag.get(each, ())) > _LONG_PIPELINE and _is_named(each) for each in flags):
        return with_flags
    # Where each flag is one pass, the user's own spelling is known to work.
    running = as_flags if is_spelt_out else as_pipeline
    fewer = _fewer_passes(passes, lambda kept: fails(running(kept)), is_spelt_out)
    if fewer == passes:
        return with_flags
    return as_flags(fewer) if fails(as_flags(fewer)) else as_pipeline(fewer)


def _fewer_passes(
    passes: Sequence[PipelinePass],
    suffice: Callable[[list[PipelinePass]], bool],
    all_needed: bool = False,
) -> list[PipelinePass]:
    if not all_needed:
        passes = _fewest(passes, lambda kept: bool(kept) and suffice(kept))

    def keeping(kept: list[tuple[int, str]]) -> list[PipelinePass]:
        return [
            each._replace(
                options=tuple(o for o in each.options if (index, o) in kept or _names_a_target(o))
            )
            for index, each in enumerate(passes)
        ]

    options = [(index, option) for index, each in enumerate(passes) for option in each.options]
    optional = [(index, option) for index, option in options if not _names_a_target(option)]
    return keeping(_fewest(optional, lambda kept: suffice(keeping(kept))))


def _fewest(items: Sequence[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Return the items that are needed, where it is likely that none or few are."""
    if not items or suffice([]):
        return []
    if len(items) > _ONE_BY_ONE:
        return shrink_list(items, lambda kept: bool(kept) and suffice(kept))
    kept = list(items)
    # From the end, since an item is mostly needed for the sake of a later one.
    for index in reversed(range(len(items))):
        if (rest := kept[:index] + kept[index + 1 :]) and suffice(rest):
            kept = rest
    return kept


def _is_named(pipeline: Flag) -> bool:
    return pipeline[0].lstrip("-").partition("=")[0] not in ("pass-pipeline", "p")


def _names_a_target(option: str) -> bool:
    """Without such a flag or option, the reader's own machine would choose the target."""
    return describes_target(f"-{option.partition('=')[0]}")
