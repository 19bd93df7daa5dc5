module @jit_f attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<24x24xf32>, %arg1: tensor<24x24xf32>, %arg2: tensor<24x24xf32>) -> (tensor<24x24xf32> {jax.result_info = "result[0]"}, tensor<24x24xf32> {jax.result_info = "result[1]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:4 = stablehlo.while(%iterArg = %c, %iterArg_0 = %arg0, %iterArg_1 = %arg1, %iterArg_2 = %arg2) : tensor<i32>, tensor<24x24xf32>, tensor<24x24xf32>, tensor<24x24xf32>
    cond {
      %c_3 = stablehlo.constant dense<20> : tensor<i32>
      %5 = stablehlo.compare LT, %iterArg, %c_3, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %5 : tensor<i1>
    } do {
      %5:3 = func.call @closed_call(%iterArg_0, %iterArg_1, %iterArg_2) : (tensor<24x24xf32>, tensor<24x24xf32>, tensor<24x24xf32>) -> (tensor<24x24xf32>, tensor<24x24xf32>, tensor<24x24xf32>)
      %c_3 = stablehlo.constant dense<1> : tensor<i32>
      %6 = stablehlo.add %iterArg, %c_3 : tensor<i32>
      stablehlo.return %6, %5#0, %5#1, %5#2 : tensor<i32>, tensor<24x24xf32>, tensor<24x24xf32>, tensor<24x24xf32>
    }
    %1 = stablehlo.multiply %0#1, %0#1 : tensor<24x24xf32>
    %2 = stablehlo.multiply %0#2, %0#2 : tensor<24x24xf32>
    %3 = stablehlo.add %1, %2 : tensor<24x24xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %4 = stablehlo.reduce(%3 init: %cst) applies stablehlo.add across dimensions = [0, 1] : (tensor<24x24xf32>, tensor<f32>) -> tensor<f32>
    return %0#1, %0#2, %4 : tensor<24x24xf32>, tensor<24x24xf32>, tensor<f32>
  }
  func.func private @closed_call(%arg0: tensor<24x24xf32>, %arg1: tensor<24x24xf32>, %arg2: tensor<24x24xf32>) -> (tensor<24x24xf32>, tensor<24x24xf32>, tensor<24x24xf32>) {
    %0 = call @_roll_static(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %2 = stablehlo.add %1, %0 : tensor<24x24xf32>
    %3 = call @_roll_static_0(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %4 = stablehlo.add %2, %3 : tensor<24x24xf32>
    %5 = call @_roll_static_1(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %6 = stablehlo.add %4, %5 : tensor<24x24xf32>
    %7 = call @_roll_static_2(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %8 = stablehlo.add %6, %7 : tensor<24x24xf32>
    %cst_0 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %10 = stablehlo.multiply %9, %arg0 : tensor<24x24xf32>
    %11 = stablehlo.subtract %8, %10 : tensor<24x24xf32>
    %cst_1 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %13 = stablehlo.multiply %12, %11 : tensor<24x24xf32>
    %14 = call @_roll_static_1(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %15 = call @_roll_static(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %16 = stablehlo.subtract %14, %15 : tensor<24x24xf32>
    %cst_2 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %18 = stablehlo.divide %16, %17 : tensor<24x24xf32>
    %19 = stablehlo.multiply %arg0, %18 : tensor<24x24xf32>
    %20 = stablehlo.subtract %13, %19 : tensor<24x24xf32>
    %21 = call @_roll_static_2(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %22 = call @_roll_static_0(%arg0) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %23 = stablehlo.subtract %21, %22 : tensor<24x24xf32>
    %cst_3 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %25 = stablehlo.divide %23, %24 : tensor<24x24xf32>
    %26 = stablehlo.multiply %arg1, %25 : tensor<24x24xf32>
    %27 = stablehlo.subtract %20, %26 : tensor<24x24xf32>
    %cst_4 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %29 = stablehlo.multiply %28, %27 : tensor<24x24xf32>
    %30 = stablehlo.add %arg0, %29 : tensor<24x24xf32>
    %31 = call @_roll_static(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %33 = stablehlo.add %32, %31 : tensor<24x24xf32>
    %34 = call @_roll_static_0(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %35 = stablehlo.add %33, %34 : tensor<24x24xf32>
    %36 = call @_roll_static_1(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %37 = stablehlo.add %35, %36 : tensor<24x24xf32>
    %38 = call @_roll_static_2(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %39 = stablehlo.add %37, %38 : tensor<24x24xf32>
    %cst_6 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %41 = stablehlo.multiply %40, %arg1 : tensor<24x24xf32>
    %42 = stablehlo.subtract %39, %41 : tensor<24x24xf32>
    %cst_7 = stablehlo.constant dense<1.000000e-01> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %44 = stablehlo.multiply %43, %42 : tensor<24x24xf32>
    %45 = call @_roll_static_1(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %46 = call @_roll_static(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %47 = stablehlo.subtract %45, %46 : tensor<24x24xf32>
    %cst_8 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %49 = stablehlo.divide %47, %48 : tensor<24x24xf32>
    %50 = stablehlo.multiply %arg0, %49 : tensor<24x24xf32>
    %51 = stablehlo.subtract %44, %50 : tensor<24x24xf32>
    %52 = call @_roll_static_2(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %53 = call @_roll_static_0(%arg1) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %54 = stablehlo.subtract %52, %53 : tensor<24x24xf32>
    %cst_9 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %55 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %56 = stablehlo.divide %54, %55 : tensor<24x24xf32>
    %57 = stablehlo.multiply %arg1, %56 : tensor<24x24xf32>
    %58 = stablehlo.subtract %51, %57 : tensor<24x24xf32>
    %cst_10 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %59 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %60 = stablehlo.multiply %59, %58 : tensor<24x24xf32>
    %61 = stablehlo.add %arg1, %60 : tensor<24x24xf32>
    %62 = call @_roll_static_1(%30) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %63 = call @_roll_static(%30) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %64 = stablehlo.subtract %62, %63 : tensor<24x24xf32>
    %cst_11 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %65 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %66 = stablehlo.divide %64, %65 : tensor<24x24xf32>
    %67 = call @_roll_static_2(%61) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %68 = call @_roll_static_0(%61) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %69 = stablehlo.subtract %67, %68 : tensor<24x24xf32>
    %cst_12 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %70 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %71 = stablehlo.divide %69, %70 : tensor<24x24xf32>
    %72 = stablehlo.add %66, %71 : tensor<24x24xf32>
    %73 = stablehlo.complex %72, %arg2 : tensor<24x24xcomplex<f32>>
    %74 = call @cumprod(%73) : (tensor<24x24xcomplex<f32>>) -> tensor<24x24xcomplex<f32>>
    %75 = stablehlo.real %74 : (tensor<24x24xcomplex<f32>>) -> tensor<24x24xf32>
    %76 = call @_roll_static_1(%75) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %77 = call @_roll_static(%75) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %78 = stablehlo.subtract %76, %77 : tensor<24x24xf32>
    %cst_13 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %79 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %80 = stablehlo.divide %78, %79 : tensor<24x24xf32>
    %81 = stablehlo.subtract %30, %80 : tensor<24x24xf32>
    %82 = call @_roll_static_2(%75) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %83 = call @_roll_static_0(%75) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %84 = stablehlo.subtract %82, %83 : tensor<24x24xf32>
    %cst_14 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %86 = stablehlo.divide %84, %85 : tensor<24x24xf32>
    %87 = stablehlo.subtract %61, %86 : tensor<24x24xf32>
    return %81, %87, %75 : tensor<24x24xf32>, tensor<24x24xf32>, tensor<24x24xf32>
  }
  func.func private @_roll_static(%arg0: tensor<24x24xf32>) -> tensor<24x24xf32> {
    %0 = stablehlo.slice %arg0 [23:24, 0:24] : (tensor<24x24xf32>) -> tensor<1x24xf32>
    %1 = stablehlo.slice %arg0 [0:23, 0:24] : (tensor<24x24xf32>) -> tensor<23x24xf32>
    %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<1x24xf32>, tensor<23x24xf32>) -> tensor<24x24xf32>
    return %2 : tensor<24x24xf32>
  }
  func.func private @_roll_static_0(%arg0: tensor<24x24xf32>) -> tensor<24x24xf32> {
    %0 = stablehlo.slice %arg0 [0:24, 23:24] : (tensor<24x24xf32>) -> tensor<24x1xf32>
    %1 = stablehlo.slice %arg0 [0:24, 0:23] : (tensor<24x24xf32>) -> tensor<24x23xf32>
    %2 = stablehlo.concatenate %0, %1, dim = 1 : (tensor<24x1xf32>, tensor<24x23xf32>) -> tensor<24x24xf32>
    return %2 : tensor<24x24xf32>
  }
  func.func private @_roll_static_1(%arg0: tensor<24x24xf32>) -> tensor<24x24xf32> {
    %0 = stablehlo.slice %arg0 [1:24, 0:24] : (tensor<24x24xf32>) -> tensor<23x24xf32>
    %1 = stablehlo.slice %arg0 [0:1, 0:24] : (tensor<24x24xf32>) -> tensor<1x24xf32>
    %2 = stablehlo.concatenate %0, %1, dim = 0 : (tensor<23x24xf32>, tensor<1x24xf32>) -> tensor<24x24xf32>
    return %2 : tensor<24x24xf32>
  }
  func.func private @_roll_static_2(%arg0: tensor<24x24xf32>) -> tensor<24x24xf32> {
    %0 = stablehlo.slice %arg0 [0:24, 1:24] : (tensor<24x24xf32>) -> tensor<24x23xf32>
    %1 = stablehlo.slice %arg0 [0:24, 0:1] : (tensor<24x24xf32>) -> tensor<24x1xf32>
    %2 = stablehlo.concatenate %0, %1, dim = 1 : (tensor<24x23xf32>, tensor<24x1xf32>) -> tensor<24x24xf32>
    return %2 : tensor<24x24xf32>
  }
  func.func private @cumprod(%arg0: tensor<24x24xcomplex<f32>>) -> tensor<24x24xcomplex<f32>> {
    %0 = call @cumprod_3(%arg0) : (tensor<24x24xcomplex<f32>>) -> tensor<24x24xcomplex<f32>>
    return %0 : tensor<24x24xcomplex<f32>>
  }
  func.func private @cumprod_3(%arg0: tensor<24x24xcomplex<f32>>) -> tensor<24x24xcomplex<f32>> {
    %cst = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %0 = "stablehlo.reduce_window"(%arg0, %cst) <{base_dilations = array<i64: 1, 1>, padding = dense<[[23, 0], [0, 0]]> : tensor<2x2xi64>, window_dilations = array<i64: 1, 1>, window_dimensions = array<i64: 24, 1>, window_strides = array<i64: 1, 1>}> ({
    ^bb0(%arg1: tensor<complex<f32>>, %arg2: tensor<complex<f32>>):
      %1 = stablehlo.multiply %arg1, %arg2 : tensor<complex<f32>>
      stablehlo.return %1 : tensor<complex<f32>>
    }) : (tensor<24x24xcomplex<f32>>, tensor<complex<f32>>) -> tensor<24x24xcomplex<f32>>
    return %0 : tensor<24x24xcomplex<f32>>
  }
}
