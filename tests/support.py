"""What tests in several folders need: real compilers and the shared public files."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from corpus.compilers import bin_folder

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def missing(reason):
    """Skip the test, or fail it in CI, which has everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def tool(name):
    """Return the name of a program on PATH."""
    if not shutil.which(name):
        missing(f"{name} is not installed")
    return name


def compiler_bin(name):
    """Return the bin folder of a compiler that `make compilers` installs, such as "triton"."""
    if not bin_folder(name).is_dir():
        missing(f"{name} is not installed; run `make compilers`")
    return bin_folder(name)


def compiler_env(name):
    """Return the environment of a user who has this compiler and the system's programs only.

    Our own commands are not on its PATH, so start them by `shutil.which("reduce")`.
    """
    path = os.pathsep.join([str(compiler_bin(name)), "/usr/bin", "/bin"])
    return os.environ | {"PATH": path, "LLVM_DISABLE_SYMBOLIZATION": "1"}


def shared(path):
    """Return a path in the shared folder beside the checkout."""
    if not (SHARED / path).exists():
        missing(f"../shared/{path} is absent")
    return SHARED / path


def run_opt(name, text, *flags):
    """Return what a real `*-opt` prints for the text."""
    done = subprocess.run([tool(name), *flags], input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
