#s = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
func.func @f(%a: tensor<4x4xf32, #s>, %d: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %e = tensor.empty() : tensor<4x4xf32, #s>
  %m = linalg.matmul ins(%a, %a : tensor<4x4xf32, #s>, tensor<4x4xf32, #s>) outs(%e : tensor<4x4xf32, #s>) -> tensor<4x4xf32, #s>
  %n = linalg.matmul ins(%m, %d : tensor<4x4xf32, #s>, tensor<4x4xf32>) outs(%d : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %n : tensor<4x4xf32>
}
