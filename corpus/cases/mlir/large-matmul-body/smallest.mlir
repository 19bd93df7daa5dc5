func.func @f(%t: tensor<1x1xf32>) {
  %r = linalg.matmul ins(%t, %t : tensor<1x1xf32>, tensor<1x1xf32>) outs(%t : tensor<1x1xf32>) -> tensor<1x1xf32>
  return
}
