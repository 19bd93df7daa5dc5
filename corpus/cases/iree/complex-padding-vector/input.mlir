module @jit_audio attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<512xf32>, %arg1: tensor<33x12xf32>, %arg2: tensor<12x33xf32>) -> (tensor<512xi16> {jax.result_info = "result[0]"}, tensor<12xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.iota dim = 0 : tensor<15xi32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0] : (tensor<15xi32>) -> tensor<15x1xi32>
    %c = stablehlo.constant dense<32> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<15x1xi32>
    %3 = stablehlo.multiply %1, %2 : tensor<15x1xi32>
    %4 = stablehlo.iota dim = 0 : tensor<64xi32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [1] : (tensor<64xi32>) -> tensor<1x64xi32>
    %6 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<15x1xi32>) -> tensor<15x64xi32>
    %7 = stablehlo.broadcast_in_dim %5, dims = [0, 1] : (tensor<1x64xi32>) -> tensor<15x64xi32>
    %8 = stablehlo.add %6, %7 : tensor<15x64xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %9 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<15x64xi32>
    %10 = stablehlo.compare LT, %8, %9, SIGNED : (tensor<15x64xi32>, tensor<15x64xi32>) -> tensor<15x64xi1>
    %c_1 = stablehlo.constant dense<512> : tensor<i32>
    %11 = stablehlo.broadcast_in_dim %c_1, dims = [] : (tensor<i32>) -> tensor<15x64xi32>
    %12 = stablehlo.add %8, %11 : tensor<15x64xi32>
    %13 = stablehlo.select %10, %12, %8 : tensor<15x64xi1>, tensor<15x64xi32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<15x64xi32>) -> tensor<15x64x1xi32>
    %15 = "stablehlo.gather"(%arg0, %14) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, indices_are_sorted = false, slice_sizes = array<i64: 1>}> : (tensor<512xf32>, tensor<15x64x1xi32>) -> tensor<15x64xf32>
    %16 = stablehlo.iota dim = 0 : tensor<64xf32>
    %cst = stablehlo.constant dense<6.28318548> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %18 = stablehlo.multiply %17, %16 : tensor<64xf32>
    %cst_2 = stablehlo.constant dense<6.300000e+01> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %20 = stablehlo.divide %18, %19 : tensor<64xf32>
    %21 = stablehlo.cosine %20 : tensor<64xf32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %22 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %23 = stablehlo.subtract %22, %21 : tensor<64xf32>
    %cst_4 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<64xf32>
    %25 = stablehlo.multiply %24, %23 : tensor<64xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [1] : (tensor<64xf32>) -> tensor<1x64xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<1x64xf32>) -> tensor<15x64xf32>
    %28 = stablehlo.multiply %15, %27 : tensor<15x64xf32>
    %29 = call @fft(%28) : (tensor<15x64xf32>) -> tensor<15x33xcomplex<f32>>
    %30 = stablehlo.abs %29 : (tensor<15x33xcomplex<f32>>) -> tensor<15x33xf32>
    %31 = stablehlo.multiply %30, %30 : tensor<15x33xf32>
    %32 = stablehlo.dot_general %31, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<15x33xf32>, tensor<33x12xf32>) -> tensor<15x12xf32>
    %33 = stablehlo.log_plus_one %32 : tensor<15x12xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.reduce(%33 init: %cst_5) applies stablehlo.add across dimensions = [0] : (tensor<15x12xf32>, tensor<f32>) -> tensor<12xf32>
    %cst_6 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %36 = stablehlo.divide %34, %35 : tensor<12xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [1] : (tensor<12xf32>) -> tensor<1x12xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1] : (tensor<1x12xf32>) -> tensor<15x12xf32>
    %39 = stablehlo.subtract %33, %38 : tensor<15x12xf32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %40 = call @_std(%33, %c_7) : (tensor<15x12xf32>, tensor<i32>) -> tensor<12xf32>
    %cst_8 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %41 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %42 = stablehlo.add %40, %41 : tensor<12xf32>
    %43 = stablehlo.broadcast_in_dim %42, dims = [1] : (tensor<12xf32>) -> tensor<1x12xf32>
    %44 = stablehlo.broadcast_in_dim %43, dims = [0, 1] : (tensor<1x12xf32>) -> tensor<15x12xf32>
    %45 = stablehlo.divide %39, %44 : tensor<15x12xf32>
    %46 = stablehlo.dot_general %45, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<15x12xf32>, tensor<12x33xf32>) -> tensor<15x33xf32>
    %47 = stablehlo.negate %46 : tensor<15x33xf32>
    %48 = stablehlo.exponential %47 : tensor<15x33xf32>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %49 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<15x33xf32>
    %50 = stablehlo.add %49, %48 : tensor<15x33xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %51 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<15x33xf32>
    %52 = stablehlo.divide %51, %50 : tensor<15x33xf32>
    %53 = stablehlo.convert %52 : (tensor<15x33xf32>) -> tensor<15x33xcomplex<f32>>
    %54 = stablehlo.multiply %29, %53 : tensor<15x33xcomplex<f32>>
    %55 = call @fft_0(%54) : (tensor<15x33xcomplex<f32>>) -> tensor<15x64xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %57 = stablehlo.iota dim = 0 : tensor<15xi32>
    %58 = stablehlo.broadcast_in_dim %57, dims = [0] : (tensor<15xi32>) -> tensor<15x1xi32>
    %c_12 = stablehlo.constant dense<32> : tensor<i32>
    %59 = stablehlo.broadcast_in_dim %c_12, dims = [] : (tensor<i32>) -> tensor<15x1xi32>
    %60 = stablehlo.multiply %58, %59 : tensor<15x1xi32>
    %61 = stablehlo.iota dim = 0 : tensor<64xi32>
    %62 = stablehlo.broadcast_in_dim %61, dims = [1] : (tensor<64xi32>) -> tensor<1x64xi32>
    %63 = stablehlo.broadcast_in_dim %60, dims = [0, 1] : (tensor<15x1xi32>) -> tensor<15x64xi32>
    %64 = stablehlo.broadcast_in_dim %62, dims = [0, 1] : (tensor<1x64xi32>) -> tensor<15x64xi32>
    %65 = stablehlo.add %63, %64 : tensor<15x64xi32>
    %c_13 = stablehlo.constant dense<0> : tensor<i32>
    %66 = stablehlo.broadcast_in_dim %c_13, dims = [] : (tensor<i32>) -> tensor<15x64xi32>
    %67 = stablehlo.compare LT, %65, %66, SIGNED : (tensor<15x64xi32>, tensor<15x64xi32>) -> tensor<15x64xi1>
    %c_14 = stablehlo.constant dense<512> : tensor<i32>
    %68 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<15x64xi32>
    %69 = stablehlo.add %65, %68 : tensor<15x64xi32>
    %70 = stablehlo.select %67, %69, %65 : tensor<15x64xi1>, tensor<15x64xi32>
    %71 = stablehlo.broadcast_in_dim %70, dims = [0, 1] : (tensor<15x64xi32>) -> tensor<15x64x1xi32>
    %72 = "stablehlo.scatter"(%56, %71, %55) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      %78 = stablehlo.add %arg3, %arg4 : tensor<f32>
      stablehlo.return %78 : tensor<f32>
    }) : (tensor<512xf32>, tensor<15x64x1xi32>, tensor<15x64xf32>) -> tensor<512xf32>
    %cst_15 = stablehlo.constant dense<3.276700e+04> : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %74 = stablehlo.multiply %72, %73 : tensor<512xf32>
    %c_16 = stablehlo.constant dense<-32768> : tensor<i32>
    %c_17 = stablehlo.constant dense<32767> : tensor<i32>
    %75 = call @clip(%74, %c_16, %c_17) : (tensor<512xf32>, tensor<i32>, tensor<i32>) -> tensor<512xf32>
    %76 = stablehlo.convert %75 : (tensor<512xf32>) -> tensor<512xi16>
    %77 = call @median(%45) : (tensor<15x12xf32>) -> tensor<12xf32>
    return %76, %77 : tensor<512xi16>, tensor<12xf32>
  }
  func.func private @fft(%arg0: tensor<15x64xf32>) -> tensor<15x33xcomplex<f32>> {
    %0 = stablehlo.fft %arg0, type = RFFT, length = [64] : (tensor<15x64xf32>) -> tensor<15x33xcomplex<f32>>
    return %0 : tensor<15x33xcomplex<f32>>
  }
  func.func private @_std(%arg0: tensor<15x12xf32>, %arg1: tensor<i32>) -> tensor<12xf32> {
    %0 = call @_var(%arg0, %arg1) : (tensor<15x12xf32>, tensor<i32>) -> tensor<12xf32>
    %1 = stablehlo.sqrt %0 : tensor<12xf32>
    return %1 : tensor<12xf32>
  }
  func.func private @_var(%arg0: tensor<15x12xf32>, %arg1: tensor<i32>) -> tensor<12xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<15x12xf32>, tensor<f32>) -> tensor<12xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [1] : (tensor<12xf32>) -> tensor<1x12xf32>
    %cst_0 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<1x12xf32>
    %3 = stablehlo.divide %1, %2 : tensor<1x12xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<1x12xf32>) -> tensor<15x12xf32>
    %5 = stablehlo.subtract %arg0, %4 : tensor<15x12xf32>
    %6 = chlo.square %5 : tensor<15x12xf32> -> tensor<15x12xf32>
    %7 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %cst_1 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %8 = stablehlo.subtract %cst_1, %7 : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.reduce(%6 init: %cst_2) applies stablehlo.add across dimensions = [0] : (tensor<15x12xf32>, tensor<f32>) -> tensor<12xf32>
    %10 = stablehlo.broadcast_in_dim %8, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %11 = stablehlo.divide %9, %10 : tensor<12xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.compare GT, %8, %cst_3, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_4 = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %13 = call @_where(%12, %11, %cst_4) : (tensor<i1>, tensor<12xf32>, tensor<f32>) -> tensor<12xf32>
    return %13 : tensor<12xf32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<12xf32>, %arg2: tensor<f32>) -> tensor<12xf32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %2 = stablehlo.select %arg0, %arg1, %1 : tensor<i1>, tensor<12xf32>
    return %2 : tensor<12xf32>
  }
  func.func private @fft_0(%arg0: tensor<15x33xcomplex<f32>>) -> tensor<15x64xf32> {
    %0 = stablehlo.fft %arg0, type = IRFFT, length = [64] : (tensor<15x33xcomplex<f32>>) -> tensor<15x64xf32>
    return %0 : tensor<15x64xf32>
  }
  func.func private @clip(%arg0: tensor<512xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<512xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<512xf32>
    %3 = stablehlo.convert %arg2 : (tensor<i32>) -> tensor<f32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [] : (tensor<f32>) -> tensor<512xf32>
    %5 = stablehlo.minimum %4, %2 : tensor<512xf32>
    return %5 : tensor<512xf32>
  }
  func.func private @median(%arg0: tensor<15x12xf32>) -> tensor<12xf32> {
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %0 = call @quantile(%arg0, %cst) : (tensor<15x12xf32>, tensor<f32>) -> tensor<12xf32>
    return %0 : tensor<12xf32>
  }
  func.func private @quantile(%arg0: tensor<15x12xf32>, %arg1: tensor<f32>) -> tensor<12xf32> {
    %0 = stablehlo.compare NE, %arg0, %arg0, FLOAT : (tensor<15x12xf32>, tensor<15x12xf32>) -> tensor<15x12xi1>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.or across dimensions = [0] : (tensor<15x12xi1>, tensor<i1>) -> tensor<12xi1>
    %2 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<12xi1>) -> tensor<1x12xi1>
    %cst = stablehlo.constant dense<0x7FC00000> : tensor<f32>
    %3 = call @_where_1(%2, %cst, %arg0) : (tensor<1x12xi1>, tensor<f32>, tensor<15x12xf32>) -> tensor<15x12xf32>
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
    }) : (tensor<15x12xf32>) -> tensor<15x12xf32>
    %cst_0 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %5 = stablehlo.subtract %cst_0, %cst_1 : tensor<f32>
    %6 = stablehlo.multiply %arg1, %5 : tensor<f32>
    %7 = stablehlo.floor %6 : tensor<f32>
    %8 = stablehlo.ceil %6 : tensor<f32>
    %cst_2 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %cst_3 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %9 = stablehlo.subtract %cst_2, %cst_3 : tensor<f32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.clamp %cst_4, %7, %9 : tensor<f32>
    %cst_5 = stablehlo.constant dense<1.500000e+01> : tensor<f32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %11 = stablehlo.subtract %cst_5, %cst_6 : tensor<f32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.clamp %cst_7, %8, %11 : tensor<f32>
    %13 = stablehlo.convert %10 : (tensor<f32>) -> tensor<i32>
    %14 = stablehlo.convert %12 : (tensor<f32>) -> tensor<i32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %16 = "stablehlo.gather"(%4, %15) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<15x12xf32>, tensor<1xi32>) -> tensor<12xf32>
    %17 = stablehlo.broadcast_in_dim %14, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %18 = "stablehlo.gather"(%4, %17) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, indices_are_sorted = false, slice_sizes = array<i64: 1, 12>}> : (tensor<15x12xf32>, tensor<1xi32>) -> tensor<12xf32>
    %19 = stablehlo.add %16, %18 : tensor<12xf32>
    %cst_8 = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<12xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<12xf32>
    return %21 : tensor<12xf32>
  }
  func.func private @_where_1(%arg0: tensor<1x12xi1>, %arg1: tensor<f32>, %arg2: tensor<15x12xf32>) -> tensor<15x12xf32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<1x12xi1>) -> tensor<15x12xi1>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<15x12xf32>
    %3 = stablehlo.select %1, %2, %arg2 : tensor<15x12xi1>, tensor<15x12xf32>
    return %3 : tensor<15x12xf32>
  }
}
