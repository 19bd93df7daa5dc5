#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
#map1 = affine_map<(d0, d1) -> (d0 + d1)>
module @jit__lambda {
  memref.global "private" constant @__constant_xf32 : memref<f32> = dense<0xFF800000> {alignment = 64 : i64}
  func.func public @main() -> f32 {
    %c10 = arith.constant 10 : index
    %c6 = arith.constant 6 : index
    %c9 = arith.constant 9 : index
    %c4 = arith.constant 4 : index
    %c7 = arith.constant 7 : index
    %c3 = arith.constant 3 : index
    %c21 = arith.constant 21 : index
    %c16 = arith.constant 16 : index
    %c8 = arith.constant 8 : index
    %c768 = arith.constant 768 : index
    %c2352 = arith.constant 2352 : index
    %c160 = arith.constant 160 : index
    %c1 = arith.constant 1 : index
    %c2304 = arith.constant 2304 : index
    %c0 = arith.constant 0 : index
    %cst = arith.constant 1.600000e+01 : f32
    %cst_0 = arith.constant 0xFF800000 : f32
    %cst_1 = arith.constant 9.99999974E-6 : f32
    %cst_2 = arith.constant 0x7FC00000 : f32
    %cst_3 = arith.constant 0.000000e+00 : f32
    %c17_i32 = arith.constant 17 : i32
    %c15_i32 = arith.constant 15 : i32
    %c13_i32 = arith.constant 13 : i32
    %cst_4 = arith.constant 6.400000e+01 : f32
    %c11_i32 = arith.constant 11 : i32
    %c0_i32 = arith.constant 0 : i32
    %c23_i32 = arith.constant 23 : i32
    %c9_i32 = arith.constant 9 : i32
    %0 = memref.get_global @__constant_xf32 : memref<f32>
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %1 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = arith.index_cast %arg0 : index to i32
            memref.store %153, %alloc[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %2 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc[%arg0] : memref<2304xi32>
            %154 = arith.muli %153, %c9_i32 : i32
            memref.store %154, %alloc_5[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %3 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_5[%arg0] : memref<2304xi32>
            %154 = arith.remsi %153, %c23_i32 : i32
            memref.store %154, %alloc_6[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    %4 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_6[%arg0] : memref<2304xi32>
            %154 = arith.cmpi ne, %153, %c0_i32 : i32
            memref.store %154, %alloc_7[%arg0] : memref<2304xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    %5 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_6[%arg0] : memref<2304xi32>
            %154 = arith.cmpi slt, %153, %c0_i32 : i32
            memref.store %154, %alloc_8[%arg0] : memref<2304xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    %6 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_8[%arg0] : memref<2304xi1>
            %154 = memref.load %alloc_7[%arg0] : memref<2304xi1>
            %155 = arith.andi %153, %154 : i1
            memref.store %155, %alloc_9[%arg0] : memref<2304xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %7 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_6[%arg0] : memref<2304xi32>
            %154 = arith.addi %153, %c23_i32 : i32
            memref.store %154, %alloc_10[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %8 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_9[%arg0] : memref<2304xi1>
            %154 = memref.load %alloc_10[%arg0] : memref<2304xi32>
            %155 = memref.load %alloc_6[%arg0] : memref<2304xi32>
            %156 = arith.select %153, %154, %155 : i32
            memref.store %156, %alloc_11[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %9 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_11[%arg0] : memref<2304xi32>
            %154 = arith.subi %153, %c11_i32 : i32
            memref.store %154, %alloc_12[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    %10 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_12[%arg0] : memref<2304xi32>
            %154 = arith.sitofp %153 : i32 to f32
            memref.store %154, %alloc_13[%arg0] : memref<2304xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    %11 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_13[%arg0] : memref<2304xf32>
            %154 = arith.divf %153, %cst_4 : f32
            memref.store %154, %alloc_14[%arg0] : memref<2304xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %expand_shape = memref.expand_shape %alloc_14 [[0, 1, 2, 3]] output_shape [3, 3, 16, 16] : memref<2304xf32> into memref<3x3x16x16xf32>
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %12 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc[%arg0] : memref<2304xi32>
            %154 = arith.muli %153, %c11_i32 : i32
            memref.store %154, %alloc_15[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %13 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_15[%arg0] : memref<2304xi32>
            %154 = arith.remsi %153, %c23_i32 : i32
            memref.store %154, %alloc_16[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    %14 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_16[%arg0] : memref<2304xi32>
            %154 = arith.cmpi ne, %153, %c0_i32 : i32
            memref.store %154, %alloc_17[%arg0] : memref<2304xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    %15 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_16[%arg0] : memref<2304xi32>
            %154 = arith.cmpi slt, %153, %c0_i32 : i32
            memref.store %154, %alloc_18[%arg0] : memref<2304xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    %16 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_18[%arg0] : memref<2304xi1>
            %154 = memref.load %alloc_17[%arg0] : memref<2304xi1>
            %155 = arith.andi %153, %154 : i1
            memref.store %155, %alloc_19[%arg0] : memref<2304xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %17 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_16[%arg0] : memref<2304xi32>
            %154 = arith.addi %153, %c23_i32 : i32
            memref.store %154, %alloc_20[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %18 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_19[%arg0] : memref<2304xi1>
            %154 = memref.load %alloc_20[%arg0] : memref<2304xi32>
            %155 = memref.load %alloc_16[%arg0] : memref<2304xi32>
            %156 = arith.select %153, %154, %155 : i32
            memref.store %156, %alloc_21[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    %19 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_21[%arg0] : memref<2304xi32>
            %154 = arith.subi %153, %c11_i32 : i32
            memref.store %154, %alloc_22[%arg0] : memref<2304xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    %20 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_22[%arg0] : memref<2304xi32>
            %154 = arith.sitofp %153 : i32 to f32
            memref.store %154, %alloc_23[%arg0] : memref<2304xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    %21 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2304) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_23[%arg0] : memref<2304xf32>
            %154 = arith.divf %153, %cst_4 : f32
            memref.store %154, %alloc_24[%arg0] : memref<2304xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %expand_shape_25 = memref.expand_shape %alloc_24 [[0, 1, 2, 3]] output_shape [3, 3, 16, 16] : memref<2304xf32> into memref<3x3x16x16xf32>
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    %22 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = arith.index_cast %arg0 : index to i32
            memref.store %153, %alloc_26[%arg0] : memref<160xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    %23 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_26[%arg0] : memref<160xi32>
            %154 = arith.muli %153, %c13_i32 : i32
            memref.store %154, %alloc_27[%arg0] : memref<160xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    %24 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_27[%arg0] : memref<160xi32>
            %154 = arith.remsi %153, %c23_i32 : i32
            memref.store %154, %alloc_28[%arg0] : memref<160xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<160xi1>
    %25 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_28[%arg0] : memref<160xi32>
            %154 = arith.cmpi ne, %153, %c0_i32 : i32
            memref.store %154, %alloc_29[%arg0] : memref<160xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<160xi1>
    %26 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_28[%arg0] : memref<160xi32>
            %154 = arith.cmpi slt, %153, %c0_i32 : i32
            memref.store %154, %alloc_30[%arg0] : memref<160xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<160xi1>
    %27 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_30[%arg0] : memref<160xi1>
            %154 = memref.load %alloc_29[%arg0] : memref<160xi1>
            %155 = arith.andi %153, %154 : i1
            memref.store %155, %alloc_31[%arg0] : memref<160xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    %28 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_28[%arg0] : memref<160xi32>
            %154 = arith.addi %153, %c23_i32 : i32
            memref.store %154, %alloc_32[%arg0] : memref<160xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    %29 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_31[%arg0] : memref<160xi1>
            %154 = memref.load %alloc_32[%arg0] : memref<160xi32>
            %155 = memref.load %alloc_28[%arg0] : memref<160xi32>
            %156 = arith.select %153, %154, %155 : i32
            memref.store %156, %alloc_33[%arg0] : memref<160xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    %30 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_33[%arg0] : memref<160xi32>
            %154 = arith.subi %153, %c11_i32 : i32
            memref.store %154, %alloc_34[%arg0] : memref<160xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<160xf32>
    %31 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_34[%arg0] : memref<160xi32>
            %154 = arith.sitofp %153 : i32 to f32
            memref.store %154, %alloc_35[%arg0] : memref<160xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<160xf32>
    %32 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c160) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_35[%arg0] : memref<160xf32>
            %154 = arith.divf %153, %cst_4 : f32
            memref.store %154, %alloc_36[%arg0] : memref<160xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %expand_shape_37 = memref.expand_shape %alloc_36 [[0, 1]] output_shape [16, 10] : memref<160xf32> into memref<16x10xf32>
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    %33 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = arith.index_cast %arg0 : index to i32
            memref.store %153, %alloc_38[%arg0] : memref<2352xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_39 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    %34 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_38[%arg0] : memref<2352xi32>
            %154 = arith.muli %153, %c15_i32 : i32
            memref.store %154, %alloc_39[%arg0] : memref<2352xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    %35 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_39[%arg0] : memref<2352xi32>
            %154 = arith.remsi %153, %c23_i32 : i32
            memref.store %154, %alloc_40[%arg0] : memref<2352xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<2352xi1>
    %36 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_40[%arg0] : memref<2352xi32>
            %154 = arith.cmpi ne, %153, %c0_i32 : i32
            memref.store %154, %alloc_41[%arg0] : memref<2352xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<2352xi1>
    %37 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_40[%arg0] : memref<2352xi32>
            %154 = arith.cmpi slt, %153, %c0_i32 : i32
            memref.store %154, %alloc_42[%arg0] : memref<2352xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<2352xi1>
    %38 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_42[%arg0] : memref<2352xi1>
            %154 = memref.load %alloc_41[%arg0] : memref<2352xi1>
            %155 = arith.andi %153, %154 : i1
            memref.store %155, %alloc_43[%arg0] : memref<2352xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    %39 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_40[%arg0] : memref<2352xi32>
            %154 = arith.addi %153, %c23_i32 : i32
            memref.store %154, %alloc_44[%arg0] : memref<2352xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    %40 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_43[%arg0] : memref<2352xi1>
            %154 = memref.load %alloc_44[%arg0] : memref<2352xi32>
            %155 = memref.load %alloc_40[%arg0] : memref<2352xi32>
            %156 = arith.select %153, %154, %155 : i32
            memref.store %156, %alloc_45[%arg0] : memref<2352xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_46 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    %41 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_45[%arg0] : memref<2352xi32>
            %154 = arith.subi %153, %c11_i32 : i32
            memref.store %154, %alloc_46[%arg0] : memref<2352xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_47 = memref.alloc() {alignment = 64 : i64} : memref<2352xf32>
    %42 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_46[%arg0] : memref<2352xi32>
            %154 = arith.sitofp %153 : i32 to f32
            memref.store %154, %alloc_47[%arg0] : memref<2352xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<2352xf32>
    %43 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c2352) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_47[%arg0] : memref<2352xf32>
            %154 = arith.divf %153, %cst_4 : f32
            memref.store %154, %alloc_48[%arg0] : memref<2352xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %expand_shape_49 = memref.expand_shape %alloc_48 [[0, 1, 2, 3]] output_shape [7, 7, 3, 16] : memref<2352xf32> into memref<7x7x3x16xf32>
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    %44 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = arith.index_cast %arg0 : index to i32
            memref.store %153, %alloc_50[%arg0] : memref<768xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    %45 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_50[%arg0] : memref<768xi32>
            %154 = arith.muli %153, %c17_i32 : i32
            memref.store %154, %alloc_51[%arg0] : memref<768xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    %46 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_51[%arg0] : memref<768xi32>
            %154 = arith.remsi %153, %c23_i32 : i32
            memref.store %154, %alloc_52[%arg0] : memref<768xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<768xi1>
    %47 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_52[%arg0] : memref<768xi32>
            %154 = arith.cmpi ne, %153, %c0_i32 : i32
            memref.store %154, %alloc_53[%arg0] : memref<768xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<768xi1>
    %48 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_52[%arg0] : memref<768xi32>
            %154 = arith.cmpi slt, %153, %c0_i32 : i32
            memref.store %154, %alloc_54[%arg0] : memref<768xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<768xi1>
    %49 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_54[%arg0] : memref<768xi1>
            %154 = memref.load %alloc_53[%arg0] : memref<768xi1>
            %155 = arith.andi %153, %154 : i1
            memref.store %155, %alloc_55[%arg0] : memref<768xi1>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    %50 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_52[%arg0] : memref<768xi32>
            %154 = arith.addi %153, %c23_i32 : i32
            memref.store %154, %alloc_56[%arg0] : memref<768xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    %51 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_55[%arg0] : memref<768xi1>
            %154 = memref.load %alloc_56[%arg0] : memref<768xi32>
            %155 = memref.load %alloc_52[%arg0] : memref<768xi32>
            %156 = arith.select %153, %154, %155 : i32
            memref.store %156, %alloc_57[%arg0] : memref<768xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    %52 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_57[%arg0] : memref<768xi32>
            %154 = arith.subi %153, %c11_i32 : i32
            memref.store %154, %alloc_58[%arg0] : memref<768xi32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<768xf32>
    %53 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_58[%arg0] : memref<768xi32>
            %154 = arith.sitofp %153 : i32 to f32
            memref.store %154, %alloc_59[%arg0] : memref<768xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<768xf32>
    %54 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c768) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_59[%arg0] : memref<768xf32>
            %154 = arith.divf %153, %cst_4 : f32
            memref.store %154, %alloc_60[%arg0] : memref<768xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %expand_shape_61 = memref.expand_shape %alloc_60 [[0, 1, 2, 3]] output_shape [1, 16, 16, 3] : memref<768xf32> into memref<1x16x16x3xf32>
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %55 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_62[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<1x21x21x3xf32>
    %56 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c21, %c21, %c3) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_63[%arg0, %arg1, %arg2, %arg3] : memref<1x21x21x3xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %subview = memref.subview %alloc_63[0, 2, 2, 0] [1, 16, 16, 3] [1, 1, 1, 1] : memref<1x21x21x3xf32> to memref<1x16x16x3xf32, strided<[1323, 63, 3, 1], offset: 132>>
    memref.copy %expand_shape_61, %subview : memref<1x16x16x3xf32> to memref<1x16x16x3xf32, strided<[1323, 63, 3, 1], offset: 132>>
    %57 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            scf.for %arg4 = %c0 to %c7 step %c1 {
              scf.for %arg5 = %c0 to %c7 step %c1 {
                scf.for %arg6 = %c0 to %c3 step %c1 {
                  %153 = affine.apply #map(%arg1, %arg4)
                  %154 = affine.apply #map(%arg2, %arg5)
                  %155 = memref.load %alloc_63[%arg0, %153, %154, %arg6] : memref<1x21x21x3xf32>
                  %156 = memref.load %expand_shape_49[%arg4, %arg5, %arg6, %arg3] : memref<7x7x3x16xf32>
                  %157 = memref.load %alloc_62[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
                  %158 = arith.mulf %155, %156 : f32
                  %159 = arith.addf %157, %158 : f32
                  memref.store %159, %alloc_62[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %58 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_64[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %59 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c1 step %c1 {
              scf.for %arg2 = %c0 to %c8 step %c1 {
                scf.for %arg3 = %c0 to %c8 step %c1 {
                  %153 = memref.load %alloc_62[%arg1, %arg2, %arg3, %arg0] : memref<1x8x8x16xf32>
                  %154 = memref.load %alloc_64[%arg0] : memref<16xf32>
                  %155 = arith.addf %154, %153 : f32
                  memref.store %155, %alloc_64[%arg0] : memref<16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %60 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_64[%arg0] : memref<16xf32>
            %154 = arith.divf %153, %cst_4 : f32
            memref.store %154, %alloc_65[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %61 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_65[%arg3] : memref<16xf32>
            memref.store %153, %alloc_66[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %62 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_62[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %154 = memref.load %alloc_66[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %155 = arith.subf %153, %154 : f32
            memref.store %155, %alloc_67[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    %63 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c1, %c1, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_64[%arg3] : memref<16xf32>
            memref.store %153, %alloc_68[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    %64 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c1, %c1, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_68[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
            %154 = arith.divf %153, %cst_4 : f32
            memref.store %154, %alloc_69[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %65 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_69[%arg0, %c0, %c0, %arg3] : memref<1x1x1x16xf32>
            memref.store %153, %alloc_70[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %66 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_62[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %154 = memref.load %alloc_70[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %155 = arith.subf %153, %154 : f32
            memref.store %155, %alloc_71[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %67 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_71[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %154 = arith.mulf %153, %153 : f32
            memref.store %154, %alloc_72[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    memref.store %cst_3, %alloc_73[] : memref<f32>
    %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    %68 = memref.load %alloc_73[] : memref<f32>
    %69 = arith.subf %cst_4, %68 : f32
    memref.store %69, %alloc_74[] : memref<f32>
    %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %70 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_75[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %71 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c1 step %c1 {
              scf.for %arg2 = %c0 to %c8 step %c1 {
                scf.for %arg3 = %c0 to %c8 step %c1 {
                  %153 = memref.load %alloc_72[%arg1, %arg2, %arg3, %arg0] : memref<1x8x8x16xf32>
                  %154 = memref.load %alloc_75[%arg0] : memref<16xf32>
                  %155 = arith.addf %154, %153 : f32
                  memref.store %155, %alloc_75[%arg0] : memref<16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %72 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_74[] : memref<f32>
            memref.store %153, %alloc_76[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %73 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_75[%arg0] : memref<16xf32>
            %154 = memref.load %alloc_76[%arg0] : memref<16xf32>
            %155 = arith.divf %153, %154 : f32
            memref.store %155, %alloc_77[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<i1>
    %74 = memref.load %alloc_74[] : memref<f32>
    %75 = arith.cmpf ogt, %74, %cst_3 : f32
    memref.store %75, %alloc_78[] : memref<i1>
    %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %76 = memref.load %alloc_78[] : memref<i1>
    %77 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_77[%arg0] : memref<16xf32>
            %154 = arith.select %76, %153, %cst_2 : f32
            memref.store %154, %alloc_79[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %78 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_79[%arg0] : memref<16xf32>
            %154 = arith.addf %153, %cst_1 : f32
            memref.store %154, %alloc_80[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %79 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_80[%arg0] : memref<16xf32>
            %154 = math.rsqrt %153 : f32
            memref.store %154, %alloc_81[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %80 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_81[%arg3] : memref<16xf32>
            memref.store %153, %alloc_82[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_83 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %81 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_67[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %154 = memref.load %alloc_82[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %155 = arith.mulf %153, %154 : f32
            memref.store %155, %alloc_83[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    %82 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c8, %c8, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_83[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
            %154 = arith.maximumf %153, %cst_3 : f32
            memref.store %154, %alloc_84[%arg0, %arg1, %arg2, %arg3] : memref<1x8x8x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %83 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %0[] : memref<f32>
            memref.store %153, %alloc_85[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x9x9x16xf32>
    %84 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c9, %c9, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            memref.store %cst_0, %alloc_86[%arg0, %arg1, %arg2, %arg3] : memref<1x9x9x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %subview_87 = memref.subview %alloc_86[0, 0, 0, 0] [1, 8, 8, 16] [1, 1, 1, 1] : memref<1x9x9x16xf32> to memref<1x8x8x16xf32, strided<[1296, 144, 16, 1]>>
    memref.copy %alloc_84, %subview_87 : memref<1x8x8x16xf32> to memref<1x8x8x16xf32, strided<[1296, 144, 16, 1]>>
    %85 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            scf.for %arg4 = %c0 to %c3 step %c1 {
              scf.for %arg5 = %c0 to %c3 step %c1 {
                %153 = affine.apply #map(%arg1, %arg4)
                %154 = affine.apply #map(%arg2, %arg5)
                %155 = memref.load %alloc_86[%arg0, %153, %154, %arg3] : memref<1x9x9x16xf32>
                %156 = memref.load %alloc_85[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
                %157 = arith.maximumf %156, %155 : f32
                memref.store %157, %alloc_85[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %86 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_88[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<1x6x6x16xf32>
    %87 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c6, %c6, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_89[%arg0, %arg1, %arg2, %arg3] : memref<1x6x6x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %subview_90 = memref.subview %alloc_89[0, 1, 1, 0] [1, 4, 4, 16] [1, 1, 1, 1] : memref<1x6x6x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    memref.copy %alloc_85, %subview_90 : memref<1x4x4x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    %88 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            scf.for %arg4 = %c0 to %c3 step %c1 {
              scf.for %arg5 = %c0 to %c3 step %c1 {
                scf.for %arg6 = %c0 to %c16 step %c1 {
                  %153 = affine.apply #map1(%arg1, %arg4)
                  %154 = affine.apply #map1(%arg2, %arg5)
                  %155 = memref.load %alloc_89[%arg0, %153, %154, %arg6] : memref<1x6x6x16xf32>
                  %156 = memref.load %expand_shape[%arg4, %arg5, %arg6, %arg3] : memref<3x3x16x16xf32>
                  %157 = memref.load %alloc_88[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
                  %158 = arith.mulf %155, %156 : f32
                  %159 = arith.addf %157, %158 : f32
                  memref.store %159, %alloc_88[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %89 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_91[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %90 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c1 step %c1 {
              scf.for %arg2 = %c0 to %c4 step %c1 {
                scf.for %arg3 = %c0 to %c4 step %c1 {
                  %153 = memref.load %alloc_88[%arg1, %arg2, %arg3, %arg0] : memref<1x4x4x16xf32>
                  %154 = memref.load %alloc_91[%arg0] : memref<16xf32>
                  %155 = arith.addf %154, %153 : f32
                  memref.store %155, %alloc_91[%arg0] : memref<16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %91 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_91[%arg0] : memref<16xf32>
            %154 = arith.divf %153, %cst : f32
            memref.store %154, %alloc_92[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %92 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_92[%arg3] : memref<16xf32>
            memref.store %153, %alloc_93[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %93 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_88[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = memref.load %alloc_93[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %155 = arith.subf %153, %154 : f32
            memref.store %155, %alloc_94[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    %94 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c1, %c1, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_91[%arg3] : memref<16xf32>
            memref.store %153, %alloc_95[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    %95 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c1, %c1, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_95[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
            %154 = arith.divf %153, %cst : f32
            memref.store %154, %alloc_96[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_97 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %96 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_96[%arg0, %c0, %c0, %arg3] : memref<1x1x1x16xf32>
            memref.store %153, %alloc_97[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %97 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_88[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = memref.load %alloc_97[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %155 = arith.subf %153, %154 : f32
            memref.store %155, %alloc_98[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_99 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %98 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_98[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = arith.mulf %153, %153 : f32
            memref.store %154, %alloc_99[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    %99 = memref.load %alloc_73[] : memref<f32>
    %100 = arith.subf %cst, %99 : f32
    memref.store %100, %alloc_100[] : memref<f32>
    %alloc_101 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %101 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_101[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %102 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c1 step %c1 {
              scf.for %arg2 = %c0 to %c4 step %c1 {
                scf.for %arg3 = %c0 to %c4 step %c1 {
                  %153 = memref.load %alloc_99[%arg1, %arg2, %arg3, %arg0] : memref<1x4x4x16xf32>
                  %154 = memref.load %alloc_101[%arg0] : memref<16xf32>
                  %155 = arith.addf %154, %153 : f32
                  memref.store %155, %alloc_101[%arg0] : memref<16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_102 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %103 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_100[] : memref<f32>
            memref.store %153, %alloc_102[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_103 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %104 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_101[%arg0] : memref<16xf32>
            %154 = memref.load %alloc_102[%arg0] : memref<16xf32>
            %155 = arith.divf %153, %154 : f32
            memref.store %155, %alloc_103[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_104 = memref.alloc() {alignment = 64 : i64} : memref<i1>
    %105 = memref.load %alloc_100[] : memref<f32>
    %106 = arith.cmpf ogt, %105, %cst_3 : f32
    memref.store %106, %alloc_104[] : memref<i1>
    %alloc_105 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %107 = memref.load %alloc_104[] : memref<i1>
    %108 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_103[%arg0] : memref<16xf32>
            %154 = arith.select %107, %153, %cst_2 : f32
            memref.store %154, %alloc_105[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_106 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %109 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_105[%arg0] : memref<16xf32>
            %154 = arith.addf %153, %cst_1 : f32
            memref.store %154, %alloc_106[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_107 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %110 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_106[%arg0] : memref<16xf32>
            %154 = math.rsqrt %153 : f32
            memref.store %154, %alloc_107[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_108 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %111 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_107[%arg3] : memref<16xf32>
            memref.store %153, %alloc_108[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_109 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %112 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_94[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = memref.load %alloc_108[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %155 = arith.mulf %153, %154 : f32
            memref.store %155, %alloc_109[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_110 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %113 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_109[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = arith.maximumf %153, %cst_3 : f32
            memref.store %154, %alloc_110[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_111 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %114 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_111[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_112 = memref.alloc() {alignment = 64 : i64} : memref<1x6x6x16xf32>
    %115 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c6, %c6, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_112[%arg0, %arg1, %arg2, %arg3] : memref<1x6x6x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %subview_113 = memref.subview %alloc_112[0, 1, 1, 0] [1, 4, 4, 16] [1, 1, 1, 1] : memref<1x6x6x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    memref.copy %alloc_110, %subview_113 : memref<1x4x4x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    %116 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            scf.for %arg4 = %c0 to %c3 step %c1 {
              scf.for %arg5 = %c0 to %c3 step %c1 {
                scf.for %arg6 = %c0 to %c16 step %c1 {
                  %153 = affine.apply #map1(%arg1, %arg4)
                  %154 = affine.apply #map1(%arg2, %arg5)
                  %155 = memref.load %alloc_112[%arg0, %153, %154, %arg6] : memref<1x6x6x16xf32>
                  %156 = memref.load %expand_shape_25[%arg4, %arg5, %arg6, %arg3] : memref<3x3x16x16xf32>
                  %157 = memref.load %alloc_111[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
                  %158 = arith.mulf %155, %156 : f32
                  %159 = arith.addf %157, %158 : f32
                  memref.store %159, %alloc_111[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_114 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %117 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_114[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %118 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c1 step %c1 {
              scf.for %arg2 = %c0 to %c4 step %c1 {
                scf.for %arg3 = %c0 to %c4 step %c1 {
                  %153 = memref.load %alloc_111[%arg1, %arg2, %arg3, %arg0] : memref<1x4x4x16xf32>
                  %154 = memref.load %alloc_114[%arg0] : memref<16xf32>
                  %155 = arith.addf %154, %153 : f32
                  memref.store %155, %alloc_114[%arg0] : memref<16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_115 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %119 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_114[%arg0] : memref<16xf32>
            %154 = arith.divf %153, %cst : f32
            memref.store %154, %alloc_115[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_116 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %120 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_115[%arg3] : memref<16xf32>
            memref.store %153, %alloc_116[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_117 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %121 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_111[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = memref.load %alloc_116[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %155 = arith.subf %153, %154 : f32
            memref.store %155, %alloc_117[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_118 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    %122 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c1, %c1, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_114[%arg3] : memref<16xf32>
            memref.store %153, %alloc_118[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_119 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    %123 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c1, %c1, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_118[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
            %154 = arith.divf %153, %cst : f32
            memref.store %154, %alloc_119[%arg0, %arg1, %arg2, %arg3] : memref<1x1x1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_120 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %124 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_119[%arg0, %c0, %c0, %arg3] : memref<1x1x1x16xf32>
            memref.store %153, %alloc_120[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_121 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %125 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_111[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = memref.load %alloc_120[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %155 = arith.subf %153, %154 : f32
            memref.store %155, %alloc_121[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_122 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %126 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_121[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = arith.mulf %153, %153 : f32
            memref.store %154, %alloc_122[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_123 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %127 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_123[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %128 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c1 step %c1 {
              scf.for %arg2 = %c0 to %c4 step %c1 {
                scf.for %arg3 = %c0 to %c4 step %c1 {
                  %153 = memref.load %alloc_122[%arg1, %arg2, %arg3, %arg0] : memref<1x4x4x16xf32>
                  %154 = memref.load %alloc_123[%arg0] : memref<16xf32>
                  %155 = arith.addf %154, %153 : f32
                  memref.store %155, %alloc_123[%arg0] : memref<16xf32>
                }
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_124 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %129 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_123[%arg0] : memref<16xf32>
            %154 = memref.load %alloc_102[%arg0] : memref<16xf32>
            %155 = arith.divf %153, %154 : f32
            memref.store %155, %alloc_124[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_125 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %130 = memref.load %alloc_104[] : memref<i1>
    %131 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_124[%arg0] : memref<16xf32>
            %154 = arith.select %130, %153, %cst_2 : f32
            memref.store %154, %alloc_125[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_126 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %132 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_125[%arg0] : memref<16xf32>
            %154 = arith.addf %153, %cst_1 : f32
            memref.store %154, %alloc_126[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_127 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %133 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c16) step (%c1) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_126[%arg0] : memref<16xf32>
            %154 = math.rsqrt %153 : f32
            memref.store %154, %alloc_127[%arg0] : memref<16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_128 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %134 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_127[%arg3] : memref<16xf32>
            memref.store %153, %alloc_128[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_129 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %135 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_117[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = memref.load %alloc_128[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %155 = arith.mulf %153, %154 : f32
            memref.store %155, %alloc_129[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_130 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %136 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_85[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = memref.load %alloc_129[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %155 = arith.addf %153, %154 : f32
            memref.store %155, %alloc_130[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_131 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    %137 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1, %arg2, %arg3) : index = (%c0, %c0, %c0, %c0) to (%c1, %c4, %c4, %c16) step (%c1, %c1, %c1, %c1) collapse(4) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_130[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
            %154 = arith.maximumf %153, %cst_3 : f32
            memref.store %154, %alloc_131[%arg0, %arg1, %arg2, %arg3] : memref<1x4x4x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_132 = memref.alloc() {alignment = 64 : i64} : memref<1x16xf32>
    %138 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c16) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_132[%arg0, %arg1] : memref<1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %139 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c16) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            scf.for %arg2 = %c0 to %c4 step %c1 {
              scf.for %arg3 = %c0 to %c4 step %c1 {
                %153 = memref.load %alloc_131[%arg0, %arg2, %arg3, %arg1] : memref<1x4x4x16xf32>
                %154 = memref.load %alloc_132[%arg0, %arg1] : memref<1x16xf32>
                %155 = arith.addf %154, %153 : f32
                memref.store %155, %alloc_132[%arg0, %arg1] : memref<1x16xf32>
              }
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_133 = memref.alloc() {alignment = 64 : i64} : memref<1x16xf32>
    %140 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c16) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_132[%arg0, %arg1] : memref<1x16xf32>
            %154 = arith.divf %153, %cst : f32
            memref.store %154, %alloc_133[%arg0, %arg1] : memref<1x16xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %collapse_shape = memref.collapse_shape %alloc_133 [[0, 1]] : memref<1x16xf32> into memref<16xf32>
    %alloc_134 = memref.alloc() {alignment = 64 : i64} : memref<10xf32>
    %141 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c10) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_134[%arg0] : memref<10xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %142 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c10) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c16 step %c1 {
              %153 = memref.load %collapse_shape[%arg1] : memref<16xf32>
              %154 = memref.load %expand_shape_37[%arg1, %arg0] : memref<16x10xf32>
              %155 = memref.load %alloc_134[%arg0] : memref<10xf32>
              %156 = arith.mulf %153, %154 : f32
              %157 = arith.addf %155, %156 : f32
              memref.store %157, %alloc_134[%arg0] : memref<10xf32>
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %expand_shape_135 = memref.expand_shape %alloc_134 [[0, 1]] output_shape [1, 10] : memref<10xf32> into memref<1x10xf32>
    %alloc_136 = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
    %143 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c1) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_0, %alloc_136[%arg0] : memref<1xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %144 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c1) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c10 step %c1 {
              %153 = memref.load %expand_shape_135[%arg0, %arg1] : memref<1x10xf32>
              %154 = memref.load %alloc_136[%arg0] : memref<1xf32>
              %155 = arith.maximumf %154, %153 : f32
              memref.store %155, %alloc_136[%arg0] : memref<1xf32>
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_137 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    %145 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c10) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_136[%arg0] : memref<1xf32>
            memref.store %153, %alloc_137[%arg0, %arg1] : memref<1x10xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_138 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    %146 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c10) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            %153 = memref.load %expand_shape_135[%arg0, %arg1] : memref<1x10xf32>
            %154 = memref.load %alloc_137[%arg0, %arg1] : memref<1x10xf32>
            %155 = arith.subf %153, %154 : f32
            memref.store %155, %alloc_138[%arg0, %arg1] : memref<1x10xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_139 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    %147 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c10) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_138[%arg0, %arg1] : memref<1x10xf32>
            %154 = math.exp %153 : f32
            memref.store %154, %alloc_139[%arg0, %arg1] : memref<1x10xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_140 = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
    %148 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c1) step (%c1) {
          memref.alloca_scope  {
            memref.store %cst_3, %alloc_140[%arg0] : memref<1xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %149 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0) : index = (%c0) to (%c1) step (%c1) {
          memref.alloca_scope  {
            scf.for %arg1 = %c0 to %c10 step %c1 {
              %153 = memref.load %alloc_139[%arg0, %arg1] : memref<1x10xf32>
              %154 = memref.load %alloc_140[%arg0] : memref<1xf32>
              %155 = arith.addf %154, %153 : f32
              memref.store %155, %alloc_140[%arg0] : memref<1xf32>
            }
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_141 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    %150 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c10) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_140[%arg0] : memref<1xf32>
            memref.store %153, %alloc_141[%arg0, %arg1] : memref<1x10xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %alloc_142 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    %151 = llvm.mlir.constant(1 : i64) : i64
    omp.parallel {
      omp.wsloop {
        omp.loop_nest (%arg0, %arg1) : index = (%c0, %c0) to (%c1, %c10) step (%c1, %c1) collapse(2) {
          memref.alloca_scope  {
            %153 = memref.load %alloc_139[%arg0, %arg1] : memref<1x10xf32>
            %154 = memref.load %alloc_141[%arg0, %arg1] : memref<1x10xf32>
            %155 = arith.divf %153, %154 : f32
            memref.store %155, %alloc_142[%arg0, %arg1] : memref<1x10xf32>
          }
          omp.yield
        }
      }
      omp.terminator
    }
    %subview_143 = memref.subview %alloc_142[0, 3] [1, 1] [1, 1] : memref<1x10xf32> to memref<1x1xf32, strided<[10, 1], offset: 3>>
    %collapse_shape_144 = memref.collapse_shape %subview_143 [] : memref<1x1xf32, strided<[10, 1], offset: 3>> into memref<f32, strided<[], offset: 3>>
    %152 = memref.load %collapse_shape_144[] : memref<f32, strided<[], offset: 3>>
    return %152 : f32
  }
}

