"""The options of `reduce`. Nothing heavy is imported before they are read."""

import gc
from pathlib import Path
from typing import Any

import click

from reducer.cli.drop_in import translate
from reducer.cli.judging_options import (
    COUNT,
    HELP_SETTINGS,
    PATH,
    check_judging_options,
    judging_options,
    split_arguments,
)
from reducer.cli.units import DURATION, SIZE

_ORDER = "The compiler's command goes last, after --: reduce FILE [OPTIONS] -- mlir-opt --cse"


class _WithCommand(click.Command):
    """Takes other reducers' spellings, and leaves what follows `--` in the context's `obj`."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        args, ctx.obj = split_arguments(args)
        ours = [name for option in self.get_params(ctx) for name in option.opts]
        try:
            return super().parse_args(ctx, translate(args, ours))
        except click.UsageError as error:
            is_stray = isinstance(error, click.NoSuchOption) or "extra argument" in error.message
            if ctx.obj or not is_stray:
                raise
            raise click.UsageError(f"{error.format_message()}\n{_ORDER}", ctx) from None


def _list_moves(context: click.Context, _: click.Parameter, asked: bool) -> None:
    if asked:
        from reducer.moves import all_moves

        for move in all_moves().values():
            click.echo(f"{move.name:16} {move.summary}")
        context.exit()


def _move_names(_: click.Context, __: click.Parameter, text: str | None) -> tuple[str, ...] | None:
    return None if text is None else tuple(filter(None, text.replace(" ", "").split(",")))


@click.command(cls=_WithCommand, context_settings=HELP_SETTINGS)
@click.argument("file", type=PATH, required=False, metavar="FILE [-- COMMAND...]")
@judging_options
@click.option("--pipeline", metavar="PASSES", help="Keep a failure of reduce-opt's passes.")
@click.option("--expect", metavar="REGEX", help="Keep the failure that prints this.")
@click.option("--good", metavar="COMMAND", help="Must pass on the result, as it does on FILE.")
@click.option("--opt", metavar="TOOL", help="The *-opt, Python or plug-in that reads FILE.")
@click.option("-o", "--output", type=PATH, help="Default: FILE.reduced.mlir; - is stdout.")
@click.option("--issue", type=PATH, help="Write a bug report in Markdown.")
@click.option("--report", type=PATH, help="Write figures for each move, in JSON.")
@click.option("--resume", is_flag=True, help="Go on from the output of an earlier run.")
@click.option("-j", "--jobs", type=COUNT, metavar="N", help="Tests at once. Default: the cores.")
@click.option("--timeout", type=DURATION, help="Limit a run. If FILE outlasts it, keep the hang.")
@click.option("--memory", type=SIZE, help="Likewise for memory, such as 4G.")
@click.option("--max-time", type=DURATION, help="Stop after this long, such as 15m.")
@click.option("--max-runs", type=COUNT, metavar="N", help="Stop after this many test runs.")
@click.option("--any-failure", is_flag=True, help="Let the failure turn into another.")
@click.option("--defined", is_flag=True, help="Bring in no undefined behaviour.")
@click.option("--keep-command", is_flag=True, help="Do not shrink the passes and flags.")
@click.option("--polish", is_flag=True, help="Also take tokens out of the printed result.")
@click.option(
    "--opt-pass", "opt_passes", multiple=True, metavar="PASS", help="Try this pass first."
)
@click.option(
    "--traversal",
    type=click.Choice(["single-path", "multi-path"]),
    default="single-path",
    metavar="MODE",
    help="single-path, or multi-path to search wider.",
)
@click.option(
    "--materialize",
    type=click.Choice(["auto", "barrier", "argument", "constant", "poison", "cast"]),
    default="auto",
    metavar="FORM",
    help="Deleted values: auto, barrier, argument, constant, poison, cast.",
)
@click.option("--moves", metavar="LIST", callback=_move_names, help="Use only these moves.")
@click.option(
    "--list-moves", is_flag=True, callback=_list_moves, expose_value=False, help="Show the moves."
)
@click.pass_obj
def reduce(command: tuple[str, ...], /, **given: Any) -> None:
    """Shrink an MLIR file, bytecode, crash reproducer or log to a few lines that fail alike.

    \b
      reduce bug.mlir -- mlir-opt --pass-a --pass-b   keep the command's failure
      reduce bug.mlir --test crash.sh                 keep what a script looks for
      reduce -o bug.mlir -- python train.py           take what JAX or Triton fails on
      reduce repro.mlir --opt mlir-opt                a crash reproducer needs no test
    """
    if not given["file"] and len(command) == 1 and not command[0].endswith((".py", ".sh")):
        given["file"], command = Path(command[0]), ()
    given["command"] = command
    if not given["file"] and not _is_program(command):
        raise click.UsageError(f"name the FILE to reduce, or - for standard input.\n{_ORDER}")
    check_judging_options(given)
    _reduce(given)


def _is_program(command: tuple[str, ...]) -> bool:
    """A compiler's own command has no IR of its own, so its FILE was forgotten."""
    from reducer.compilers.finder import is_compiler

    return bool(command) and not any(map(is_compiler, command))


def _reduce(given: dict[str, Any]) -> None:
    # Trees have no cycles, so frequent collections would walk them for nothing.
    gc.set_threshold(100_000, 20, 100)
    from dataclasses import fields

    from interestingness import InterestingnessError
    from reducer.cli.given_test import GivenTest
    from reducer.cli.invocation import Paths, reduce_file
    from reducer.cli.progress import Display
    from reducer.errors import InputError
    from reducer.options import Options

    test = GivenTest(**{field.name: given.pop(field.name) for field in fields(GivenTest)})
    paths = Paths(**{field.name: given.pop(field.name) for field in fields(Paths)})
    try:
        with Display() as display:
            outcome = reduce_file(paths, test, Options(**given), display.listener)
    except (InputError, InterestingnessError) as error:
        ours = {name for option in reduce.params for name in option.opts if name.startswith("--")}
        misplaced = sorted(ours.intersection(word.partition("=")[0] for word in test.command))
        advice = "".join(f"\nIf {name} is meant for reduce, put it before --" for name in misplaced)
        raise click.ClickException(f"{error}{advice}") from None
    display.summarize(outcome)
    gc.freeze()  # Spares the interpreter a last collection.
