#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map3 = affine_map<(d0, d1) -> (d1, d0)>
module @jit_lstm {
  memref.global "private" constant @__constant_12x4x32xf32 : memref<12x4x32xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x4x16xf32 : memref<12x4x16xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  memref.global "private" constant @__constant_4x16xf32 : memref<4x16xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x64xf32 : memref<32x64xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  func.func public @main(%arg0: memref<32x64xf32>, %arg1: memref<32x64xf32>, %arg2: memref<12x4x16xf32>) -> (memref<32x64xf32>, memref<32x64xf32>) {
    %c11_i32 = arith.constant 11 : i32
    %cst = arith.constant 2.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 0.000000e+00 : f32
    %c11 = arith.constant 11 : index
    %c0 = arith.constant 0 : index
    %0 = memref.get_global @__constant_32x64xf32 : memref<32x64xf32>
    %1 = memref.get_global @__constant_4x16xf32 : memref<4x16xf32>
    %2 = memref.get_global @__constant_12x4x16xf32 : memref<12x4x16xf32>
    %3 = memref.get_global @__constant_12x4x32xf32 : memref<12x4x32xf32>
    %c0_i32 = arith.constant 0 : i32
    %c12_i32 = arith.constant 12 : i32
    %c1_i32 = arith.constant 1 : i32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc : memref<4x16xf32> to memref<4x16xf32>
    %alloc_2 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_2 : memref<4x16xf32> to memref<4x16xf32>
    %alloc_3 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_3 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_4 = memref.alloc() {alignment = 64 : i64} : memref<12x4x32xf32>
    memref.copy %3, %alloc_4 : memref<12x4x32xf32> to memref<12x4x32xf32>
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_5 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_6 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_7 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_8 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_9 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_10 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_11 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_12 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_13 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_14 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_15 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %4:15 = scf.for %arg3 = %c0_i32 to %c12_i32 step %c1_i32 iter_args(%arg4 = %alloc, %arg5 = %alloc_2, %arg6 = %alloc_3, %arg7 = %alloc_4, %arg8 = %alloc_5, %arg9 = %alloc_6, %arg10 = %alloc_7, %arg11 = %alloc_8, %arg12 = %alloc_9, %arg13 = %alloc_10, %arg14 = %alloc_11, %arg15 = %alloc_12, %arg16 = %alloc_13, %arg17 = %alloc_14, %arg18 = %alloc_15) -> (memref<4x16xf32>, memref<4x16xf32>, memref<12x4x16xf32>, memref<12x4x32xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>)  : i32 {
      %cast_40 = memref.cast %arg5 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      %cast_41 = memref.cast %arg4 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      %8 = arith.index_cast %arg3 : i32 to index
      %9 = arith.maxsi %8, %c0 : index
      %10 = arith.minsi %9, %c11 : index
      %subview = memref.subview %arg2[%10, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      %subview_43 = memref.subview %alloc_42[0, 0] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1]>>
      memref.copy %collapse_shape, %subview_43 : memref<4x16xf32, strided<[16, 1], offset: ?>> to memref<4x16xf32, strided<[32, 1]>>
      %subview_44 = memref.subview %alloc_42[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      memref.copy %cast_41, %subview_44 : memref<4x16xf32, strided<[?, ?], offset: ?>> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      linalg.fill ins(%cst_1 : f32) outs(%alloc_45 : memref<4x64xf32>)
      linalg.matmul ins(%alloc_42, %arg0 : memref<4x32xf32>, memref<32x64xf32>) outs(%alloc_45 : memref<4x64xf32>)
      %subview_46 = memref.subview %alloc_45[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_47 = memref.subview %alloc_45[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_48 = memref.subview %alloc_45[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_49 = memref.subview %alloc_45[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_47 : memref<4x16xf32, strided<[64, 1], offset: 16>>) outs(%alloc_50 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.negf %in : f32
        linalg.yield %50 : f32
      }
      %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_50 : memref<4x16xf32>) outs(%alloc_51 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.exp %in : f32
        linalg.yield %50 : f32
      }
      %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_51 : memref<4x16xf32>) outs(%alloc_52 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.addf %in, %cst_0 : f32
        linalg.yield %50 : f32
      }
      %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_52 : memref<4x16xf32>) outs(%alloc_53 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.divf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_53 : memref<4x16xf32>) outs(%alloc_54 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_53, %alloc_54 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_55 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_53, %cast_40 : memref<4x16xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>) outs(%alloc_56 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_46 : memref<4x16xf32, strided<[64, 1]>>) outs(%alloc_57 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.negf %in : f32
        linalg.yield %50 : f32
      }
      %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_57 : memref<4x16xf32>) outs(%alloc_58 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.exp %in : f32
        linalg.yield %50 : f32
      }
      %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_58 : memref<4x16xf32>) outs(%alloc_59 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.addf %in, %cst_0 : f32
        linalg.yield %50 : f32
      }
      %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_59 : memref<4x16xf32>) outs(%alloc_60 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.divf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_60 : memref<4x16xf32>) outs(%alloc_61 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_60, %alloc_61 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_62 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_48 : memref<4x16xf32, strided<[64, 1], offset: 32>>) outs(%alloc_63 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.tanh %in : f32
        linalg.yield %50 : f32
      }
      %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_63 : memref<4x16xf32>) outs(%alloc_64 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_60, %alloc_63 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_65 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_56, %alloc_65 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_66 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.addf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_49 : memref<4x16xf32, strided<[64, 1], offset: 48>>) outs(%alloc_67 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.negf %in : f32
        linalg.yield %50 : f32
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_67 : memref<4x16xf32>) outs(%alloc_68 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.exp %in : f32
        linalg.yield %50 : f32
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_68 : memref<4x16xf32>) outs(%alloc_69 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.addf %in, %cst_0 : f32
        linalg.yield %50 : f32
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_69 : memref<4x16xf32>) outs(%alloc_70 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.divf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_70 : memref<4x16xf32>) outs(%alloc_71 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_70, %alloc_71 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_72 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_66 : memref<4x16xf32>) outs(%alloc_73 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.tanh %in : f32
        linalg.yield %50 : f32
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_73 : memref<4x16xf32>) outs(%alloc_74 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_70, %alloc_73 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_75 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_75 : memref<4x16xf32>) outs(%alloc_76 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %11 = arith.index_cast %arg3 : i32 to index
      %12 = arith.maxsi %11, %c0 : index
      %13 = arith.minsi %12, %c11 : index
      %subview_77 = memref.subview %arg6[%13, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_76, %subview_77 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<1x4x32xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_42 : memref<4x32xf32>) outs(%alloc_78 : memref<1x4x32xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %14 = arith.index_cast %arg3 : i32 to index
      %15 = arith.maxsi %14, %c0 : index
      %16 = arith.minsi %15, %c11 : index
      %subview_79 = memref.subview %arg7[%16, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      memref.copy %alloc_78, %subview_79 : memref<1x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_55 : memref<4x16xf32>) outs(%alloc_80 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %17 = arith.index_cast %arg3 : i32 to index
      %18 = arith.maxsi %17, %c0 : index
      %19 = arith.minsi %18, %c11 : index
      %subview_81 = memref.subview %arg8[%19, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_80, %subview_81 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : memref<4x16xf32>) outs(%alloc_82 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %20 = arith.index_cast %arg3 : i32 to index
      %21 = arith.maxsi %20, %c0 : index
      %22 = arith.minsi %21, %c11 : index
      %subview_83 = memref.subview %arg9[%22, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_82, %subview_83 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_53 : memref<4x16xf32>) outs(%alloc_84 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %23 = arith.index_cast %arg3 : i32 to index
      %24 = arith.maxsi %23, %c0 : index
      %25 = arith.minsi %24, %c11 : index
      %subview_85 = memref.subview %arg10[%25, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_84, %subview_85 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_62 : memref<4x16xf32>) outs(%alloc_86 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %26 = arith.index_cast %arg3 : i32 to index
      %27 = arith.maxsi %26, %c0 : index
      %28 = arith.minsi %27, %c11 : index
      %subview_87 = memref.subview %arg11[%28, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_86, %subview_87 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_63 : memref<4x16xf32>) outs(%alloc_88 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %29 = arith.index_cast %arg3 : i32 to index
      %30 = arith.maxsi %29, %c0 : index
      %31 = arith.minsi %30, %c11 : index
      %subview_89 = memref.subview %arg12[%31, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_88, %subview_89 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_64 : memref<4x16xf32>) outs(%alloc_90 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %32 = arith.index_cast %arg3 : i32 to index
      %33 = arith.maxsi %32, %c0 : index
      %34 = arith.minsi %33, %c11 : index
      %subview_91 = memref.subview %arg13[%34, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_90, %subview_91 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_60 : memref<4x16xf32>) outs(%alloc_92 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %35 = arith.index_cast %arg3 : i32 to index
      %36 = arith.maxsi %35, %c0 : index
      %37 = arith.minsi %36, %c11 : index
      %subview_93 = memref.subview %arg14[%37, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_92, %subview_93 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_72 : memref<4x16xf32>) outs(%alloc_94 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %38 = arith.index_cast %arg3 : i32 to index
      %39 = arith.maxsi %38, %c0 : index
      %40 = arith.minsi %39, %c11 : index
      %subview_95 = memref.subview %arg15[%40, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_94, %subview_95 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_73 : memref<4x16xf32>) outs(%alloc_96 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %41 = arith.index_cast %arg3 : i32 to index
      %42 = arith.maxsi %41, %c0 : index
      %43 = arith.minsi %42, %c11 : index
      %subview_97 = memref.subview %arg16[%43, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_96, %subview_97 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_74 : memref<4x16xf32>) outs(%alloc_98 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %44 = arith.index_cast %arg3 : i32 to index
      %45 = arith.maxsi %44, %c0 : index
      %46 = arith.minsi %45, %c11 : index
      %subview_99 = memref.subview %arg17[%46, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_98, %subview_99 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_70 : memref<4x16xf32>) outs(%alloc_100 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %47 = arith.index_cast %arg3 : i32 to index
      %48 = arith.maxsi %47, %c0 : index
      %49 = arith.minsi %48, %c11 : index
      %subview_101 = memref.subview %arg18[%49, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_100, %subview_101 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      scf.yield %alloc_75, %alloc_66, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18 : memref<4x16xf32>, memref<4x16xf32>, memref<12x4x16xf32>, memref<12x4x32xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_16 : memref<4x16xf32> to memref<4x16xf32>
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_17 : memref<4x16xf32> to memref<4x16xf32>
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_18 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<12x4x32xf32>
    memref.copy %3, %alloc_19 : memref<12x4x32xf32> to memref<12x4x32xf32>
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_20 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_21 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_22 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_23 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_24 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_25 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_25 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_26 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_27 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_28 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_29 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_30 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %5:15 = scf.for %arg3 = %c0_i32 to %c12_i32 step %c1_i32 iter_args(%arg4 = %alloc_16, %arg5 = %alloc_17, %arg6 = %alloc_18, %arg7 = %alloc_19, %arg8 = %alloc_20, %arg9 = %alloc_21, %arg10 = %alloc_22, %arg11 = %alloc_23, %arg12 = %alloc_24, %arg13 = %alloc_25, %arg14 = %alloc_26, %arg15 = %alloc_27, %arg16 = %alloc_28, %arg17 = %alloc_29, %arg18 = %alloc_30) -> (memref<4x16xf32>, memref<4x16xf32>, memref<12x4x16xf32>, memref<12x4x32xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>)  : i32 {
      %cast_40 = memref.cast %arg5 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      %cast_41 = memref.cast %arg4 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      %8 = arith.index_cast %arg3 : i32 to index
      %9 = arith.maxsi %8, %c0 : index
      %10 = arith.minsi %9, %c11 : index
      %subview = memref.subview %4#2[%10, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      %subview_43 = memref.subview %alloc_42[0, 0] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1]>>
      memref.copy %collapse_shape, %subview_43 : memref<4x16xf32, strided<[16, 1], offset: ?>> to memref<4x16xf32, strided<[32, 1]>>
      %subview_44 = memref.subview %alloc_42[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      memref.copy %cast_41, %subview_44 : memref<4x16xf32, strided<[?, ?], offset: ?>> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      linalg.fill ins(%cst_1 : f32) outs(%alloc_45 : memref<4x64xf32>)
      linalg.matmul ins(%alloc_42, %arg1 : memref<4x32xf32>, memref<32x64xf32>) outs(%alloc_45 : memref<4x64xf32>)
      %subview_46 = memref.subview %alloc_45[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_47 = memref.subview %alloc_45[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_48 = memref.subview %alloc_45[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_49 = memref.subview %alloc_45[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_47 : memref<4x16xf32, strided<[64, 1], offset: 16>>) outs(%alloc_50 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.negf %in : f32
        linalg.yield %50 : f32
      }
      %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_50 : memref<4x16xf32>) outs(%alloc_51 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.exp %in : f32
        linalg.yield %50 : f32
      }
      %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_51 : memref<4x16xf32>) outs(%alloc_52 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.addf %in, %cst_0 : f32
        linalg.yield %50 : f32
      }
      %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_52 : memref<4x16xf32>) outs(%alloc_53 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.divf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_53 : memref<4x16xf32>) outs(%alloc_54 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_53, %alloc_54 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_55 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_53, %cast_40 : memref<4x16xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>) outs(%alloc_56 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_46 : memref<4x16xf32, strided<[64, 1]>>) outs(%alloc_57 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.negf %in : f32
        linalg.yield %50 : f32
      }
      %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_57 : memref<4x16xf32>) outs(%alloc_58 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.exp %in : f32
        linalg.yield %50 : f32
      }
      %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_58 : memref<4x16xf32>) outs(%alloc_59 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.addf %in, %cst_0 : f32
        linalg.yield %50 : f32
      }
      %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_59 : memref<4x16xf32>) outs(%alloc_60 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.divf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_60 : memref<4x16xf32>) outs(%alloc_61 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_60, %alloc_61 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_62 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_48 : memref<4x16xf32, strided<[64, 1], offset: 32>>) outs(%alloc_63 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.tanh %in : f32
        linalg.yield %50 : f32
      }
      %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_63 : memref<4x16xf32>) outs(%alloc_64 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_60, %alloc_63 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_65 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_56, %alloc_65 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_66 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.addf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%subview_49 : memref<4x16xf32, strided<[64, 1], offset: 48>>) outs(%alloc_67 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.negf %in : f32
        linalg.yield %50 : f32
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_67 : memref<4x16xf32>) outs(%alloc_68 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.exp %in : f32
        linalg.yield %50 : f32
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_68 : memref<4x16xf32>) outs(%alloc_69 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.addf %in, %cst_0 : f32
        linalg.yield %50 : f32
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_69 : memref<4x16xf32>) outs(%alloc_70 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.divf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_70 : memref<4x16xf32>) outs(%alloc_71 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_70, %alloc_71 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_72 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_66 : memref<4x16xf32>) outs(%alloc_73 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = math.tanh %in : f32
        linalg.yield %50 : f32
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_73 : memref<4x16xf32>) outs(%alloc_74 : memref<4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        %50 = arith.subf %cst_0, %in : f32
        linalg.yield %50 : f32
      }
      %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_70, %alloc_73 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_75 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_102: f32, %out: f32):
        %50 = arith.mulf %in, %in_102 : f32
        linalg.yield %50 : f32
      }
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_75 : memref<4x16xf32>) outs(%alloc_76 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %11 = arith.index_cast %arg3 : i32 to index
      %12 = arith.maxsi %11, %c0 : index
      %13 = arith.minsi %12, %c11 : index
      %subview_77 = memref.subview %arg6[%13, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_76, %subview_77 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<1x4x32xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_42 : memref<4x32xf32>) outs(%alloc_78 : memref<1x4x32xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %14 = arith.index_cast %arg3 : i32 to index
      %15 = arith.maxsi %14, %c0 : index
      %16 = arith.minsi %15, %c11 : index
      %subview_79 = memref.subview %arg7[%16, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      memref.copy %alloc_78, %subview_79 : memref<1x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_55 : memref<4x16xf32>) outs(%alloc_80 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %17 = arith.index_cast %arg3 : i32 to index
      %18 = arith.maxsi %17, %c0 : index
      %19 = arith.minsi %18, %c11 : index
      %subview_81 = memref.subview %arg8[%19, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_80, %subview_81 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%arg5 : memref<4x16xf32>) outs(%alloc_82 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %20 = arith.index_cast %arg3 : i32 to index
      %21 = arith.maxsi %20, %c0 : index
      %22 = arith.minsi %21, %c11 : index
      %subview_83 = memref.subview %arg9[%22, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_82, %subview_83 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_53 : memref<4x16xf32>) outs(%alloc_84 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %23 = arith.index_cast %arg3 : i32 to index
      %24 = arith.maxsi %23, %c0 : index
      %25 = arith.minsi %24, %c11 : index
      %subview_85 = memref.subview %arg10[%25, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_84, %subview_85 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_62 : memref<4x16xf32>) outs(%alloc_86 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %26 = arith.index_cast %arg3 : i32 to index
      %27 = arith.maxsi %26, %c0 : index
      %28 = arith.minsi %27, %c11 : index
      %subview_87 = memref.subview %arg11[%28, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_86, %subview_87 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_63 : memref<4x16xf32>) outs(%alloc_88 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %29 = arith.index_cast %arg3 : i32 to index
      %30 = arith.maxsi %29, %c0 : index
      %31 = arith.minsi %30, %c11 : index
      %subview_89 = memref.subview %arg12[%31, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_88, %subview_89 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_64 : memref<4x16xf32>) outs(%alloc_90 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %32 = arith.index_cast %arg3 : i32 to index
      %33 = arith.maxsi %32, %c0 : index
      %34 = arith.minsi %33, %c11 : index
      %subview_91 = memref.subview %arg13[%34, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_90, %subview_91 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_60 : memref<4x16xf32>) outs(%alloc_92 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %35 = arith.index_cast %arg3 : i32 to index
      %36 = arith.maxsi %35, %c0 : index
      %37 = arith.minsi %36, %c11 : index
      %subview_93 = memref.subview %arg14[%37, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_92, %subview_93 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_72 : memref<4x16xf32>) outs(%alloc_94 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %38 = arith.index_cast %arg3 : i32 to index
      %39 = arith.maxsi %38, %c0 : index
      %40 = arith.minsi %39, %c11 : index
      %subview_95 = memref.subview %arg15[%40, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_94, %subview_95 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_73 : memref<4x16xf32>) outs(%alloc_96 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %41 = arith.index_cast %arg3 : i32 to index
      %42 = arith.maxsi %41, %c0 : index
      %43 = arith.minsi %42, %c11 : index
      %subview_97 = memref.subview %arg16[%43, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_96, %subview_97 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_74 : memref<4x16xf32>) outs(%alloc_98 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %44 = arith.index_cast %arg3 : i32 to index
      %45 = arith.maxsi %44, %c0 : index
      %46 = arith.minsi %45, %c11 : index
      %subview_99 = memref.subview %arg17[%46, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_98, %subview_99 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%alloc_70 : memref<4x16xf32>) outs(%alloc_100 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %47 = arith.index_cast %arg3 : i32 to index
      %48 = arith.maxsi %47, %c0 : index
      %49 = arith.minsi %48, %c11 : index
      %subview_101 = memref.subview %arg18[%49, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_100, %subview_101 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      scf.yield %alloc_75, %alloc_66, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18 : memref<4x16xf32>, memref<4x16xf32>, memref<12x4x16xf32>, memref<12x4x32xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    linalg.generic {indexing_maps = [#map2, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%5#2 : memref<12x4x16xf32>) outs(%alloc_31 : memref<12x4x16xf32>) {
    ^bb0(%in: f32, %out: f32):
      %8 = arith.mulf %in, %cst : f32
      linalg.yield %8 : f32
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
    memref.copy %0, %alloc_32 : memref<32x64xf32> to memref<32x64xf32>
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_33 : memref<4x16xf32> to memref<4x16xf32>
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_34 : memref<4x16xf32> to memref<4x16xf32>
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    memref.copy %2, %alloc_35 : memref<12x4x16xf32> to memref<12x4x16xf32>
    %cast = memref.cast %alloc_33 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
    %6:4 = scf.for %arg3 = %c0_i32 to %c12_i32 step %c1_i32 iter_args(%arg4 = %alloc_32, %arg5 = %cast, %arg6 = %alloc_34, %arg7 = %alloc_35) -> (memref<32x64xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>, memref<12x4x16xf32>)  : i32 {
      %cast_40 = memref.cast %arg6 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      %8 = arith.subi %c11_i32, %arg3 : i32
      %9 = arith.index_cast %8 : i32 to index
      %10 = arith.maxsi %9, %c0 : index
      %11 = arith.minsi %10, %c11 : index
      %subview = memref.subview %alloc_31[%11, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %12 = arith.index_cast %8 : i32 to index
      %13 = arith.maxsi %12, %c0 : index
      %14 = arith.minsi %13, %c11 : index
      %subview_41 = memref.subview %5#3[%14, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %collapse_shape_42 = memref.collapse_shape %subview_41 [[0, 1], [2]] : memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>> into memref<4x32xf32, strided<[32, 1], offset: ?>>
      %15 = arith.index_cast %8 : i32 to index
      %16 = arith.maxsi %15, %c0 : index
      %17 = arith.minsi %16, %c11 : index
      %subview_43 = memref.subview %5#4[%17, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_44 = memref.collapse_shape %subview_43 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %18 = arith.index_cast %8 : i32 to index
      %19 = arith.maxsi %18, %c0 : index
      %20 = arith.minsi %19, %c11 : index
      %subview_45 = memref.subview %5#5[%20, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_46 = memref.collapse_shape %subview_45 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %21 = arith.index_cast %8 : i32 to index
      %22 = arith.maxsi %21, %c0 : index
      %23 = arith.minsi %22, %c11 : index
      %subview_47 = memref.subview %5#6[%23, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_48 = memref.collapse_shape %subview_47 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %24 = arith.index_cast %8 : i32 to index
      %25 = arith.maxsi %24, %c0 : index
      %26 = arith.minsi %25, %c11 : index
      %subview_49 = memref.subview %5#7[%26, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_50 = memref.collapse_shape %subview_49 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %27 = arith.index_cast %8 : i32 to index
      %28 = arith.maxsi %27, %c0 : index
      %29 = arith.minsi %28, %c11 : index
      %subview_51 = memref.subview %5#8[%29, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_52 = memref.collapse_shape %subview_51 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %30 = arith.index_cast %8 : i32 to index
      %31 = arith.maxsi %30, %c0 : index
      %32 = arith.minsi %31, %c11 : index
      %subview_53 = memref.subview %5#9[%32, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_54 = memref.collapse_shape %subview_53 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %33 = arith.index_cast %8 : i32 to index
      %34 = arith.maxsi %33, %c0 : index
      %35 = arith.minsi %34, %c11 : index
      %subview_55 = memref.subview %5#10[%35, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_56 = memref.collapse_shape %subview_55 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %36 = arith.index_cast %8 : i32 to index
      %37 = arith.maxsi %36, %c0 : index
      %38 = arith.minsi %37, %c11 : index
      %subview_57 = memref.subview %5#11[%38, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_58 = memref.collapse_shape %subview_57 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %39 = arith.index_cast %8 : i32 to index
      %40 = arith.maxsi %39, %c0 : index
      %41 = arith.minsi %40, %c11 : index
      %subview_59 = memref.subview %5#12[%41, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_60 = memref.collapse_shape %subview_59 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %42 = arith.index_cast %8 : i32 to index
      %43 = arith.maxsi %42, %c0 : index
      %44 = arith.minsi %43, %c11 : index
      %subview_61 = memref.subview %5#13[%44, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_62 = memref.collapse_shape %subview_61 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %45 = arith.index_cast %8 : i32 to index
      %46 = arith.maxsi %45, %c0 : index
      %47 = arith.minsi %46, %c11 : index
      %subview_63 = memref.subview %5#14[%47, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_64 = memref.collapse_shape %subview_63 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg5, %collapse_shape : memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_65 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.addf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%collapse_shape_64, %alloc_65 : memref<4x16xf32, strided<[16, 1], offset: ?>>, memref<4x16xf32>) outs(%alloc_66 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_65, %collapse_shape_60 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_67 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_66, %collapse_shape_62 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_68 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cast_40, %alloc_68 : memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>) outs(%alloc_69 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.addf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_68, %collapse_shape_60 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_70 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_69, %alloc_70 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_71 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.addf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_67, %collapse_shape_58 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_72 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%collapse_shape_56, %alloc_71 : memref<4x16xf32, strided<[16, 1], offset: ?>>, memref<4x16xf32>) outs(%alloc_73 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_71, %collapse_shape_52 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_74 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_73, %collapse_shape_54 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_75 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_75, %collapse_shape_52 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_76 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_75, %alloc_76 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_77 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.addf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_74, %collapse_shape_50 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_78 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%collapse_shape_48, %alloc_71 : memref<4x16xf32, strided<[16, 1], offset: ?>>, memref<4x16xf32>) outs(%alloc_79 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_71, %collapse_shape_46 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_80 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_80, %collapse_shape_44 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_81 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.mulf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      %subview_83 = memref.subview %alloc_82[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      memref.copy %alloc_78, %subview_83 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_84 = memref.subview %alloc_82[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      memref.copy %alloc_81, %subview_84 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_85 = memref.subview %alloc_82[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      memref.copy %alloc_77, %subview_85 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_86 = memref.subview %alloc_82[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      memref.copy %alloc_72, %subview_86 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<64x4xf32>
      linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_82 : memref<4x64xf32>) outs(%alloc_87 : memref<64x4xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      linalg.fill ins(%cst_1 : f32) outs(%alloc_88 : memref<64x32xf32>)
      linalg.matmul ins(%alloc_87, %collapse_shape_42 : memref<64x4xf32>, memref<4x32xf32, strided<[32, 1], offset: ?>>) outs(%alloc_88 : memref<64x32xf32>)
      %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_88 : memref<64x32xf32>) outs(%alloc_89 : memref<32x64xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg4, %alloc_89 : memref<32x64xf32>, memref<32x64xf32>) outs(%alloc_90 : memref<32x64xf32>) {
      ^bb0(%in: f32, %in_98: f32, %out: f32):
        %51 = arith.addf %in, %in_98 : f32
        linalg.yield %51 : f32
      }
      %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel"]} ins(%arg1 : memref<32x64xf32>) outs(%alloc_91 : memref<64x32xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      linalg.fill ins(%cst_1 : f32) outs(%alloc_92 : memref<4x32xf32>)
      linalg.matmul ins(%alloc_82, %alloc_91 : memref<4x64xf32>, memref<64x32xf32>) outs(%alloc_92 : memref<4x32xf32>)
      %subview_93 = memref.subview %alloc_92[0, 0] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1]>>
      %subview_94 = memref.subview %alloc_92[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      linalg.generic {indexing_maps = [#map1, #map2], iterator_types = ["parallel", "parallel", "parallel"]} ins(%subview_93 : memref<4x16xf32, strided<[32, 1]>>) outs(%alloc_95 : memref<1x4x16xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %48 = arith.index_cast %8 : i32 to index
      %49 = arith.maxsi %48, %c0 : index
      %50 = arith.minsi %49, %c11 : index
      %subview_96 = memref.subview %arg7[%50, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_95, %subview_96 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %cast_97 = memref.cast %subview_94 : memref<4x16xf32, strided<[32, 1], offset: 16>> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      scf.yield %alloc_90, %cast_97, %alloc_79, %arg7 : memref<32x64xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>, memref<12x4x16xf32>
    }
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
    memref.copy %0, %alloc_36 : memref<32x64xf32> to memref<32x64xf32>
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_37 : memref<4x16xf32> to memref<4x16xf32>
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_38 : memref<4x16xf32> to memref<4x16xf32>
    %cast_39 = memref.cast %alloc_37 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
    %7:3 = scf.for %arg3 = %c0_i32 to %c12_i32 step %c1_i32 iter_args(%arg4 = %alloc_36, %arg5 = %cast_39, %arg6 = %alloc_38) -> (memref<32x64xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>)  : i32 {
      %cast_40 = memref.cast %arg6 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      %8 = arith.subi %c11_i32, %arg3 : i32
      %9 = arith.index_cast %8 : i32 to index
      %10 = arith.maxsi %9, %c0 : index
      %11 = arith.minsi %10, %c11 : index
      %subview = memref.subview %6#3[%11, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %12 = arith.index_cast %8 : i32 to index
      %13 = arith.maxsi %12, %c0 : index
      %14 = arith.minsi %13, %c11 : index
      %subview_41 = memref.subview %4#3[%14, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %collapse_shape_42 = memref.collapse_shape %subview_41 [[0, 1], [2]] : memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>> into memref<4x32xf32, strided<[32, 1], offset: ?>>
      %15 = arith.index_cast %8 : i32 to index
      %16 = arith.maxsi %15, %c0 : index
      %17 = arith.minsi %16, %c11 : index
      %subview_43 = memref.subview %4#4[%17, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_44 = memref.collapse_shape %subview_43 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %18 = arith.index_cast %8 : i32 to index
      %19 = arith.maxsi %18, %c0 : index
      %20 = arith.minsi %19, %c11 : index
      %subview_45 = memref.subview %4#5[%20, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_46 = memref.collapse_shape %subview_45 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %21 = arith.index_cast %8 : i32 to index
      %22 = arith.maxsi %21, %c0 : index
      %23 = arith.minsi %22, %c11 : index
      %subview_47 = memref.subview %4#6[%23, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_48 = memref.collapse_shape %subview_47 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %24 = arith.index_cast %8 : i32 to index
      %25 = arith.maxsi %24, %c0 : index
      %26 = arith.minsi %25, %c11 : index
      %subview_49 = memref.subview %4#7[%26, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_50 = memref.collapse_shape %subview_49 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %27 = arith.index_cast %8 : i32 to index
      %28 = arith.maxsi %27, %c0 : index
      %29 = arith.minsi %28, %c11 : index
      %subview_51 = memref.subview %4#8[%29, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_52 = memref.collapse_shape %subview_51 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %30 = arith.index_cast %8 : i32 to index
      %31 = arith.maxsi %30, %c0 : index
      %32 = arith.minsi %31, %c11 : index
      %subview_53 = memref.subview %4#9[%32, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_54 = memref.collapse_shape %subview_53 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %33 = arith.index_cast %8 : i32 to index
      %34 = arith.maxsi %33, %c0 : index
      %35 = arith.minsi %34, %c11 : index
      %subview_55 = memref.subview %4#10[%35, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_56 = memref.collapse_shape %subview_55 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %36 = arith.index_cast %8 : i32 to index
      %37 = arith.maxsi %36, %c0 : index
      %38 = arith.minsi %37, %c11 : index
      %subview_57 = memref.subview %4#11[%38, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_58 = memref.collapse_shape %subview_57 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %39 = arith.index_cast %8 : i32 to index
      %40 = arith.maxsi %39, %c0 : index
      %41 = arith.minsi %40, %c11 : index
      %subview_59 = memref.subview %4#12[%41, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_60 = memref.collapse_shape %subview_59 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %42 = arith.index_cast %8 : i32 to index
      %43 = arith.maxsi %42, %c0 : index
      %44 = arith.minsi %43, %c11 : index
      %subview_61 = memref.subview %4#13[%44, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_62 = memref.collapse_shape %subview_61 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %45 = arith.index_cast %8 : i32 to index
      %46 = arith.maxsi %45, %c0 : index
      %47 = arith.minsi %46, %c11 : index
      %subview_63 = memref.subview %4#14[%47, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_64 = memref.collapse_shape %subview_63 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg5, %collapse_shape : memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_65 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.addf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%collapse_shape_64, %alloc_65 : memref<4x16xf32, strided<[16, 1], offset: ?>>, memref<4x16xf32>) outs(%alloc_66 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_65, %collapse_shape_60 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_67 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_66, %collapse_shape_62 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_68 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%cast_40, %alloc_68 : memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>) outs(%alloc_69 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.addf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_68, %collapse_shape_60 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_70 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_69, %alloc_70 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_71 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.addf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_67, %collapse_shape_58 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_72 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%collapse_shape_56, %alloc_71 : memref<4x16xf32, strided<[16, 1], offset: ?>>, memref<4x16xf32>) outs(%alloc_73 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_71, %collapse_shape_52 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_74 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_73, %collapse_shape_54 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_75 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_75, %collapse_shape_52 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_76 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_75, %alloc_76 : memref<4x16xf32>, memref<4x16xf32>) outs(%alloc_77 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.addf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_74, %collapse_shape_50 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_78 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%collapse_shape_48, %alloc_71 : memref<4x16xf32, strided<[16, 1], offset: ?>>, memref<4x16xf32>) outs(%alloc_79 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_71, %collapse_shape_46 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_80 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_80, %collapse_shape_44 : memref<4x16xf32>, memref<4x16xf32, strided<[16, 1], offset: ?>>) outs(%alloc_81 : memref<4x16xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.mulf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      %subview_83 = memref.subview %alloc_82[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      memref.copy %alloc_78, %subview_83 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_84 = memref.subview %alloc_82[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      memref.copy %alloc_81, %subview_84 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_85 = memref.subview %alloc_82[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      memref.copy %alloc_77, %subview_85 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_86 = memref.subview %alloc_82[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      memref.copy %alloc_72, %subview_86 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<64x4xf32>
      linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_82 : memref<4x64xf32>) outs(%alloc_87 : memref<64x4xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      linalg.fill ins(%cst_1 : f32) outs(%alloc_88 : memref<64x32xf32>)
      linalg.matmul ins(%alloc_87, %collapse_shape_42 : memref<64x4xf32>, memref<4x32xf32, strided<[32, 1], offset: ?>>) outs(%alloc_88 : memref<64x32xf32>)
      %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel"]} ins(%alloc_88 : memref<64x32xf32>) outs(%alloc_89 : memref<32x64xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel", "parallel"]} ins(%arg4, %alloc_89 : memref<32x64xf32>, memref<32x64xf32>) outs(%alloc_90 : memref<32x64xf32>) {
      ^bb0(%in: f32, %in_95: f32, %out: f32):
        %48 = arith.addf %in, %in_95 : f32
        linalg.yield %48 : f32
      }
      %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      linalg.generic {indexing_maps = [#map3, #map], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<32x64xf32>) outs(%alloc_91 : memref<64x32xf32>) {
      ^bb0(%in: f32, %out: f32):
        linalg.yield %in : f32
      }
      %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      linalg.fill ins(%cst_1 : f32) outs(%alloc_92 : memref<4x32xf32>)
      linalg.matmul ins(%alloc_82, %alloc_91 : memref<4x64xf32>, memref<64x32xf32>) outs(%alloc_92 : memref<4x32xf32>)
      %subview_93 = memref.subview %alloc_92[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %cast_94 = memref.cast %subview_93 : memref<4x16xf32, strided<[32, 1], offset: 16>> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      scf.yield %alloc_90, %cast_94, %alloc_79 : memref<32x64xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>
    }
    return %7#0, %6#0 : memref<32x64xf32>, memref<32x64xf32>
  }
}

