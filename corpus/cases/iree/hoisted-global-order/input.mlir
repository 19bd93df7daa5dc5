module @jit_rabi attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x2xcomplex<f32>>, %arg1: tensor<f32>, %arg2: tensor<5xf32>) -> (tensor<5x2xf32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<[(0.000000e+00,0.000000e+00), (1.000000e+00,0.000000e+00)]> : tensor<2xcomplex<f32>>
    %0 = call @_odeint_wrapper(%cst, %arg2, %arg1, %arg0) : (tensor<2xcomplex<f32>>, tensor<5xf32>, tensor<f32>, tensor<2x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>>
    %1 = stablehlo.abs %0 : (tensor<5x2xcomplex<f32>>) -> tensor<5x2xf32>
    %2 = stablehlo.multiply %1, %1 : tensor<5x2xf32>
    return %2 : tensor<5x2xf32>
  }
  func.func private @_odeint_wrapper(%arg0: tensor<2xcomplex<f32>>, %arg1: tensor<5xf32>, %arg2: tensor<f32>, %arg3: tensor<2x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>> {
    %cst = stablehlo.constant dense<[2.000000e-01, 3.000000e-01, 8.000000e-01, 0.888888895, 1.000000e+00, 1.000000e+00, 0.000000e+00]> : tensor<7xf32>
    %cst_0 = stablehlo.constant dense<[[(2.000000e-01,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(7.500000e-02,0.000000e+00), (2.250000e-01,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.977777779,0.000000e+00), (-3.73333335,0.000000e+00), (3.55555558,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(2.95259857,0.000000e+00), (-11.5957937,0.000000e+00), (9.82289314,0.000000e+00), (-0.290809333,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(2.84627533,0.000000e+00), (-10.757576,0.000000e+00), (8.90642261,0.000000e+00), (0.278409094,0.000000e+00), (-0.273531318,0.000000e+00), (0.000000e+00,0.000000e+00), (0.000000e+00,0.000000e+00)], [(0.0911458358,0.000000e+00), (0.000000e+00,0.000000e+00), (0.449236304,0.000000e+00), (0.651041686,0.000000e+00), (-0.322376192,0.000000e+00), (0.130952388,0.000000e+00), (0.000000e+00,0.000000e+00)]]> : tensor<6x7xcomplex<f32>>
    %cst_1 = stablehlo.constant dense<[(0.0911458358,0.000000e+00), (0.000000e+00,0.000000e+00), (0.449236304,0.000000e+00), (0.651041686,0.000000e+00), (-0.322376192,0.000000e+00), (0.130952388,0.000000e+00), (0.000000e+00,0.000000e+00)]> : tensor<7xcomplex<f32>>
    %cst_2 = stablehlo.constant dense<[(8.21759284E-4,0.000000e+00), (0.000000e+00,0.000000e+00), (-0.00283518014,0.000000e+00), (0.0246527772,0.000000e+00), (-0.0339091979,0.000000e+00), (0.027936507,0.000000e+00), (-0.0166666675,0.000000e+00)]> : tensor<7xcomplex<f32>>
    %cst_3 = stablehlo.constant dense<[(0.100134321,0.000000e+00), (0.000000e+00,0.000000e+00), (0.391832173,0.000000e+00), (-0.0298246015,0.000000e+00), (0.0589326844,0.000000e+00), (-0.0449788868,0.000000e+00), (0.0239043087,0.000000e+00)]> : tensor<7xcomplex<f32>>
    %0 = stablehlo.slice %arg1 [0:1] : (tensor<5xf32>) -> tensor<1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1xf32>) -> tensor<f32>
    %2 = stablehlo.slice %arg0 [0:2] : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %3 = stablehlo.cosine %1 : tensor<f32>
    %4 = stablehlo.multiply %arg2, %3 : tensor<f32>
    %5 = stablehlo.transpose %arg3, dims = [1, 0] : (tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %6 = stablehlo.convert %4 : (tensor<f32>) -> tensor<complex<f32>>
    %7 = stablehlo.broadcast_in_dim %6, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %8 = stablehlo.multiply %7, %5 : tensor<2x2xcomplex<f32>>
    %9 = stablehlo.add %arg3, %8 : tensor<2x2xcomplex<f32>>
    %cst_4 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %10 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %11 = stablehlo.multiply %10, %9 : tensor<2x2xcomplex<f32>>
    %12 = stablehlo.dot_general %11, %2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %13 = stablehlo.slice %arg1 [0:1] : (tensor<5xf32>) -> tensor<1xf32>
    %14 = stablehlo.reshape %13 : (tensor<1xf32>) -> tensor<f32>
    %15 = stablehlo.abs %arg0 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    %cst_5 = stablehlo.constant dense<1.400000e-08> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %17 = stablehlo.multiply %15, %16 : tensor<2xf32>
    %cst_6 = stablehlo.constant dense<1.400000e-08> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2xf32>
    %19 = stablehlo.add %18, %17 : tensor<2xf32>
    %20 = stablehlo.convert %19 : (tensor<2xf32>) -> tensor<2xcomplex<f32>>
    %21 = stablehlo.divide %arg0, %20 : tensor<2xcomplex<f32>>
    %22 = call @norm(%21) : (tensor<2xcomplex<f32>>) -> tensor<f32>
    %23 = stablehlo.convert %19 : (tensor<2xf32>) -> tensor<2xcomplex<f32>>
    %24 = stablehlo.divide %12, %23 : tensor<2xcomplex<f32>>
    %25 = call @norm(%24) : (tensor<2xcomplex<f32>>) -> tensor<f32>
    %cst_7 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %26 = stablehlo.compare LT, %22, %cst_7, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_8 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %27 = stablehlo.compare LT, %25, %cst_8, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %28 = stablehlo.or %26, %27 : tensor<i1>
    %cst_9 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %29 = stablehlo.multiply %cst_9, %22 : tensor<f32>
    %30 = stablehlo.divide %29, %25 : tensor<f32>
    %cst_10 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %31 = call @_where(%28, %cst_10, %30) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %32 = stablehlo.convert %31 : (tensor<f32>) -> tensor<complex<f32>>
    %33 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %34 = stablehlo.multiply %33, %12 : tensor<2xcomplex<f32>>
    %35 = stablehlo.add %arg0, %34 : tensor<2xcomplex<f32>>
    %36 = stablehlo.add %14, %31 : tensor<f32>
    %37 = stablehlo.slice %35 [0:2] : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %38 = stablehlo.cosine %36 : tensor<f32>
    %39 = stablehlo.multiply %arg2, %38 : tensor<f32>
    %40 = stablehlo.transpose %arg3, dims = [1, 0] : (tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %41 = stablehlo.convert %39 : (tensor<f32>) -> tensor<complex<f32>>
    %42 = stablehlo.broadcast_in_dim %41, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %43 = stablehlo.multiply %42, %40 : tensor<2x2xcomplex<f32>>
    %44 = stablehlo.add %arg3, %43 : tensor<2x2xcomplex<f32>>
    %cst_11 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %45 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %46 = stablehlo.multiply %45, %44 : tensor<2x2xcomplex<f32>>
    %47 = stablehlo.dot_general %46, %37, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %48 = stablehlo.subtract %47, %12 : tensor<2xcomplex<f32>>
    %49 = stablehlo.convert %19 : (tensor<2xf32>) -> tensor<2xcomplex<f32>>
    %50 = stablehlo.divide %48, %49 : tensor<2xcomplex<f32>>
    %51 = call @norm(%50) : (tensor<2xcomplex<f32>>) -> tensor<f32>
    %52 = stablehlo.divide %51, %31 : tensor<f32>
    %cst_12 = stablehlo.constant dense<1.000000e-15> : tensor<f32>
    %53 = stablehlo.compare LE, %25, %cst_12, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %cst_13 = stablehlo.constant dense<1.000000e-15> : tensor<f32>
    %54 = stablehlo.compare LE, %52, %cst_13, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
    %55 = stablehlo.and %53, %54 : tensor<i1>
    %cst_14 = stablehlo.constant dense<1.000000e-03> : tensor<f32>
    %56 = stablehlo.multiply %31, %cst_14 : tensor<f32>
    %cst_15 = stablehlo.constant dense<9.99999997E-7> : tensor<f32>
    %57 = stablehlo.maximum %cst_15, %56 : tensor<f32>
    %58 = stablehlo.maximum %25, %52 : tensor<f32>
    %cst_16 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %59 = stablehlo.divide %cst_16, %58 : tensor<f32>
    %cst_17 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %60 = stablehlo.power %59, %cst_17 : tensor<f32>
    %61 = call @_where_0(%55, %57, %60) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %cst_18 = stablehlo.constant dense<1.000000e+02> : tensor<f32>
    %62 = stablehlo.multiply %cst_18, %31 : tensor<f32>
    %63 = stablehlo.minimum %62, %61 : tensor<f32>
    %cst_19 = stablehlo.constant dense<0x7F800000> : tensor<f32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %64 = call @clip(%63, %cst_19, %cst_20) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
    %65 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %66 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %67 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %68 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %69 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %70 = stablehlo.concatenate %65, %66, %67, %68, %69, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>>
    %71 = stablehlo.slice %arg1 [0:1] : (tensor<5xf32>) -> tensor<1xf32>
    %72 = stablehlo.reshape %71 : (tensor<1xf32>) -> tensor<f32>
    %73 = stablehlo.slice %arg1 [0:1] : (tensor<5xf32>) -> tensor<1xf32>
    %74 = stablehlo.reshape %73 : (tensor<1xf32>) -> tensor<f32>
    %75 = stablehlo.slice %arg1 [1:5] : (tensor<5xf32>) -> tensor<4xf32>
    %cst_21 = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %76 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<complex<f32>>) -> tensor<4x2xcomplex<f32>>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %77:16 = stablehlo.while(%iterArg = %75, %iterArg_22 = %cst, %iterArg_23 = %cst_0, %iterArg_24 = %cst_1, %iterArg_25 = %cst_2, %iterArg_26 = %arg2, %iterArg_27 = %arg3, %iterArg_28 = %cst_3, %iterArg_29 = %c, %iterArg_30 = %arg0, %iterArg_31 = %12, %iterArg_32 = %72, %iterArg_33 = %64, %iterArg_34 = %74, %iterArg_35 = %70, %iterArg_36 = %76) : tensor<4xf32>, tensor<7xf32>, tensor<6x7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<i32>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>, tensor<4x2xcomplex<f32>>
    cond {
      %c_37 = stablehlo.constant dense<4> : tensor<i32>
      %81 = stablehlo.compare LT, %iterArg_29, %c_37, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %81 : tensor<i1>
    } do {
      %81 = func.call @dynamic_index_in_dim(%iterArg, %iterArg_29) : (tensor<4xf32>, tensor<i32>) -> tensor<f32>
      %82:7 = func.call @closed_call(%iterArg_22, %iterArg_23, %iterArg_24, %iterArg_25, %iterArg_26, %iterArg_27, %iterArg_28, %iterArg_30, %iterArg_31, %iterArg_32, %iterArg_33, %iterArg_34, %iterArg_35, %81) : (tensor<7xf32>, tensor<6x7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>, tensor<f32>) -> (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>, tensor<2xcomplex<f32>>)
      %83 = func.call @dynamic_update_index_in_dim(%iterArg_36, %82#6, %iterArg_29) : (tensor<4x2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<i32>) -> tensor<4x2xcomplex<f32>>
      %c_37 = stablehlo.constant dense<1> : tensor<i32>
      %84 = stablehlo.add %iterArg_29, %c_37 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_22, %iterArg_23, %iterArg_24, %iterArg_25, %iterArg_26, %iterArg_27, %iterArg_28, %84, %82#0, %82#1, %82#2, %82#3, %82#4, %82#5, %83 : tensor<4xf32>, tensor<7xf32>, tensor<6x7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<i32>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>, tensor<4x2xcomplex<f32>>
    }
    %78 = stablehlo.broadcast_in_dim %arg0, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %79 = stablehlo.concatenate %78, %77#15, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<4x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>>
    %80 = stablehlo.slice %79 [0:5, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>>
    return %80 : tensor<5x2xcomplex<f32>>
  }
  func.func private @norm(%arg0: tensor<2xcomplex<f32>>) -> tensor<f32> {
    %0 = stablehlo.real %arg0 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    %1 = stablehlo.imag %arg0 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    %2 = stablehlo.negate %1 : tensor<2xf32>
    %3 = stablehlo.complex %0, %2 : tensor<2xcomplex<f32>>
    %4 = stablehlo.multiply %arg0, %3 : tensor<2xcomplex<f32>>
    %5 = stablehlo.real %4 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%5 init: %cst) applies stablehlo.add across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
    %7 = stablehlo.sqrt %6 : tensor<f32>
    return %7 : tensor<f32>
  }
  func.func private @_where(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg1 : tensor<f32>
    %1 = stablehlo.select %arg0, %0, %arg2 : tensor<i1>, tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @_where_0(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @clip(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.maximum %0, %arg0 : tensor<f32>
    %2 = stablehlo.convert %arg1 : tensor<f32>
    %3 = stablehlo.minimum %2, %1 : tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<4xf32>, %arg1: tensor<i32>) -> tensor<f32> {
    %0 = stablehlo.dynamic_slice %arg0, %arg1, sizes = [1] : (tensor<4xf32>, tensor<i32>) -> tensor<1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1xf32>) -> tensor<f32>
    return %1 : tensor<f32>
  }
  func.func private @closed_call(%arg0: tensor<7xf32>, %arg1: tensor<6x7xcomplex<f32>>, %arg2: tensor<7xcomplex<f32>>, %arg3: tensor<7xcomplex<f32>>, %arg4: tensor<f32>, %arg5: tensor<2x2xcomplex<f32>>, %arg6: tensor<7xcomplex<f32>>, %arg7: tensor<2xcomplex<f32>>, %arg8: tensor<2xcomplex<f32>>, %arg9: tensor<f32>, %arg10: tensor<f32>, %arg11: tensor<f32>, %arg12: tensor<5x2xcomplex<f32>>, %arg13: tensor<f32>) -> (tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>, tensor<2xcomplex<f32>>) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0:15 = stablehlo.while(%iterArg = %arg13, %iterArg_0 = %arg0, %iterArg_1 = %arg1, %iterArg_2 = %arg2, %iterArg_3 = %arg3, %iterArg_4 = %arg4, %iterArg_5 = %arg5, %iterArg_6 = %arg6, %iterArg_7 = %c, %iterArg_8 = %arg7, %iterArg_9 = %arg8, %iterArg_10 = %arg9, %iterArg_11 = %arg10, %iterArg_12 = %arg11, %iterArg_13 = %arg12) : tensor<f32>, tensor<7xf32>, tensor<6x7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<i32>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>
    cond {
      %6 = stablehlo.compare LT, %iterArg_10, %iterArg, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %7 = stablehlo.convert %iterArg_7 : (tensor<i32>) -> tensor<f32>
      %cst = stablehlo.constant dense<0x7F800000> : tensor<f32>
      %8 = stablehlo.compare LT, %7, %cst, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %c_14 = stablehlo.constant dense<false> : tensor<i1>
      %9 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i1>) -> tensor<i1>
      %10 = stablehlo.compare NE, %8, %9, UNSIGNED : (tensor<i1>, tensor<i1>) -> tensor<i1>
      %11 = stablehlo.convert %10 : tensor<i1>
      %12 = stablehlo.and %6, %11 : tensor<i1>
      %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %13 = stablehlo.compare GT, %iterArg_11, %cst_15, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %14 = stablehlo.and %12, %13 : tensor<i1>
      stablehlo.return %14 : tensor<i1>
    } do {
      %cst = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %6 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<7x2xcomplex<f32>>
      %c_14 = stablehlo.constant dense<0> : tensor<i32>
      %7 = stablehlo.broadcast_in_dim %c_14, dims = [] : (tensor<i32>) -> tensor<1xi32>
      %8 = "stablehlo.scatter"(%6, %7, %iterArg_9) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>, unique_indices = true}> ({
      ^bb0(%arg14: tensor<complex<f32>>, %arg15: tensor<complex<f32>>):
        stablehlo.return %arg15 : tensor<complex<f32>>
      }) : (tensor<7x2xcomplex<f32>>, tensor<1xi32>, tensor<2xcomplex<f32>>) -> tensor<7x2xcomplex<f32>>
      %c_15 = stablehlo.constant dense<1> : tensor<i32>
      %c_16 = stablehlo.constant dense<0> : tensor<i32>
      %9:10 = stablehlo.while(%iterArg_48 = %iterArg_0, %iterArg_49 = %iterArg_11, %iterArg_50 = %iterArg_10, %iterArg_51 = %iterArg_1, %iterArg_52 = %iterArg_8, %iterArg_53 = %iterArg_4, %iterArg_54 = %iterArg_5, %iterArg_55 = %c_16, %iterArg_56 = %c_15, %iterArg_57 = %8) : tensor<7xf32>, tensor<f32>, tensor<f32>, tensor<6x7xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<i32>, tensor<i32>, tensor<7x2xcomplex<f32>>
      cond {
        %c_58 = stablehlo.constant dense<6> : tensor<i32>
        %126 = stablehlo.compare LT, %iterArg_55, %c_58, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %126 : tensor<i1>
      } do {
        %126:2 = func.call @closed_call_1(%iterArg_48, %iterArg_49, %iterArg_50, %iterArg_51, %iterArg_52, %iterArg_53, %iterArg_54, %iterArg_56, %iterArg_57) : (tensor<7xf32>, tensor<f32>, tensor<f32>, tensor<6x7xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<i32>, tensor<7x2xcomplex<f32>>) -> (tensor<i32>, tensor<7x2xcomplex<f32>>)
        %c_58 = stablehlo.constant dense<1> : tensor<i32>
        %127 = stablehlo.add %iterArg_55, %c_58 : tensor<i32>
        stablehlo.return %iterArg_48, %iterArg_49, %iterArg_50, %iterArg_51, %iterArg_52, %iterArg_53, %iterArg_54, %127, %126#0, %126#1 : tensor<7xf32>, tensor<f32>, tensor<f32>, tensor<6x7xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<i32>, tensor<i32>, tensor<7x2xcomplex<f32>>
      }
      %10 = stablehlo.convert %iterArg_11 : (tensor<f32>) -> tensor<complex<f32>>
      %11 = stablehlo.dot_general %iterArg_2, %9#9, contracting_dims = [0] x [0], precision = [HIGHEST, HIGHEST] : (tensor<7xcomplex<f32>>, tensor<7x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %12 = stablehlo.broadcast_in_dim %10, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %13 = stablehlo.multiply %12, %11 : tensor<2xcomplex<f32>>
      %14 = stablehlo.add %13, %iterArg_8 : tensor<2xcomplex<f32>>
      %15 = stablehlo.convert %iterArg_11 : (tensor<f32>) -> tensor<complex<f32>>
      %16 = stablehlo.dot_general %iterArg_3, %9#9, contracting_dims = [0] x [0], precision = [HIGHEST, HIGHEST] : (tensor<7xcomplex<f32>>, tensor<7x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %17 = stablehlo.broadcast_in_dim %15, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %18 = stablehlo.multiply %17, %16 : tensor<2xcomplex<f32>>
      %19 = stablehlo.slice %9#9 [6:7, 0:2] : (tensor<7x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %20 = stablehlo.reshape %19 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %21 = stablehlo.add %iterArg_10, %iterArg_11 : tensor<f32>
      %22 = stablehlo.abs %iterArg_8 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
      %23 = stablehlo.abs %14 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
      %24 = stablehlo.maximum %22, %23 : tensor<2xf32>
      %cst_17 = stablehlo.constant dense<1.400000e-08> : tensor<f32>
      %25 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %26 = stablehlo.multiply %25, %24 : tensor<2xf32>
      %cst_18 = stablehlo.constant dense<1.400000e-08> : tensor<f32>
      %27 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<2xf32>
      %28 = stablehlo.add %27, %26 : tensor<2xf32>
      %29 = stablehlo.convert %28 : (tensor<2xf32>) -> tensor<2xcomplex<f32>>
      %30 = stablehlo.divide %18, %29 : tensor<2xcomplex<f32>>
      %31 = stablehlo.real %30 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
      %32 = stablehlo.multiply %31, %31 : tensor<2xf32>
      %33 = stablehlo.imag %30 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
      %34 = stablehlo.multiply %33, %33 : tensor<2xf32>
      %35 = stablehlo.add %32, %34 : tensor<2xf32>
      %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %36 = stablehlo.reduce(%35 init: %cst_19) applies stablehlo.add across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
      %cst_20 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
      %37 = stablehlo.divide %36, %cst_20 : tensor<f32>
      %38 = stablehlo.sqrt %37 : tensor<f32>
      %39 = stablehlo.convert %iterArg_11 : (tensor<f32>) -> tensor<complex<f32>>
      %40 = stablehlo.dot_general %iterArg_6, %9#9, contracting_dims = [0] x [0], precision = [HIGHEST, HIGHEST] : (tensor<7xcomplex<f32>>, tensor<7x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %41 = stablehlo.broadcast_in_dim %39, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %42 = stablehlo.multiply %41, %40 : tensor<2xcomplex<f32>>
      %43 = stablehlo.add %iterArg_8, %42 : tensor<2xcomplex<f32>>
      %44 = stablehlo.slice %9#9 [0:1, 0:2] : (tensor<7x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %45 = stablehlo.reshape %44 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %46 = stablehlo.slice %9#9 [6:7, 0:2] : (tensor<7x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %47 = stablehlo.reshape %46 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %48 = stablehlo.convert %iterArg_11 : (tensor<f32>) -> tensor<complex<f32>>
      %cst_21 = stablehlo.constant dense<(-2.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %49 = stablehlo.multiply %cst_21, %48 : tensor<complex<f32>>
      %50 = stablehlo.broadcast_in_dim %49, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %51 = stablehlo.multiply %50, %45 : tensor<2xcomplex<f32>>
      %cst_22 = stablehlo.constant dense<(2.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %52 = stablehlo.multiply %cst_22, %48 : tensor<complex<f32>>
      %53 = stablehlo.broadcast_in_dim %52, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %54 = stablehlo.multiply %53, %47 : tensor<2xcomplex<f32>>
      %55 = stablehlo.add %51, %54 : tensor<2xcomplex<f32>>
      %cst_23 = stablehlo.constant dense<(8.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %56 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %57 = stablehlo.multiply %56, %iterArg_8 : tensor<2xcomplex<f32>>
      %58 = stablehlo.subtract %55, %57 : tensor<2xcomplex<f32>>
      %cst_24 = stablehlo.constant dense<(8.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %59 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %60 = stablehlo.multiply %59, %14 : tensor<2xcomplex<f32>>
      %61 = stablehlo.subtract %58, %60 : tensor<2xcomplex<f32>>
      %cst_25 = stablehlo.constant dense<(1.600000e+01,0.000000e+00)> : tensor<complex<f32>>
      %62 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %63 = stablehlo.multiply %62, %43 : tensor<2xcomplex<f32>>
      %64 = stablehlo.add %61, %63 : tensor<2xcomplex<f32>>
      %cst_26 = stablehlo.constant dense<(5.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %65 = stablehlo.multiply %cst_26, %48 : tensor<complex<f32>>
      %66 = stablehlo.broadcast_in_dim %65, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %67 = stablehlo.multiply %66, %45 : tensor<2xcomplex<f32>>
      %cst_27 = stablehlo.constant dense<(3.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %68 = stablehlo.multiply %cst_27, %48 : tensor<complex<f32>>
      %69 = stablehlo.broadcast_in_dim %68, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %70 = stablehlo.multiply %69, %47 : tensor<2xcomplex<f32>>
      %71 = stablehlo.subtract %67, %70 : tensor<2xcomplex<f32>>
      %cst_28 = stablehlo.constant dense<(1.800000e+01,0.000000e+00)> : tensor<complex<f32>>
      %72 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %73 = stablehlo.multiply %72, %iterArg_8 : tensor<2xcomplex<f32>>
      %74 = stablehlo.add %71, %73 : tensor<2xcomplex<f32>>
      %cst_29 = stablehlo.constant dense<(1.400000e+01,0.000000e+00)> : tensor<complex<f32>>
      %75 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %76 = stablehlo.multiply %75, %14 : tensor<2xcomplex<f32>>
      %77 = stablehlo.add %74, %76 : tensor<2xcomplex<f32>>
      %cst_30 = stablehlo.constant dense<(3.200000e+01,0.000000e+00)> : tensor<complex<f32>>
      %78 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %79 = stablehlo.multiply %78, %43 : tensor<2xcomplex<f32>>
      %80 = stablehlo.subtract %77, %79 : tensor<2xcomplex<f32>>
      %cst_31 = stablehlo.constant dense<(-4.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %81 = stablehlo.multiply %cst_31, %48 : tensor<complex<f32>>
      %82 = stablehlo.broadcast_in_dim %81, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %83 = stablehlo.multiply %82, %45 : tensor<2xcomplex<f32>>
      %84 = stablehlo.broadcast_in_dim %48, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %85 = stablehlo.multiply %84, %47 : tensor<2xcomplex<f32>>
      %86 = stablehlo.add %83, %85 : tensor<2xcomplex<f32>>
      %cst_32 = stablehlo.constant dense<(1.100000e+01,0.000000e+00)> : tensor<complex<f32>>
      %87 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %88 = stablehlo.multiply %87, %iterArg_8 : tensor<2xcomplex<f32>>
      %89 = stablehlo.subtract %86, %88 : tensor<2xcomplex<f32>>
      %cst_33 = stablehlo.constant dense<(5.000000e+00,0.000000e+00)> : tensor<complex<f32>>
      %90 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %91 = stablehlo.multiply %90, %14 : tensor<2xcomplex<f32>>
      %92 = stablehlo.subtract %89, %91 : tensor<2xcomplex<f32>>
      %cst_34 = stablehlo.constant dense<(1.600000e+01,0.000000e+00)> : tensor<complex<f32>>
      %93 = stablehlo.broadcast_in_dim %cst_34, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %94 = stablehlo.multiply %93, %43 : tensor<2xcomplex<f32>>
      %95 = stablehlo.add %92, %94 : tensor<2xcomplex<f32>>
      %96 = stablehlo.broadcast_in_dim %48, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
      %97 = stablehlo.multiply %96, %45 : tensor<2xcomplex<f32>>
      %98 = stablehlo.broadcast_in_dim %64, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %99 = stablehlo.broadcast_in_dim %80, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %100 = stablehlo.broadcast_in_dim %95, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %101 = stablehlo.broadcast_in_dim %97, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %102 = stablehlo.broadcast_in_dim %iterArg_8, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
      %103 = stablehlo.concatenate %98, %99, %100, %101, %102, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>>
      %cst_35 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %104 = stablehlo.compare LT, %38, %cst_35, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_36 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %cst_37 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
      %105 = func.call @_where_2(%104, %cst_36, %cst_37) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %cst_38 = stablehlo.constant dense<-2.000000e-01> : tensor<f32>
      %106 = stablehlo.power %38, %cst_38 : tensor<f32>
      %cst_39 = stablehlo.constant dense<0.899999976> : tensor<f32>
      %107 = stablehlo.multiply %106, %cst_39 : tensor<f32>
      %108 = stablehlo.convert %105 : tensor<f32>
      %109 = stablehlo.maximum %107, %108 : tensor<f32>
      %cst_40 = stablehlo.constant dense<1.000000e+01> : tensor<f32>
      %110 = stablehlo.minimum %cst_40, %109 : tensor<f32>
      %cst_41 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %111 = stablehlo.compare EQ, %38, %cst_41, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %cst_42 = stablehlo.constant dense<1.000000e+01> : tensor<f32>
      %112 = stablehlo.multiply %iterArg_11, %cst_42 : tensor<f32>
      %113 = stablehlo.multiply %iterArg_11, %110 : tensor<f32>
      %114 = func.call @_where_3(%111, %112, %113) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %cst_43 = stablehlo.constant dense<0x7F800000> : tensor<f32>
      %cst_44 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
      %115 = func.call @clip_4(%114, %cst_43, %cst_44) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %c_45 = stablehlo.constant dense<1> : tensor<i32>
      %116 = stablehlo.add %iterArg_7, %c_45 : tensor<i32>
      %c_46 = stablehlo.constant dense<1> : tensor<i32>
      %117 = stablehlo.add %iterArg_7, %c_46 : tensor<i32>
      %cst_47 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %118 = stablehlo.compare LE, %38, %cst_47, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      %119 = func.call @_where_5(%118, %116, %117) : (tensor<i1>, tensor<i32>, tensor<i32>) -> tensor<i32>
      %120 = func.call @_where_6(%118, %14, %iterArg_8) : (tensor<i1>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %121 = func.call @_where_6(%118, %20, %iterArg_9) : (tensor<i1>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
      %122 = func.call @_where_3(%118, %21, %iterArg_10) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %123 = func.call @_where_3(%118, %115, %115) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %124 = func.call @_where_3(%118, %iterArg_10, %iterArg_12) : (tensor<i1>, tensor<f32>, tensor<f32>) -> tensor<f32>
      %125 = func.call @_where_7(%118, %103, %iterArg_13) : (tensor<i1>, tensor<5x2xcomplex<f32>>, tensor<5x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>>
      stablehlo.return %iterArg, %iterArg_0, %iterArg_1, %iterArg_2, %iterArg_3, %iterArg_4, %iterArg_5, %iterArg_6, %119, %120, %121, %122, %123, %124, %125 : tensor<f32>, tensor<7xf32>, tensor<6x7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<f32>, tensor<2x2xcomplex<f32>>, tensor<7xcomplex<f32>>, tensor<i32>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>
    }
    %1 = stablehlo.subtract %arg13, %0#13 : tensor<f32>
    %2 = stablehlo.subtract %0#11, %0#13 : tensor<f32>
    %3 = stablehlo.divide %1, %2 : tensor<f32>
    %4 = stablehlo.convert %3 : (tensor<f32>) -> tensor<complex<f32>>
    %5 = call @polyval(%0#14, %4) : (tensor<5x2xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    return %0#9, %0#10, %0#11, %0#12, %0#13, %0#14, %5 : tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<5x2xcomplex<f32>>, tensor<2xcomplex<f32>>
  }
  func.func private @closed_call_1(%arg0: tensor<7xf32>, %arg1: tensor<f32>, %arg2: tensor<f32>, %arg3: tensor<6x7xcomplex<f32>>, %arg4: tensor<2xcomplex<f32>>, %arg5: tensor<f32>, %arg6: tensor<2x2xcomplex<f32>>, %arg7: tensor<i32>, %arg8: tensor<7x2xcomplex<f32>>) -> (tensor<i32>, tensor<7x2xcomplex<f32>>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.add %arg7, %c : tensor<i32>
    %c_0 = stablehlo.constant dense<1> : tensor<i32>
    %1 = stablehlo.subtract %arg7, %c_0 : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.compare LT, %1, %c_1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %3 = stablehlo.convert %1 : tensor<i32>
    %c_2 = stablehlo.constant dense<7> : tensor<i32>
    %4 = stablehlo.add %3, %c_2 : tensor<i32>
    %5 = stablehlo.select %2, %4, %1 : tensor<i1>, tensor<i32>
    %6 = stablehlo.dynamic_slice %arg0, %5, sizes = [1] : (tensor<7xf32>, tensor<i32>) -> tensor<1xf32>
    %7 = stablehlo.reshape %6 : (tensor<1xf32>) -> tensor<f32>
    %8 = stablehlo.multiply %arg1, %7 : tensor<f32>
    %9 = stablehlo.add %arg2, %8 : tensor<f32>
    %10 = stablehlo.convert %arg1 : (tensor<f32>) -> tensor<complex<f32>>
    %c_3 = stablehlo.constant dense<1> : tensor<i32>
    %11 = stablehlo.subtract %arg7, %c_3 : tensor<i32>
    %12 = stablehlo.convert %11 : tensor<i32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %13 = stablehlo.compare LT, %12, %c_4, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_5 = stablehlo.constant dense<6> : tensor<i32>
    %14 = stablehlo.add %12, %c_5 : tensor<i32>
    %15 = stablehlo.select %13, %14, %12 : tensor<i1>, tensor<i32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %16 = stablehlo.compare LT, %c_6, %c_7, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %c_9 = stablehlo.constant dense<7> : tensor<i32>
    %17 = stablehlo.add %c_8, %c_9 : tensor<i32>
    %c_10 = stablehlo.constant dense<0> : tensor<i32>
    %18 = stablehlo.select %16, %17, %c_10 : tensor<i1>, tensor<i32>
    %19 = stablehlo.dynamic_slice %arg3, %15, %18, sizes = [1, 7] : (tensor<6x7xcomplex<f32>>, tensor<i32>, tensor<i32>) -> tensor<1x7xcomplex<f32>>
    %20 = stablehlo.reshape %19 : (tensor<1x7xcomplex<f32>>) -> tensor<7xcomplex<f32>>
    %21 = stablehlo.dot_general %20, %arg8, contracting_dims = [0] x [0], precision = [HIGHEST, HIGHEST] : (tensor<7xcomplex<f32>>, tensor<7x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %22 = stablehlo.broadcast_in_dim %10, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %23 = stablehlo.multiply %22, %21 : tensor<2xcomplex<f32>>
    %24 = stablehlo.add %arg4, %23 : tensor<2xcomplex<f32>>
    %25 = stablehlo.slice %24 [0:2] : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %26 = stablehlo.cosine %9 : tensor<f32>
    %27 = stablehlo.multiply %arg5, %26 : tensor<f32>
    %28 = stablehlo.transpose %arg6, dims = [1, 0] : (tensor<2x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %29 = stablehlo.convert %27 : (tensor<f32>) -> tensor<complex<f32>>
    %30 = stablehlo.broadcast_in_dim %29, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %31 = stablehlo.multiply %30, %28 : tensor<2x2xcomplex<f32>>
    %32 = stablehlo.add %arg6, %31 : tensor<2x2xcomplex<f32>>
    %cst = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %33 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %34 = stablehlo.multiply %33, %32 : tensor<2x2xcomplex<f32>>
    %35 = stablehlo.dot_general %34, %25, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %36 = stablehlo.compare LT, %arg7, %c_11, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %c_12 = stablehlo.constant dense<7> : tensor<i32>
    %37 = stablehlo.add %arg7, %c_12 : tensor<i32>
    %38 = stablehlo.select %36, %37, %arg7 : tensor<i1>, tensor<i32>
    %39 = stablehlo.convert %38 : tensor<i32>
    %40 = stablehlo.broadcast_in_dim %39, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %41 = "stablehlo.scatter"(%arg8, %40, %35) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0]>, unique_indices = true}> ({
    ^bb0(%arg9: tensor<complex<f32>>, %arg10: tensor<complex<f32>>):
      stablehlo.return %arg10 : tensor<complex<f32>>
    }) : (tensor<7x2xcomplex<f32>>, tensor<1xi32>, tensor<2xcomplex<f32>>) -> tensor<7x2xcomplex<f32>>
    return %0, %41 : tensor<i32>, tensor<7x2xcomplex<f32>>
  }
  func.func private @_where_2(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @_where_3(%arg0: tensor<i1>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<f32>
    return %0 : tensor<f32>
  }
  func.func private @clip_4(%arg0: tensor<f32>, %arg1: tensor<f32>, %arg2: tensor<f32>) -> tensor<f32> {
    %0 = stablehlo.convert %arg2 : tensor<f32>
    %1 = stablehlo.maximum %0, %arg0 : tensor<f32>
    %2 = stablehlo.convert %arg1 : tensor<f32>
    %3 = stablehlo.minimum %2, %1 : tensor<f32>
    return %3 : tensor<f32>
  }
  func.func private @_where_5(%arg0: tensor<i1>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<i32>
    return %0 : tensor<i32>
  }
  func.func private @_where_6(%arg0: tensor<i1>, %arg1: tensor<2xcomplex<f32>>, %arg2: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<2xcomplex<f32>>
    return %0 : tensor<2xcomplex<f32>>
  }
  func.func private @_where_7(%arg0: tensor<i1>, %arg1: tensor<5x2xcomplex<f32>>, %arg2: tensor<5x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<5x2xcomplex<f32>>
    return %0 : tensor<5x2xcomplex<f32>>
  }
  func.func private @polyval(%arg0: tensor<5x2xcomplex<f32>>, %arg1: tensor<complex<f32>>) -> tensor<2xcomplex<f32>> {
    %cst = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %1 = stablehlo.slice %arg0 [0:0, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<0x2xcomplex<f32>>
    %2 = stablehlo.slice %arg0 [0:5, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<5x2xcomplex<f32>>
    %3 = stablehlo.slice %2 [0:1, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %4 = stablehlo.reshape %3 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %5 = call @closed_call_8(%arg1, %0, %4) : (tensor<complex<f32>>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %6 = stablehlo.slice %2 [1:2, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %7 = stablehlo.reshape %6 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %8 = call @closed_call_8(%arg1, %5, %7) : (tensor<complex<f32>>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %9 = stablehlo.slice %2 [2:3, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %10 = stablehlo.reshape %9 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %11 = call @closed_call_8(%arg1, %8, %10) : (tensor<complex<f32>>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %12 = stablehlo.slice %2 [3:4, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %13 = stablehlo.reshape %12 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %14 = call @closed_call_8(%arg1, %11, %13) : (tensor<complex<f32>>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %15 = stablehlo.slice %2 [4:5, 0:2] : (tensor<5x2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %16 = stablehlo.reshape %15 : (tensor<1x2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %17 = call @closed_call_8(%arg1, %14, %16) : (tensor<complex<f32>>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    return %17 : tensor<2xcomplex<f32>>
  }
  func.func private @closed_call_8(%arg0: tensor<complex<f32>>, %arg1: tensor<2xcomplex<f32>>, %arg2: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [] : (tensor<complex<f32>>) -> tensor<2xcomplex<f32>>
    %1 = stablehlo.multiply %arg1, %0 : tensor<2xcomplex<f32>>
    %2 = stablehlo.add %1, %arg2 : tensor<2xcomplex<f32>>
    return %2 : tensor<2xcomplex<f32>>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<4x2xcomplex<f32>>, %arg1: tensor<2xcomplex<f32>>, %arg2: tensor<i32>) -> tensor<4x2xcomplex<f32>> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c : (tensor<4x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>, tensor<i32>, tensor<i32>) -> tensor<4x2xcomplex<f32>>
    return %1 : tensor<4x2xcomplex<f32>>
  }
}
