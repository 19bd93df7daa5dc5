"""Findings on which real compilers fail, each with harmless code around its cause."""

from reducer.pipeline.passes import parse_pipeline
from reducer.pipeline.reproducer import Reproducer

PADDING = "  %p = arith.addi %n, %n : index\n  %q = arith.muli %p, %n : index\n"


def bad_yield(size=4):
    """An error of --one-shot-bufferize, in every version."""
    type = f"tensor<{size}xf32>"
    return f"""func.func @swap(%a: {type}, %b: {type}, %n: index) -> {type} {{
{PADDING}  %r:2 = scf.for %i = %n to %q step %n iter_args(%x = %a, %y = %b) -> ({type}, {type}) {{
    scf.yield %y, %x : {type}, {type}
  }}
  return %r#0 : {type}
}}
"""


def step_zero(size=4):
    """A division by zero in each pass that counts trips."""
    return f"""func.func @f(%n: index, %m: memref<{size}xindex>) {{
{PADDING}  "affine.for"() <{{lowerBoundMap = affine_map<() -> (0)>, step = 0 : index,
      operandSegmentSizes = array<i32: 0, 0, 0>, upperBoundMap = affine_map<() -> ({size})>}}> ({{
  ^bb0(%i: index):
    affine.store %q, %m[%i] : memref<{size}xindex>
    affine.yield
  }}) : () -> ()
  return
}}
"""


def free_in_other_space(size=4):
    """--finalize-memref-to-llvm makes an invalid call."""
    type = f"memref<{size}xf32, 1>"
    return f"""func.func @f(%n: index, %m: {type}) {{
{PADDING}  memref.dealloc %m : {type}
  return
}}
"""


def declaration(count):
    """--remove-dead-values of LLVM 19 reads the body that this function lacks."""
    types = ", ".join(["index"] * count)
    return f"""func.func private @g({types})
func.func @f(%n: index) {{
  func.call @g({", ".join(["%n"] * count)}) : ({types}) -> ()
  return
}}
"""


def on_tensors(operation, size=4):
    """--one-shot-bufferize does not bufferize an elementwise operation, and does not name it."""
    type = f"tensor<{size}xf32>"
    return f"""func.func @f(%a: {type}) -> {type} {{
  %0 = {operation} %a : {type}
  return %0 : {type}
}}
"""


PASSING = f"func.func @fine(%n: index) {{\n{PADDING}  return\n}}\n"


def reproducer(program, pipeline):
    return Reproducer(tuple(parse_pipeline(f"builtin.module({pipeline})")), True).attach(program)


# Loops on which the vectorizer fails: with an error, and by using a freed loop's variable.
INVARIANT_STORE = "affine.for %i = 0 to 1 { affine.store %x, %m[] : memref<f32> }"
STALE_BOUND = """affine.for %i = 0 to 1 step 12 {
    affine.for %j = affine_map<(d0) -> (d0)>(%i) to affine_map<(d0) -> (d0 + 3)>(%i) step 3 {
      %k = arith.index_cast %j : index to i64
    }
  }"""
# It prints an error about this one, and goes on.
ODD_LAYOUT = """affine.for %i = 0 to 8 {
    %y = affine.load %odd[] : memref<f32, strided<[], offset: ?>>
  }"""


def vectorized(*loops):
    arguments = "%x: f32, %m: memref<f32>, %odd: memref<f32, strided<[], offset: ?>>"
    program = "\n  ".join([f"func.func @f({arguments}) {{", *loops, "return\n}\n"])
    return reproducer(program, "func.func(affine-super-vectorize{virtual-vector-size=4})")


def three_bugs():
    """Reproducers whose names start with their bug's. One bug shows in two passes."""
    return {
        "yield-1": reproducer(bad_yield(), "one-shot-bufferize,cse"),
        "yield-2": reproducer(bad_yield(16), "symbol-dce,one-shot-bufferize"),
        "step-1": reproducer(step_zero(), "func.func(affine-loop-tile{tile-size=4})"),
        "step-2": reproducer(step_zero(8), "func.func(affine-pipeline-data-transfer)"),
        "free-1": reproducer(free_in_other_space(), "cse,finalize-memref-to-llvm"),
    }
