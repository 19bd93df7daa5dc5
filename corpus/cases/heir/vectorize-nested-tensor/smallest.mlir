func.func @f(%x: tensor<1xf32>) {
  %0 = arith.mulf %x, %x : tensor<1xf32>
  %1 = arith.mulf %x, %x : tensor<1xf32>
  return
}
