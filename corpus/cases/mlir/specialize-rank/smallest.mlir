func.func @f(%t: tensor<4x2x2xf32>) -> tensor<2x2x2x2xf32> {
  %r = linalg.batch_matmul ins(%t, %t : tensor<4x2x2xf32>, tensor<4x2x2xf32>) outs(%t : tensor<4x2x2xf32>) -> tensor<4x2x2xf32>
  %e = tensor.expand_shape %r [[0, 1], [2], [3]] output_shape [2, 2, 2, 2] : tensor<4x2x2xf32> into tensor<2x2x2x2xf32>
  return %e : tensor<2x2x2x2xf32>
}
