func.func @f(%t: tensor<f32>) -> tensor<f32> {
  %s = chlo.square %t : tensor<f32> -> tensor<f32>
  return %s : tensor<f32>
}
