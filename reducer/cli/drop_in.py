"""Rewrites `mlir-reduce`'s and `llvm-reduce`'s command lines as ours."""

import re
import shlex
from collections.abc import Iterator, Sequence

import click

_REDUCTION_PASS = re.compile(r"--?(reduction-tree|opt-reduction-pass)(?:=(.*))?", re.DOTALL)
_SINGLE_DASH = re.compile(r"-(?:test|test-arg)(?:=.*)?", re.DOTALL)
# We find out for ourselves whether the file needs these.
_NEEDLESS = re.compile(r"--?(?:allow-unregistered-dialect|no-implicit-module|split-input-file)")
_TRAVERSALS = {"0": "single-path", "1": "multi-path"}


def translate(arguments: Sequence[str]) -> list[str]:
    """Return the arguments with the other reducers' spellings replaced."""
    kept: list[str] = []
    implied: list[str] = []
    tests: dict[tuple[str, ...], None] = {}
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        if previous in ("--test-arg", "-test-arg", "--opt", "--pipeline", "--expect"):
            kept.append(argument)
        elif reduction := _REDUCTION_PASS.fullmatch(argument):
            flags = list(_flags_of(reduction[1], reduction[2] or ""))
            tests[tuple(flag for flag in flags if flag.startswith("--test"))] = None
            implied += [flag for flag in flags if not flag.startswith("--test")]
        elif not _NEEDLESS.fullmatch(argument):
            kept.append(
                re.sub("^-o=", "--output=", "-" * bool(_SINGLE_DASH.fullmatch(argument)) + argument)
            )
    if len(tests) > 1:
        raise click.UsageError("all reduction passes must have the same test and test-arg")
    if tests:
        # mlir-reduce prints its result, and takes a failing script to mean "interesting".
        implied += [*next(iter(tests)), "--interesting-exit=nonzero", "--output=-"]
    return implied + kept


def _flags_of(reduction_pass: str, options: str) -> Iterator[str]:
    try:
        words = shlex.split(re.sub(r"=\{([^{}]*)\}", r"='\1'", options))
    except ValueError as error:
        raise click.UsageError(f"-{reduction_pass}: {error}") from None
    for word in words:
        name, _, value = word.partition("=")
        if name == "test":
            yield f"--test={value}"
        elif name == "test-arg":
            yield from (f"--test-arg={item}" for item in value.split(","))
        elif name == "traversal-mode" and value in _TRAVERSALS:
            yield f"--traversal={_TRAVERSALS[value]}"
        elif name == "opt-pass":
            yield f"--opt-pass={value}"
        else:
            raise click.UsageError(f"-{reduction_pass} does not take '{word}'")
