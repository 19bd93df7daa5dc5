module @jit_f attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<12x4xi32>, %arg1: tensor<50x16xf32>, %arg2: tensor<16x48xf32>, %arg3: tensor<16x48xf32>, %arg4: tensor<16x50xf32>) -> (tensor<f32> {jax.result_info = "result[0]"}, tensor<12x4xi32> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x16xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<12x4xi32>
    %2 = stablehlo.compare LT, %arg0, %1, SIGNED : (tensor<12x4xi32>, tensor<12x4xi32>) -> tensor<12x4xi1>
    %c_0 = stablehlo.constant dense<50> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<12x4xi32>
    %4 = stablehlo.add %arg0, %3 : tensor<12x4xi32>
    %5 = stablehlo.select %2, %4, %arg0 : tensor<12x4xi1>, tensor<12x4xi32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<12x4xi32>) -> tensor<12x4x1xi32>
    %7 = "stablehlo.gather"(%arg1, %6) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1, 16>}> : (tensor<50x16xf32>, tensor<12x4x1xi32>) -> tensor<12x4x16xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<12x4x16xf32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %9:6 = stablehlo.while(%iterArg = %7, %iterArg_9 = %arg2, %iterArg_10 = %arg3, %iterArg_11 = %c_2, %iterArg_12 = %0, %iterArg_13 = %8) : tensor<12x4x16xf32>, tensor<16x48xf32>, tensor<16x48xf32>, tensor<i32>, tensor<4x16xf32>, tensor<12x4x16xf32>
    cond {
      %c_14 = stablehlo.constant dense<12> : tensor<i32>
      %42 = stablehlo.compare LT, %iterArg_11, %c_14, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %42 : tensor<i1>
    } do {
      %42 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_11) : (tensor<12x4x16xf32>, tensor<i32>) -> tensor<4x16xf32>
      %43:2 = func.call @closed_call(%iterArg_9, %iterArg_10, %iterArg_12, %42) : (tensor<16x48xf32>, tensor<16x48xf32>, tensor<4x16xf32>, tensor<4x16xf32>) -> (tensor<4x16xf32>, tensor<4x16xf32>)
      %44 = func.call @dynamic_update_index_in_dim(%iterArg_13, %43#1, %iterArg_11) : (tensor<12x4x16xf32>, tensor<4x16xf32>, tensor<i32>) -> tensor<12x4x16xf32>
      %c_14 = stablehlo.constant dense<1> : tensor<i32>
      %45 = stablehlo.add %iterArg_11, %c_14 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_9, %iterArg_10, %45, %43#0, %44 : tensor<12x4x16xf32>, tensor<16x48xf32>, tensor<16x48xf32>, tensor<i32>, tensor<4x16xf32>, tensor<12x4x16xf32>
    }
    %10 = call @standardize(%9#5) : (tensor<12x4x16xf32>) -> tensor<12x4x16xf32>
    %11 = stablehlo.slice %arg3 [0:16, 0:16] : (tensor<16x48xf32>) -> tensor<16x16xf32>
    %12 = stablehlo.slice %10 [0:3, 0:1, 0:1] : (tensor<12x4x16xf32>) -> tensor<3x1x1xf32>
    %13 = stablehlo.reshape %12 : (tensor<3x1x1xf32>) -> tensor<3xf32>
    %14 = stablehlo.convert %13 : (tensor<3xf32>) -> tensor<3xi32>
    %15 = stablehlo.slice %10 [0:3, 0:1, 1:2] : (tensor<12x4x16xf32>) -> tensor<3x1x1xf32>
    %16 = stablehlo.reshape %15 : (tensor<3x1x1xf32>) -> tensor<3xf32>
    %17 = stablehlo.convert %16 : (tensor<3xf32>) -> tensor<3xi32>
    %18 = stablehlo.slice %11 [0:3, 0:4] : (tensor<16x16xf32>) -> tensor<3x4xf32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %19 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %20 = stablehlo.compare LT, %14, %19, SIGNED : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
    %c_4 = stablehlo.constant dense<12> : tensor<i32>
    %21 = stablehlo.broadcast_in_dim %c_4, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %22 = stablehlo.add %14, %21 : tensor<3xi32>
    %23 = stablehlo.select %20, %22, %14 : tensor<3xi1>, tensor<3xi32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %24 = stablehlo.broadcast_in_dim %c_5, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %25 = stablehlo.compare LT, %17, %24, SIGNED : (tensor<3xi32>, tensor<3xi32>) -> tensor<3xi1>
    %c_6 = stablehlo.constant dense<16> : tensor<i32>
    %26 = stablehlo.broadcast_in_dim %c_6, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %27 = stablehlo.add %17, %26 : tensor<3xi32>
    %28 = stablehlo.select %25, %27, %17 : tensor<3xi1>, tensor<3xi32>
    %29 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<3xi32>) -> tensor<3x1xi32>
    %30 = stablehlo.broadcast_in_dim %28, dims = [0] : (tensor<3xi32>) -> tensor<3x1xi32>
    %31 = stablehlo.concatenate %29, %30, dim = 1 : (tensor<3x1xi32>, tensor<3x1xi32>) -> tensor<3x2xi32>
    %32 = "stablehlo.scatter"(%10, %31, %18) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 2], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %42 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %42 : tensor<f32>
    }) : (tensor<12x4x16xf32>, tensor<3x2xi32>, tensor<3x4xf32>) -> tensor<12x4x16xf32>
    %33 = stablehlo.dot_general %32, %arg4, contracting_dims = [2] x [0], precision = [DEFAULT, DEFAULT] : (tensor<12x4x16xf32>, tensor<16x50xf32>) -> tensor<12x4x50xf32>
    %34 = call @log_softmax(%33) : (tensor<12x4x50xf32>) -> tensor<12x4x50xf32>
    %35 = call @_roll_static(%arg0) : (tensor<12x4xi32>) -> tensor<12x4xi32>
    %36 = stablehlo.broadcast_in_dim %35, dims = [0, 1] : (tensor<12x4xi32>) -> tensor<12x4x1xi32>
    %37 = call @take_along_axis(%34, %36) : (tensor<12x4x50xf32>, tensor<12x4x1xi32>) -> tensor<12x4x1xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %38 = stablehlo.reduce(%37 init: %cst_7) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<12x4x1xf32>, tensor<f32>) -> tensor<f32>
    %cst_8 = stablehlo.constant dense<4.800000e+01> : tensor<f32>
    %39 = stablehlo.divide %38, %cst_8 : tensor<f32>
    %40 = stablehlo.negate %39 : tensor<f32>
    %41 = call @argmax(%34) : (tensor<12x4x50xf32>) -> tensor<12x4xi32>
    return %40, %41 : tensor<f32>, tensor<12x4xi32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<12x4x16xf32>, %arg1: tensor<i32>) -> tensor<4x16xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, sizes = [1, 4, 16] : (tensor<12x4x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x4x16xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x4x16xf32>) -> tensor<4x16xf32>
    return %1 : tensor<4x16xf32>
  }
  func.func private @closed_call(%arg0: tensor<16x48xf32>, %arg1: tensor<16x48xf32>, %arg2: tensor<4x16xf32>, %arg3: tensor<4x16xf32>) -> (tensor<4x16xf32>, tensor<4x16xf32>) {
    %0 = stablehlo.dot_general %arg3, %arg0, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xf32>, tensor<16x48xf32>) -> tensor<4x48xf32>
    %1 = stablehlo.slice %0 [0:4, 0:16] : (tensor<4x48xf32>) -> tensor<4x16xf32>
    %2 = stablehlo.slice %0 [0:4, 16:32] : (tensor<4x48xf32>) -> tensor<4x16xf32>
    %3 = stablehlo.slice %0 [0:4, 32:48] : (tensor<4x48xf32>) -> tensor<4x16xf32>
    %4 = stablehlo.dot_general %arg2, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xf32>, tensor<16x48xf32>) -> tensor<4x48xf32>
    %5 = stablehlo.slice %4 [0:4, 0:16] : (tensor<4x48xf32>) -> tensor<4x16xf32>
    %6 = stablehlo.slice %4 [0:4, 16:32] : (tensor<4x48xf32>) -> tensor<4x16xf32>
    %7 = stablehlo.slice %4 [0:4, 32:48] : (tensor<4x48xf32>) -> tensor<4x16xf32>
    %8 = stablehlo.add %1, %5 : tensor<4x16xf32>
    %9 = stablehlo.negate %8 : tensor<4x16xf32>
    %10 = stablehlo.exponential %9 : tensor<4x16xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<4x16xf32>
    %12 = stablehlo.add %11, %10 : tensor<4x16xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4x16xf32>
    %14 = stablehlo.divide %13, %12 : tensor<4x16xf32>
    %15 = stablehlo.add %2, %6 : tensor<4x16xf32>
    %16 = stablehlo.negate %15 : tensor<4x16xf32>
    %17 = stablehlo.exponential %16 : tensor<4x16xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<4x16xf32>
    %19 = stablehlo.add %18, %17 : tensor<4x16xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<4x16xf32>
    %21 = stablehlo.divide %20, %19 : tensor<4x16xf32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<4x16xf32>
    %23 = stablehlo.subtract %22, %21 : tensor<4x16xf32>
    %24 = stablehlo.multiply %14, %7 : tensor<4x16xf32>
    %25 = stablehlo.add %3, %24 : tensor<4x16xf32>
    %26 = stablehlo.tanh %25 : tensor<4x16xf32>
    %27 = stablehlo.multiply %23, %26 : tensor<4x16xf32>
    %28 = stablehlo.multiply %21, %arg2 : tensor<4x16xf32>
    %29 = stablehlo.add %27, %28 : tensor<4x16xf32>
    return %29, %29 : tensor<4x16xf32>, tensor<4x16xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<12x4x16xf32>, %arg1: tensor<4x16xf32>, %arg2: tensor<i32>) -> tensor<12x4x16xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<4x16xf32>) -> tensor<1x4x16xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0 : (tensor<12x4x16xf32>, tensor<1x4x16xf32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<12x4x16xf32>
    return %1 : tensor<12x4x16xf32>
  }
  func.func private @standardize(%arg0: tensor<12x4x16xf32>) -> tensor<12x4x16xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [2] : (tensor<12x4x16xf32>, tensor<f32>) -> tensor<12x4xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<12x4xf32>) -> tensor<12x4x1xf32>
    %cst_0 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<12x4x1xf32>
    %3 = stablehlo.divide %1, %2 : tensor<12x4x1xf32>
    %4 = chlo.square %arg0 : tensor<12x4x16xf32> -> tensor<12x4x16xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.reduce(%4 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<12x4x16xf32>, tensor<f32>) -> tensor<12x4xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<12x4xf32>) -> tensor<12x4x1xf32>
    %cst_2 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<12x4x1xf32>
    %8 = stablehlo.divide %6, %7 : tensor<12x4x1xf32>
    %9 = chlo.square %3 : tensor<12x4x1xf32> -> tensor<12x4x1xf32>
    %10 = stablehlo.subtract %8, %9 : tensor<12x4x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %11 = call @clip(%10, %c) : (tensor<12x4x1xf32>, tensor<i32>) -> tensor<12x4x1xf32>
    %12 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<12x4x1xf32>) -> tensor<12x4x16xf32>
    %13 = stablehlo.subtract %arg0, %12 : tensor<12x4x16xf32>
    %cst_3 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<12x4x1xf32>
    %15 = stablehlo.add %11, %14 : tensor<12x4x1xf32>
    %16 = stablehlo.rsqrt %15 : tensor<12x4x1xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1, 2] : (tensor<12x4x1xf32>) -> tensor<12x4x16xf32>
    %18 = stablehlo.multiply %13, %17 : tensor<12x4x16xf32>
    return %18 : tensor<12x4x16xf32>
  }
  func.func private @clip(%arg0: tensor<12x4x1xf32>, %arg1: tensor<i32>) -> tensor<12x4x1xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<12x4x1xf32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<12x4x1xf32>
    return %2 : tensor<12x4x1xf32>
  }
  func.func private @log_softmax(%arg0: tensor<12x4x50xf32>) -> tensor<12x4x50xf32> {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [2] : (tensor<12x4x50xf32>, tensor<f32>) -> tensor<12x4xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<12x4xf32>
    %2 = stablehlo.maximum %1, %0 : tensor<12x4xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<12x4xf32>) -> tensor<12x4x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<12x4x1xf32>) -> tensor<12x4x50xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<12x4x50xf32>
    %6 = stablehlo.exponential %5 : tensor<12x4x50xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_1) applies stablehlo.add across dimensions = [2] : (tensor<12x4x50xf32>, tensor<f32>) -> tensor<12x4xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<12x4xf32>) -> tensor<12x4x1xf32>
    %9 = stablehlo.log %8 : tensor<12x4x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1, 2] : (tensor<12x4x1xf32>) -> tensor<12x4x50xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<12x4x50xf32>
    return %11 : tensor<12x4x50xf32>
  }
  func.func private @_roll_static(%arg0: tensor<12x4xi32>) -> tensor<12x4xi32> {
    %0 = stablehlo.slice %arg0 [1:12, 0:4] : (tensor<12x4xi32>) -> tensor<11x4xi32>
    %1 = stablehlo.slice %arg0 [0:1, 0:4] : (tensor<12x4xi32>) -> tensor<1x4xi32>
    %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<11x4xi32>, tensor<1x4xi32>) -> tensor<12x4xi32>
    return %2 : tensor<12x4xi32>
  }
  func.func private @take_along_axis(%arg0: tensor<12x4x50xf32>, %arg1: tensor<12x4x1xi32>) -> tensor<12x4x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<12x4x1xi32>
    %1 = stablehlo.compare LT, %arg1, %0, SIGNED : (tensor<12x4x1xi32>, tensor<12x4x1xi32>) -> tensor<12x4x1xi1>
    %c_0 = stablehlo.constant dense<50> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<12x4x1xi32>
    %3 = stablehlo.add %arg1, %2 : tensor<12x4x1xi32>
    %4 = stablehlo.select %1, %3, %arg1 : tensor<12x4x1xi1>, tensor<12x4x1xi32>
    %5 = stablehlo.reshape %4 : (tensor<12x4x1xi32>) -> tensor<12x4x1x1xi32>
    %c_1 = stablehlo.constant dense<49> : tensor<1xi32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<12x4x1x1xi32>
    %7 = stablehlo.compare GE, %5, %6, SIGNED : (tensor<12x4x1x1xi32>, tensor<12x4x1x1xi32>) -> tensor<12x4x1x1xi1>
    %8 = stablehlo.broadcast_in_dim %c_1, dims = [3] : (tensor<1xi32>) -> tensor<1x1x1x1xi32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0, 1, 2, 3] : (tensor<1x1x1x1xi32>) -> tensor<12x4x1x1xi32>
    %10 = stablehlo.compare LE, %5, %9, SIGNED : (tensor<12x4x1x1xi32>, tensor<12x4x1x1xi32>) -> tensor<12x4x1x1xi1>
    %11 = stablehlo.and %7, %10 : tensor<12x4x1x1xi1>
    %c_3 = stablehlo.constant dense<true> : tensor<i1>
    %12 = stablehlo.reduce(%11 init: %c_3) applies stablehlo.and across dimensions = [3] : (tensor<12x4x1x1xi1>, tensor<i1>) -> tensor<12x4x1xi1>
    %13 = "stablehlo.gather"(%arg0, %5) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 3>, indices_are_sorted = false, slice_sizes = array<i64: 1, 1, 1>}> : (tensor<12x4x50xf32>, tensor<12x4x1x1xi32>) -> tensor<12x4x1xf32>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<12x4x1xf32>
    %15 = stablehlo.select %12, %13, %14 : tensor<12x4x1xi1>, tensor<12x4x1xf32>
    return %15 : tensor<12x4x1xf32>
  }
  func.func private @argmax(%arg0: tensor<12x4x50xf32>) -> tensor<12x4xi32> {
    %0 = stablehlo.iota dim = 2 : tensor<12x4x50xi32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %cst), (%0 init: %c) across dimensions = [2] : (tensor<12x4x50xf32>, tensor<12x4x50xi32>, tensor<f32>, tensor<i32>) -> (tensor<12x4xf32>, tensor<12x4xi32>)
     reducer(%arg1: tensor<f32>, %arg3: tensor<f32>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<f32>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<f32>, tensor<i32>
    }
    return %1#1 : tensor<12x4xi32>
  }
}
