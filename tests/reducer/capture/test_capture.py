"""Programs and reproducers that come without a test, against the real JAX and Triton."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from interestingness import Limits
from reducer.capture.program import capture
from tests.support import compiler_bin, compiler_env

pytestmark = pytest.mark.slow

# LLVM aborts on an operand number that inline assembly does not have.
ABORT = "Invalid $ operand number"
TRITON = """
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

@triton.jit
def fine(p):
    tl.store(p, tl.load(p) + 1)

@triton.jit
def kernel(p):
    offsets = tl.arange(0, 128)
    x = tl.exp(tl.load(p + offsets))
    y = tl.inline_asm_elementwise("mov.b32 $0, $7;", "=r,r", [x], tl.float32, True, 1)
    tl.store(p + offsets, y)

def build(function, target=GPUTarget("cuda", 80, 32)):
    triton.compile(ASTSource(function, {"p": "*fp32"}), target=target, options={"num_warps": 2})
"""
UNKNOWN_CALL = "no_such_target"
JAX = f"""
import jax
import jax.numpy as jnp
from jax._src import core
from jax._src.interpreters import mlir
from jaxlib.mlir.dialects import stablehlo

odd = core.Primitive("odd")
odd.def_abstract_eval(lambda x: x)
mlir.register_lowering(
    odd, lambda _, x: stablehlo.CustomCallOp([x.type], [x], "{UNKNOWN_CALL}").results
)
step = jax.jit(lambda x: odd.bind(jnp.sin(x)) * 2)
"""
# Triton has no lowering for a copy between blocks of a cluster.
REPRODUCER_CASE = Path(__file__).parents[3] / "corpus/cases/triton/async-copy/smallest.ttgir"
COPY = "cp.async does not support"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "user").mkdir()
    monkeypatch.chdir(tmp_path / "user")
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path / "cache"))


def run(wheel, *argv, **variables):
    env = compiler_env(wheel) | variables
    return subprocess.run(argv, env=env, capture_output=True, text=True)


def reduce(wheel, *arguments):
    return run(wheel, shutil.which("reduce"), "-j1", "--max-runs=12", *arguments)


def run_line_output(file):
    line = re.match(r"// RUN: (.*)", Path(file).read_text())[1].replace("%s", file)
    return subprocess.run(line, shell=True, capture_output=True, text=True).stderr


def issue_output(wheel):
    """Do as a maintainer would: save the report's files in a new folder, and run its command."""
    report = Path("issue.md").read_text()
    assert not re.search(r"/(?:tmp|home|root|usr)/|scripts/", report)
    version = run(wheel, "python", "-c", f"import {wheel}; print({wheel}.__version__)").stdout
    assert f"{wheel} {version.strip()}" in report
    os.mkdir("maintainer")
    os.chdir("maintainer")
    for name, text in re.findall(r"\(`(.*?)`\)\n\n```\w+\n(.*?)```", report, re.S):
        Path(name).write_text(text)
    assert len(Path("repro.py").read_text().splitlines()) <= 15
    return run(wheel, "sh", "-c", re.search(r"```sh\n(.*)", report)[1]).stderr


@pytest.mark.parametrize(
    ("wheel", "program", "message"),
    [
        ("triton", f"{TRITON}build(fine)\nbuild(kernel)", ABORT),
        ("jax", f"{JAX}step(jnp.ones(4) + 1)", UNKNOWN_CALL),
    ],
    ids=["triton", "jax"],
)
def test_a_program_becomes_a_file_and_a_report(wheel, program, message):
    Path("train.py").write_text(f"open('checkpoint', 'w').close()\n{program}")
    outputs = ("-o", "bug.mlir", "--issue", "issue.md", "--report", "report.json")
    done = reduce(wheel, *outputs, "--", "python", "train.py")
    assert done.returncode == 0, done.stderr
    assert not Path("checkpoint").exists()
    report = json.loads(Path("report.json").read_text())
    assert report["after"]["operations"] < report["before"]["operations"]
    assert message in run_line_output("bug.mlir")
    assert message in issue_output(wheel)


def test_tritons_target_options_and_variables_are_taken():
    Path("train.py").write_text(
        f"import os\nos.environ['DISABLE_MMA_V3'] = '1'\n{TRITON}"
        "build(kernel, GPUTarget('cuda', 90, 32))"
    )
    captured = capture([str(compiler_bin("triton") / "python"), "train.py"], Limits())
    expected = {"--target=cuda:90", "--option=num_warps=2", "--env=DISABLE_MMA_V3=1"}
    assert expected <= set(captured.command)
    assert "@kernel" in captured.text and "#blocked" not in captured.text


def test_xlas_partitions_and_options_are_taken_also_from_a_child_process():
    Path("train.py").write_text(
        "import os\nos.environ['XLA_FLAGS'] = '--xla_force_host_platform_device_count=2'\n"
        f"{JAX}from jax.sharding import Mesh, NamedSharding, PartitionSpec\n"
        "halves = NamedSharding(Mesh(jax.devices(), ['x']), PartitionSpec('x'))\n"
        "lowered = step.lower(jax.device_put(jnp.ones(4), halves))\n"
        "lowered.compile({'xla_cpu_enable_fast_min_max': True})"
    )
    Path("launch.sh").write_text(f"{compiler_bin('jax')}/python train.py; exit $?")
    command = capture(["sh", "launch.sh"], Limits()).command
    assert {"--partitions=2", "--option=xla_cpu_enable_fast_min_max=True"} <= set(command)


@pytest.mark.parametrize(
    ("program", "refusal"),
    [
        ("print('done')", "does not fail"),
        (f"{JAX}jnp.ones(2) + 1\n{{}}['key']", "not while JAX or Triton compiles"),
        (f"{JAX}try:\n    step(1.0)\nexcept Exception:\n    pass\n{{}}['key']", "not fail alike"),
    ],
    ids=["passes", "own error", "own error after the compiler's"],
)
def test_any_other_outcome_is_refused_and_nothing_is_written(program, refusal):
    Path("train.py").write_text(program)
    done = reduce("jax", "-o", "bug.mlir", "--issue", "issue.md", "--", "python", "train.py")
    assert done.returncode == 1 and refusal in done.stderr
    assert ("KeyError" in done.stderr) == ("key" in program)
    assert os.listdir() == ["train.py"]


def test_the_program_is_no_place_for_the_result():
    Path("train.py").write_text("exit(1)")
    done = reduce("jax", "-o", "train.py", "--", "python", "train.py")
    assert "will not write" in done.stderr and Path("train.py").read_text() == "exit(1)"


@pytest.mark.parametrize("kept", ["log", "file"])
def test_tritons_reproducer_needs_no_test(kept):
    unused = "%unused = tt.get_program_id x : i32\n tt.return"
    Path("k.ttgir").write_text(REPRODUCER_CASE.read_text().replace("tt.return", unused))
    code = (
        "import triton\nfrom triton.backends.compiler import GPUTarget\n"
        "triton.compile('k.ttgir', target=GPUTarget('cuda', 90, 32))"
    )
    if kept == "log":
        log = run("triton", "python", "-c", code).stderr
        Path("ci.log").write_text(re.sub("(?m)^", "2025-01-02T03:04:05.678Z ", log))
        source = "ci.log"
    else:
        run("triton", "python", "-c", code, TRITON_REPRODUCER_PATH="repro")
        (source,) = map(str, Path().glob("repro*"))
    done = reduce("triton", source, "-o", "bug.mlir", "--issue", "issue.md")
    assert done.returncode == 0, done.stderr
    assert "get_program_id" not in Path("bug.mlir").read_text()
    assert COPY in run_line_output("bug.mlir")
    assert COPY in issue_output("triton")
