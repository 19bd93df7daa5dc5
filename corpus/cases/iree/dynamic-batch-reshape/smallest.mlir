func.func @main(%t: tensor<2x2xf32>, %i: tensor<?x4x1xi32>) -> tensor<?x4x2xf32> {
  %0 = "stablehlo.gather"(%t, %i) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 2>}> : (tensor<2x2xf32>, tensor<?x4x1xi32>) -> tensor<?x4x2xf32>
  return %0 : tensor<?x4x2xf32>
}
