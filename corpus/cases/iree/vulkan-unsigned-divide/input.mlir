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
    %73 = call @median(%72) : (tensor<24x24xf32>) -> tensor<24xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [1] : (tensor<24xf32>) -> tensor<1x24xf32>
    %75 = stablehlo.broadcast_in_dim %74, dims = [0, 1] : (tensor<1x24xf32>) -> tensor<24x24xf32>
    %76 = stablehlo.subtract %arg2, %75 : tensor<24x24xf32>
    %77 = stablehlo.slice %72 [0:1, 0:24] : (tensor<24x24xf32>) -> tensor<1x24xf32>
    %78 = stablehlo.reshape %77 : (tensor<1x24xf32>) -> tensor<24xf32>
    %79 = call @searchsorted(%78, %arg2) : (tensor<24xf32>, tensor<24x24xf32>) -> tensor<24x24xi32>
    %80 = stablehlo.convert %79 : (tensor<24x24xi32>) -> tensor<24x24xf32>
    %81 = stablehlo.add %76, %80 : tensor<24x24xf32>
    %82 = call @_roll_static_1(%81) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %83 = call @_roll_static(%81) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %84 = stablehlo.subtract %82, %83 : tensor<24x24xf32>
    %cst_13 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %85 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %86 = stablehlo.divide %84, %85 : tensor<24x24xf32>
    %87 = stablehlo.subtract %30, %86 : tensor<24x24xf32>
    %88 = call @_roll_static_2(%81) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %89 = call @_roll_static_0(%81) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %90 = stablehlo.subtract %88, %89 : tensor<24x24xf32>
    %cst_14 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %91 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %92 = stablehlo.divide %90, %91 : tensor<24x24xf32>
    %93 = stablehlo.subtract %61, %92 : tensor<24x24xf32>
    return %87, %93, %81 : tensor<24x24xf32>, tensor<24x24xf32>, tensor<24x24xf32>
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
  func.func private @median(%arg0: tensor<24x24xf32>) -> tensor<24xf32> {
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %0 = call @quantile(%arg0, %cst) : (tensor<24x24xf32>, tensor<f32>) -> tensor<24xf32>
    return %0 : tensor<24xf32>
  }
  func.func private @quantile(%arg0: tensor<24x24xf32>, %arg1: tensor<f32>) -> tensor<24xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<24x24xf32>, tensor<24x24xf32>) -> tensor<24x24xi1>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.or across dimensions = [0] : (tensor<24x24xi1>, tensor<i1>) -> tensor<24xi1>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<24xi1>) -> tensor<1x24xi1>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %3 = call @_where(%2, %cst, %arg0) : (tensor<1x24xi1>, tensor<f32>, tensor<24x24xf32>) -> tensor<24x24xf32>
    %4 = "stablehlo.sort"(%3) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %22 = stablehlo.compare EQ, %arg2, %cst_9, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %23 = stablehlo.select %22, %cst_10, %arg2 : tensor<i1>, tensor<f32>
      %24 = stablehlo.compare NE, %arg2, %arg2, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_11 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
      %25 = stablehlo.select %24, %cst_11, %23 : tensor<i1>, tensor<f32>
      %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %26 = stablehlo.compare EQ, %arg3, %cst_12, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %27 = stablehlo.select %26, %cst_13, %arg3 : tensor<i1>, tensor<f32>
      %28 = stablehlo.compare NE, %arg3, %arg3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_14 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
      %29 = stablehlo.select %28, %cst_14, %27 : tensor<i1>, tensor<f32>
      %30 = stablehlo.compare LT, %25, %29, TOTALORDER : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %30 : tensor<i1>
    }) : (tensor<24x24xf32>) -> tensor<24x24xf32>
    %cst_0 = stablehlo.constant dense<2.400000e+01> : tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %5 = stablehlo.subtract %cst_0, %cst_1 : tensor<f32>
    %6 = stablehlo.multiply %arg1, %5 : tensor<f32>
    %7 = stablehlo.floor %6 : tensor<f32>
    %8 = stablehlo.ceil %6 : tensor<f32>
    %cst_2 = stablehlo.constant dense<2.400000e+01> : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %9 = stablehlo.subtract %cst_2, %cst_3 : tensor<f32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.clamp %cst_4, %7, %9 : tensor<f32>
    %cst_5 = stablehlo.constant dense<2.400000e+01> : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %11 = stablehlo.subtract %cst_5, %cst_6 : tensor<f32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.clamp %cst_7, %8, %11 : tensor<f32>
    %13 = stablehlo.convert %10 : (tensor<f32>) -> tensor<i32>
    %14 = stablehlo.convert %12 : (tensor<f32>) -> tensor<i32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %16 = "stablehlo.gather"(%4, %15) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, indices_are_sorted = false, slice_sizes = array<i64: 1, 24>}> : (tensor<24x24xf32>, tensor<1xi32>) -> tensor<24xf32>
    %17 = stablehlo.broadcast_in_dim %14, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %18 = "stablehlo.gather"(%4, %17) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, indices_are_sorted = false, slice_sizes = array<i64: 1, 24>}> : (tensor<24x24xf32>, tensor<1xi32>) -> tensor<24xf32>
    %19 = stablehlo.add %16, %18 : tensor<24xf32>
    %cst_8 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<24xf32>
    return %21 : tensor<24xf32>
  }
  func.func private @_where(%arg0: tensor<1x24xi1>, %arg1: tensor<f32>, %arg2: tensor<24x24xf32>) -> tensor<24x24xf32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<1x24xi1>) -> tensor<24x24xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %3 = stablehlo.select %1, %2, %arg2 : tensor<24x24xi1>, tensor<24x24xf32>
    return %3 : tensor<24x24xf32>
  }
  func.func private @searchsorted(%arg0: tensor<24xf32>, %arg1: tensor<24x24xf32>) -> tensor<24x24xi32> {
    %0 = call @_searchsorted_scan_impl(%arg0, %arg1) : (tensor<24xf32>, tensor<24x24xf32>) -> tensor<24x24xi32>
    return %0 : tensor<24x24xi32>
  }
  func.func private @_searchsorted_scan_impl(%arg0: tensor<24xf32>, %arg1: tensor<24x24xf32>) -> tensor<24x24xi32> {
    %0 = call @_searchsorted_scan_impl_3(%arg0, %arg1) : (tensor<24xf32>, tensor<24x24xf32>) -> tensor<24x24xi32>
    return %0 : tensor<24x24xi32>
  }
  func.func private @_searchsorted_scan_impl_3(%arg0: tensor<24xf32>, %arg1: tensor<24x24xf32>) -> tensor<24x24xi32> {
    %0 = call @_searchsorted_scan_impl_4(%arg0, %arg1) : (tensor<24xf32>, tensor<24x24xf32>) -> tensor<24x24xi32>
    return %0 : tensor<24x24xi32>
  }
  func.func private @_searchsorted_scan_impl_4(%arg0: tensor<24xf32>, %arg1: tensor<24x24xf32>) -> tensor<24x24xi32> {
    %c = stablehlo.constant dense<0> : tensor<ui32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui32>) -> tensor<24xui32>
    %c_0 = stablehlo.constant dense<24> : tensor<ui32>
    %1 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui32>) -> tensor<24xui32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<24xui32>) -> tensor<24x24xui32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<24xui32>) -> tensor<24x24xui32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %4:5 = stablehlo.while(%iterArg = %arg0, %iterArg_2 = %arg1, %iterArg_3 = %c_1, %iterArg_4 = %2, %iterArg_5 = %3) : tensor<24xf32>, tensor<24x24xf32>, tensor<i32>, tensor<24x24xui32>, tensor<24x24xui32>
    cond {
      %c_6 = stablehlo.constant dense<5> : tensor<i32>
      %6 = stablehlo.compare LT, %iterArg_3, %c_6, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %6 : tensor<i1>
    } do {
      %6:2 = func.call @closed_call_5(%iterArg, %iterArg_2, %iterArg_4, %iterArg_5) : (tensor<24xf32>, tensor<24x24xf32>, tensor<24x24xui32>, tensor<24x24xui32>) -> (tensor<24x24xui32>, tensor<24x24xui32>)
      %c_6 = stablehlo.constant dense<1> : tensor<i32>
      %7 = stablehlo.add %iterArg_3, %c_6 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_2, %7, %6#0, %6#1 : tensor<24xf32>, tensor<24x24xf32>, tensor<i32>, tensor<24x24xui32>, tensor<24x24xui32>
    }
    %5 = stablehlo.convert %4#4 : (tensor<24x24xui32>) -> tensor<24x24xi32>
    return %5 : tensor<24x24xi32>
  }
  func.func private @closed_call_5(%arg0: tensor<24xf32>, %arg1: tensor<24x24xf32>, %arg2: tensor<24x24xui32>, %arg3: tensor<24x24xui32>) -> (tensor<24x24xui32>, tensor<24x24xui32>) {
    %0 = stablehlo.subtract %arg3, %arg2 : tensor<24x24xui32>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %1 = call @floor_divide(%0, %c) : (tensor<24x24xui32>, tensor<i32>) -> tensor<24x24xui32>
    %2 = stablehlo.add %arg2, %1 : tensor<24x24xui32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<24x24xui32>) -> tensor<24x24x1xui32>
    %4 = "stablehlo.gather"(%arg0, %3) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<24xf32>, tensor<24x24x1xui32>) -> tensor<24x24x1xf32>
    %5 = stablehlo.reshape %4 : (tensor<24x24x1xf32>) -> tensor<24x24xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %7 = stablehlo.compare EQ, %arg1, %6, FLOAT : (tensor<24x24xf32>, tensor<24x24xf32>) -> tensor<24x24xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [1] : (tensor<24xf32>) -> tensor<24x24xf32>
    %10 = stablehlo.select %7, %9, %arg1 : tensor<24x24xi1>, tensor<24x24xf32>
    %11 = stablehlo.compare NE, %arg1, %arg1, FLOAT : (tensor<24x24xf32>, tensor<24x24xf32>) -> tensor<24x24xi1>
    %cst_1 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [1] : (tensor<24xf32>) -> tensor<24x24xf32>
    %14 = stablehlo.select %11, %13, %10 : tensor<24x24xi1>, tensor<24x24xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<24x24xf32>
    %16 = stablehlo.compare EQ, %5, %15, FLOAT : (tensor<24x24xf32>, tensor<24x24xf32>) -> tensor<24x24xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [1] : (tensor<24xf32>) -> tensor<24x24xf32>
    %19 = stablehlo.select %16, %18, %5 : tensor<24x24xi1>, tensor<24x24xf32>
    %20 = stablehlo.compare NE, %5, %5, FLOAT : (tensor<24x24xf32>, tensor<24x24xf32>) -> tensor<24x24xi1>
    %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<24xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [1] : (tensor<24xf32>) -> tensor<24x24xf32>
    %23 = stablehlo.select %20, %22, %19 : tensor<24x24xi1>, tensor<24x24xf32>
    %24 = stablehlo.compare LE, %14, %23, TOTALORDER : (tensor<24x24xf32>, tensor<24x24xf32>) -> tensor<24x24xi1>
    %25 = stablehlo.select %24, %arg2, %2 : tensor<24x24xi1>, tensor<24x24xui32>
    %26 = stablehlo.select %24, %2, %arg3 : tensor<24x24xi1>, tensor<24x24xui32>
    return %25, %26 : tensor<24x24xui32>, tensor<24x24xui32>
  }
  func.func private @floor_divide(%arg0: tensor<24x24xui32>, %arg1: tensor<i32>) -> tensor<24x24xui32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<ui32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<ui32>) -> tensor<24x24xui32>
    %2 = stablehlo.divide %arg0, %1 : tensor<24x24xui32>
    return %2 : tensor<24x24xui32>
  }
}
