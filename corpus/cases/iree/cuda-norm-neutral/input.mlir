module @jit_unet attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x16x16x3xf32>, %arg1: tensor<3x3x3x8xf32>, %arg2: tensor<3x3x2x8xf32>, %arg3: tensor<4x4x8x3xf32>) -> (tensor<3x3x3x8xf32> {jax.result_info = "result[0]"}, tensor<3x3x2x8xf32> {jax.result_info = "result[1]"}, tensor<4x4x8x3xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x16x16x3xf32>, tensor<3x3x3x8xf32>) -> tensor<2x8x8x8xf32>
    %1:3 = call @silu(%0) : (tensor<2x8x8x8xf32>) -> (tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>)
    %2 = stablehlo.convolution(%1#0, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [2, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 4 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x8x8x8xf32>, tensor<3x3x2x8xf32>) -> tensor<2x8x8x8xf32>
    %3:7 = call @standardize(%2) : (tensor<2x8x8x8xf32>) -> (tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x8x8x8xf32>)
    %4 = stablehlo.add %3#0, %1#0 : tensor<2x8x8x8xf32>
    %5 = stablehlo.convolution(%4, %arg3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 2]], lhs_dilate = [2, 2], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x8x8x8xf32>, tensor<4x4x8x3xf32>) -> tensor<2x16x16x3xf32>
    %6 = stablehlo.subtract %5, %arg0 : tensor<2x16x16x3xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x16x16x3xf32>
    %8 = stablehlo.compare GE, %6, %7, FLOAT : (tensor<2x16x16x3xf32>, tensor<2x16x16x3xf32>) -> tensor<2x16x16x3xi1>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_1 = stablehlo.constant dense<1.536000e+03> : tensor<f32>
    %9 = stablehlo.divide %cst_0, %cst_1 : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [] : (tensor<f32>) -> tensor<2x16x16x3xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x16x16x3xf32>
    %12 = stablehlo.select %8, %11, %10 : tensor<2x16x16x3xi1>, tensor<2x16x16x3xf32>
    %13 = stablehlo.select %8, %10, %11 : tensor<2x16x16x3xi1>, tensor<2x16x16x3xf32>
    %14 = stablehlo.negate %12 : tensor<2x16x16x3xf32>
    %15 = stablehlo.add %13, %14 : tensor<2x16x16x3xf32>
    %16 = stablehlo.convolution(%4, %15) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[2, 2], [2, 2]], lhs_dilate = [2, 2], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x8x8x8xf32>, tensor<2x16x16x3xf32>) -> tensor<4x4x8x3xf32>
    %17 = stablehlo.reverse %arg3, dims = [0, 1] : tensor<4x4x8x3xf32>
    %18 = stablehlo.convolution(%15, %17) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[1, 1], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x16x16x3xf32>, tensor<4x4x8x3xf32>) -> tensor<2x8x8x8xf32>
    %19 = call @standardize_0(%3#1, %3#2, %3#3, %3#4, %3#5, %3#6, %18) : (tensor<2x8x8x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>) -> tensor<2x8x8x8xf32>
    %20 = stablehlo.convolution(%1#0, %19) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [2, 2], pad = [[2, 2], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 4 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>) -> tensor<3x3x2x8xf32>
    %21 = stablehlo.reshape %arg2 : (tensor<3x3x2x8xf32>) -> tensor<3x3x2x4x2xf32>
    %22 = stablehlo.transpose %21, dims = [0, 1, 3, 2, 4] : (tensor<3x3x2x4x2xf32>) -> tensor<3x3x4x2x2xf32>
    %23 = stablehlo.reshape %22 : (tensor<3x3x4x2x2xf32>) -> tensor<3x3x8x2xf32>
    %24 = stablehlo.reverse %23, dims = [0, 1] : tensor<3x3x8x2xf32>
    %25 = stablehlo.convolution(%19, %24) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [2, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 4 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x8x8x8xf32>, tensor<3x3x8x2xf32>) -> tensor<2x8x8x8xf32>
    %26 = stablehlo.add %18, %25 : tensor<2x8x8x8xf32>
    %27 = call @silu_2(%1#1, %1#2, %0, %26) : (tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>) -> tensor<2x8x8x8xf32>
    %28 = stablehlo.convolution(%arg0, %27) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[0, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [2, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x16x16x3xf32>, tensor<2x8x8x8xf32>) -> tensor<3x3x3x8xf32>
    return %28, %20, %16 : tensor<3x3x3x8xf32>, tensor<3x3x2x8xf32>, tensor<4x4x8x3xf32>
  }
  func.func private @silu(%arg0: tensor<2x8x8x8xf32>) -> (tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<2x8x8x8xf32>
    %1 = stablehlo.exponential %0 : tensor<2x8x8x8xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x8x8x8xf32>
    %3 = stablehlo.add %2, %1 : tensor<2x8x8x8xf32>
    %cst_0 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x8x8x8xf32>
    %5 = stablehlo.divide %4, %3 : tensor<2x8x8x8xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x8x8x8xf32>
    %7 = stablehlo.subtract %6, %5 : tensor<2x8x8x8xf32>
    %8 = stablehlo.multiply %5, %7 : tensor<2x8x8x8xf32>
    %9 = stablehlo.multiply %arg0, %5 : tensor<2x8x8x8xf32>
    return %9, %8, %5 : tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>
  }
  func.func private @standardize(%arg0: tensor<2x8x8x8xf32>) -> (tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x8x8x8xf32>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x8x8x8xf32>, tensor<f32>) -> tensor<2x8xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 3] : (tensor<2x8xf32>) -> tensor<2x1x1x8xf32>
    %cst_0 = stablehlo.constant dense<6.400000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %3 = stablehlo.divide %1, %2 : tensor<2x1x1x8xf32>
    %4 = chlo.square %arg0 : tensor<2x8x8x8xf32> -> tensor<2x8x8x8xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x8x8x8xf32>
    %6 = stablehlo.multiply %5, %arg0 : tensor<2x8x8x8xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%4 init: %cst_2) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x8x8x8xf32>, tensor<f32>) -> tensor<2x8xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 3] : (tensor<2x8xf32>) -> tensor<2x1x1x8xf32>
    %cst_3 = stablehlo.constant dense<6.400000e+01> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %10 = stablehlo.divide %8, %9 : tensor<2x1x1x8xf32>
    %11 = chlo.square %3 : tensor<2x1x1x8xf32> -> tensor<2x1x1x8xf32>
    %cst_4 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %13 = stablehlo.multiply %12, %3 : tensor<2x1x1x8xf32>
    %14 = stablehlo.subtract %10, %11 : tensor<2x1x1x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %15:2 = call @clip(%14, %c) : (tensor<2x1x1x8xf32>, tensor<i32>) -> (tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>)
    %16 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2, 3] : (tensor<2x1x1x8xf32>) -> tensor<2x8x8x8xf32>
    %17 = stablehlo.subtract %arg0, %16 : tensor<2x8x8x8xf32>
    %cst_5 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %19 = stablehlo.add %15#0, %18 : tensor<2x1x1x8xf32>
    %20 = stablehlo.rsqrt %19 : tensor<2x1x1x8xf32>
    %21 = stablehlo.divide %20, %19 : tensor<2x1x1x8xf32>
    %cst_6 = stablehlo.constant dense<-5.000000e-01> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %23 = stablehlo.multiply %22, %21 : tensor<2x1x1x8xf32>
    %24 = stablehlo.broadcast_in_dim %20, dims = [0, 1, 2, 3] : (tensor<2x1x1x8xf32>) -> tensor<2x8x8x8xf32>
    %25 = stablehlo.multiply %17, %24 : tensor<2x8x8x8xf32>
    return %25, %6, %13, %15#1, %23, %20, %17 : tensor<2x8x8x8xf32>, tensor<2x8x8x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>, tensor<2x8x8x8xf32>
  }
  func.func private @clip(%arg0: tensor<2x1x1x8xf32>, %arg1: tensor<i32>) -> (tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>) {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<2x1x1x8xf32>
    %3 = stablehlo.compare EQ, %arg0, %2, FLOAT : (tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>) -> tensor<2x1x1x8xi1>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %6 = stablehlo.select %3, %4, %5 : tensor<2x1x1x8xi1>, tensor<2x1x1x8xf32>
    %7 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %8 = stablehlo.compare EQ, %7, %2, FLOAT : (tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>) -> tensor<2x1x1x8xi1>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %11 = stablehlo.select %8, %9, %10 : tensor<2x1x1x8xi1>, tensor<2x1x1x8xf32>
    %12 = stablehlo.divide %6, %11 : tensor<2x1x1x8xf32>
    return %2, %12 : tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>
  }
  func.func private @standardize_0(%arg0: tensor<2x8x8x8xf32>, %arg1: tensor<2x1x1x8xf32>, %arg2: tensor<2x1x1x8xf32>, %arg3: tensor<2x1x1x8xf32>, %arg4: tensor<2x1x1x8xf32>, %arg5: tensor<2x8x8x8xf32>, %arg6: tensor<2x8x8x8xf32>) -> tensor<2x8x8x8xf32> {
    %0 = stablehlo.multiply %arg5, %arg6 : tensor<2x8x8x8xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x8x8x8xf32>, tensor<f32>) -> tensor<2x8xf32>
    %2 = stablehlo.reshape %1 : (tensor<2x8xf32>) -> tensor<2x1x1x8xf32>
    %3 = stablehlo.broadcast_in_dim %arg4, dims = [0, 1, 2, 3] : (tensor<2x1x1x8xf32>) -> tensor<2x8x8x8xf32>
    %4 = stablehlo.multiply %arg6, %3 : tensor<2x8x8x8xf32>
    %5 = stablehlo.multiply %2, %arg3 : tensor<2x1x1x8xf32>
    %6 = stablehlo.negate %4 : tensor<2x8x8x8xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_0) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x8x8x8xf32>, tensor<f32>) -> tensor<2x8xf32>
    %8 = stablehlo.reshape %7 : (tensor<2x8xf32>) -> tensor<2x1x1x8xf32>
    %9 = call @clip_1(%arg2, %5) : (tensor<2x1x1x8xf32>, tensor<2x1x1x8xf32>) -> tensor<2x1x1x8xf32>
    %10 = stablehlo.negate %9 : tensor<2x1x1x8xf32>
    %11 = stablehlo.multiply %10, %arg1 : tensor<2x1x1x8xf32>
    %12 = stablehlo.add %8, %11 : tensor<2x1x1x8xf32>
    %cst_1 = stablehlo.constant dense<6.400000e+01> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %14 = stablehlo.divide %9, %13 : tensor<2x1x1x8xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%14 init: %cst_2) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x1x1x8xf32>, tensor<f32>) -> tensor<2x8xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 3] : (tensor<2x8xf32>) -> tensor<2x8x8x8xf32>
    %17 = stablehlo.multiply %16, %arg0 : tensor<2x8x8x8xf32>
    %18 = stablehlo.add %4, %17 : tensor<2x8x8x8xf32>
    %cst_3 = stablehlo.constant dense<6.400000e+01> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<2x1x1x8xf32>
    %20 = stablehlo.divide %12, %19 : tensor<2x1x1x8xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.reduce(%20 init: %cst_4) applies stablehlo.add across dimensions = [1, 2] : (tensor<2x1x1x8xf32>, tensor<f32>) -> tensor<2x8xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 3] : (tensor<2x8xf32>) -> tensor<2x8x8x8xf32>
    %23 = stablehlo.add %18, %22 : tensor<2x8x8x8xf32>
    return %23 : tensor<2x8x8x8xf32>
  }
  func.func private @clip_1(%arg0: tensor<2x1x1x8xf32>, %arg1: tensor<2x1x1x8xf32>) -> tensor<2x1x1x8xf32> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<2x1x1x8xf32>
    return %0 : tensor<2x1x1x8xf32>
  }
  func.func private @silu_2(%arg0: tensor<2x8x8x8xf32>, %arg1: tensor<2x8x8x8xf32>, %arg2: tensor<2x8x8x8xf32>, %arg3: tensor<2x8x8x8xf32>) -> tensor<2x8x8x8xf32> {
    %0 = stablehlo.multiply %arg2, %arg3 : tensor<2x8x8x8xf32>
    %1 = stablehlo.multiply %arg3, %arg1 : tensor<2x8x8x8xf32>
    %2 = stablehlo.multiply %0, %arg0 : tensor<2x8x8x8xf32>
    %3 = stablehlo.add %1, %2 : tensor<2x8x8x8xf32>
    return %3 : tensor<2x8x8x8xf32>
  }
}
