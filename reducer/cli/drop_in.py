"""Rewrites the command lines of `mlir-reduce`, `circt-reduce` and `llvm-reduce` as ours."""

import re
import shlex
from collections.abc import Collection, Iterator, Sequence

import click

_REDUCTION_PASSES = ("reduction-tree", "opt-reduction-pass")
_FLAG = re.compile(r"--?([a-z][a-z][\w-]+)(?:=(.*))?", re.DOTALL)
# We find out for ourselves whether the file needs these, and always keep the best file.
_NEEDLESS = ("allow-unregistered-dialect", "no-implicit-module", "split-input-file", "keep-best")
_TAKE_ANY_VALUE = ("--test-arg", "-test-arg", "--opt", "--pipeline", "--expect", "--opt-pass")
_TRAVERSALS = {"0": "single-path", "1": "multi-path"}


def translate(arguments: Sequence[str], ours: Collection[str]) -> list[str]:
    """Return the arguments with the other reducers' spellings replaced. `ours` are our options."""
    kept: list[str] = []
    passes: list[tuple[str, str]] = []
    is_mlir_reduce = any(name in argument for argument in arguments for name in _REDUCTION_PASSES)
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        flag = None if previous in _TAKE_ANY_VALUE else _FLAG.fullmatch(argument)
        name, value = (flag[1], flag[2] or "") if flag else ("", "")
        if is_mlir_reduce and previous.lstrip("-") == "pass-pipeline":
            name, value = "pass-pipeline", argument
        if name == "test-must-fail":
            kept.append(f"--interesting-exit={'zero' if value in ('0', 'false') else 'nonzero'}")
        elif name in ("test", "test-arg"):
            kept.append(f"--{argument.lstrip('-')}")
        elif is_mlir_reduce and name == "pass-pipeline":
            passes += _passes_in(value)
        elif name in _NEEDLESS:
            continue
        elif is_mlir_reduce and name and f"--{name}" not in ours:
            passes.append((name, value))
        else:
            kept.append(re.sub("^-o=", "--output=", argument))
    return [*_options_for(passes), *kept]


def _passes_in(pipeline: str) -> list[tuple[str, str]]:
    from reducer.pipeline.passes import parse_pipeline

    try:
        return [(each.name, " ".join(each.options)) for each in parse_pipeline(pipeline)]
    except ValueError as error:
        raise click.UsageError(f"--pass-pipeline: {error}") from None


def _options_for(passes: Sequence[tuple[str, str]]) -> Iterator[str]:
    tests = set()
    for name, options in passes:
        if name in _REDUCTION_PASSES:
            flags = list(_flags_of(name, options))
            tests.add(tuple(flag for flag in flags if flag.startswith("--test")))
            yield from (flag for flag in flags if not flag.startswith("--test"))
        else:
            yield f"--opt-pass={name}{{{options}}}" if options else f"--opt-pass={name}"
    if len(tests) > 1:
        raise click.UsageError("all reduction passes must have the same test and test-arg")
    if tests:
        # mlir-reduce prints its result, and takes a failing script to mean "interesting".
        yield from (*tests.pop(), "--interesting-exit=nonzero", "--output=-")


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
