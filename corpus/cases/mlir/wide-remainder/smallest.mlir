func.func @f() -> i32 {
  %n = arith.constant 1 : i32
  %z = arith.constant 0 : i32
  %r = arith.remsi %n, %z : i32
  return %r : i32
}
