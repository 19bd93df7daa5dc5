"""With `--defined`, no edit brings in a long shift, a zero divisor or a bad index."""

import pytest

from reducer.edit import Edit
from reducer.editing.apply import apply
from reducer.editing.definedness import DefinedBehaviour
from reducer.editing.view import Context, View
from tests.reducing import read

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
    ],
)
def test_a_constant_may_change_only_where_all_stays_defined(program, old, new, is_allowed):
    view = View(read(program), Context(policy=DefinedBehaviour()))
    (op,) = (op for op in view.operations if op.get("value") == f"{old} : i32")
    edit = Edit(attributes={op: {"value": f"{new} : i32"}})
    assert (apply(view, [edit]) is not None) == is_allowed
