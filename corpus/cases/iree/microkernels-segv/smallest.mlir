func.func @f() -> (tensor<1x1xf32>, tensor<1x2xf32>) {
  %c = arith.constant 0.0 : f32
  %u = tensor.empty() : tensor<1x2xf32>
  %t = tensor.empty() : tensor<1x1xf32>
  %r = linalg.fill ins(%c : f32) outs(%t : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %r, %u : tensor<1x1xf32>, tensor<1x2xf32>
}
