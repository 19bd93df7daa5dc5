#map = affine_map<(d0, d1, d2) -> (d0, 0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
module {
  func.func @gru(%arg0: tensor<1x?x16xf32>, %arg1: tensor<1x?x16xf32>, %arg2: tensor<1x16x16xf32>, %arg3: tensor<1x16x16xf32>, %arg4: tensor<1x16x16xf32>, %arg5: tensor<1x16x16xf32>, %arg6: tensor<1x16x16xf32>, %arg7: tensor<1x16x16xf32>, %arg8: tensor<1x?x16xf32>, %arg9: tensor<1x16x16xf32>, %arg10: tensor<1x16x16xf32>, %arg11: tensor<1x16x16xf32>, %arg12: tensor<1x16x16xf32>, %arg13: tensor<1x16x16xf32>, %arg14: tensor<1x16x16xf32>, %arg15: tensor<1x?x16xf32>, %arg16: tensor<1x16x16xf32>, %arg17: tensor<1x16x16xf32>, %arg18: tensor<1x16x16xf32>, %arg19: tensor<1x16x16xf32>, %arg20: tensor<1x16x16xf32>, %arg21: tensor<1x16x16xf32>) -> (tensor<1x?x16xf32>, tensor<1x?xi32>) {
    %cst = arith.constant -3.40282347E+38 : f32
    %c0_i32 = arith.constant 0 : i32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %c1 = arith.constant 1 : index
    %dim = tensor.dim %arg1, %c1 : tensor<1x?x16xf32>
    %0 = tensor.empty(%dim) : tensor<1x?x16xf32>
    %1 = linalg.fill ins(%cst_1 : f32) outs(%0 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %2 = linalg.batch_matmul ins(%arg1, %arg2 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%1 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %dim_2 = tensor.dim %arg0, %c1 : tensor<1x?x16xf32>
    %3 = tensor.empty(%dim_2) : tensor<1x?x16xf32>
    %4 = linalg.fill ins(%cst_1 : f32) outs(%3 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %5 = linalg.batch_matmul ins(%arg0, %arg3 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%4 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %6 = arith.maxui %dim, %dim_2 : index
    %7 = arith.cmpi eq, %dim, %c1 : index
    %8 = scf.if %7 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%6) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%2 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %2 : tensor<1x?x16xf32>
    }
    %9 = arith.cmpi eq, %dim_2, %c1 : index
    %10 = scf.if %9 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%6) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %5 : tensor<1x?x16xf32>
    }
    %11 = tensor.empty(%6) : tensor<1x?x16xf32>
    %12 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%8, %10 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%11 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %13 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%12 : tensor<1x?x16xf32>) outs(%11 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = arith.negf %in : f32
      %166 = math.exp %165 : f32
      %167 = arith.addf %166, %cst_0 : f32
      %168 = arith.divf %cst_0, %167 : f32
      linalg.yield %168 : f32
    } -> tensor<1x?x16xf32>
    %14 = linalg.batch_matmul ins(%arg1, %arg4 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%1 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %15 = linalg.batch_matmul ins(%arg0, %arg5 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%4 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %16 = scf.if %7 -> (tensor<1x?x16xf32>) {
      %165 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%14 : tensor<1x?x16xf32>) outs(%11 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %165 : tensor<1x?x16xf32>
    } else {
      scf.yield %14 : tensor<1x?x16xf32>
    }
    %17 = scf.if %9 -> (tensor<1x?x16xf32>) {
      %165 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%15 : tensor<1x?x16xf32>) outs(%11 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %165 : tensor<1x?x16xf32>
    } else {
      scf.yield %15 : tensor<1x?x16xf32>
    }
    %18 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%16, %17 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%11 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %19 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%18 : tensor<1x?x16xf32>) outs(%11 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = arith.negf %in : f32
      %166 = math.exp %165 : f32
      %167 = arith.addf %166, %cst_0 : f32
      %168 = arith.divf %cst_0, %167 : f32
      linalg.yield %168 : f32
    } -> tensor<1x?x16xf32>
    %20 = arith.maxui %6, %dim_2 : index
    %21 = arith.cmpi eq, %6, %c1 : index
    %22 = scf.if %21 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%20) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%13 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %13 : tensor<1x?x16xf32>
    }
    %23 = scf.if %9 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%20) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %arg0 : tensor<1x?x16xf32>
    }
    %24 = tensor.empty(%20) : tensor<1x?x16xf32>
    %25 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%22, %23 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%24 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.mulf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %26 = linalg.batch_matmul ins(%arg1, %arg6 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%1 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %27 = linalg.fill ins(%cst_1 : f32) outs(%24 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %28 = linalg.batch_matmul ins(%25, %arg7 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%27 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %29 = arith.maxui %dim, %20 : index
    %30 = scf.if %7 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%29) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%26 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %26 : tensor<1x?x16xf32>
    }
    %31 = arith.cmpi eq, %20, %c1 : index
    %32 = scf.if %31 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%29) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%28 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %28 : tensor<1x?x16xf32>
    }
    %33 = tensor.empty(%29) : tensor<1x?x16xf32>
    %34 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%30, %32 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%33 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %35 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%34 : tensor<1x?x16xf32>) outs(%33 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = math.tanh %in : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %36 = arith.maxui %dim_2, %29 : index
    %37 = scf.if %9 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%36) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg0 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %arg0 : tensor<1x?x16xf32>
    }
    %38 = arith.cmpi eq, %29, %c1 : index
    %39 = scf.if %38 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%36) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %35 : tensor<1x?x16xf32>
    }
    %40 = tensor.empty(%36) : tensor<1x?x16xf32>
    %41 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%37, %39 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%40 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.subf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %42 = arith.maxui %6, %36 : index
    %43 = scf.if %21 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%42) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%19 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %19 : tensor<1x?x16xf32>
    }
    %44 = arith.cmpi eq, %36, %c1 : index
    %45 = scf.if %44 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%42) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%41 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %41 : tensor<1x?x16xf32>
    }
    %46 = tensor.empty(%42) : tensor<1x?x16xf32>
    %47 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%43, %45 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%46 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.mulf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %48 = arith.maxui %29, %42 : index
    %49 = scf.if %38 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%48) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%35 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %35 : tensor<1x?x16xf32>
    }
    %50 = arith.cmpi eq, %42, %c1 : index
    %51 = scf.if %50 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%48) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%47 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %47 : tensor<1x?x16xf32>
    }
    %52 = tensor.empty(%48) : tensor<1x?x16xf32>
    %53 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%49, %51 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%52 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %dim_3 = tensor.dim %arg8, %c1 : tensor<1x?x16xf32>
    %54 = tensor.empty(%dim_3) : tensor<1x?x16xf32>
    %55 = linalg.fill ins(%cst_1 : f32) outs(%54 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %56 = linalg.batch_matmul ins(%arg8, %arg9 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%55 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %57 = linalg.fill ins(%cst_1 : f32) outs(%52 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %58 = linalg.batch_matmul ins(%53, %arg10 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%57 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %59 = arith.maxui %dim_3, %48 : index
    %60 = arith.cmpi eq, %dim_3, %c1 : index
    %61 = scf.if %60 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%59) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%56 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %56 : tensor<1x?x16xf32>
    }
    %62 = arith.cmpi eq, %48, %c1 : index
    %63 = scf.if %62 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%59) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%58 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %58 : tensor<1x?x16xf32>
    }
    %64 = tensor.empty(%59) : tensor<1x?x16xf32>
    %65 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%61, %63 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%64 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %66 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%65 : tensor<1x?x16xf32>) outs(%64 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = arith.negf %in : f32
      %166 = math.exp %165 : f32
      %167 = arith.addf %166, %cst_0 : f32
      %168 = arith.divf %cst_0, %167 : f32
      linalg.yield %168 : f32
    } -> tensor<1x?x16xf32>
    %67 = linalg.batch_matmul ins(%arg8, %arg11 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%55 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %68 = linalg.batch_matmul ins(%53, %arg12 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%57 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %69 = scf.if %60 -> (tensor<1x?x16xf32>) {
      %165 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%67 : tensor<1x?x16xf32>) outs(%64 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %165 : tensor<1x?x16xf32>
    } else {
      scf.yield %67 : tensor<1x?x16xf32>
    }
    %70 = scf.if %62 -> (tensor<1x?x16xf32>) {
      %165 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%68 : tensor<1x?x16xf32>) outs(%64 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %165 : tensor<1x?x16xf32>
    } else {
      scf.yield %68 : tensor<1x?x16xf32>
    }
    %71 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%69, %70 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%64 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %72 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%71 : tensor<1x?x16xf32>) outs(%64 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = arith.negf %in : f32
      %166 = math.exp %165 : f32
      %167 = arith.addf %166, %cst_0 : f32
      %168 = arith.divf %cst_0, %167 : f32
      linalg.yield %168 : f32
    } -> tensor<1x?x16xf32>
    %73 = arith.maxui %59, %48 : index
    %74 = arith.cmpi eq, %59, %c1 : index
    %75 = scf.if %74 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%73) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%66 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %66 : tensor<1x?x16xf32>
    }
    %76 = scf.if %62 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%73) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %53 : tensor<1x?x16xf32>
    }
    %77 = tensor.empty(%73) : tensor<1x?x16xf32>
    %78 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%75, %76 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%77 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.mulf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %79 = linalg.batch_matmul ins(%arg8, %arg13 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%55 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %80 = linalg.fill ins(%cst_1 : f32) outs(%77 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %81 = linalg.batch_matmul ins(%78, %arg14 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%80 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %82 = arith.maxui %dim_3, %73 : index
    %83 = scf.if %60 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%82) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%79 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %79 : tensor<1x?x16xf32>
    }
    %84 = arith.cmpi eq, %73, %c1 : index
    %85 = scf.if %84 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%82) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%81 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %81 : tensor<1x?x16xf32>
    }
    %86 = tensor.empty(%82) : tensor<1x?x16xf32>
    %87 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%83, %85 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%86 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %88 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%87 : tensor<1x?x16xf32>) outs(%86 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = math.tanh %in : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %89 = arith.maxui %48, %82 : index
    %90 = scf.if %62 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%89) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%53 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %53 : tensor<1x?x16xf32>
    }
    %91 = arith.cmpi eq, %82, %c1 : index
    %92 = scf.if %91 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%89) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %88 : tensor<1x?x16xf32>
    }
    %93 = tensor.empty(%89) : tensor<1x?x16xf32>
    %94 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%90, %92 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%93 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.subf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %95 = arith.maxui %59, %89 : index
    %96 = scf.if %74 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%95) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%72 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %72 : tensor<1x?x16xf32>
    }
    %97 = arith.cmpi eq, %89, %c1 : index
    %98 = scf.if %97 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%95) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%94 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %94 : tensor<1x?x16xf32>
    }
    %99 = tensor.empty(%95) : tensor<1x?x16xf32>
    %100 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%96, %98 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%99 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.mulf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %101 = arith.maxui %82, %95 : index
    %102 = scf.if %91 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%101) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%88 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %88 : tensor<1x?x16xf32>
    }
    %103 = arith.cmpi eq, %95, %c1 : index
    %104 = scf.if %103 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%101) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%100 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %100 : tensor<1x?x16xf32>
    }
    %105 = tensor.empty(%101) : tensor<1x?x16xf32>
    %106 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%102, %104 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%105 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %dim_4 = tensor.dim %arg15, %c1 : tensor<1x?x16xf32>
    %107 = tensor.empty(%dim_4) : tensor<1x?x16xf32>
    %108 = linalg.fill ins(%cst_1 : f32) outs(%107 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %109 = linalg.batch_matmul ins(%arg15, %arg16 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%108 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %110 = linalg.fill ins(%cst_1 : f32) outs(%105 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %111 = linalg.batch_matmul ins(%106, %arg17 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%110 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %112 = arith.maxui %dim_4, %101 : index
    %113 = arith.cmpi eq, %dim_4, %c1 : index
    %114 = scf.if %113 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%112) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%109 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %109 : tensor<1x?x16xf32>
    }
    %115 = arith.cmpi eq, %101, %c1 : index
    %116 = scf.if %115 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%112) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%111 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %111 : tensor<1x?x16xf32>
    }
    %117 = tensor.empty(%112) : tensor<1x?x16xf32>
    %118 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%114, %116 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%117 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %119 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%118 : tensor<1x?x16xf32>) outs(%117 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = arith.negf %in : f32
      %166 = math.exp %165 : f32
      %167 = arith.addf %166, %cst_0 : f32
      %168 = arith.divf %cst_0, %167 : f32
      linalg.yield %168 : f32
    } -> tensor<1x?x16xf32>
    %120 = linalg.batch_matmul ins(%arg15, %arg18 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%108 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %121 = linalg.batch_matmul ins(%106, %arg19 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%110 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %122 = scf.if %113 -> (tensor<1x?x16xf32>) {
      %165 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%120 : tensor<1x?x16xf32>) outs(%117 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %165 : tensor<1x?x16xf32>
    } else {
      scf.yield %120 : tensor<1x?x16xf32>
    }
    %123 = scf.if %115 -> (tensor<1x?x16xf32>) {
      %165 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%121 : tensor<1x?x16xf32>) outs(%117 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %165 : tensor<1x?x16xf32>
    } else {
      scf.yield %121 : tensor<1x?x16xf32>
    }
    %124 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%122, %123 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%117 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %125 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%124 : tensor<1x?x16xf32>) outs(%117 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = arith.negf %in : f32
      %166 = math.exp %165 : f32
      %167 = arith.addf %166, %cst_0 : f32
      %168 = arith.divf %cst_0, %167 : f32
      linalg.yield %168 : f32
    } -> tensor<1x?x16xf32>
    %126 = arith.maxui %112, %101 : index
    %127 = arith.cmpi eq, %112, %c1 : index
    %128 = scf.if %127 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%126) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%119 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %119 : tensor<1x?x16xf32>
    }
    %129 = scf.if %115 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%126) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %106 : tensor<1x?x16xf32>
    }
    %130 = tensor.empty(%126) : tensor<1x?x16xf32>
    %131 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%128, %129 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%130 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.mulf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %132 = linalg.batch_matmul ins(%arg15, %arg20 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%108 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %133 = linalg.fill ins(%cst_1 : f32) outs(%130 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %134 = linalg.batch_matmul ins(%131, %arg21 : tensor<1x?x16xf32>, tensor<1x16x16xf32>) outs(%133 : tensor<1x?x16xf32>) -> tensor<1x?x16xf32>
    %135 = arith.maxui %dim_4, %126 : index
    %136 = scf.if %113 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%135) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%132 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %132 : tensor<1x?x16xf32>
    }
    %137 = arith.cmpi eq, %126, %c1 : index
    %138 = scf.if %137 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%135) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%134 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %134 : tensor<1x?x16xf32>
    }
    %139 = tensor.empty(%135) : tensor<1x?x16xf32>
    %140 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%136, %138 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%139 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %141 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%140 : tensor<1x?x16xf32>) outs(%139 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %165 = math.tanh %in : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %142 = arith.maxui %101, %135 : index
    %143 = scf.if %115 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%142) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%106 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %106 : tensor<1x?x16xf32>
    }
    %144 = arith.cmpi eq, %135, %c1 : index
    %145 = scf.if %144 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%142) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %141 : tensor<1x?x16xf32>
    }
    %146 = tensor.empty(%142) : tensor<1x?x16xf32>
    %147 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%143, %145 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%146 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.subf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %148 = arith.maxui %112, %142 : index
    %149 = scf.if %127 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%148) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%125 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %125 : tensor<1x?x16xf32>
    }
    %150 = arith.cmpi eq, %142, %c1 : index
    %151 = scf.if %150 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%148) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%147 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %147 : tensor<1x?x16xf32>
    }
    %152 = tensor.empty(%148) : tensor<1x?x16xf32>
    %153 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%149, %151 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%152 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.mulf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %154 = arith.maxui %135, %148 : index
    %155 = scf.if %144 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%154) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%141 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %141 : tensor<1x?x16xf32>
    }
    %156 = arith.cmpi eq, %148, %c1 : index
    %157 = scf.if %156 -> (tensor<1x?x16xf32>) {
      %165 = tensor.empty(%154) : tensor<1x?x16xf32>
      %166 = linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%153 : tensor<1x?x16xf32>) outs(%165 : tensor<1x?x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      } -> tensor<1x?x16xf32>
      scf.yield %166 : tensor<1x?x16xf32>
    } else {
      scf.yield %153 : tensor<1x?x16xf32>
    }
    %158 = tensor.empty(%154) : tensor<1x?x16xf32>
    %159 = linalg.generic {indexing_maps = [#map1, #map1, #map1], iterator_types = ["parallel", "parallel", "parallel"]} ins(%155, %157 : tensor<1x?x16xf32>, tensor<1x?x16xf32>) outs(%158 : tensor<1x?x16xf32>) {
    ^bb0(%in: f32, %in_5: f32, %out: f32):
      %165 = arith.addf %in, %in_5 : f32
      linalg.yield %165 : f32
    } -> tensor<1x?x16xf32>
    %160 = tensor.empty(%154) : tensor<1x?xi32>
    %161 = linalg.fill ins(%c0_i32 : i32) outs(%160 : tensor<1x?xi32>) -> tensor<1x?xi32>
    %162 = tensor.empty(%154) : tensor<1x?xf32>
    %163 = linalg.fill ins(%cst : f32) outs(%162 : tensor<1x?xf32>) -> tensor<1x?xf32>
    %164:2 = linalg.generic {indexing_maps = [#map1, #map2, #map2], iterator_types = ["parallel", "parallel", "reduction"]} ins(%159 : tensor<1x?x16xf32>) outs(%161, %163 : tensor<1x?xi32>, tensor<1x?xf32>) {
    ^bb0(%in: f32, %out: i32, %out_5: f32):
      %165 = linalg.index 2 : index
      %166 = arith.index_cast %165 : index to i32
      %167 = arith.cmpf ugt, %in, %out_5 : f32
      %168 = arith.cmpf ord, %out_5, %out_5 : f32
      %169 = arith.andi %167, %168 : i1
      %170 = arith.select %169, %in, %out_5 : f32
      %171 = arith.select %169, %166, %out : i32
      linalg.yield %171, %170 : i32, f32
    } -> (tensor<1x?xi32>, tensor<1x?xf32>)
    return %159, %164#0 : tensor<1x?x16xf32>, tensor<1x?xi32>
  }
}

