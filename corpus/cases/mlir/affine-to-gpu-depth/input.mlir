module {
  func.func @gcn(%arg0: memref<?x32xf32>, %arg1: memref<?x?xf32>, %arg2: memref<32x32xf32>, %arg3: memref<32xf32>) -> memref<?x32xf32> {
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 9.99999974E-6 : f32
    %dim = memref.dim %arg0, %c0 : memref<?x32xf32>
    %alloc = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.store %cst, %alloc[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_1 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc, %alloc_1 : memref<?x32xf32> to memref<?x32xf32>
    %dim_2 = memref.dim %arg1, %c0 : memref<?x?xf32>
    %dim_3 = memref.dim %arg1, %c1 : memref<?x?xf32>
    affine.for %arg4 = 0 to %dim_2 {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to %dim_3 {
          %0 = affine.load %arg1[%arg4, %arg6] : memref<?x?xf32>
          %1 = affine.load %arg0[%arg6, %arg5] : memref<?x32xf32>
          %2 = affine.load %alloc_1[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc_1[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 32 {
          %0 = affine.load %alloc_1[%arg4, %arg6] : memref<?x32xf32>
          %1 = affine.load %arg2[%arg6, %arg5] : memref<32x32xf32>
          %2 = affine.load %alloc[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %arg3[%arg5] : memref<32xf32>
        %2 = arith.addf %0, %1 : f32
        %3 = math.tanh %2 : f32
        %4 = arith.mulf %2, %3 : f32
        affine.store %4, %alloc[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_4 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    affine.for %arg4 = 0 to %dim {
      affine.store %cst_0, %alloc_4[%arg4] : memref<?xf32>
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_4[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        affine.store %3, %alloc_4[%arg4] : memref<?xf32>
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_4[%arg4] : memref<?xf32>
        %2 = affine.load %arg0[%arg4, %arg5] : memref<?x32xf32>
        %3 = math.rsqrt %1 : f32
        %4 = arith.mulf %0, %3 : f32
        %5 = arith.addf %4, %2 : f32
        affine.store %5, %alloc[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_5 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.store %cst, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_6 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc_5, %alloc_6 : memref<?x32xf32> to memref<?x32xf32>
    %dim_7 = memref.dim %arg1, %c0 : memref<?x?xf32>
    %dim_8 = memref.dim %arg1, %c1 : memref<?x?xf32>
    affine.for %arg4 = 0 to %dim_7 {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to %dim_8 {
          %0 = affine.load %arg1[%arg4, %arg6] : memref<?x?xf32>
          %1 = affine.load %alloc[%arg6, %arg5] : memref<?x32xf32>
          %2 = affine.load %alloc_6[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc_6[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 32 {
          %0 = affine.load %alloc_6[%arg4, %arg6] : memref<?x32xf32>
          %1 = affine.load %arg2[%arg6, %arg5] : memref<32x32xf32>
          %2 = affine.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %arg3[%arg5] : memref<32xf32>
        %2 = arith.addf %0, %1 : f32
        %3 = math.erf %2 : f32
        %4 = arith.mulf %2, %3 : f32
        affine.store %4, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_9 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    affine.for %arg4 = 0 to %dim {
      affine.store %cst_0, %alloc_9[%arg4] : memref<?xf32>
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_9[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        affine.store %3, %alloc_9[%arg4] : memref<?xf32>
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_9[%arg4] : memref<?xf32>
        %2 = affine.load %alloc[%arg4, %arg5] : memref<?x32xf32>
        %3 = math.rsqrt %1 : f32
        %4 = arith.mulf %0, %3 : f32
        %5 = arith.addf %4, %2 : f32
        affine.store %5, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_10 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.store %cst, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_11 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc_10, %alloc_11 : memref<?x32xf32> to memref<?x32xf32>
    %dim_12 = memref.dim %arg1, %c0 : memref<?x?xf32>
    %dim_13 = memref.dim %arg1, %c1 : memref<?x?xf32>
    affine.for %arg4 = 0 to %dim_12 {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to %dim_13 {
          %0 = affine.load %arg1[%arg4, %arg6] : memref<?x?xf32>
          %1 = affine.load %alloc_5[%arg6, %arg5] : memref<?x32xf32>
          %2 = affine.load %alloc_11[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc_11[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 32 {
          %0 = affine.load %alloc_11[%arg4, %arg6] : memref<?x32xf32>
          %1 = affine.load %arg2[%arg6, %arg5] : memref<32x32xf32>
          %2 = affine.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %arg3[%arg5] : memref<32xf32>
        %2 = arith.addf %0, %1 : f32
        %3 = math.exp %2 : f32
        %4 = arith.mulf %2, %3 : f32
        affine.store %4, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_14 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    affine.for %arg4 = 0 to %dim {
      affine.store %cst_0, %alloc_14[%arg4] : memref<?xf32>
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_14[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        affine.store %3, %alloc_14[%arg4] : memref<?xf32>
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_14[%arg4] : memref<?xf32>
        %2 = affine.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
        %3 = math.rsqrt %1 : f32
        %4 = arith.mulf %0, %3 : f32
        %5 = arith.addf %4, %2 : f32
        affine.store %5, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_15 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.store %cst, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_16 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc_15, %alloc_16 : memref<?x32xf32> to memref<?x32xf32>
    %dim_17 = memref.dim %arg1, %c0 : memref<?x?xf32>
    %dim_18 = memref.dim %arg1, %c1 : memref<?x?xf32>
    affine.for %arg4 = 0 to %dim_17 {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to %dim_18 {
          %0 = affine.load %arg1[%arg4, %arg6] : memref<?x?xf32>
          %1 = affine.load %alloc_10[%arg6, %arg5] : memref<?x32xf32>
          %2 = affine.load %alloc_16[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc_16[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        affine.for %arg6 = 0 to 32 {
          %0 = affine.load %alloc_16[%arg4, %arg6] : memref<?x32xf32>
          %1 = affine.load %arg2[%arg6, %arg5] : memref<32x32xf32>
          %2 = affine.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
          %3 = arith.mulf %0, %1 : f32
          %4 = arith.addf %2, %3 : f32
          affine.store %4, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
        }
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %arg3[%arg5] : memref<32xf32>
        %2 = arith.addf %0, %1 : f32
        %3 = math.tanh %2 : f32
        %4 = arith.mulf %2, %3 : f32
        affine.store %4, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    %alloc_19 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    affine.for %arg4 = 0 to %dim {
      affine.store %cst_0, %alloc_19[%arg4] : memref<?xf32>
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_19[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        affine.store %3, %alloc_19[%arg4] : memref<?xf32>
      }
    }
    affine.for %arg4 = 0 to %dim {
      affine.for %arg5 = 0 to 32 {
        %0 = affine.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
        %1 = affine.load %alloc_19[%arg4] : memref<?xf32>
        %2 = affine.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
        %3 = math.rsqrt %1 : f32
        %4 = arith.mulf %0, %3 : f32
        %5 = arith.addf %4, %2 : f32
        affine.store %5, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      }
    }
    return %alloc_15 : memref<?x32xf32>
  }
}

