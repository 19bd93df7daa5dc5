"""The options of `reduce-triage`. Nothing heavy is imported before they are read."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from reducer.cli.judging_options import (
    COUNT,
    HELP_SETTINGS,
    check_judging_options,
    judging_options,
    split_arguments,
)
from reducer.cli.units import DURATION, SIZE

if TYPE_CHECKING:
    from reducer.triage.context import OnProgress
    from reducer.triage.report.model import Report

_EXISTING = click.Path(exists=True, readable=False, path_type=Path)


class Trouble(click.ClickException):
    exit_code = 2  # 1 says that there are new bugs.


def run(arguments: list[str]) -> None:
    ours, command = split_arguments(arguments)
    triage_command.main(ours, "reduce-triage", obj=tuple(map(_with_placeholder, command)))


@click.command(context_settings=HELP_SETTINGS)
@click.argument("findings", nargs=-1, type=_EXISTING, metavar="FINDINGS... [-- COMMAND...]")
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Holds the history and the reports.",
)
@click.option("--opt", metavar="TOOL", help="The *-opt that reads findings and runs reproducers.")
@judging_options
@click.option("--good", metavar="COMMAND", help="A bug is a regression if this passes on it.")
@click.option("-j", "--jobs", type=COUNT, metavar="N", help="Default: the cores.")
@click.option("--budget", type=DURATION, help="Report after this long; the next run goes on.")
@click.option("--timeout", type=DURATION, default="30", help="A longer run is a hang. Default: 30.")
@click.option("--memory", type=SIZE, help="A run that needs more is a bug, such as 4G.")
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
@click.option("--link", nargs=2, multiple=True, metavar="ID URL", help="Attach a tracker link.")
@click.option("--mute", multiple=True, metavar="ID", help="Never let this bucket fail a run.")
@click.option("--unmute", multiple=True, metavar="ID", help="Undo --mute.")
@click.pass_obj
def triage_command(command: tuple[str, ...], /, **given: Any) -> None:
    """Turn a fuzzer's findings into one small reproducer per bug, and say which are new.

    \b
      reduce-triage crashes/ --out triage --opt mlir-opt       crash reproducers
      reduce-triage afl-out/ --out triage -- mlir-opt --pass   files under one command
      reduce-triage --out triage --link 3fa9c01b2e URL         note where a bug is filed

    Exits with 1 if a bug is new or regressed, with 2 on an error, and otherwise with 0.
    """
    annotates = given["link"] or given["mute"] or given["unmute"]
    if not (given["findings"] or annotates):
        raise click.UsageError("name the folders or files of FINDINGS")
    check_judging_options(given | {"command": command})
    if given["interesting_exit"] and not given["test"]:
        raise click.UsageError("--interesting-exit needs --test")
    if given["inputs"] and not given["compare"]:
        raise click.UsageError("--inputs needs --compare")

    from interestingness import InterestingnessError
    from reducer import InputError
    from reducer.triage.report.summary import summary

    try:
        if annotates:
            _annotate(given)
        report = _triage(command, given) if given["findings"] else None
    except (InputError, InterestingnessError, OSError) as error:
        raise Trouble(str(error)) from None
    if report:
        _say(summary(report, given["out"]), sys.stdout)
        sys.exit(any(entry.is_alarming for entry in report.buckets))


def _say(text: str, stream: TextIO) -> None:
    """The exit status speaks of bugs, so a closed pipe must not change it."""
    with suppress(OSError):
        os.write(stream.fileno(), f"{text}\n".encode(errors="replace"))


def _annotate(given: dict[str, Any]) -> None:
    from reducer.triage.store.history import FILE_NAME, open_history

    if not (given["out"] / FILE_NAME).exists():
        raise Trouble(f"{given['out']} has no history, and so no buckets")
    with open_history(given["out"]) as history:
        for bucket, link in given["link"]:
            history.annotate(bucket, link=link)
        for bucket in (*given["mute"], *given["unmute"]):
            history.annotate(bucket, muted=bucket in given["mute"])


def _triage(command: tuple[str, ...], given: dict[str, Any]) -> "Report":
    from interestingness import Limits
    from reducer.triage.night import run_night
    from reducer.triage.run.setup import Setup

    setup = Setup(
        opt=given["opt"] and _from_anywhere(given["opt"]),
        compare=tuple(map(_with_placeholder, given["compare"] or ())),
        rtol=given["rtol"],
        atol=given["atol"],
        inputs=given["inputs"],
        inputs_digest=_digest(given["inputs"]) if given["inputs"] else "",
        good=given["good"] and _with_placeholder(given["good"]),
        command=(*map(_from_anywhere, command[:1]), *command[1:]),
        polarity=given["interesting_exit"],
        limits=Limits(given["timeout"], given["memory"] and int(given["memory"])),
    )
    with _progress() as on_progress:
        return run_night(
            given["findings"],
            given["out"],
            setup.with_script(given["test"], given["test_args"]) if given["test"] else setup,
            jobs=given["jobs"],
            budget=given["budget"],
            scheduler=given["scheduler"],
            on_note=lambda note: _say(note, sys.stderr),
            on_progress=on_progress,
        )


def _digest(inputs: tuple[Path, ...]) -> str:
    from reducer.values.inputs import Inputs

    return Inputs.read(inputs).digest


def _with_placeholder(text: str) -> str:
    """AFL's `@@` stands for the file too."""
    return text.replace("@@", "{}")


def _from_anywhere(program: str) -> str:
    """A report's commands are run in its own folder."""
    return os.path.abspath(program) if "/" in program and os.path.isfile(program) else program


@contextmanager
def _progress() -> "Iterator[OnProgress]":
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread could hold a lock while workers are forked.
    with tqdm(leave=False, bar_format="{desc} {n}/{total} {bar} {elapsed}", miniters=0) as bar:

        def show(stage: str, done: int, total: int) -> None:
            bar.desc, bar.total = stage, total
            bar.update(done - bar.n)

        yield show
