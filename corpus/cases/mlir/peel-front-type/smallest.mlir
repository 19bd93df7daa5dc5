func.func @f() -> i32 {
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %r = scf.for %i = %c1 to %c3 step %c1 iter_args(%a = %c1) -> i32 : i32 {
    scf.yield %i : i32
  }
  return %r : i32
}
