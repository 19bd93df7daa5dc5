"""With `--defined`, no edit brings in a long shift, a zero divisor or a bad index."""

import pytest

import reducer
from reducer.edit import Edit
from reducer.editing.apply import apply
from reducer.editing.definedness import DefinedBehaviour
from reducer.editing.view import Context, View
from tests.reducing import read
from tests.support import tool

SHIFT = """func.func @k(%a: i32, %n: i32) -> i32 {
  %c = arith.constant 40 : i32
  %s = arith.subi %c, %n : i32
  %h = arith.shli %a, %s : i32
  return %h : i32
}
func.func @main(%a: i32) -> i32 {
  %n = arith.constant 36 : i32
  %r = func.call @k(%a, %n) : (i32, i32) -> i32
  return %r : i32
}"""
DIVISION = """func.func @main(%a: i32) -> i32 {
  %one = arith.constant 1 : i32
  %c = arith.constant 36 : i32
  %d = arith.subi %c, %one : i32
  %q = arith.divsi %a, %d : i32
  return %q : i32
}"""
UNKNOWN_DIVISOR = """func.func @main(%a: i32) -> i32 {
  %other = arith.constant 7 : i32
  %c = arith.constant 36 : i32
  %d = arith.xori %c, %a : i32
  %q = arith.divsi %other, %d : i32
  return %q : i32
}"""
INDEX = """func.func @main(%m: memref<8xf32>, %x: f32) {
  %c = arith.constant 36 : i32
  %base = arith.constant 33 : i32
  %offset = arith.subi %c, %base : i32
  %o = arith.index_cast %offset : i32 to index
  affine.for %i = 0 to 4 { affine.store %x, %m[%i + symbol(%o)] : memref<8xf32> }
  return
}"""

FLAGGED = """func.func @main(%p: !llvm.ptr) -> i8 {
  %c = arith.constant 36 : i32
  %n = arith.trunci %c : i32 to i8
  %f = arith.sitofp %c : i32 to f32
  USE
  return %n : i8
}"""
NO_WRAP = FLAGGED.replace("USE", "%s = arith.addi %n, %n overflow<nsw> : i8")
NO_WRAP_IN_LLVM = NO_WRAP.replace("arith.addi", "llvm.add")
WRAPS = NO_WRAP.replace("nsw", "none")
FINITE = FLAGGED.replace("USE", "%q = arith.divf %f, %f fastmath<fast> : f32")
CONTRACTS = FINITE.replace("<fast>", "<contract>")
POINTER = FLAGGED.replace(
    "USE", "%q = llvm.getelementptr %p[%c] : (!llvm.ptr, i32) -> !llvm.ptr, i8"
)


@pytest.mark.parametrize(
    ("program", "old", "new", "is_allowed"),
    [
        (SHIFT, 36, 9, True),
        (SHIFT, 36, 8, False),
        (SHIFT, 36, 41, False),
        (DIVISION, 36, 2, True),
        (DIVISION, 36, 1, False),
        (UNKNOWN_DIVISOR, 7, 1, True),
        (UNKNOWN_DIVISOR, 36, 1, False),
        (INDEX, 36, 37, True),
        (INDEX, 36, 38, False),
        (INDEX, 36, 32, False),
        (NO_WRAP, 36, 63, True),
        (NO_WRAP, 36, 64, False),
        (NO_WRAP_IN_LLVM, 36, 64, False),
        (WRAPS, 36, 64, True),
        (FINITE, 36, 0, False),
        (CONTRACTS, 36, 0, True),
        (POINTER, 36, 0, True),
        (POINTER, 36, 37, False),
    ],
)
def test_a_constant_may_change_only_where_all_stays_defined(program, old, new, is_allowed):
    view = View(read(program), Context(policy=DefinedBehaviour()))
    (op,) = (op for op in view.operations if op.get("value") == f"{old} : i32")
    edit = Edit(attributes={op: {"value": f"{new} : i32"}})
    assert (apply(view, [edit]) is not None) == is_allowed


@pytest.mark.parametrize("needed", ["arith.divf", "fastmath<fast>"])
def test_a_flag_that_the_bug_needs_keeps_its_operands_and_another_goes(needed):
    program = """func.func @main(%a: f32) -> f32 {
      %e = math.exp %a : f32
      %q = arith.divf %a, %e fastmath<fast> : f32
      return %q : f32
    }"""
    options = reducer.Options(opt=tool("mlir-opt-22"), defined=True, jobs=1)
    result = reducer.reduce(program, lambda text: needed in text, options).text
    assert ("math.exp" in result) == ("<fast>" in result) == ("fast" in needed)
