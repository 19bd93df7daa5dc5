"""The `reduce-opt` command."""

import gc
import itertools
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from transforms.pipeline.job import DiagnosticError, OptRun
from transforms.pipeline.options import BOOLEANS, option_fields, spell_value
from transforms.pipeline.registry import Registry
from transforms.pipeline.steps import steps_of_flags, steps_of_pipeline

_SPLIT_MARKER = re.compile(r"^[ \t]*// -----.*\n?", re.MULTILINE)
_STDIN, _STDOUT = 0, 1
_WRITTEN = click.Path(dir_okay=False, allow_dash=True, path_type=Path)


class _LlvmCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """LLVM's tools take one dash for two, two for one, and a boolean after a switch."""
        options = {
            spelling.lstrip("-"): (spelling, option.is_flag)
            for option in self.params
            if isinstance(option, click.Option)
            for spelling in option.opts
        }
        words, rest = [], iter(args)
        for arg in rest:
            name, equals, value = arg.lstrip("-").partition("=")
            if not arg.startswith("-") or name not in options:
                words.append(re.sub(r"^-(?=\w[\w-])", "--", arg))
                continue
            spelling, is_switch = options[name]
            if not is_switch:
                words += [spelling, *([value] if equals else itertools.islice(rest, 1))]
            elif value.lower() not in BOOLEANS:
                raise click.UsageError(f"'{spelling}' takes true or false, not '{value}'")
            elif BOOLEANS[value.lower()]:
                words.append(spelling)
        return super().parse_args(ctx, words)


@click.command(
    cls=_LlvmCommand,
    context_settings={
        "ignore_unknown_options": True,
        "help_option_names": ["-h", "--help"],
        "max_content_width": 100,
    },
)
@click.argument("words", nargs=-1, type=click.UNPROCESSED, metavar="[FILE] [--PASS[=OPTIONS]]...")
@click.option("-o", "output", type=_WRITTEN, default="-", help="Write here, not to stdout.")
@click.option("-p", "--pass-pipeline", help="'builtin.module(a, func.func(b{x=1}))'.")
@click.option("--load-pass-plugin", metavar="FILE.py", multiple=True, help="Add a file's passes.")
@click.option("--list-passes", is_flag=True, help="List the passes with their options.")
@click.option("--allow-unregistered-dialect", is_flag=True, help="Accept any generic operation.")
@click.option("--split-input-file", is_flag=True, help="Take each part between '// -----' alone.")
@click.option("--mlir-print-op-generic", is_flag=True, help="Print generic form.")
@click.option("--mlir-print-debuginfo", is_flag=True, help="Print locations.")
@click.option("--mlir-print-ir-before-all", is_flag=True, help="Print to stderr before each pass.")
@click.option("--mlir-print-ir-after-all", is_flag=True, help="Print to stderr after each pass.")
@click.option("--mlir-timing", is_flag=True, help="Report where the time went.")
@click.option("--dump-pass-pipeline", is_flag=True, help="Print the pipeline to stderr.")
@click.option(
    "--mlir-pass-pipeline-crash-reproducer",
    type=_WRITTEN,
    help="If a pass fails, save the input with the pipeline.",
)
@click.option("--run-reproducer", is_flag=True, help="Run the pipeline saved in the input.")
@click.option(
    "--mlir-very-unsafe-disable-verifier-on-parsing",
    "verify_on_parsing",
    flag_value=False,
    default=True,
    help="Take the input unverified.",
)
@click.option("--mlir-disable-threading", is_flag=True, expose_value=False, hidden=True)
@click.version_option(package_name="mlir-reducer", prog_name="reduce-opt")
def main(
    words: tuple[str, ...],
    output: Path,
    pass_pipeline: str | None,
    load_pass_plugin: tuple[str, ...],
    list_passes: bool,
    split_input_file: bool,
    mlir_timing: bool,
    **switches: Any,
) -> None:
    """Read MLIR from FILE or stdin, verify it, run passes on it, and print it.

    \b
      reduce-opt model.mlir --linalg-fuse-elementwise-ops --cse -o fused.mlir
      reduce-opt model.mlir --pass-pipeline='builtin.module(func.func(canonicalize))'
    """
    # Trees hold no cycles, and collecting would double the time on a large file.
    gc.disable()
    flags = [word for word in words if word.startswith("--")]
    file, *others = [word for word in words if not word.startswith("--")] or ["-"]
    if others:
        raise click.UsageError(f"expected one input file, but also got '{others[0]}'")
    if pass_pipeline is not None and flags:
        raise click.UsageError(f"'--pass-pipeline' cannot be used with '{flags[0]}'")
    try:
        registry = Registry(load_pass_plugin)
        steps = (
            steps_of_pipeline(pass_pipeline, registry)
            if pass_pipeline is not None
            else steps_of_flags(flags, registry)
        )
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    job = OptRun(steps, registry, **switches)
    try:
        if list_passes:
            _write(Path("-"), "".join(f"{line}\n" for line in _describe(registry)))
            return
        _protect(file, output, job.mlir_pass_pipeline_crash_reproducer)
        succeeded = _process(job, file, output, split_input_file)
    except BrokenPipeError:
        raise  # click ends quietly on this one.
    except OSError as error:
        raise click.ClickException(str(error)) from None
    if mlir_timing:
        click.echo(job.timing.report(), err=True)
    sys.exit(not succeeded)


def _describe(registry: Registry) -> Iterator[str]:
    for pass_ in registry:
        yield ", ".join(f"--{name}" for name in (pass_.name, *pass_.aliases))
        yield f"    {pass_.summary}"
        for name, field in option_fields(pass_).items():
            yield f"      {name}={spell_value(getattr(pass_.options(), field.name))}"


def _protect(file: str, *outputs: Path | None) -> None:
    read = os.stat(_STDIN if file == "-" else file)
    for path in outputs:
        if path and path.is_file() and os.path.samestat(read, path.stat()):
            raise click.UsageError(f"'{path}' is the input, which is never changed")


def _process(job: OptRun, file: str, output: Path, split: bool) -> bool:
    name = "<stdin>" if file == "-" else file
    with click.open_file(file, "rb") as stream:
        try:
            text = stream.read().decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise click.ClickException(f"{name} is not MLIR in UTF-8 text: {error}") from None
    parts, results, lines = _SPLIT_MARKER.split(text) if split else [text], [], 0
    for part in parts:
        try:
            results.append(job.process(part, name, lines))
        except DiagnosticError as failure:
            click.echo(failure, err=True)
        lines += part.count("\n") + 1
    succeeded = len(results) == len(parts)
    if succeeded or (results and str(output) == "-"):
        _write(output, "// -----\n".join(results))
    return succeeded


def _write(output: Path, text: str) -> None:
    """Not through `sys.stdout`, which may be unbuffered, and then hides a short write."""
    is_file = str(output) != "-"
    with open(output if is_file else _STDOUT, "wb", closefd=is_file) as stream:
        stream.write(text.encode())
