"""Which flags, passes and pass options a command can do without, given a test of commands."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from reducer.compilers.command_line import CommandLine, Flag
from reducer.errors import InputError
from reducer.ir.names import describes_target
from reducer.pipeline.passes import PipelinePass, parse_as_written, print_pipeline
from reducer.search import shrink_list

T = TypeVar("T")
Suffices = Callable[[tuple[str, ...]], bool]

# Halving a list this short takes more runs than trying each item.
_ONE_BY_ONE = 8
# A longer one is best known by its name. The one-pass form says which of its passes fails.
_LONG_PIPELINE = 16
_FLAG_BEFORE_VALUE = re.compile(r"(?:--?[\w-]+=)?")
_PASS_NAME = re.compile(r"[a-z][a-z\d-]+")


def fewer_flags(
    line: CommandLine,
    by_flag: Mapping[Flag, list[PipelinePass]],
    needs_pass: bool,
    suffices: Suffices,
) -> tuple[str, ...]:
    """`by_flag` has the passes that flags stand for. With `needs_pass`, one of those must stay."""

    def with_targets(kept: Sequence[int]) -> list[Flag]:
        return [flag for n, flag in enumerate(line.flags) if n in kept or n not in optional]

    def suffice(kept: list[int]) -> bool:
        has_pass = any(flag in by_flag for flag in with_targets(kept))
        return (has_pass or not needs_pass) and suffices(line.keeping(with_targets(kept)))

    # By position, as a pass may be given twice.
    optional = [
        n for n, flag in enumerate(line.flags) if flag in by_flag or not _names_a_target(flag[0])
    ]
    flags = with_targets(_fewest(optional, suffice))
    passes = [each for flag in flags for each in by_flag.get(flag, ())]
    others = [flag for flag in flags if flag not in by_flag]
    is_spelt_out = len(passes) == len(flags) - len(others)
    if any(len(by_flag.get(each, ())) > _LONG_PIPELINE and _is_named(each) for each in flags):
        return line.keeping(flags)

    def passes_suffice(kept: list[PipelinePass]) -> bool:
        # Where each flag is one pass, the user's own spelling is known to work.
        command = line.running(others, kept)
        return suffices(command.as_flags if is_spelt_out else command.as_pipeline)

    fewer = fewer_passes(passes, passes_suffice, all_needed=is_spelt_out)
    if fewer == passes:
        return line.keeping(flags)
    command = line.running(others, fewer)
    return command.as_flags if suffices(command.as_flags) else command.as_pipeline


def pipeline_arguments(command: Sequence[str]) -> dict[int, tuple[str, list[PipelinePass]]]:
    """Return the words that look like a pipeline for a script to run, each with its `--flag=`."""
    found = {}
    for index, word in enumerate(command[1:], 1):
        flag = "".join(_FLAG_BEFORE_VALUE.findall(word)[:1])
        if "," in word and not _names_a_target(flag or command[index - 1]):
            with suppress(InputError):
                passes = parse_as_written(word.removeprefix(flag))
                if passes and all(_PASS_NAME.fullmatch(each.name) for each in passes):
                    found[index] = flag, passes
    return found


def fewer_in_pipeline_arguments(command: tuple[str, ...], suffices: Suffices) -> tuple[str, ...]:
    def replaced(index: int, flag: str, kept: Sequence[PipelinePass]) -> tuple[str, ...]:
        return *command[:index], flag + print_pipeline(kept), *command[index + 1 :]

    def suffice(index: int, flag: str, kept: Sequence[PipelinePass]) -> bool:
        return suffices(replaced(index, flag, kept))

    for index, (flag, passes) in pipeline_arguments(command).items():
        if (fewer := fewer_passes(passes, partial(suffice, index, flag))) != passes:
            command = replaced(index, flag, fewer)
    return command


def fewer_passes(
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
