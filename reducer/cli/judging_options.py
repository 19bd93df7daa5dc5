"""The options that say what the bug is, which `reduce` and `reduce-triage` share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click

PATH = click.Path(path_type=Path, allow_dash=True, readable=False)
COUNT = click.IntRange(min=1)
HELP_SETTINGS = {"help_option_names": ["-h", "--help"], "terminal_width": 100}

_TOLERANCE = click.FloatRange(min=0)
_OPTIONS = (
    click.option("--test", type=PATH, metavar="SCRIPT", help="Says whether a file shows the bug."),
    click.option(
        "--test-arg", "test_args", multiple=True, metavar="ARG", help="Goes before the file."
    ),
    click.option(
        "--interesting-exit",
        type=click.Choice(["zero", "nonzero"]),
        metavar="STATUS",
        help="zero or nonzero. Default: worked out.",
    ),
    click.option("--compare", nargs=2, metavar="A B", help="Two commands that should agree."),
    click.option(
        "--inputs", type=PATH, multiple=True, help="The arguments: an .npz, or .npy files."
    ),
    click.option(
        "--rtol", type=_TOLERANCE, metavar="X", help="Ignore smaller relative differences."
    ),
    click.option(
        "--atol", type=_TOLERANCE, metavar="X", help="Ignore smaller absolute differences."
    ),
)
_TESTS = {
    "test": "--test",
    "command": "a command",
    "compare": "--compare",
    "pipeline": "--pipeline",
}


def judging_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def check_judging_options(given: Mapping[str, Any]) -> None:
    if len(tests := [name for key, name in _TESTS.items() if given.get(key)]) > 1:
        raise click.UsageError(f"give only one of {' and '.join(tests)}")
    if given["test_args"] and not given["test"]:
        raise click.UsageError("--test-arg needs --test")
    if (given["rtol"], given["atol"]) != (None, None) and not given["compare"]:
        raise click.UsageError("--rtol and --atol need --compare")


def split_arguments(args: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """Return our own arguments, and the command that follows `--`."""
    split = args.index("--") if "--" in args else len(args)
    ours: list[str] = []
    for word in args[:split]:  # One `--inputs` may take several files, which click cannot parse.
        is_further = word.endswith((".npy", ".npz")) and ours[-2:-1] == ["--inputs"]
        ours += ["--inputs", word] if is_further else [word]
    return ours, tuple(args[split + 1 :])
