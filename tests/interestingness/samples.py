"""Small programs on which `mlir-opt-22` really fails."""

EMPTY = b"module {}\n"
PASSING = b"func.func @fine() {\n  return\n}\n"
INVALID = b"func.func @broken() {\n  return %nothing : i32\n}\n"

BUFFERIZE = "--one-shot-bufferize"
YIELD_ERROR = "is not equivalent to the corresponding iter bbArg"
BAD_YIELD = b"""\
func.func @swap(%a: tensor<4xf32>, %b: tensor<4xf32>, %n: index) -> tensor<4xf32> {
  %r:2 = scf.for %i = %n to %n step %n iter_args(%x = %a, %y = %b)
      -> (tensor<4xf32>, tensor<4xf32>) {
    scf.yield %y, %x : tensor<4xf32>, tensor<4xf32>
  }
  return %r#0 : tensor<4xf32>
}
"""
SMALLER_BAD_YIELD = BAD_YIELD.replace(b"4xf32", b"i1").replace(b"@swap", b"@f")

# Upstream's pass for testing crash recovery, which aborts on anything.
ABORT = "--test-pass-crash"
