func.func @f(%n: i32) {
  %r = arith.remsi %n, %n : i32
  return
}
