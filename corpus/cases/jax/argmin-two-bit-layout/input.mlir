module @jit_vq attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<8x12xf32>, %arg1: tensor<4x16x12xf32>) -> (tensor<4x8xi32> {jax.result_info = "result[0]"}, tensor<f32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<8x12xf32>) -> tensor<8x1x12xf32>
    %1 = stablehlo.slice %arg1 [0:1, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %2 = stablehlo.reshape %1 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1, 2] : (tensor<16x12xf32>) -> tensor<1x16x12xf32>
    %4 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<8x1x12xf32>) -> tensor<8x16x12xf32>
    %5 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<1x16x12xf32>) -> tensor<8x16x12xf32>
    %6 = stablehlo.subtract %4, %5 : tensor<8x16x12xf32>
    %7 = stablehlo.multiply %6, %6 : tensor<8x16x12xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<8x16x12xf32>, tensor<f32>) -> tensor<8x16xf32>
    %cst_0 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %9 = stablehlo.reduce(%8 init: %cst_0) applies stablehlo.minimum across dimensions = [1] : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %12 = stablehlo.subtract %8, %11 : tensor<8x16xf32>
    %cst_1 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8x16xf32>
    %14 = stablehlo.multiply %13, %12 : tensor<8x16xf32>
    %15 = call @_ptp(%8) : (tensor<8x16xf32>) -> tensor<8x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %17 = stablehlo.divide %14, %16 : tensor<8x16xf32>
    %18 = call @round(%17) : (tensor<8x16xf32>) -> tensor<8x16xf32>
    %19 = stablehlo.convert %18 : (tensor<8x16xf32>) -> tensor<8x16xui2>
    %20 = call @argmin(%19) : (tensor<8x16xui2>) -> tensor<8xi32>
    %21 = stablehlo.slice %arg1 [0:1, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %22 = stablehlo.reshape %21 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %23 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %24 = stablehlo.compare LT, %20, %23, SIGNED : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi1>
    %c_2 = stablehlo.constant dense<16> : tensor<i32>
    %25 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %26 = stablehlo.add %20, %25 : tensor<8xi32>
    %27 = stablehlo.select %24, %26, %20 : tensor<8xi1>, tensor<8xi32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0] : (tensor<8xi32>) -> tensor<8x1xi32>
    %29 = "stablehlo.gather"(%22, %28) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<16x12xf32>, tensor<8x1xi32>) -> tensor<8x12xf32>
    %30 = stablehlo.subtract %arg0, %29 : tensor<8x12xf32>
    %31 = stablehlo.broadcast_in_dim %30, dims = [0, 2] : (tensor<8x12xf32>) -> tensor<8x1x12xf32>
    %32 = stablehlo.slice %arg1 [1:2, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %33 = stablehlo.reshape %32 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [1, 2] : (tensor<16x12xf32>) -> tensor<1x16x12xf32>
    %35 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<8x1x12xf32>) -> tensor<8x16x12xf32>
    %36 = stablehlo.broadcast_in_dim %34, dims = [0, 1, 2] : (tensor<1x16x12xf32>) -> tensor<8x16x12xf32>
    %37 = stablehlo.subtract %35, %36 : tensor<8x16x12xf32>
    %38 = stablehlo.multiply %37, %37 : tensor<8x16x12xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %39 = stablehlo.reduce(%38 init: %cst_3) applies stablehlo.add across dimensions = [2] : (tensor<8x16x12xf32>, tensor<f32>) -> tensor<8x16xf32>
    %cst_4 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %40 = stablehlo.reduce(%39 init: %cst_4) applies stablehlo.minimum across dimensions = [1] : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>
    %41 = stablehlo.broadcast_in_dim %40, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %42 = stablehlo.broadcast_in_dim %41, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %43 = stablehlo.subtract %39, %42 : tensor<8x16xf32>
    %cst_5 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<8x16xf32>
    %45 = stablehlo.multiply %44, %43 : tensor<8x16xf32>
    %46 = call @_ptp(%39) : (tensor<8x16xf32>) -> tensor<8x1xf32>
    %47 = stablehlo.broadcast_in_dim %46, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %48 = stablehlo.divide %45, %47 : tensor<8x16xf32>
    %49 = call @round(%48) : (tensor<8x16xf32>) -> tensor<8x16xf32>
    %50 = stablehlo.convert %49 : (tensor<8x16xf32>) -> tensor<8x16xui2>
    %51 = call @argmin(%50) : (tensor<8x16xui2>) -> tensor<8xi32>
    %52 = stablehlo.slice %arg1 [1:2, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %53 = stablehlo.reshape %52 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %54 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %55 = stablehlo.compare LT, %51, %54, SIGNED : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi1>
    %c_7 = stablehlo.constant dense<16> : tensor<i32>
    %56 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %57 = stablehlo.add %51, %56 : tensor<8xi32>
    %58 = stablehlo.select %55, %57, %51 : tensor<8xi1>, tensor<8xi32>
    %59 = stablehlo.broadcast_in_dim %58, dims = [0] : (tensor<8xi32>) -> tensor<8x1xi32>
    %60 = "stablehlo.gather"(%53, %59) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<16x12xf32>, tensor<8x1xi32>) -> tensor<8x12xf32>
    %61 = stablehlo.subtract %30, %60 : tensor<8x12xf32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [0, 2] : (tensor<8x12xf32>) -> tensor<8x1x12xf32>
    %63 = stablehlo.slice %arg1 [2:3, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %64 = stablehlo.reshape %63 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %65 = stablehlo.broadcast_in_dim %64, dims = [1, 2] : (tensor<16x12xf32>) -> tensor<1x16x12xf32>
    %66 = stablehlo.broadcast_in_dim %62, dims = [0, 1, 2] : (tensor<8x1x12xf32>) -> tensor<8x16x12xf32>
    %67 = stablehlo.broadcast_in_dim %65, dims = [0, 1, 2] : (tensor<1x16x12xf32>) -> tensor<8x16x12xf32>
    %68 = stablehlo.subtract %66, %67 : tensor<8x16x12xf32>
    %69 = stablehlo.multiply %68, %68 : tensor<8x16x12xf32>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %70 = stablehlo.reduce(%69 init: %cst_8) applies stablehlo.add across dimensions = [2] : (tensor<8x16x12xf32>, tensor<f32>) -> tensor<8x16xf32>
    %cst_9 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %71 = stablehlo.reduce(%70 init: %cst_9) applies stablehlo.minimum across dimensions = [1] : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>
    %72 = stablehlo.broadcast_in_dim %71, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %73 = stablehlo.broadcast_in_dim %72, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %74 = stablehlo.subtract %70, %73 : tensor<8x16xf32>
    %cst_10 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %75 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<8x16xf32>
    %76 = stablehlo.multiply %75, %74 : tensor<8x16xf32>
    %77 = call @_ptp(%70) : (tensor<8x16xf32>) -> tensor<8x1xf32>
    %78 = stablehlo.broadcast_in_dim %77, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %79 = stablehlo.divide %76, %78 : tensor<8x16xf32>
    %80 = call @round(%79) : (tensor<8x16xf32>) -> tensor<8x16xf32>
    %81 = stablehlo.convert %80 : (tensor<8x16xf32>) -> tensor<8x16xui2>
    %82 = call @argmin(%81) : (tensor<8x16xui2>) -> tensor<8xi32>
    %83 = stablehlo.slice %arg1 [2:3, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %84 = stablehlo.reshape %83 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %85 = stablehlo.broadcast_in_dim %c_11, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %86 = stablehlo.compare LT, %82, %85, SIGNED : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi1>
    %c_12 = stablehlo.constant dense<16> : tensor<i32>
    %87 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %88 = stablehlo.add %82, %87 : tensor<8xi32>
    %89 = stablehlo.select %86, %88, %82 : tensor<8xi1>, tensor<8xi32>
    %90 = stablehlo.broadcast_in_dim %89, dims = [0] : (tensor<8xi32>) -> tensor<8x1xi32>
    %91 = "stablehlo.gather"(%84, %90) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<16x12xf32>, tensor<8x1xi32>) -> tensor<8x12xf32>
    %92 = stablehlo.subtract %61, %91 : tensor<8x12xf32>
    %93 = stablehlo.broadcast_in_dim %92, dims = [0, 2] : (tensor<8x12xf32>) -> tensor<8x1x12xf32>
    %94 = stablehlo.slice %arg1 [3:4, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %95 = stablehlo.reshape %94 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %96 = stablehlo.broadcast_in_dim %95, dims = [1, 2] : (tensor<16x12xf32>) -> tensor<1x16x12xf32>
    %97 = stablehlo.broadcast_in_dim %93, dims = [0, 1, 2] : (tensor<8x1x12xf32>) -> tensor<8x16x12xf32>
    %98 = stablehlo.broadcast_in_dim %96, dims = [0, 1, 2] : (tensor<1x16x12xf32>) -> tensor<8x16x12xf32>
    %99 = stablehlo.subtract %97, %98 : tensor<8x16x12xf32>
    %100 = stablehlo.multiply %99, %99 : tensor<8x16x12xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %101 = stablehlo.reduce(%100 init: %cst_13) applies stablehlo.add across dimensions = [2] : (tensor<8x16x12xf32>, tensor<f32>) -> tensor<8x16xf32>
    %cst_14 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %102 = stablehlo.reduce(%101 init: %cst_14) applies stablehlo.minimum across dimensions = [1] : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>
    %103 = stablehlo.broadcast_in_dim %102, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %104 = stablehlo.broadcast_in_dim %103, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %105 = stablehlo.subtract %101, %104 : tensor<8x16xf32>
    %cst_15 = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %106 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<8x16xf32>
    %107 = stablehlo.multiply %106, %105 : tensor<8x16xf32>
    %108 = call @_ptp(%101) : (tensor<8x16xf32>) -> tensor<8x1xf32>
    %109 = stablehlo.broadcast_in_dim %108, dims = [0, 1] : (tensor<8x1xf32>) -> tensor<8x16xf32>
    %110 = stablehlo.divide %107, %109 : tensor<8x16xf32>
    %111 = call @round(%110) : (tensor<8x16xf32>) -> tensor<8x16xf32>
    %112 = stablehlo.convert %111 : (tensor<8x16xf32>) -> tensor<8x16xui2>
    %113 = call @argmin(%112) : (tensor<8x16xui2>) -> tensor<8xi32>
    %114 = stablehlo.slice %arg1 [3:4, 0:16, 0:12] : (tensor<4x16x12xf32>) -> tensor<1x16x12xf32>
    %115 = stablehlo.reshape %114 : (tensor<1x16x12xf32>) -> tensor<16x12xf32>
    %c_16 = stablehlo.constant dense<0> : tensor<i32>
    %116 = stablehlo.broadcast_in_dim %c_16, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %117 = stablehlo.compare LT, %113, %116, SIGNED : (tensor<8xi32>, tensor<8xi32>) -> tensor<8xi1>
    %c_17 = stablehlo.constant dense<16> : tensor<i32>
    %118 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %119 = stablehlo.add %113, %118 : tensor<8xi32>
    %120 = stablehlo.select %117, %119, %113 : tensor<8xi1>, tensor<8xi32>
    %121 = stablehlo.broadcast_in_dim %120, dims = [0] : (tensor<8xi32>) -> tensor<8x1xi32>
    %122 = "stablehlo.gather"(%115, %121) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<16x12xf32>, tensor<8x1xi32>) -> tensor<8x12xf32>
    %123 = stablehlo.subtract %92, %122 : tensor<8x12xf32>
    %124 = stablehlo.broadcast_in_dim %20, dims = [1] : (tensor<8xi32>) -> tensor<1x8xi32>
    %125 = stablehlo.broadcast_in_dim %51, dims = [1] : (tensor<8xi32>) -> tensor<1x8xi32>
    %126 = stablehlo.broadcast_in_dim %82, dims = [1] : (tensor<8xi32>) -> tensor<1x8xi32>
    %127 = stablehlo.broadcast_in_dim %113, dims = [1] : (tensor<8xi32>) -> tensor<1x8xi32>
    %128 = stablehlo.concatenate %124, %125, %126, %127, dim = 0 : (tensor<1x8xi32>, tensor<1x8xi32>, tensor<1x8xi32>, tensor<1x8xi32>) -> tensor<4x8xi32>
    %129 = stablehlo.multiply %123, %123 : tensor<8x12xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %130 = stablehlo.reduce(%129 init: %cst_18) applies stablehlo.add across dimensions = [0, 1] : (tensor<8x12xf32>, tensor<f32>) -> tensor<f32>
    %cst_19 = stablehlo.constant dense<9.600000e+01> : tensor<f32>
    %131 = stablehlo.divide %130, %cst_19 : tensor<f32>
    return %128, %131 : tensor<4x8xi32>, tensor<f32>
  }
  func.func private @_ptp(%arg0: tensor<8x16xf32>) -> tensor<8x1xf32> {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %cst_0 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %2 = stablehlo.reduce(%arg0 init: %cst_0) applies stablehlo.minimum across dimensions = [1] : (tensor<8x16xf32>, tensor<f32>) -> tensor<8xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<8xf32>) -> tensor<8x1xf32>
    %4 = stablehlo.subtract %1, %3 : tensor<8x1xf32>
    return %4 : tensor<8x1xf32>
  }
  func.func private @round(%arg0: tensor<8x16xf32>) -> tensor<8x16xf32> {
    %0 = stablehlo.round_nearest_even %arg0 : tensor<8x16xf32>
    return %0 : tensor<8x16xf32>
  }
  func.func private @argmin(%arg0: tensor<8x16xui2>) -> tensor<8xi32> {
    %0 = stablehlo.iota dim = 1 : tensor<8x16xi32>
    %c = stablehlo.constant dense<3> : tensor<ui2>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %c), (%0 init: %c_0) across dimensions = [1] : (tensor<8x16xui2>, tensor<8x16xi32>, tensor<ui2>, tensor<i32>) -> (tensor<8xui2>, tensor<8xi32>)
     reducer(%arg1: tensor<ui2>, %arg3: tensor<ui2>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare LT, %arg1, %arg3, UNSIGNED : (tensor<ui2>, tensor<ui2>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, UNSIGNED : (tensor<ui2>, tensor<ui2>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, UNSIGNED : (tensor<ui2>, tensor<ui2>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<ui2>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<ui2>, tensor<i32>
    }
    return %1#1 : tensor<8xi32>
  }
}
