"""The `reduce-run` command."""

import os
import subprocess

import click

from interestingness.runners.mlir import run_mlir
from interestingness.runners.programs import xla_script

# Flags that we don't know are the compiler's.
_PASSING_ON = {"ignore_unknown_options": True}
_HAS_JAX = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('jax'))"
_program = click.argument("program", type=click.Path(exists=True, dir_okay=False))
_words = click.argument("words", nargs=-1, metavar="[INPUTS.npz | INPUT.npy ...] [FLAG ...]")


@click.group()
def main() -> None:
    """Compile and run a program, and print its results, for `reduce --compare`."""


@main.command(context_settings=_PASSING_ON)
@_program
@click.argument("passes", nargs=-1)
@click.option(
    "--runner", metavar="TOOL", help="The mlir-runner to use, with the mlir-opt beside it."
)
def mlir(program: str, passes: tuple[str, ...], runner: str | None) -> None:
    """Apply the passes, lower to LLVM, and run @main with mlir-runner."""
    run_mlir(program, passes, runner)


@main.command(context_settings=_PASSING_ON)
@_program
@_words
def iree(program: str, words: tuple[str, ...]) -> None:
    """Compile for this CPU with iree-compile and its flags, and run with iree-run-module."""
    from interestingness.runners.iree import run_iree

    inputs = [word for word in words if word.endswith((".npy", ".npz"))]
    run_iree(program, inputs, [word for word in words if word not in inputs])


@main.command(context_settings=_PASSING_ON)
@_program
@_words
def xla(program: str, words: tuple[str, ...]) -> None:
    """Run StableHLO with JAX's XLA. Flags are XLA's, as in --xla_disable_hlo_passes=algsimp."""
    argv = [*xla_script(), program, *words]
    if subprocess.run([argv[0], "-c", _HAS_JAX]).returncode:
        raise click.ClickException(f"{argv[0]} has no JAX; put a python3 that has it on PATH")
    os.execv(argv[0], argv)


if __name__ == "__main__":
    main()
