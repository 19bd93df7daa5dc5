func.func @f(%t: tensor<1xf32>) {
  %n = arith.constant 1 : i32
  %r = scf.for %i = %n to %n step %n iter_args(%a = %t) -> tensor<1xf32> : i32 {
    scf.yield %t : tensor<1xf32>
  }
  return
}
