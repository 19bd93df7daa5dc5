"""Running the steps of a compilation."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

import click


def output_of(argv: Sequence[str | Path], text: str = "") -> str:
    """Return what a tool prints. If it fails, exit as it did."""
    try:
        done = subprocess.run(argv, input=text, stdout=subprocess.PIPE, text=True)
    except OSError as error:
        raise click.ClickException(f"cannot run {argv[0]}: {error.strerror}") from None
    if done.returncode:
        raise SystemExit(done.returncode if done.returncode > 0 else 128 - done.returncode)
    return done.stdout
