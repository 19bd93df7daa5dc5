"""What tests in several folders need: real compilers and the shared public files."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"


def tool(name):
    """Return a program's name. Without it the test skips, or fails in CI, which installs all."""
    if not shutil.which(name):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return name


def shared(path):
    """Return a path in the shared folder, or skip where that is absent."""
    if not (SHARED / path).exists():
        pytest.skip(f"../shared/{path} is absent")
    return SHARED / path


def run_opt(name, text, *flags):
    """Return what a real `*-opt` prints for the text."""
    done = subprocess.run([tool(name), *flags], input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
