module @jit_lstm {
  memref.global "private" constant @__constant_12x4x32xf32 : memref<12x4x32xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  memref.global "private" constant @__constant_12x4x16xf32 : memref<12x4x16xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  memref.global "private" constant @__constant_4x16xf32 : memref<4x16xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  memref.global "private" constant @__constant_32x64xf32 : memref<32x64xf32> = dense<0.000000e+00> {alignment = 64 : i64}
  func.func public @main(%arg0: memref<32x64xf32>, %arg1: memref<32x64xf32>, %arg2: memref<12x4x16xf32>) -> (memref<32x64xf32>, memref<32x64xf32>) {
    %c12 = arith.constant 12 : index
    %c16 = arith.constant 16 : index
    %c32 = arith.constant 32 : index
    %c64 = arith.constant 64 : index
    %c1 = arith.constant 1 : index
    %c4 = arith.constant 4 : index
    %c1_i32 = arith.constant 1 : i32
    %c12_i32 = arith.constant 12 : i32
    %c0_i32 = arith.constant 0 : i32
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
      %8 = arith.index_cast %arg3 : i32 to index
      %9 = arith.maxsi %8, %c0 : index
      %10 = arith.minsi %9, %c11 : index
      %subview = memref.subview %arg2[%10, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      %subview_41 = memref.subview %alloc_40[0, 0] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1]>>
      memref.copy %collapse_shape, %subview_41 : memref<4x16xf32, strided<[16, 1], offset: ?>> to memref<4x16xf32, strided<[32, 1]>>
      %subview_42 = memref.subview %alloc_40[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      memref.copy %arg4, %subview_42 : memref<4x16xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c64 step %c1 {
          memref.store %cst_1, %alloc_43[%arg19, %arg20] : memref<4x64xf32>
        }
      }
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c64 step %c1 {
          scf.for %arg21 = %c0 to %c32 step %c1 {
            %50 = memref.load %alloc_40[%arg19, %arg21] : memref<4x32xf32>
            %51 = memref.load %arg0[%arg21, %arg20] : memref<32x64xf32>
            %52 = memref.load %alloc_43[%arg19, %arg20] : memref<4x64xf32>
            %53 = arith.mulf %50, %51 : f32
            %54 = arith.addf %52, %53 : f32
            memref.store %54, %alloc_43[%arg19, %arg20] : memref<4x64xf32>
          }
        }
      }
      %subview_44 = memref.subview %alloc_43[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_45 = memref.subview %alloc_43[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_46 = memref.subview %alloc_43[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_47 = memref.subview %alloc_43[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_45[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1], offset: 16>>
          %51 = arith.negf %50 : f32
          memref.store %51, %alloc_48[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_48[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.exp %50 : f32
          memref.store %51, %alloc_49[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_49[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.addf %50, %cst_0 : f32
          memref.store %51, %alloc_50[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_50[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.divf %cst_0, %50 : f32
          memref.store %51, %alloc_51[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_51[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_52[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_51[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_52[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_53[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_51[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %arg5[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_54[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_44[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1]>>
          %51 = arith.negf %50 : f32
          memref.store %51, %alloc_55[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_55[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.exp %50 : f32
          memref.store %51, %alloc_56[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_56[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.addf %50, %cst_0 : f32
          memref.store %51, %alloc_57[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_57[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.divf %cst_0, %50 : f32
          memref.store %51, %alloc_58[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_58[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_59[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_58[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_59[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_60[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_46[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1], offset: 32>>
          %51 = math.tanh %50 : f32
          memref.store %51, %alloc_61[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_61[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_62[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_58[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_61[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_63[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_54[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_63[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.addf %50, %51 : f32
          memref.store %52, %alloc_64[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_47[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1], offset: 48>>
          %51 = arith.negf %50 : f32
          memref.store %51, %alloc_65[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_65[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.exp %50 : f32
          memref.store %51, %alloc_66[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_66[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.addf %50, %cst_0 : f32
          memref.store %51, %alloc_67[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_67[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.divf %cst_0, %50 : f32
          memref.store %51, %alloc_68[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_68[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_69[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_68[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_69[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_70[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_64[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.tanh %50 : f32
          memref.store %51, %alloc_71[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_71[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_72[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_68[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_71[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_73[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_73[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_74[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %11 = arith.index_cast %arg3 : i32 to index
      %12 = arith.maxsi %11, %c0 : index
      %13 = arith.minsi %12, %c11 : index
      %subview_75 = memref.subview %arg6[%13, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_74, %subview_75 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x4x32xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c32 step %c1 {
            %50 = memref.load %alloc_40[%arg20, %arg21] : memref<4x32xf32>
            memref.store %50, %alloc_76[%arg19, %arg20, %arg21] : memref<1x4x32xf32>
          }
        }
      }
      %14 = arith.index_cast %arg3 : i32 to index
      %15 = arith.maxsi %14, %c0 : index
      %16 = arith.minsi %15, %c11 : index
      %subview_77 = memref.subview %arg7[%16, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      memref.copy %alloc_76, %subview_77 : memref<1x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_53[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_78[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %17 = arith.index_cast %arg3 : i32 to index
      %18 = arith.maxsi %17, %c0 : index
      %19 = arith.minsi %18, %c11 : index
      %subview_79 = memref.subview %arg8[%19, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_78, %subview_79 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %arg5[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_80[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %20 = arith.index_cast %arg3 : i32 to index
      %21 = arith.maxsi %20, %c0 : index
      %22 = arith.minsi %21, %c11 : index
      %subview_81 = memref.subview %arg9[%22, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_80, %subview_81 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_51[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_82[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %23 = arith.index_cast %arg3 : i32 to index
      %24 = arith.maxsi %23, %c0 : index
      %25 = arith.minsi %24, %c11 : index
      %subview_83 = memref.subview %arg10[%25, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_82, %subview_83 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_60[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_84[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %26 = arith.index_cast %arg3 : i32 to index
      %27 = arith.maxsi %26, %c0 : index
      %28 = arith.minsi %27, %c11 : index
      %subview_85 = memref.subview %arg11[%28, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_84, %subview_85 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_61[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_86[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %29 = arith.index_cast %arg3 : i32 to index
      %30 = arith.maxsi %29, %c0 : index
      %31 = arith.minsi %30, %c11 : index
      %subview_87 = memref.subview %arg12[%31, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_86, %subview_87 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_62[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_88[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %32 = arith.index_cast %arg3 : i32 to index
      %33 = arith.maxsi %32, %c0 : index
      %34 = arith.minsi %33, %c11 : index
      %subview_89 = memref.subview %arg13[%34, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_88, %subview_89 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_58[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_90[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %35 = arith.index_cast %arg3 : i32 to index
      %36 = arith.maxsi %35, %c0 : index
      %37 = arith.minsi %36, %c11 : index
      %subview_91 = memref.subview %arg14[%37, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_90, %subview_91 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_70[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_92[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %38 = arith.index_cast %arg3 : i32 to index
      %39 = arith.maxsi %38, %c0 : index
      %40 = arith.minsi %39, %c11 : index
      %subview_93 = memref.subview %arg15[%40, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_92, %subview_93 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_71[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_94[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %41 = arith.index_cast %arg3 : i32 to index
      %42 = arith.maxsi %41, %c0 : index
      %43 = arith.minsi %42, %c11 : index
      %subview_95 = memref.subview %arg16[%43, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_94, %subview_95 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_72[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_96[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %44 = arith.index_cast %arg3 : i32 to index
      %45 = arith.maxsi %44, %c0 : index
      %46 = arith.minsi %45, %c11 : index
      %subview_97 = memref.subview %arg17[%46, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_96, %subview_97 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_68[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_98[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %47 = arith.index_cast %arg3 : i32 to index
      %48 = arith.maxsi %47, %c0 : index
      %49 = arith.minsi %48, %c11 : index
      %subview_99 = memref.subview %arg18[%49, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_98, %subview_99 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      scf.yield %alloc_73, %alloc_64, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18 : memref<4x16xf32>, memref<4x16xf32>, memref<12x4x16xf32>, memref<12x4x32xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>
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
      %8 = arith.index_cast %arg3 : i32 to index
      %9 = arith.maxsi %8, %c0 : index
      %10 = arith.minsi %9, %c11 : index
      %subview = memref.subview %4#2[%10, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      %subview_41 = memref.subview %alloc_40[0, 0] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1]>>
      memref.copy %collapse_shape, %subview_41 : memref<4x16xf32, strided<[16, 1], offset: ?>> to memref<4x16xf32, strided<[32, 1]>>
      %subview_42 = memref.subview %alloc_40[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      memref.copy %arg4, %subview_42 : memref<4x16xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c64 step %c1 {
          memref.store %cst_1, %alloc_43[%arg19, %arg20] : memref<4x64xf32>
        }
      }
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c64 step %c1 {
          scf.for %arg21 = %c0 to %c32 step %c1 {
            %50 = memref.load %alloc_40[%arg19, %arg21] : memref<4x32xf32>
            %51 = memref.load %arg1[%arg21, %arg20] : memref<32x64xf32>
            %52 = memref.load %alloc_43[%arg19, %arg20] : memref<4x64xf32>
            %53 = arith.mulf %50, %51 : f32
            %54 = arith.addf %52, %53 : f32
            memref.store %54, %alloc_43[%arg19, %arg20] : memref<4x64xf32>
          }
        }
      }
      %subview_44 = memref.subview %alloc_43[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_45 = memref.subview %alloc_43[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_46 = memref.subview %alloc_43[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_47 = memref.subview %alloc_43[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_45[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1], offset: 16>>
          %51 = arith.negf %50 : f32
          memref.store %51, %alloc_48[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_49 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_48[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.exp %50 : f32
          memref.store %51, %alloc_49[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_49[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.addf %50, %cst_0 : f32
          memref.store %51, %alloc_50[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_50[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.divf %cst_0, %50 : f32
          memref.store %51, %alloc_51[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_51[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_52[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_51[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_52[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_53[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_51[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %arg5[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_54[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_44[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1]>>
          %51 = arith.negf %50 : f32
          memref.store %51, %alloc_55[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_55[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.exp %50 : f32
          memref.store %51, %alloc_56[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_56[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.addf %50, %cst_0 : f32
          memref.store %51, %alloc_57[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_57[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.divf %cst_0, %50 : f32
          memref.store %51, %alloc_58[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_58[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_59[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_58[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_59[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_60[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_61 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_46[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1], offset: 32>>
          %51 = math.tanh %50 : f32
          memref.store %51, %alloc_61[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_61[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_62[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_58[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_61[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_63[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_54[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_63[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.addf %50, %51 : f32
          memref.store %52, %alloc_64[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %subview_47[%arg19, %arg20] : memref<4x16xf32, strided<[64, 1], offset: 48>>
          %51 = arith.negf %50 : f32
          memref.store %51, %alloc_65[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_65[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.exp %50 : f32
          memref.store %51, %alloc_66[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_66[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.addf %50, %cst_0 : f32
          memref.store %51, %alloc_67[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_67[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.divf %cst_0, %50 : f32
          memref.store %51, %alloc_68[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_68[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_69[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_68[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_69[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_70[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_64[%arg19, %arg20] : memref<4x16xf32>
          %51 = math.tanh %50 : f32
          memref.store %51, %alloc_71[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_71[%arg19, %arg20] : memref<4x16xf32>
          %51 = arith.subf %cst_0, %50 : f32
          memref.store %51, %alloc_72[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg19 = %c0 to %c4 step %c1 {
        scf.for %arg20 = %c0 to %c16 step %c1 {
          %50 = memref.load %alloc_68[%arg19, %arg20] : memref<4x16xf32>
          %51 = memref.load %alloc_71[%arg19, %arg20] : memref<4x16xf32>
          %52 = arith.mulf %50, %51 : f32
          memref.store %52, %alloc_73[%arg19, %arg20] : memref<4x16xf32>
        }
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_73[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_74[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %11 = arith.index_cast %arg3 : i32 to index
      %12 = arith.maxsi %11, %c0 : index
      %13 = arith.minsi %12, %c11 : index
      %subview_75 = memref.subview %arg6[%13, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_74, %subview_75 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<1x4x32xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c32 step %c1 {
            %50 = memref.load %alloc_40[%arg20, %arg21] : memref<4x32xf32>
            memref.store %50, %alloc_76[%arg19, %arg20, %arg21] : memref<1x4x32xf32>
          }
        }
      }
      %14 = arith.index_cast %arg3 : i32 to index
      %15 = arith.maxsi %14, %c0 : index
      %16 = arith.minsi %15, %c11 : index
      %subview_77 = memref.subview %arg7[%16, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      memref.copy %alloc_76, %subview_77 : memref<1x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_53[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_78[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %17 = arith.index_cast %arg3 : i32 to index
      %18 = arith.maxsi %17, %c0 : index
      %19 = arith.minsi %18, %c11 : index
      %subview_79 = memref.subview %arg8[%19, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_78, %subview_79 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %arg5[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_80[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %20 = arith.index_cast %arg3 : i32 to index
      %21 = arith.maxsi %20, %c0 : index
      %22 = arith.minsi %21, %c11 : index
      %subview_81 = memref.subview %arg9[%22, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_80, %subview_81 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_51[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_82[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %23 = arith.index_cast %arg3 : i32 to index
      %24 = arith.maxsi %23, %c0 : index
      %25 = arith.minsi %24, %c11 : index
      %subview_83 = memref.subview %arg10[%25, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_82, %subview_83 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_60[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_84[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %26 = arith.index_cast %arg3 : i32 to index
      %27 = arith.maxsi %26, %c0 : index
      %28 = arith.minsi %27, %c11 : index
      %subview_85 = memref.subview %arg11[%28, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_84, %subview_85 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_61[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_86[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %29 = arith.index_cast %arg3 : i32 to index
      %30 = arith.maxsi %29, %c0 : index
      %31 = arith.minsi %30, %c11 : index
      %subview_87 = memref.subview %arg12[%31, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_86, %subview_87 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_62[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_88[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %32 = arith.index_cast %arg3 : i32 to index
      %33 = arith.maxsi %32, %c0 : index
      %34 = arith.minsi %33, %c11 : index
      %subview_89 = memref.subview %arg13[%34, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_88, %subview_89 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_58[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_90[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %35 = arith.index_cast %arg3 : i32 to index
      %36 = arith.maxsi %35, %c0 : index
      %37 = arith.minsi %36, %c11 : index
      %subview_91 = memref.subview %arg14[%37, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_90, %subview_91 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_70[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_92[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %38 = arith.index_cast %arg3 : i32 to index
      %39 = arith.maxsi %38, %c0 : index
      %40 = arith.minsi %39, %c11 : index
      %subview_93 = memref.subview %arg15[%40, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_92, %subview_93 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_71[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_94[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %41 = arith.index_cast %arg3 : i32 to index
      %42 = arith.maxsi %41, %c0 : index
      %43 = arith.minsi %42, %c11 : index
      %subview_95 = memref.subview %arg16[%43, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_94, %subview_95 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_72[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_96[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %44 = arith.index_cast %arg3 : i32 to index
      %45 = arith.maxsi %44, %c0 : index
      %46 = arith.minsi %45, %c11 : index
      %subview_97 = memref.subview %arg17[%46, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_96, %subview_97 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg19 = %c0 to %c1 step %c1 {
        scf.for %arg20 = %c0 to %c4 step %c1 {
          scf.for %arg21 = %c0 to %c16 step %c1 {
            %50 = memref.load %alloc_68[%arg20, %arg21] : memref<4x16xf32>
            memref.store %50, %alloc_98[%arg19, %arg20, %arg21] : memref<1x4x16xf32>
          }
        }
      }
      %47 = arith.index_cast %arg3 : i32 to index
      %48 = arith.maxsi %47, %c0 : index
      %49 = arith.minsi %48, %c11 : index
      %subview_99 = memref.subview %arg18[%49, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_98, %subview_99 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      scf.yield %alloc_73, %alloc_64, %arg6, %arg7, %arg8, %arg9, %arg10, %arg11, %arg12, %arg13, %arg14, %arg15, %arg16, %arg17, %arg18 : memref<4x16xf32>, memref<4x16xf32>, memref<12x4x16xf32>, memref<12x4x32xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>, memref<12x4x16xf32>
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<12x4x16xf32>
    scf.for %arg3 = %c0 to %c12 step %c1 {
      scf.for %arg4 = %c0 to %c4 step %c1 {
        scf.for %arg5 = %c0 to %c16 step %c1 {
          %8 = memref.load %5#2[%arg3, %arg4, %arg5] : memref<12x4x16xf32>
          %9 = arith.mulf %8, %cst : f32
          memref.store %9, %alloc_31[%arg3, %arg4, %arg5] : memref<12x4x16xf32>
        }
      }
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
      %8 = arith.subi %c11_i32, %arg3 : i32
      %9 = arith.index_cast %8 : i32 to index
      %10 = arith.maxsi %9, %c0 : index
      %11 = arith.minsi %10, %c11 : index
      %subview = memref.subview %alloc_31[%11, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %12 = arith.index_cast %8 : i32 to index
      %13 = arith.maxsi %12, %c0 : index
      %14 = arith.minsi %13, %c11 : index
      %subview_40 = memref.subview %5#3[%14, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %collapse_shape_41 = memref.collapse_shape %subview_40 [[0, 1], [2]] : memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>> into memref<4x32xf32, strided<[32, 1], offset: ?>>
      %15 = arith.index_cast %8 : i32 to index
      %16 = arith.maxsi %15, %c0 : index
      %17 = arith.minsi %16, %c11 : index
      %subview_42 = memref.subview %5#4[%17, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_43 = memref.collapse_shape %subview_42 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %18 = arith.index_cast %8 : i32 to index
      %19 = arith.maxsi %18, %c0 : index
      %20 = arith.minsi %19, %c11 : index
      %subview_44 = memref.subview %5#5[%20, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_45 = memref.collapse_shape %subview_44 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %21 = arith.index_cast %8 : i32 to index
      %22 = arith.maxsi %21, %c0 : index
      %23 = arith.minsi %22, %c11 : index
      %subview_46 = memref.subview %5#6[%23, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_47 = memref.collapse_shape %subview_46 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %24 = arith.index_cast %8 : i32 to index
      %25 = arith.maxsi %24, %c0 : index
      %26 = arith.minsi %25, %c11 : index
      %subview_48 = memref.subview %5#7[%26, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_49 = memref.collapse_shape %subview_48 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %27 = arith.index_cast %8 : i32 to index
      %28 = arith.maxsi %27, %c0 : index
      %29 = arith.minsi %28, %c11 : index
      %subview_50 = memref.subview %5#8[%29, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_51 = memref.collapse_shape %subview_50 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %30 = arith.index_cast %8 : i32 to index
      %31 = arith.maxsi %30, %c0 : index
      %32 = arith.minsi %31, %c11 : index
      %subview_52 = memref.subview %5#9[%32, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_53 = memref.collapse_shape %subview_52 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %33 = arith.index_cast %8 : i32 to index
      %34 = arith.maxsi %33, %c0 : index
      %35 = arith.minsi %34, %c11 : index
      %subview_54 = memref.subview %5#10[%35, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_55 = memref.collapse_shape %subview_54 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %36 = arith.index_cast %8 : i32 to index
      %37 = arith.maxsi %36, %c0 : index
      %38 = arith.minsi %37, %c11 : index
      %subview_56 = memref.subview %5#11[%38, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_57 = memref.collapse_shape %subview_56 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %39 = arith.index_cast %8 : i32 to index
      %40 = arith.maxsi %39, %c0 : index
      %41 = arith.minsi %40, %c11 : index
      %subview_58 = memref.subview %5#12[%41, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_59 = memref.collapse_shape %subview_58 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %42 = arith.index_cast %8 : i32 to index
      %43 = arith.maxsi %42, %c0 : index
      %44 = arith.minsi %43, %c11 : index
      %subview_60 = memref.subview %5#13[%44, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_61 = memref.collapse_shape %subview_60 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %45 = arith.index_cast %8 : i32 to index
      %46 = arith.maxsi %45, %c0 : index
      %47 = arith.minsi %46, %c11 : index
      %subview_62 = memref.subview %5#14[%47, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_63 = memref.collapse_shape %subview_62 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %arg5[%arg8, %arg9] : memref<4x16xf32, strided<[?, ?], offset: ?>>
          %52 = memref.load %collapse_shape[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.addf %51, %52 : f32
          memref.store %53, %alloc_64[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %collapse_shape_63[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %52 = memref.load %alloc_64[%arg8, %arg9] : memref<4x16xf32>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_65[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_64[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_59[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_66[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_65[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_61[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_67[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %arg6[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %alloc_67[%arg8, %arg9] : memref<4x16xf32>
          %53 = arith.addf %51, %52 : f32
          memref.store %53, %alloc_68[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_67[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_59[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_69[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_68[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %alloc_69[%arg8, %arg9] : memref<4x16xf32>
          %53 = arith.addf %51, %52 : f32
          memref.store %53, %alloc_70[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_66[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_57[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_71[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %collapse_shape_55[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %52 = memref.load %alloc_70[%arg8, %arg9] : memref<4x16xf32>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_72[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_70[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_51[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_73[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_72[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_53[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_74[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_74[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_51[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_75[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_74[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %alloc_75[%arg8, %arg9] : memref<4x16xf32>
          %53 = arith.addf %51, %52 : f32
          memref.store %53, %alloc_76[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_73[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_49[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_77[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %collapse_shape_47[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %52 = memref.load %alloc_70[%arg8, %arg9] : memref<4x16xf32>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_78[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_70[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_45[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_79[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c16 step %c1 {
          %51 = memref.load %alloc_79[%arg8, %arg9] : memref<4x16xf32>
          %52 = memref.load %collapse_shape_43[%arg8, %arg9] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %53 = arith.mulf %51, %52 : f32
          memref.store %53, %alloc_80[%arg8, %arg9] : memref<4x16xf32>
        }
      }
      %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      %subview_82 = memref.subview %alloc_81[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      memref.copy %alloc_77, %subview_82 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_83 = memref.subview %alloc_81[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      memref.copy %alloc_80, %subview_83 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_84 = memref.subview %alloc_81[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      memref.copy %alloc_76, %subview_84 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_85 = memref.subview %alloc_81[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      memref.copy %alloc_71, %subview_85 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<64x4xf32>
      scf.for %arg8 = %c0 to %c64 step %c1 {
        scf.for %arg9 = %c0 to %c4 step %c1 {
          %51 = memref.load %alloc_81[%arg9, %arg8] : memref<4x64xf32>
          memref.store %51, %alloc_86[%arg8, %arg9] : memref<64x4xf32>
        }
      }
      %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      scf.for %arg8 = %c0 to %c64 step %c1 {
        scf.for %arg9 = %c0 to %c32 step %c1 {
          memref.store %cst_1, %alloc_87[%arg8, %arg9] : memref<64x32xf32>
        }
      }
      scf.for %arg8 = %c0 to %c64 step %c1 {
        scf.for %arg9 = %c0 to %c32 step %c1 {
          scf.for %arg10 = %c0 to %c4 step %c1 {
            %51 = memref.load %alloc_86[%arg8, %arg10] : memref<64x4xf32>
            %52 = memref.load %collapse_shape_41[%arg10, %arg9] : memref<4x32xf32, strided<[32, 1], offset: ?>>
            %53 = memref.load %alloc_87[%arg8, %arg9] : memref<64x32xf32>
            %54 = arith.mulf %51, %52 : f32
            %55 = arith.addf %53, %54 : f32
            memref.store %55, %alloc_87[%arg8, %arg9] : memref<64x32xf32>
          }
        }
      }
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      scf.for %arg8 = %c0 to %c32 step %c1 {
        scf.for %arg9 = %c0 to %c64 step %c1 {
          %51 = memref.load %alloc_87[%arg9, %arg8] : memref<64x32xf32>
          memref.store %51, %alloc_88[%arg8, %arg9] : memref<32x64xf32>
        }
      }
      %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      scf.for %arg8 = %c0 to %c32 step %c1 {
        scf.for %arg9 = %c0 to %c64 step %c1 {
          %51 = memref.load %arg4[%arg8, %arg9] : memref<32x64xf32>
          %52 = memref.load %alloc_88[%arg8, %arg9] : memref<32x64xf32>
          %53 = arith.addf %51, %52 : f32
          memref.store %53, %alloc_89[%arg8, %arg9] : memref<32x64xf32>
        }
      }
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      scf.for %arg8 = %c0 to %c64 step %c1 {
        scf.for %arg9 = %c0 to %c32 step %c1 {
          %51 = memref.load %arg1[%arg9, %arg8] : memref<32x64xf32>
          memref.store %51, %alloc_90[%arg8, %arg9] : memref<64x32xf32>
        }
      }
      %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c32 step %c1 {
          memref.store %cst_1, %alloc_91[%arg8, %arg9] : memref<4x32xf32>
        }
      }
      scf.for %arg8 = %c0 to %c4 step %c1 {
        scf.for %arg9 = %c0 to %c32 step %c1 {
          scf.for %arg10 = %c0 to %c64 step %c1 {
            %51 = memref.load %alloc_81[%arg8, %arg10] : memref<4x64xf32>
            %52 = memref.load %alloc_90[%arg10, %arg9] : memref<64x32xf32>
            %53 = memref.load %alloc_91[%arg8, %arg9] : memref<4x32xf32>
            %54 = arith.mulf %51, %52 : f32
            %55 = arith.addf %53, %54 : f32
            memref.store %55, %alloc_91[%arg8, %arg9] : memref<4x32xf32>
          }
        }
      }
      %subview_92 = memref.subview %alloc_91[0, 0] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1]>>
      %subview_93 = memref.subview %alloc_91[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<1x4x16xf32>
      scf.for %arg8 = %c0 to %c1 step %c1 {
        scf.for %arg9 = %c0 to %c4 step %c1 {
          scf.for %arg10 = %c0 to %c16 step %c1 {
            %51 = memref.load %subview_92[%arg9, %arg10] : memref<4x16xf32, strided<[32, 1]>>
            memref.store %51, %alloc_94[%arg8, %arg9, %arg10] : memref<1x4x16xf32>
          }
        }
      }
      %48 = arith.index_cast %8 : i32 to index
      %49 = arith.maxsi %48, %c0 : index
      %50 = arith.minsi %49, %c11 : index
      %subview_95 = memref.subview %arg7[%50, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      memref.copy %alloc_94, %subview_95 : memref<1x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %cast_96 = memref.cast %subview_93 : memref<4x16xf32, strided<[32, 1], offset: 16>> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      scf.yield %alloc_89, %cast_96, %alloc_78, %arg7 : memref<32x64xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>, memref<12x4x16xf32>
    }
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
    memref.copy %0, %alloc_36 : memref<32x64xf32> to memref<32x64xf32>
    %alloc_37 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_37 : memref<4x16xf32> to memref<4x16xf32>
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
    memref.copy %1, %alloc_38 : memref<4x16xf32> to memref<4x16xf32>
    %cast_39 = memref.cast %alloc_37 : memref<4x16xf32> to memref<4x16xf32, strided<[?, ?], offset: ?>>
    %7:3 = scf.for %arg3 = %c0_i32 to %c12_i32 step %c1_i32 iter_args(%arg4 = %alloc_36, %arg5 = %cast_39, %arg6 = %alloc_38) -> (memref<32x64xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>)  : i32 {
      %8 = arith.subi %c11_i32, %arg3 : i32
      %9 = arith.index_cast %8 : i32 to index
      %10 = arith.maxsi %9, %c0 : index
      %11 = arith.minsi %10, %c11 : index
      %subview = memref.subview %6#3[%11, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape = memref.collapse_shape %subview [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %12 = arith.index_cast %8 : i32 to index
      %13 = arith.maxsi %12, %c0 : index
      %14 = arith.minsi %13, %c11 : index
      %subview_40 = memref.subview %4#3[%14, 0, 0] [1, 4, 32] [1, 1, 1] : memref<12x4x32xf32> to memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>>
      %collapse_shape_41 = memref.collapse_shape %subview_40 [[0, 1], [2]] : memref<1x4x32xf32, strided<[128, 32, 1], offset: ?>> into memref<4x32xf32, strided<[32, 1], offset: ?>>
      %15 = arith.index_cast %8 : i32 to index
      %16 = arith.maxsi %15, %c0 : index
      %17 = arith.minsi %16, %c11 : index
      %subview_42 = memref.subview %4#4[%17, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_43 = memref.collapse_shape %subview_42 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %18 = arith.index_cast %8 : i32 to index
      %19 = arith.maxsi %18, %c0 : index
      %20 = arith.minsi %19, %c11 : index
      %subview_44 = memref.subview %4#5[%20, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_45 = memref.collapse_shape %subview_44 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %21 = arith.index_cast %8 : i32 to index
      %22 = arith.maxsi %21, %c0 : index
      %23 = arith.minsi %22, %c11 : index
      %subview_46 = memref.subview %4#6[%23, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_47 = memref.collapse_shape %subview_46 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %24 = arith.index_cast %8 : i32 to index
      %25 = arith.maxsi %24, %c0 : index
      %26 = arith.minsi %25, %c11 : index
      %subview_48 = memref.subview %4#7[%26, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_49 = memref.collapse_shape %subview_48 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %27 = arith.index_cast %8 : i32 to index
      %28 = arith.maxsi %27, %c0 : index
      %29 = arith.minsi %28, %c11 : index
      %subview_50 = memref.subview %4#8[%29, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_51 = memref.collapse_shape %subview_50 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %30 = arith.index_cast %8 : i32 to index
      %31 = arith.maxsi %30, %c0 : index
      %32 = arith.minsi %31, %c11 : index
      %subview_52 = memref.subview %4#9[%32, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_53 = memref.collapse_shape %subview_52 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %33 = arith.index_cast %8 : i32 to index
      %34 = arith.maxsi %33, %c0 : index
      %35 = arith.minsi %34, %c11 : index
      %subview_54 = memref.subview %4#10[%35, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_55 = memref.collapse_shape %subview_54 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %36 = arith.index_cast %8 : i32 to index
      %37 = arith.maxsi %36, %c0 : index
      %38 = arith.minsi %37, %c11 : index
      %subview_56 = memref.subview %4#11[%38, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_57 = memref.collapse_shape %subview_56 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %39 = arith.index_cast %8 : i32 to index
      %40 = arith.maxsi %39, %c0 : index
      %41 = arith.minsi %40, %c11 : index
      %subview_58 = memref.subview %4#12[%41, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_59 = memref.collapse_shape %subview_58 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %42 = arith.index_cast %8 : i32 to index
      %43 = arith.maxsi %42, %c0 : index
      %44 = arith.minsi %43, %c11 : index
      %subview_60 = memref.subview %4#13[%44, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_61 = memref.collapse_shape %subview_60 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %45 = arith.index_cast %8 : i32 to index
      %46 = arith.maxsi %45, %c0 : index
      %47 = arith.minsi %46, %c11 : index
      %subview_62 = memref.subview %4#14[%47, 0, 0] [1, 4, 16] [1, 1, 1] : memref<12x4x16xf32> to memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>>
      %collapse_shape_63 = memref.collapse_shape %subview_62 [[0, 1], [2]] : memref<1x4x16xf32, strided<[64, 16, 1], offset: ?>> into memref<4x16xf32, strided<[16, 1], offset: ?>>
      %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %arg5[%arg7, %arg8] : memref<4x16xf32, strided<[?, ?], offset: ?>>
          %49 = memref.load %collapse_shape[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.addf %48, %49 : f32
          memref.store %50, %alloc_64[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %collapse_shape_63[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %49 = memref.load %alloc_64[%arg7, %arg8] : memref<4x16xf32>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_65[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_64[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_59[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_66[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_65[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_61[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_67[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %arg6[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %alloc_67[%arg7, %arg8] : memref<4x16xf32>
          %50 = arith.addf %48, %49 : f32
          memref.store %50, %alloc_68[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_67[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_59[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_69[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_68[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %alloc_69[%arg7, %arg8] : memref<4x16xf32>
          %50 = arith.addf %48, %49 : f32
          memref.store %50, %alloc_70[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_66[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_57[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_71[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %collapse_shape_55[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %49 = memref.load %alloc_70[%arg7, %arg8] : memref<4x16xf32>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_72[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_70[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_51[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_73[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_72[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_53[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_74[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_74[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_51[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_75[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_74[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %alloc_75[%arg7, %arg8] : memref<4x16xf32>
          %50 = arith.addf %48, %49 : f32
          memref.store %50, %alloc_76[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_73[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_49[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_77[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %collapse_shape_47[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %49 = memref.load %alloc_70[%arg7, %arg8] : memref<4x16xf32>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_78[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_70[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_45[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_79[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<4x16xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c16 step %c1 {
          %48 = memref.load %alloc_79[%arg7, %arg8] : memref<4x16xf32>
          %49 = memref.load %collapse_shape_43[%arg7, %arg8] : memref<4x16xf32, strided<[16, 1], offset: ?>>
          %50 = arith.mulf %48, %49 : f32
          memref.store %50, %alloc_80[%arg7, %arg8] : memref<4x16xf32>
        }
      }
      %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<4x64xf32>
      %subview_82 = memref.subview %alloc_81[0, 0] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1]>>
      memref.copy %alloc_77, %subview_82 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1]>>
      %subview_83 = memref.subview %alloc_81[0, 16] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      memref.copy %alloc_80, %subview_83 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 16>>
      %subview_84 = memref.subview %alloc_81[0, 32] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      memref.copy %alloc_76, %subview_84 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 32>>
      %subview_85 = memref.subview %alloc_81[0, 48] [4, 16] [1, 1] : memref<4x64xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      memref.copy %alloc_71, %subview_85 : memref<4x16xf32> to memref<4x16xf32, strided<[64, 1], offset: 48>>
      %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<64x4xf32>
      scf.for %arg7 = %c0 to %c64 step %c1 {
        scf.for %arg8 = %c0 to %c4 step %c1 {
          %48 = memref.load %alloc_81[%arg8, %arg7] : memref<4x64xf32>
          memref.store %48, %alloc_86[%arg7, %arg8] : memref<64x4xf32>
        }
      }
      %alloc_87 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      scf.for %arg7 = %c0 to %c64 step %c1 {
        scf.for %arg8 = %c0 to %c32 step %c1 {
          memref.store %cst_1, %alloc_87[%arg7, %arg8] : memref<64x32xf32>
        }
      }
      scf.for %arg7 = %c0 to %c64 step %c1 {
        scf.for %arg8 = %c0 to %c32 step %c1 {
          scf.for %arg9 = %c0 to %c4 step %c1 {
            %48 = memref.load %alloc_86[%arg7, %arg9] : memref<64x4xf32>
            %49 = memref.load %collapse_shape_41[%arg9, %arg8] : memref<4x32xf32, strided<[32, 1], offset: ?>>
            %50 = memref.load %alloc_87[%arg7, %arg8] : memref<64x32xf32>
            %51 = arith.mulf %48, %49 : f32
            %52 = arith.addf %50, %51 : f32
            memref.store %52, %alloc_87[%arg7, %arg8] : memref<64x32xf32>
          }
        }
      }
      %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      scf.for %arg7 = %c0 to %c32 step %c1 {
        scf.for %arg8 = %c0 to %c64 step %c1 {
          %48 = memref.load %alloc_87[%arg8, %arg7] : memref<64x32xf32>
          memref.store %48, %alloc_88[%arg7, %arg8] : memref<32x64xf32>
        }
      }
      %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<32x64xf32>
      scf.for %arg7 = %c0 to %c32 step %c1 {
        scf.for %arg8 = %c0 to %c64 step %c1 {
          %48 = memref.load %arg4[%arg7, %arg8] : memref<32x64xf32>
          %49 = memref.load %alloc_88[%arg7, %arg8] : memref<32x64xf32>
          %50 = arith.addf %48, %49 : f32
          memref.store %50, %alloc_89[%arg7, %arg8] : memref<32x64xf32>
        }
      }
      %alloc_90 = memref.alloc() {alignment = 64 : i64} : memref<64x32xf32>
      scf.for %arg7 = %c0 to %c64 step %c1 {
        scf.for %arg8 = %c0 to %c32 step %c1 {
          %48 = memref.load %arg0[%arg8, %arg7] : memref<32x64xf32>
          memref.store %48, %alloc_90[%arg7, %arg8] : memref<64x32xf32>
        }
      }
      %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<4x32xf32>
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c32 step %c1 {
          memref.store %cst_1, %alloc_91[%arg7, %arg8] : memref<4x32xf32>
        }
      }
      scf.for %arg7 = %c0 to %c4 step %c1 {
        scf.for %arg8 = %c0 to %c32 step %c1 {
          scf.for %arg9 = %c0 to %c64 step %c1 {
            %48 = memref.load %alloc_81[%arg7, %arg9] : memref<4x64xf32>
            %49 = memref.load %alloc_90[%arg9, %arg8] : memref<64x32xf32>
            %50 = memref.load %alloc_91[%arg7, %arg8] : memref<4x32xf32>
            %51 = arith.mulf %48, %49 : f32
            %52 = arith.addf %50, %51 : f32
            memref.store %52, %alloc_91[%arg7, %arg8] : memref<4x32xf32>
          }
        }
      }
      %subview_92 = memref.subview %alloc_91[0, 16] [4, 16] [1, 1] : memref<4x32xf32> to memref<4x16xf32, strided<[32, 1], offset: 16>>
      %cast_93 = memref.cast %subview_92 : memref<4x16xf32, strided<[32, 1], offset: 16>> to memref<4x16xf32, strided<[?, ?], offset: ?>>
      scf.yield %alloc_89, %cast_93, %alloc_78 : memref<32x64xf32>, memref<4x16xf32, strided<[?, ?], offset: ?>>, memref<4x16xf32>
    }
    return %7#0, %6#0 : memref<32x64xf32>, memref<32x64xf32>
  }
}

