module @jit_moe attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<16x32xbf16>, %arg1: tensor<32x4xbf16>, %arg2: tensor<4x32x48xbf16>, %arg3: tensor<4x48x32xbf16>) -> (tensor<bf16> {jax.result_info = "result[0]"}, tensor<32x4xbf16> {jax.result_info = "result[1][0]"}, tensor<4x32x48xbf16> {jax.result_info = "result[1][1]"}, tensor<4x48x32xbf16> {jax.result_info = "result[1][2]"}) {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<16x32xbf16>
    %1 = stablehlo.convert %0 : (tensor<16x32xbf16>) -> tensor<16x32xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<16x32xf32>, tensor<f32>) -> tensor<16xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %cst_0 = stablehlo.constant dense<3.200000e+01> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x1xf32>
    %5 = stablehlo.divide %3, %4 : tensor<16x1xf32>
    %6 = stablehlo.convert %5 : (tensor<16x1xf32>) -> tensor<16x1xbf16>
    %cst_1 = stablehlo.constant dense<9.983770e-07> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<16x1xbf16>
    %8 = stablehlo.add %6, %7 : tensor<16x1xbf16>
    %9 = stablehlo.rsqrt %8 : tensor<16x1xbf16>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<16x1xbf16>) -> tensor<16x32xbf16>
    %11 = stablehlo.multiply %arg0, %10 : tensor<16x32xbf16>
    %12 = stablehlo.dot_general %11, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x32xbf16>, tensor<32x4xbf16>) -> tensor<16x4xbf16>
    %cst_2 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %13 = stablehlo.reduce(%12 init: %cst_2) applies stablehlo.maximum across dimensions = [1] : (tensor<16x4xbf16>, tensor<bf16>) -> tensor<16xbf16>
    %cst_3 = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %14 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<bf16>) -> tensor<16xbf16>
    %15 = stablehlo.maximum %14, %13 : tensor<16xbf16>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0] : (tensor<16xbf16>) -> tensor<16x1xbf16>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0, 1] : (tensor<16x1xbf16>) -> tensor<16x4xbf16>
    %18 = stablehlo.subtract %12, %17 : tensor<16x4xbf16>
    %19 = stablehlo.exponential %18 : tensor<16x4xbf16>
    %20 = stablehlo.convert %19 : (tensor<16x4xbf16>) -> tensor<16x4xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %21 = stablehlo.reduce(%20 init: %cst_4) applies stablehlo.add across dimensions = [1] : (tensor<16x4xf32>, tensor<f32>) -> tensor<16xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0] : (tensor<16xf32>) -> tensor<16x1xf32>
    %23 = stablehlo.convert %22 : (tensor<16x1xf32>) -> tensor<16x1xbf16>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0, 1] : (tensor<16x1xbf16>) -> tensor<16x4xbf16>
    %25 = stablehlo.divide %19, %24 : tensor<16x4xbf16>
    %26 = stablehlo.multiply %23, %23 : tensor<16x1xbf16>
    %cst_5 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %27 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<bf16>) -> tensor<16x1xbf16>
    %28 = stablehlo.divide %27, %26 : tensor<16x1xbf16>
    %29 = call @argmax(%25) : (tensor<16x4xbf16>) -> tensor<16xi32>
    %30 = call @_one_hot(%29) : (tensor<16xi32>) -> tensor<16x4xbf16>
    %31 = call @cumsum(%30) : (tensor<16x4xbf16>) -> tensor<16x4xbf16>
    %32 = stablehlo.multiply %31, %30 : tensor<16x4xbf16>
    %33 = stablehlo.convert %32 : (tensor<16x4xbf16>) -> tensor<16x4xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %34 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<16x4xi32>
    %35 = stablehlo.subtract %33, %34 : tensor<16x4xi32>
    %36 = call @_one_hot_1(%35) : (tensor<16x4xi32>) -> tensor<16x4x6xbf16>
    %37 = stablehlo.dot_general %11, %36, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x32xbf16>, tensor<16x4x6xbf16>) -> tensor<32x4x6xbf16>
    %38 = stablehlo.dot_general %37, %arg2, batching_dims = [1] x [0], contracting_dims = [0] x [1], precision = [DEFAULT, DEFAULT] : (tensor<32x4x6xbf16>, tensor<4x32x48xbf16>) -> tensor<4x6x48xbf16>
    %39 = stablehlo.multiply %38, %38 : tensor<4x6x48xbf16>
    %40 = stablehlo.multiply %39, %38 : tensor<4x6x48xbf16>
    %41 = stablehlo.multiply %38, %38 : tensor<4x6x48xbf16>
    %cst_6 = stablehlo.constant dense<3.000000e+00> : tensor<bf16>
    %42 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %43 = stablehlo.multiply %42, %41 : tensor<4x6x48xbf16>
    %cst_7 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %44 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %45 = stablehlo.multiply %44, %40 : tensor<4x6x48xbf16>
    %46 = stablehlo.add %38, %45 : tensor<4x6x48xbf16>
    %cst_8 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %47 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %48 = stablehlo.multiply %47, %46 : tensor<4x6x48xbf16>
    %49 = stablehlo.tanh %48 : tensor<4x6x48xbf16>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %50 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %51 = stablehlo.subtract %50, %49 : tensor<4x6x48xbf16>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %52 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %53 = stablehlo.add %52, %49 : tensor<4x6x48xbf16>
    %cst_11 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %54 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %55 = stablehlo.multiply %54, %53 : tensor<4x6x48xbf16>
    %56 = stablehlo.multiply %38, %55 : tensor<4x6x48xbf16>
    %57 = stablehlo.dot_general %56, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x6x48xbf16>, tensor<4x48x32xbf16>) -> tensor<4x6x32xbf16>
    %58 = stablehlo.dot_general %36, %25, batching_dims = [0, 1] x [0, 1], contracting_dims = [] x [], precision = [DEFAULT, DEFAULT] : (tensor<16x4x6xbf16>, tensor<16x4xbf16>) -> tensor<16x4x6xbf16>
    %59 = stablehlo.dot_general %58, %57, contracting_dims = [2, 1] x [1, 0], precision = [DEFAULT, DEFAULT] : (tensor<16x4x6xbf16>, tensor<4x6x32xbf16>) -> tensor<16x32xbf16>
    %60 = stablehlo.subtract %59, %arg0 : tensor<16x32xbf16>
    %61 = stablehlo.multiply %60, %60 : tensor<16x32xbf16>
    %cst_12 = stablehlo.constant dense<2.000000e+00> : tensor<bf16>
    %62 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<bf16>) -> tensor<16x32xbf16>
    %63 = stablehlo.multiply %62, %60 : tensor<16x32xbf16>
    %64 = stablehlo.convert %61 : (tensor<16x32xbf16>) -> tensor<16x32xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %65 = stablehlo.reduce(%64 init: %cst_13) applies stablehlo.add across dimensions = [0, 1] : (tensor<16x32xf32>, tensor<f32>) -> tensor<f32>
    %cst_14 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %66 = stablehlo.divide %65, %cst_14 : tensor<f32>
    %67 = stablehlo.convert %66 : (tensor<f32>) -> tensor<bf16>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %cst_16 = stablehlo.constant dense<5.120000e+02> : tensor<f32>
    %68 = stablehlo.divide %cst_15, %cst_16 : tensor<f32>
    %69 = stablehlo.broadcast_in_dim %68, dims = [] : (tensor<f32>) -> tensor<16x32xf32>
    %70 = stablehlo.convert %69 : (tensor<16x32xf32>) -> tensor<16x32xbf16>
    %71 = stablehlo.multiply %70, %63 : tensor<16x32xbf16>
    %72 = stablehlo.dot_general %71, %58, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x32xbf16>, tensor<16x4x6xbf16>) -> tensor<32x4x6xbf16>
    %73 = stablehlo.transpose %72, dims = [1, 2, 0] : (tensor<32x4x6xbf16>) -> tensor<4x6x32xbf16>
    %74 = stablehlo.dot_general %71, %57, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<16x32xbf16>, tensor<4x6x32xbf16>) -> tensor<16x4x6xbf16>
    %75 = stablehlo.dot_general %74, %36, batching_dims = [0, 1] x [0, 1], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<16x4x6xbf16>, tensor<16x4x6xbf16>) -> tensor<16x4xbf16>
    %76 = stablehlo.dot_general %73, %56, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x6x32xbf16>, tensor<4x6x48xbf16>) -> tensor<4x32x48xbf16>
    %77 = stablehlo.transpose %76, dims = [0, 2, 1] : (tensor<4x32x48xbf16>) -> tensor<4x48x32xbf16>
    %78 = stablehlo.dot_general %73, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<4x6x32xbf16>, tensor<4x48x32xbf16>) -> tensor<4x6x48xbf16>
    %79 = stablehlo.multiply %38, %78 : tensor<4x6x48xbf16>
    %80 = stablehlo.multiply %78, %55 : tensor<4x6x48xbf16>
    %cst_17 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %81 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %82 = stablehlo.multiply %81, %79 : tensor<4x6x48xbf16>
    %83 = stablehlo.multiply %82, %51 : tensor<4x6x48xbf16>
    %84 = stablehlo.multiply %83, %49 : tensor<4x6x48xbf16>
    %85 = stablehlo.add %83, %84 : tensor<4x6x48xbf16>
    %cst_18 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
    %86 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %87 = stablehlo.multiply %86, %85 : tensor<4x6x48xbf16>
    %88 = stablehlo.add %80, %87 : tensor<4x6x48xbf16>
    %cst_19 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
    %89 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<bf16>) -> tensor<4x6x48xbf16>
    %90 = stablehlo.multiply %89, %87 : tensor<4x6x48xbf16>
    %91 = stablehlo.multiply %90, %43 : tensor<4x6x48xbf16>
    %92 = stablehlo.add %88, %91 : tensor<4x6x48xbf16>
    %93 = stablehlo.dot_general %92, %37, batching_dims = [0] x [1], contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<4x6x48xbf16>, tensor<32x4x6xbf16>) -> tensor<4x48x32xbf16>
    %94 = stablehlo.transpose %93, dims = [0, 2, 1] : (tensor<4x48x32xbf16>) -> tensor<4x32x48xbf16>
    %95 = stablehlo.broadcast_in_dim %28, dims = [0, 1] : (tensor<16x1xbf16>) -> tensor<16x4xbf16>
    %96 = stablehlo.multiply %75, %95 : tensor<16x4xbf16>
    %97 = stablehlo.multiply %96, %19 : tensor<16x4xbf16>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %98 = stablehlo.reduce(%97 init: %cst_20) applies stablehlo.add across dimensions = [1] : (tensor<16x4xbf16>, tensor<bf16>) -> tensor<16xbf16>
    %99 = stablehlo.reshape %98 : (tensor<16xbf16>) -> tensor<16x1xbf16>
    %100 = stablehlo.negate %99 : tensor<16x1xbf16>
    %101 = stablehlo.broadcast_in_dim %23, dims = [0, 1] : (tensor<16x1xbf16>) -> tensor<16x4xbf16>
    %102 = stablehlo.divide %75, %101 : tensor<16x4xbf16>
    %103 = stablehlo.convert %100 : (tensor<16x1xbf16>) -> tensor<16x1xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %104 = stablehlo.reduce(%103 init: %cst_21) applies stablehlo.add across dimensions = [1] : (tensor<16x1xf32>, tensor<f32>) -> tensor<16xf32>
    %105 = stablehlo.broadcast_in_dim %104, dims = [0] : (tensor<16xf32>) -> tensor<16x4xf32>
    %106 = stablehlo.convert %105 : (tensor<16x4xf32>) -> tensor<16x4xbf16>
    %107 = stablehlo.add %102, %106 : tensor<16x4xbf16>
    %108 = stablehlo.multiply %107, %19 : tensor<16x4xbf16>
    %109 = stablehlo.dot_general %108, %11, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<16x4xbf16>, tensor<16x32xbf16>) -> tensor<4x32xbf16>
    %110 = stablehlo.transpose %109, dims = [1, 0] : (tensor<4x32xbf16>) -> tensor<32x4xbf16>
    return %67, %110, %94, %77 : tensor<bf16>, tensor<32x4xbf16>, tensor<4x32x48xbf16>, tensor<4x48x32xbf16>
  }
  func.func private @argmax(%arg0: tensor<16x4xbf16>) -> tensor<16xi32> {
    %0 = stablehlo.iota dim = 1 : tensor<16x4xi32>
    %cst = stablehlo.constant dense<0xFF80> : tensor<bf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1:2 = stablehlo.reduce(%arg0 init: %cst), (%0 init: %c) across dimensions = [1] : (tensor<16x4xbf16>, tensor<16x4xi32>, tensor<bf16>, tensor<i32>) -> (tensor<16xbf16>, tensor<16xi32>)
     reducer(%arg1: tensor<bf16>, %arg3: tensor<bf16>) (%arg2: tensor<i32>, %arg4: tensor<i32>)  {
      %2 = stablehlo.compare GT, %arg1, %arg3, FLOAT : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
      %3 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
      %4 = stablehlo.or %2, %3 : tensor<i1>
      %5 = stablehlo.compare EQ, %arg1, %arg3, FLOAT : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
      %6 = stablehlo.compare LT, %arg2, %arg4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      %7 = stablehlo.and %5, %6 : tensor<i1>
      %8 = stablehlo.or %4, %7 : tensor<i1>
      %9 = stablehlo.select %4, %arg1, %arg3 : tensor<i1>, tensor<bf16>
      %10 = stablehlo.select %8, %arg2, %arg4 : tensor<i1>, tensor<i32>
      stablehlo.return %9, %10 : tensor<bf16>, tensor<i32>
    }
    return %1#1 : tensor<16xi32>
  }
  func.func private @_one_hot(%arg0: tensor<16xi32>) -> tensor<16x4xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<16xi32>) -> tensor<16x1xi32>
    %1 = stablehlo.iota dim = 1 : tensor<1x4xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<16x1xi32>) -> tensor<16x4xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x4xi32>) -> tensor<16x4xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<16x4xi32>, tensor<16x4xi32>) -> tensor<16x4xi1>
    %5 = stablehlo.convert %4 : (tensor<16x4xi1>) -> tensor<16x4xbf16>
    return %5 : tensor<16x4xbf16>
  }
  func.func private @cumsum(%arg0: tensor<16x4xbf16>) -> tensor<16x4xbf16> {
    %0 = call @cumsum_0(%arg0) : (tensor<16x4xbf16>) -> tensor<16x4xbf16>
    return %0 : tensor<16x4xbf16>
  }
  func.func private @cumsum_0(%arg0: tensor<16x4xbf16>) -> tensor<16x4xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<bf16>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1, 1>, padding = dense<[[15, 0], [0, 0]]> : tensor<2x2xi64>, window_dilations = array<i64: 1, 1>, window_dimensions = array<i64: 16, 1>, window_strides = array<i64: 1, 1>}> ({
    ^bb0(%arg1: tensor<bf16>, %arg2: tensor<bf16>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<bf16>
      stablehlo.return %2 : tensor<bf16>
    }) : (tensor<16x4xbf16>, tensor<bf16>) -> tensor<16x4xbf16>
    return %1 : tensor<16x4xbf16>
  }
  func.func private @_one_hot_1(%arg0: tensor<16x4xi32>) -> tensor<16x4x6xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<16x4xi32>) -> tensor<16x4x1xi32>
    %1 = stablehlo.iota dim = 2 : tensor<1x1x6xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<16x4x1xi32>) -> tensor<16x4x6xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x6xi32>) -> tensor<16x4x6xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<16x4x6xi32>, tensor<16x4x6xi32>) -> tensor<16x4x6xi1>
    %5 = stablehlo.convert %4 : (tensor<16x4x6xi1>) -> tensor<16x4x6xbf16>
    return %5 : tensor<16x4x6xbf16>
  }
}
