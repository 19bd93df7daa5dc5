func.func @f() -> tensor<1x1xf32> {
  %c = arith.constant 0.0 : f32
  %t = tensor.empty() : tensor<1x1xf32>
  %r = linalg.fill ins(%c : f32) outs(%t : tensor<1x1xf32>) -> tensor<1x1xf32>
  return %r : tensor<1x1xf32>
}
