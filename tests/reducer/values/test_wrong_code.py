"""Whole reductions of real differences."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import reducer
from corpus.compilers import search_path
from interestingness import Script
from tests.bugs import BIN, environment, reduce, script
from tests.support import compiler_bin, tool

pytestmark = pytest.mark.slow

RUN = f"{sys.executable} -m interestingness.runners"
LICM = "--affine-loop-invariant-code-motion"
# The pass hoists the store out of a loop that never runs.
HOIST = """func.func @main() -> i32 {
  %seven = arith.constant 7 : i32
  %m = memref.alloc() : memref<4xi32>
  affine.for %i = 0 to 4 { affine.store %seven, %m[%i] : memref<4xi32> }
  %p = arith.muli %seven, %seven : i32
  affine.for %i = 3 to 3 { affine.store %p, %m[1] : memref<4xi32> }
  %x = affine.load %m[1] : memref<4xi32>
  %y = arith.addi %x, %p : i32
  return %y : i32
}"""
# The product overflows 32 bits only from the fifth iteration on.
LOOP = """func.func @main(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %modulus = arith.constant dense<1000003> : tensor<3xi64>
  %sum = arith.addi %x, %y : tensor<3xi32>
  %r = scf.for %i = %c0 to %c9 step %c1 iter_args(%a = %sum) -> tensor<3xi32> {
    %wide = arith.extsi %a : tensor<3xi32> to tensor<3xi64>
    %square = arith.muli %wide, %wide : tensor<3xi64>
    %rest = arith.remsi %square, %modulus : tensor<3xi64>
    %narrow = arith.trunci %rest : tensor<3xi64> to tensor<3xi32>
    scf.yield %narrow : tensor<3xi32>
  }
  %z = arith.subi %r, %y : tensor<3xi32>
  return %z : tensor<3xi32>
}"""
ROUNDING = """func.func @main(%x: tensor<bf16>, %y: tensor<f32>) -> (tensor<bf16>, tensor<f32>) {
  %c = stablehlo.constant dense<12582912.0> : tensor<f32>
  %0 = stablehlo.add %y, %c : tensor<f32>
  %1 = stablehlo.subtract %0, %c : tensor<f32>
  return %x, %1 : tensor<bf16>, tensor<f32>
}"""
BY_NAME = """import sys, jax, numpy as np
from jax._src import compiler
from jaxlib import xla_client
device, inputs = jax.devices()[0], np.load("in.npz")
off = {"xla_disable_hlo_passes": sys.argv[2]}
options = compiler.get_compile_options(1, 1, env_options_overrides=off)
devices = xla_client.DeviceList((device,))
program = device.client.compile_and_load(open(sys.argv[1]).read(), devices, options)
np.save("out.npy", program.execute([jax.device_put(inputs[key]) for key in "xy"])[0])
"""


def answer(line, path=None):
    env = environment(**({"PATH": path} if path else {}))
    return subprocess.run(line, shell=True, env=env, capture_output=True, check=True).stdout


def test_the_pass_that_changes_the_answer_is_named():
    tool("mlir-runner-22")
    Path("bug.mlir").write_text(HOIST)
    lines = f"{RUN} mlir {{}}", f"{RUN} mlir {{}} --cse {LICM} --symbol-dce"
    done = reduce(
        "bug.mlir",
        "-j1",
        "--opt=mlir-opt-22",
        "--issue=i.md",
        "--report=r.json",
        "--compare",
        *lines,
    )
    assert "a wrong value (56 against 98" in done.stderr
    assert json.loads(Path("r.json").read_text())["culprits"] == [LICM[2:]]
    result, issue = Path("bug.reduced.mlir").read_text(), Path("i.md").read_text()
    assert "affine.for" in result and not re.search("print|arith.addi", result)
    assert len({answer(line.replace("{}", "bug.reduced.mlir")) for line in lines}) == 2
    assert LICM in issue and "--cse" not in issue and "second: " in issue


def test_a_script_that_shows_its_answers_is_bisected():
    tool("mlir-runner-22")
    test = script(
        f'a=$({RUN} mlir "$1") && b=$({RUN} mlir "$1" {LICM}) && echo $a $b && [ "$a" != "$b" ]'
    )
    options, files = reducer.Options(opt="mlir-opt-22", defined=True, max_runs=10, jobs=1), []
    reducer.reduce(HOIST, Script(Path(test)), options, on_improved=files.append)
    assert "arith.addi" not in files[0]
    assert any("49 : i32" in file and "arith.muli" not in file for file in files)


def test_a_loop_on_npy_inputs_gives_its_first_bad_step():
    compiler_bin("iree")
    path = f"{search_path('iree')}:{BIN}"
    Path("bug.mlir").write_text(LOOP)
    np.save("x.npy", np.array([1, 0, 0], np.int32))
    np.save("y.npy", np.array([0, 2, 1], np.int32))
    given = Path("x.npy").read_bytes()
    Path("bug.reduced.npz").write_text("the user's")
    first = f"{RUN} iree {{}} x.npy y.npy"
    lines = first, f"{first} --iree-input-demote-i64-to-i32"
    reduce("bug.mlir", "--inputs", "x.npy", "y.npy", "--issue=i.md", "--compare", *lines, PATH=path)
    assert "scf.for" not in Path("bug.reduced.mlir").read_text()
    assert Path("x.npy").read_bytes() == given
    assert Path("bug.reduced.npz.1").read_text() == "the user's"
    assert list(np.load("bug.reduced.npz")) == ["x", "y"] and "x: " in Path("i.md").read_text()
    own = "bug.reduced.mlir bug.reduced.x.npy bug.reduced.y.npy"
    assert len({answer(line.replace("{} x.npy y.npy", own), path) for line in lines}) == 2


def test_xla_folds_away_a_rounding():
    path = f"{compiler_bin('jax')}:{BIN}:/usr/bin:/bin"
    Path("bug.mlir").write_text(ROUNDING)
    np.savez("in.npz", np.array(0x3FC0, np.uint16).view("V2"), np.float32(2.25))
    line = f"{RUN} xla bug.mlir in.npz"
    assert answer(line, path) == b"bf16=1.5\nf32=2.25\n"
    assert answer(f"{line} --xla_disable_hlo_passes=algsimp", path).endswith(b"f32=2.0\n")


def rounding_model(start):
    """XLA folds the last two operations away, unless it can compute them at compile time."""
    return f"""func.func @main({start} tensor<2x3xf32>
      %c = stablehlo.constant dense<12582912.0> : tensor<2x3xf32>
      %0 = stablehlo.multiply %x, %x : tensor<2x3xf32>
      %1 = stablehlo.sine %0 : tensor<2x3xf32>
      %2 = stablehlo.add %1, %c : tensor<2x3xf32>
      %3 = stablehlo.subtract %2, %c : tensor<2x3xf32>
      %4 = stablehlo.add %3, %y : tensor<2x3xf32>
      return %4 : tensor<2x3xf32>
    }}"""


def test_a_program_without_inputs_gets_real_values_behind_a_barrier():
    path = f"{compiler_bin('jax')}:/usr/bin:/bin"
    start = """) -> tensor<2x3xf32> {
      %y = stablehlo.constant dense<[[0.0, 0.0, 0.0], [0.0, 0.75, 0.0]]> : tensor<2x3xf32>
      %x = stablehlo.optimization_barrier %y :"""
    Path("bug.mlir").write_text(rounding_model(start))
    line = "reduce-run xla {}"
    reduce("bug.mlir", "--compare", f"{line} --xla_disable_hlo_passes=algsimp", line, PATH=path)
    result = Path("bug.reduced.mlir").read_text()
    assert "optimization_barrier" in result and not re.search("sine|multiply|2x3", result)


def test_a_script_may_read_its_keys_by_name_and_save_its_answer():
    path = f"{compiler_bin('jax')}:/usr/bin:/bin"
    type_ = "tensor<2x3xf32>"
    start = f"%x: {type_}, %y: {type_}) -> {type_} {{ //"
    Path("bug.mlir").write_text(rounding_model(start))
    np.savez("in.npz", x=np.float32([[0, 0, 0], [0, 0.75, 0]]), y=np.ones((2, 3), np.float32))
    Path("run.py").write_text(BY_NAME)
    lines = "python run.py {} algsimp", "python run.py {} nothing"
    reduce("bug.mlir", "--inputs", "in.npz", "--compare", *lines, PATH=path)
    assert not re.search("sine|multiply|2x3", Path("bug.reduced.mlir").read_text())
    assert [array.item() for array in np.load("bug.reduced.npz").values()] == [0.5, 1]
    assert not Path("out.npy").exists()


def test_inputs_that_the_commands_do_not_read_are_refused():
    Path("bug.mlir").write_text("func.func @main(%x: f32) -> f32 { return %x : f32 }")
    np.save("x.npy", np.float32(2))
    lines = "grep -c main {}", "grep -c . {} | sed s/^/1/"
    opt = f"--opt={tool('mlir-opt-22')}"
    done = reduce("bug.mlir", opt, "--inputs", "x.npy", "--compare", *lines, status=1)
    assert "do not read x.npy" in done.stderr
