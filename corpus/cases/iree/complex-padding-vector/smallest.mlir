func.func @main(%x: tensor<15x12xf32>, %w: tensor<12x33xf32>) -> tensor<15x33xcomplex<f32>> {
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<15x12xf32>, tensor<12x33xf32>) -> tensor<15x33xf32>
  %1 = stablehlo.convert %0 : (tensor<15x33xf32>) -> tensor<15x33xcomplex<f32>>
  return %1 : tensor<15x33xcomplex<f32>>
}
