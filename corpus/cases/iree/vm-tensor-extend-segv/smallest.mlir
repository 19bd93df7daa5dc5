func.func @f() {
  %a = tensor.empty() : tensor<i1>
  %0 = arith.extui %a : tensor<i1> to tensor<i8>
  return
}
