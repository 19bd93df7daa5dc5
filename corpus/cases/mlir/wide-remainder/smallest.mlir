func.func @f() {
  %t = tensor.empty() : tensor<i32>
  %n = tensor.extract %t[] : tensor<i32>
  %r = arith.remsi %n, %n : i32
  return
}
