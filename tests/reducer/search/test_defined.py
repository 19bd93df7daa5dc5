"""With `defined`, no candidate may read what nothing wrote."""

import os
import re
import subprocess

import pytest

from tests.reducing import read, readable, search
from tests.support import ROOT, tool

PROGRAM = """func.func @main() -> f32 {
  %c = arith.constant 3.0 : f32
  %a = memref.alloc() : memref<32x32xf32>
  affine.for %i = 0 to 32 { affine.for %j = 0 to 32 {
    affine.store %c, %a[%i, %j] : memref<32x32xf32>
  } }
  %b = memref.alloc() : memref<32x32xf32>
  affine.for %i = 0 to 32 { affine.for %j = 0 to 32 {
    %x = affine.load %a[%j, %i] : memref<32x32xf32>
    %y = arith.divf %x, %c : f32
    affine.store %y, %b[%i, %j] : memref<32x32xf32>
  } }
  %d = memref.alloc() : memref<32x32xf32>
  memref.copy %b, %d : memref<32x32xf32> to memref<32x32xf32>
  %e = affine.load %d[3, 2] : memref<32x32xf32>
  %f = math.sqrt %e : f32
  return %f : f32
}"""


def is_steady(text, folder):
    """Say whether the program returns one number whatever the heap holds."""
    tool("mlir-runner-22")
    (folder / "program.mlir").write_text(text)
    answers = set()
    for filling in ("190", "62"):
        done = subprocess.run(
            [ROOT / "corpus/models/run", folder / "program.mlir"],
            env=os.environ | {"MALLOC_PERTURB_": filling},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr + text
        answers.add(str(float(done.stdout)))
    return len(answers) == 1


def test_no_candidate_depends_on_the_heap(tmp_path):
    def is_interesting(text):
        return "divf" in text and '() -> f32, sym_name = "main"' in text

    result, tested = search(read(PROGRAM), is_interesting, defined=True)
    assert result.operations <= 5
    assert not any("poison" in text or "unrealized" in text for text in tested)
    with_buffers = [text for text in tested if "memref.alloc" in text]
    assert with_buffers and all(is_steady(text, tmp_path) for text in with_buffers)
    assert not is_steady(PROGRAM.replace("%j = 0 to 32", "%j = 0 to 1", 1), tmp_path)


def test_an_earlier_buffer_can_give_the_result():
    result, _ = search(
        read(PROGRAM), lambda t: "divf" in t, defined=True, moves=("return-element",)
    )
    assert "affine.load %alloc_0[16, 16] : memref<32x32xf32> return" in readable(result.text)


@pytest.mark.parametrize("compiler", ["mlir-opt-16", "mlir-opt-22"])
def test_affine_loops_are_understood_in_every_release(compiler):
    def reduced(start, *moves):
        program = f"""func.func @main(%v: f32, %n: index) -> f32 {{
          %m = memref.alloc() : memref<8xf32>
          affine.for %i = 0 to 8 {{ affine.store %v, %m[%i] : memref<8xf32> }}
          affine.for %i = {start} to %n {{ "x.bad"(%i) : (index) -> () }}
          %x = affine.load %m[0] : memref<8xf32>
          return %x : f32
        }}"""
        result, _ = search(
            read(program, compiler), lambda t: "x.bad" in t, defined=True, moves=moves
        )
        return readable(result.text, compiler)

    shorter = reduced(0, "patterns")
    assert '= 0 to 1 { "x.bad"' in shorter
    assert "%c0 = arith.constant 0 : index" in (hoisted := reduced(0, "hoist"))
    assert '"x.bad"(%c0)' in hoisted
    assert "= 4 to %arg1 {" in reduced(4, "hoist")


SHAPE = "memref<8xf32>"
ZERO, ONE = "%c0 = arith.constant 0 : index", "%c1 = arith.constant 1 : index"


@pytest.mark.parametrize(
    ("program", "wanted", "forbidden"),
    [
        pytest.param(
            f"memref.global constant @w : {SHAPE} = dense<2.0>\nfunc.func @main() -> f32 {{\n"
            f"%m = memref.get_global @w : {SHAPE}\n%x = affine.load %m[7] : {SHAPE}\n"
            "return %x : f32 }",
            "affine.load",
            r"memref.global @\w+ : memref<8xf32> (?!= dense)",
            id="a global without contents",
        ),
        pytest.param(
            f"func.func @main() {{\n{ZERO}\n{ONE}\n%n = arith.addi %c1, %c1 : index\n"
            'scf.for %i = %c0 to %n step %n { "x.bad"() : () -> () }\nreturn }',
            "scf.for",
            r"step %c0",
            id="a step of zero",
        ),
        pytest.param(
            f"func.func private @fill({SHAPE})\nfunc.func @main() -> f32 {{\n"
            f"%m = memref.alloc() : {SHAPE}\ncall @fill(%m) : ({SHAPE}) -> ()\n"
            f"%x = affine.load %m[7] : {SHAPE}\nreturn %x : f32 }}",
            "affine.load",
            r"memref.alloc\(\) : memref<8xf32> %0 = affine.load",
            id="a buffer that a call filled",
        ),
        pytest.param(
            f"func.func @main(%v: f32) -> f32 {{\n%m = memref.alloc() : {SHAPE}\n"
            f"affine.for %i = 0 to 4 {{ affine.store %v, %m[%i + 4] : {SHAPE} }}\n"
            f"%x = affine.load %m[7] : {SHAPE}\nmemref.dealloc %m : {SHAPE}\nreturn %x : f32 }}",
            "affine.load",
            r"memref.alloc.* to 1 .*\[7\]|get_global.*dealloc",
            id="a shorter filling loop, or a freed global",
        ),
    ],
)
def test_no_candidate_has(program, wanted, forbidden):
    _, tested = search(read(program), lambda text: wanted in text, defined=True)
    assert tested
    assert [text for text in map(readable, tested) if re.search(forbidden, text)] == []
