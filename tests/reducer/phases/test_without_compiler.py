"""`reduce-opt` as the front end and as the compiler under test."""

import json
import shutil
from pathlib import Path

import pytest

from tests.bugs import BIN, OPT, operations, reduce, run, script

PASS = """
from dataclasses import replace

from reducer.ir.tree import walk
from transforms.pipeline.definition import Pass

def run(module, options):
    if any(op.name == "arith.divsi" for op in walk([module])):
        {}
    return module

PASS = Pass("mine", "Goes wrong on a division.", run)
"""
UNFINISHED_FUNCTIONS = (
    "block = module.blocks[0]; "
    "cut = [replace(f, regions=((replace(f.blocks[0], operations=f.blocks[0].operations[:-1]),),))"
    " for f in block.operations if f.name == 'func.func']; "
    "return replace(module, regions=((replace(block, operations=tuple(cut)),),))"
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mistake", "failure"),
    [
        ("1 / 0", "ZeroDivisionError"),
        (UNFINISHED_FUNCTIONS, "terminator"),
        ("while True: pass", "hang"),
    ],
    ids=["exception", "verifier", "hang"],
)
def test_pipeline_keeps_a_python_pass_going_wrong(mistake, failure):
    Path("mine.py").write_text(PASS.format(mistake))
    passes = "--load-pass-plugin=mine.py --mine"
    done = reduce("bug.mlir", "--pipeline", passes, "--timeout", "2", "--report", "-")
    report = json.loads(done.stdout)
    assert failure in report["failure"] and report["own_compiler_starts"] == 0
    kept = operations(Path("bug.reduced.mlir").read_text())
    assert "arith.divsi" in kept and len(kept) <= 5


def test_pipeline_with_an_unknown_pass():
    assert "'cze' does not refer" in reduce("bug.mlir", "--pipeline", "cze", status=1).stderr


@pytest.fixture
def bare_path(tmp_path):
    (tools := tmp_path / "tools").mkdir()
    for name in ("sh", "grep"):
        (tools / name).symlink_to(shutil.which(name))
    return str(tools)


def test_custom_syntax_with_no_tool_installed(bare_path):
    done = reduce("bug.mlir", "--test", script('grep -q divsi "$1"'), "-o-", PATH=bare_path)
    assert "Reading with reduce-opt" in done.stderr
    assert "= arith.divsi %" in done.stdout and len(operations(done.stdout, OPT)) <= 4


def test_reproducer_with_no_tool_installed(bare_path):
    Path("bug.mlir").write_text('func.func @f() {\n"test.op_crash"() : () -> ()\nreturn\n}\n')
    flag = "--mlir-pass-pipeline-crash-reproducer=repro.mlir"
    run(BIN / "reduce-opt", "bug.mlir", "--cse", "--test-mlir-reducer", flag)
    reduce("repro.mlir", "--moves", "delete-ops", PATH=bare_path)
    assert "cse" not in Path("repro.reduced.mlir").read_text()
    assert "failure" in run(BIN / "reduce-opt", "repro.reduced.mlir", "--run-reproducer").stderr
