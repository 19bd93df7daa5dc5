"""Small real failures of mlir-opt-22, and the `reduce` command as a user runs it."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import run_opt, tool

OPT = "mlir-opt-22"
BIN = Path(sys.executable).parent
QUICK = ("--moves", "delete-ops")
"""For tests of something other than the search."""

NOISE = """\
func.func @noise(%a: i32, %b: i32) -> i32 {
  %0 = arith.addi %a, %b : i32
  %1 = arith.muli %0, %b : i32
  %2 = arith.divsi %1, %a : i32
  %3 = arith.subi %2, %0 : i32
  return %3 : i32
}
"""

# One-shot bufferization rejects a loop that yields another tensor than it was given.
YIELD_PASS = "--one-shot-bufferize"
YIELD_MESSAGE = "is not equivalent to the corresponding iter bbArg"
YIELD_FUNCTION = """\
func.func @swap(%n: index, %x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%t = %x) -> tensor<4xf32> {
    scf.yield %y : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
"""
YIELD = NOISE + YIELD_FUNCTION

# Integer range analysis crashes on the loop bounds that tiling leaves.
CRASH_PASSES = ("--cse", "--affine-loop-tile=tile-size=4", "--sccp", "--int-range-optimizations")
CRASH = f"""{NOISE}\
func.func @fill(%m: memref<8xf32>, %v: f32) {{
  affine.for %i = 0 to 8 {{
    affine.store %v, %m[%i] : memref<8xf32>
  }}
  return
}}
"""


def environment(**more):
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    # Without cached bytecode, half of a short run goes to compiling our own modules.
    # Users' streams are buffered, which shows in what happens when one is closed.
    as_users_have = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": ""}
    return {**os.environ, "PATH": path, **as_users_have, **more}


def reduce(*arguments, status=0, stdin=None, **variables):
    """Run the command in the current folder; return it finished, with text for its output."""
    done = subprocess.run(
        [BIN / "reduce", *arguments],
        input=stdin or b"",
        capture_output=True,
        env=environment(**variables),
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def script(body, name="test.sh"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return f"./{name}"


def yield_script():
    return script(f'{tool(OPT)} {YIELD_PASS} "$1" 2>&1 | grep -q "{YIELD_MESSAGE}"')


def run(*argv):
    """Run a compiler that may crash."""
    quickly = environment(LLVM_DISABLE_SYMBOLIZATION="1")
    return subprocess.run(argv, capture_output=True, text=True, env=quickly)


def run_line_of(path):
    return Path(path).read_text().partition("\n")[0].removeprefix("// RUN: ")


def run_as_lit(path):
    line = run_line_of(path).replace("%s", shlex.quote(str(path))).replace("%%", "%")
    return run("sh", "-c", line)


def operations(text, opt=OPT):
    """Return the names of the operations, as the real compiler reads them."""
    return re.findall(r'"(\w+\.[\w.]+)"\(', run_opt(opt, text, "--mlir-print-op-generic"))


def assert_yield_bug(path="bug.reduced.mlir"):
    """The file is valid, shows the failure, and has lost the unrelated function."""
    assert YIELD_MESSAGE in run(OPT, YIELD_PASS, f"./{path}").stderr
    assert "arith.divsi" not in operations(Path(path).read_text())


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Work in a fresh folder that holds the bufferization bug."""
    tool(OPT)
    work = tmp_path / "work"
    work.mkdir()
    (work / "bug.mlir").write_text(YIELD)
    monkeypatch.chdir(work)
    return work
