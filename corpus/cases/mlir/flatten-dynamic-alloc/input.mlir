module {
  func.func @gcn(%arg0: memref<?x32xf32, strided<[?, ?], offset: ?>>, %arg1: memref<?x?xf32, strided<[?, ?], offset: ?>>, %arg2: memref<32x32xf32, strided<[?, ?], offset: ?>>, %arg3: memref<32xf32, strided<[?], offset: ?>>) -> memref<?x32xf32> {
    %c32 = arith.constant 32 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant 9.99999974E-6 : f32
    %dim = memref.dim %arg0, %c0 : memref<?x32xf32, strided<[?, ?], offset: ?>>
    %alloc = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      memref.store %cst, %alloc[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_1 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc, %alloc_1 : memref<?x32xf32> to memref<?x32xf32>
    %dim_2 = memref.dim %arg1, %c0 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    %dim_3 = memref.dim %arg1, %c1 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim_2, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %dim_3 step %c1 {
        %0 = memref.load %arg1[%arg4, %arg6] : memref<?x?xf32, strided<[?, ?], offset: ?>>
        %1 = memref.load %arg0[%arg6, %arg5] : memref<?x32xf32, strided<[?, ?], offset: ?>>
        %2 = memref.load %alloc_1[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc_1[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc_1[%arg4, %arg6] : memref<?x32xf32>
        %1 = memref.load %arg2[%arg6, %arg5] : memref<32x32xf32, strided<[?, ?], offset: ?>>
        %2 = memref.load %alloc[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %arg3[%arg5] : memref<32xf32, strided<[?], offset: ?>>
      %2 = arith.addf %0, %1 : f32
      %3 = math.tanh %2 : f32
      %4 = arith.mulf %2, %3 : f32
      memref.store %4, %alloc[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_4 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      memref.store %cst_0, %alloc_4[%arg4] : memref<?xf32>
      scf.reduce 
    }
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      scf.for %arg5 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc[%arg4, %arg5] : memref<?x32xf32>
        %1 = memref.load %alloc_4[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        memref.store %3, %alloc_4[%arg4] : memref<?xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %alloc_4[%arg4] : memref<?xf32>
      %2 = memref.load %arg0[%arg4, %arg5] : memref<?x32xf32, strided<[?, ?], offset: ?>>
      %3 = math.rsqrt %1 : f32
      %4 = arith.mulf %0, %3 : f32
      %5 = arith.addf %4, %2 : f32
      memref.store %5, %alloc[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_5 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      memref.store %cst, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_6 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc_5, %alloc_6 : memref<?x32xf32> to memref<?x32xf32>
    %dim_7 = memref.dim %arg1, %c0 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    %dim_8 = memref.dim %arg1, %c1 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim_7, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %dim_8 step %c1 {
        %0 = memref.load %arg1[%arg4, %arg6] : memref<?x?xf32, strided<[?, ?], offset: ?>>
        %1 = memref.load %alloc[%arg6, %arg5] : memref<?x32xf32>
        %2 = memref.load %alloc_6[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc_6[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc_6[%arg4, %arg6] : memref<?x32xf32>
        %1 = memref.load %arg2[%arg6, %arg5] : memref<32x32xf32, strided<[?, ?], offset: ?>>
        %2 = memref.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %arg3[%arg5] : memref<32xf32, strided<[?], offset: ?>>
      %2 = arith.addf %0, %1 : f32
      %3 = math.erf %2 : f32
      %4 = arith.mulf %2, %3 : f32
      memref.store %4, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_9 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      memref.store %cst_0, %alloc_9[%arg4] : memref<?xf32>
      scf.reduce 
    }
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      scf.for %arg5 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
        %1 = memref.load %alloc_9[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        memref.store %3, %alloc_9[%arg4] : memref<?xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %alloc_9[%arg4] : memref<?xf32>
      %2 = memref.load %alloc[%arg4, %arg5] : memref<?x32xf32>
      %3 = math.rsqrt %1 : f32
      %4 = arith.mulf %0, %3 : f32
      %5 = arith.addf %4, %2 : f32
      memref.store %5, %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_10 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      memref.store %cst, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_11 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc_10, %alloc_11 : memref<?x32xf32> to memref<?x32xf32>
    %dim_12 = memref.dim %arg1, %c0 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    %dim_13 = memref.dim %arg1, %c1 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim_12, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %dim_13 step %c1 {
        %0 = memref.load %arg1[%arg4, %arg6] : memref<?x?xf32, strided<[?, ?], offset: ?>>
        %1 = memref.load %alloc_5[%arg6, %arg5] : memref<?x32xf32>
        %2 = memref.load %alloc_11[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc_11[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc_11[%arg4, %arg6] : memref<?x32xf32>
        %1 = memref.load %arg2[%arg6, %arg5] : memref<32x32xf32, strided<[?, ?], offset: ?>>
        %2 = memref.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %arg3[%arg5] : memref<32xf32, strided<[?], offset: ?>>
      %2 = arith.addf %0, %1 : f32
      %3 = math.exp %2 : f32
      %4 = arith.mulf %2, %3 : f32
      memref.store %4, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_14 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      memref.store %cst_0, %alloc_14[%arg4] : memref<?xf32>
      scf.reduce 
    }
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      scf.for %arg5 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
        %1 = memref.load %alloc_14[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        memref.store %3, %alloc_14[%arg4] : memref<?xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %alloc_14[%arg4] : memref<?xf32>
      %2 = memref.load %alloc_5[%arg4, %arg5] : memref<?x32xf32>
      %3 = math.rsqrt %1 : f32
      %4 = arith.mulf %0, %3 : f32
      %5 = arith.addf %4, %2 : f32
      memref.store %5, %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_15 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      memref.store %cst, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_16 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?x32xf32>
    memref.copy %alloc_15, %alloc_16 : memref<?x32xf32> to memref<?x32xf32>
    %dim_17 = memref.dim %arg1, %c0 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    %dim_18 = memref.dim %arg1, %c1 : memref<?x?xf32, strided<[?, ?], offset: ?>>
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim_17, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %dim_18 step %c1 {
        %0 = memref.load %arg1[%arg4, %arg6] : memref<?x?xf32, strided<[?, ?], offset: ?>>
        %1 = memref.load %alloc_10[%arg6, %arg5] : memref<?x32xf32>
        %2 = memref.load %alloc_16[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc_16[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      scf.for %arg6 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc_16[%arg4, %arg6] : memref<?x32xf32>
        %1 = memref.load %arg2[%arg6, %arg5] : memref<32x32xf32, strided<[?, ?], offset: ?>>
        %2 = memref.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
        %3 = arith.mulf %0, %1 : f32
        %4 = arith.addf %2, %3 : f32
        memref.store %4, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %arg3[%arg5] : memref<32xf32, strided<[?], offset: ?>>
      %2 = arith.addf %0, %1 : f32
      %3 = math.tanh %2 : f32
      %4 = arith.mulf %2, %3 : f32
      memref.store %4, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    %alloc_19 = memref.alloc(%dim) {alignment = 64 : i64} : memref<?xf32>
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      memref.store %cst_0, %alloc_19[%arg4] : memref<?xf32>
      scf.reduce 
    }
    scf.parallel (%arg4) = (%c0) to (%dim) step (%c1) {
      scf.for %arg5 = %c0 to %c32 step %c1 {
        %0 = memref.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
        %1 = memref.load %alloc_19[%arg4] : memref<?xf32>
        %2 = arith.mulf %0, %0 : f32
        %3 = arith.addf %2, %1 : f32
        memref.store %3, %alloc_19[%arg4] : memref<?xf32>
      }
      scf.reduce 
    }
    scf.parallel (%arg4, %arg5) = (%c0, %c0) to (%dim, %c32) step (%c1, %c1) {
      %0 = memref.load %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      %1 = memref.load %alloc_19[%arg4] : memref<?xf32>
      %2 = memref.load %alloc_10[%arg4, %arg5] : memref<?x32xf32>
      %3 = math.rsqrt %1 : f32
      %4 = arith.mulf %0, %3 : f32
      %5 = arith.addf %4, %2 : f32
      memref.store %5, %alloc_15[%arg4, %arg5] : memref<?x32xf32>
      scf.reduce 
    }
    return %alloc_15 : memref<?x32xf32>
  }
}

