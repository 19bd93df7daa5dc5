func.func @main(%x: tensor<64xf32>, %z: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.negate %x : tensor<64xf32>
  %1 = stablehlo.reduce(%0 init: %z) applies stablehlo.add across dimensions = [0] : (tensor<64xf32>, tensor<f32>) -> tensor<f32>
  return %1 : tensor<f32>
}
