#map = affine_map<(d0, d1) -> (d0 * 2 + d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (0)>
#map2 = affine_map<(d0, d1, d2) -> (d0)>
#map3 = affine_map<(d0, d1, d2) -> (d1)>
#map4 = affine_map<(d0, d1, d2) -> (d2)>
#map5 = affine_map<() -> (0)>
#map6 = affine_map<(d0, d1) -> (d0 + d1)>
#map7 = affine_map<(d0) -> (0)>
module @jit__lambda {
  memref.global "private" constant @__constant_xf32 : memref<f32> = dense<0xFF800000> {alignment = 64 : i64}
  func.func public @main() -> f32 {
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
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 {
      %15 = arith.index_cast %arg0 : index to i32
      affine.store %15, %alloc[%arg0] : memref<2304xi32>
    }
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<9> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.muli %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_5[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_5[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.remsi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_6[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_6[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.cmpi ne, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_7[%arg0] : vector<4xi1>, memref<2304xi1>
    }
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_6[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.cmpi slt, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_8[%arg0] : vector<4xi1>, memref<2304xi1>
    }
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    affine.for %arg0 = 0 to 2304 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_8[%arg0], %false : memref<2304xi1>, vector<4xi1>
      %false_145 = arith.constant false
      %16 = vector.transfer_read %alloc_7[%arg0], %false_145 : memref<2304xi1>, vector<4xi1>
      %17 = arith.andi %15, %16 : vector<4xi1>
      vector.transfer_write %17, %alloc_9[%arg0] : vector<4xi1>, memref<2304xi1>
    }
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_6[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.addi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_10[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_9[%arg0], %false : memref<2304xi1>, vector<4xi1>
      %c0_i32_145 = arith.constant 0 : i32
      %16 = vector.transfer_read %alloc_10[%arg0], %c0_i32_145 : memref<2304xi32>, vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %17 = vector.transfer_read %alloc_6[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %18 = arith.select %15, %16, %17 : vector<4xi1>, vector<4xi32>
      vector.transfer_write %18, %alloc_11[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_12 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<11> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_11[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.subi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_12[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %c0_i32_145 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_12[%arg0], %c0_i32_145 : memref<2304xi32>, vector<4xi32>
      %16 = arith.sitofp %15 : vector<4xi32> to vector<4xf32>
      vector.transfer_write %16, %alloc_13[%arg0] : vector<4xf32>, memref<2304xf32>
    }
    %alloc_14 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<6.400000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_13[%arg0], %cst_146 : memref<2304xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_14[%arg0] : vector<4xf32>, memref<2304xf32>
    }
    %expand_shape = memref.expand_shape %alloc_14 [[0, 1, 2, 3]] output_shape [3, 3, 16, 16] : memref<2304xf32> into memref<3x3x16x16xf32>
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<11> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.muli %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_15[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_15[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.remsi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_16[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_17 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_16[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.cmpi ne, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_17[%arg0] : vector<4xi1>, memref<2304xi1>
    }
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_16[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.cmpi slt, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_18[%arg0] : vector<4xi1>, memref<2304xi1>
    }
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<2304xi1>
    affine.for %arg0 = 0 to 2304 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_18[%arg0], %false : memref<2304xi1>, vector<4xi1>
      %false_145 = arith.constant false
      %16 = vector.transfer_read %alloc_17[%arg0], %false_145 : memref<2304xi1>, vector<4xi1>
      %17 = arith.andi %15, %16 : vector<4xi1>
      vector.transfer_write %17, %alloc_19[%arg0] : vector<4xi1>, memref<2304xi1>
    }
    %alloc_20 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_16[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.addi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_20[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_19[%arg0], %false : memref<2304xi1>, vector<4xi1>
      %c0_i32_145 = arith.constant 0 : i32
      %16 = vector.transfer_read %alloc_20[%arg0], %c0_i32_145 : memref<2304xi32>, vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %17 = vector.transfer_read %alloc_16[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %18 = arith.select %15, %16, %17 : vector<4xi1>, vector<4xi32>
      vector.transfer_write %18, %alloc_21[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_22 = memref.alloc() {alignment = 64 : i64} : memref<2304xi32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<11> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_21[%arg0], %c0_i32_146 : memref<2304xi32>, vector<4xi32>
      %16 = arith.subi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_22[%arg0] : vector<4xi32>, memref<2304xi32>
    }
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %c0_i32_145 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_22[%arg0], %c0_i32_145 : memref<2304xi32>, vector<4xi32>
      %16 = arith.sitofp %15 : vector<4xi32> to vector<4xf32>
      vector.transfer_write %16, %alloc_23[%arg0] : vector<4xf32>, memref<2304xf32>
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<2304xf32>
    affine.for %arg0 = 0 to 2304 step 4 {
      %cst_145 = arith.constant dense<6.400000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_23[%arg0], %cst_146 : memref<2304xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_24[%arg0] : vector<4xf32>, memref<2304xf32>
    }
    %expand_shape_25 = memref.expand_shape %alloc_24 [[0, 1, 2, 3]] output_shape [3, 3, 16, 16] : memref<2304xf32> into memref<3x3x16x16xf32>
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    affine.for %arg0 = 0 to 160 {
      %15 = arith.index_cast %arg0 : index to i32
      affine.store %15, %alloc_26[%arg0] : memref<160xi32>
    }
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    affine.for %arg0 = 0 to 160 step 4 {
      %cst_145 = arith.constant dense<13> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_26[%arg0], %c0_i32_146 : memref<160xi32>, vector<4xi32>
      %16 = arith.muli %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_27[%arg0] : vector<4xi32>, memref<160xi32>
    }
    %alloc_28 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    affine.for %arg0 = 0 to 160 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_27[%arg0], %c0_i32_146 : memref<160xi32>, vector<4xi32>
      %16 = arith.remsi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_28[%arg0] : vector<4xi32>, memref<160xi32>
    }
    %alloc_29 = memref.alloc() {alignment = 64 : i64} : memref<160xi1>
    affine.for %arg0 = 0 to 160 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_28[%arg0], %c0_i32_146 : memref<160xi32>, vector<4xi32>
      %16 = arith.cmpi ne, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_29[%arg0] : vector<4xi1>, memref<160xi1>
    }
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<160xi1>
    affine.for %arg0 = 0 to 160 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_28[%arg0], %c0_i32_146 : memref<160xi32>, vector<4xi32>
      %16 = arith.cmpi slt, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_30[%arg0] : vector<4xi1>, memref<160xi1>
    }
    %alloc_31 = memref.alloc() {alignment = 64 : i64} : memref<160xi1>
    affine.for %arg0 = 0 to 160 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_30[%arg0], %false : memref<160xi1>, vector<4xi1>
      %false_145 = arith.constant false
      %16 = vector.transfer_read %alloc_29[%arg0], %false_145 : memref<160xi1>, vector<4xi1>
      %17 = arith.andi %15, %16 : vector<4xi1>
      vector.transfer_write %17, %alloc_31[%arg0] : vector<4xi1>, memref<160xi1>
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    affine.for %arg0 = 0 to 160 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_28[%arg0], %c0_i32_146 : memref<160xi32>, vector<4xi32>
      %16 = arith.addi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_32[%arg0] : vector<4xi32>, memref<160xi32>
    }
    %alloc_33 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    affine.for %arg0 = 0 to 160 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_31[%arg0], %false : memref<160xi1>, vector<4xi1>
      %c0_i32_145 = arith.constant 0 : i32
      %16 = vector.transfer_read %alloc_32[%arg0], %c0_i32_145 : memref<160xi32>, vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %17 = vector.transfer_read %alloc_28[%arg0], %c0_i32_146 : memref<160xi32>, vector<4xi32>
      %18 = arith.select %15, %16, %17 : vector<4xi1>, vector<4xi32>
      vector.transfer_write %18, %alloc_33[%arg0] : vector<4xi32>, memref<160xi32>
    }
    %alloc_34 = memref.alloc() {alignment = 64 : i64} : memref<160xi32>
    affine.for %arg0 = 0 to 160 step 4 {
      %cst_145 = arith.constant dense<11> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_33[%arg0], %c0_i32_146 : memref<160xi32>, vector<4xi32>
      %16 = arith.subi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_34[%arg0] : vector<4xi32>, memref<160xi32>
    }
    %alloc_35 = memref.alloc() {alignment = 64 : i64} : memref<160xf32>
    affine.for %arg0 = 0 to 160 step 4 {
      %c0_i32_145 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_34[%arg0], %c0_i32_145 : memref<160xi32>, vector<4xi32>
      %16 = arith.sitofp %15 : vector<4xi32> to vector<4xf32>
      vector.transfer_write %16, %alloc_35[%arg0] : vector<4xf32>, memref<160xf32>
    }
    %alloc_36 = memref.alloc() {alignment = 64 : i64} : memref<160xf32>
    affine.for %arg0 = 0 to 160 step 4 {
      %cst_145 = arith.constant dense<6.400000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_35[%arg0], %cst_146 : memref<160xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_36[%arg0] : vector<4xf32>, memref<160xf32>
    }
    %expand_shape_37 = memref.expand_shape %alloc_36 [[0, 1]] output_shape [16, 10] : memref<160xf32> into memref<16x10xf32>
    %alloc_38 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    affine.for %arg0 = 0 to 2352 {
      %15 = arith.index_cast %arg0 : index to i32
      affine.store %15, %alloc_38[%arg0] : memref<2352xi32>
    }
    %alloc_39 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    affine.for %arg0 = 0 to 2352 step 4 {
      %cst_145 = arith.constant dense<15> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_38[%arg0], %c0_i32_146 : memref<2352xi32>, vector<4xi32>
      %16 = arith.muli %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_39[%arg0] : vector<4xi32>, memref<2352xi32>
    }
    %alloc_40 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    affine.for %arg0 = 0 to 2352 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_39[%arg0], %c0_i32_146 : memref<2352xi32>, vector<4xi32>
      %16 = arith.remsi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_40[%arg0] : vector<4xi32>, memref<2352xi32>
    }
    %alloc_41 = memref.alloc() {alignment = 64 : i64} : memref<2352xi1>
    affine.for %arg0 = 0 to 2352 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_40[%arg0], %c0_i32_146 : memref<2352xi32>, vector<4xi32>
      %16 = arith.cmpi ne, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_41[%arg0] : vector<4xi1>, memref<2352xi1>
    }
    %alloc_42 = memref.alloc() {alignment = 64 : i64} : memref<2352xi1>
    affine.for %arg0 = 0 to 2352 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_40[%arg0], %c0_i32_146 : memref<2352xi32>, vector<4xi32>
      %16 = arith.cmpi slt, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_42[%arg0] : vector<4xi1>, memref<2352xi1>
    }
    %alloc_43 = memref.alloc() {alignment = 64 : i64} : memref<2352xi1>
    affine.for %arg0 = 0 to 2352 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_42[%arg0], %false : memref<2352xi1>, vector<4xi1>
      %false_145 = arith.constant false
      %16 = vector.transfer_read %alloc_41[%arg0], %false_145 : memref<2352xi1>, vector<4xi1>
      %17 = arith.andi %15, %16 : vector<4xi1>
      vector.transfer_write %17, %alloc_43[%arg0] : vector<4xi1>, memref<2352xi1>
    }
    %alloc_44 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    affine.for %arg0 = 0 to 2352 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_40[%arg0], %c0_i32_146 : memref<2352xi32>, vector<4xi32>
      %16 = arith.addi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_44[%arg0] : vector<4xi32>, memref<2352xi32>
    }
    %alloc_45 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    affine.for %arg0 = 0 to 2352 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_43[%arg0], %false : memref<2352xi1>, vector<4xi1>
      %c0_i32_145 = arith.constant 0 : i32
      %16 = vector.transfer_read %alloc_44[%arg0], %c0_i32_145 : memref<2352xi32>, vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %17 = vector.transfer_read %alloc_40[%arg0], %c0_i32_146 : memref<2352xi32>, vector<4xi32>
      %18 = arith.select %15, %16, %17 : vector<4xi1>, vector<4xi32>
      vector.transfer_write %18, %alloc_45[%arg0] : vector<4xi32>, memref<2352xi32>
    }
    %alloc_46 = memref.alloc() {alignment = 64 : i64} : memref<2352xi32>
    affine.for %arg0 = 0 to 2352 step 4 {
      %cst_145 = arith.constant dense<11> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_45[%arg0], %c0_i32_146 : memref<2352xi32>, vector<4xi32>
      %16 = arith.subi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_46[%arg0] : vector<4xi32>, memref<2352xi32>
    }
    %alloc_47 = memref.alloc() {alignment = 64 : i64} : memref<2352xf32>
    affine.for %arg0 = 0 to 2352 step 4 {
      %c0_i32_145 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_46[%arg0], %c0_i32_145 : memref<2352xi32>, vector<4xi32>
      %16 = arith.sitofp %15 : vector<4xi32> to vector<4xf32>
      vector.transfer_write %16, %alloc_47[%arg0] : vector<4xf32>, memref<2352xf32>
    }
    %alloc_48 = memref.alloc() {alignment = 64 : i64} : memref<2352xf32>
    affine.for %arg0 = 0 to 2352 step 4 {
      %cst_145 = arith.constant dense<6.400000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_47[%arg0], %cst_146 : memref<2352xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_48[%arg0] : vector<4xf32>, memref<2352xf32>
    }
    %expand_shape_49 = memref.expand_shape %alloc_48 [[0, 1, 2, 3]] output_shape [7, 7, 3, 16] : memref<2352xf32> into memref<7x7x3x16xf32>
    %alloc_50 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    affine.for %arg0 = 0 to 768 {
      %15 = arith.index_cast %arg0 : index to i32
      affine.store %15, %alloc_50[%arg0] : memref<768xi32>
    }
    %alloc_51 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    affine.for %arg0 = 0 to 768 step 4 {
      %cst_145 = arith.constant dense<17> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_50[%arg0], %c0_i32_146 : memref<768xi32>, vector<4xi32>
      %16 = arith.muli %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_51[%arg0] : vector<4xi32>, memref<768xi32>
    }
    %alloc_52 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    affine.for %arg0 = 0 to 768 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_51[%arg0], %c0_i32_146 : memref<768xi32>, vector<4xi32>
      %16 = arith.remsi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_52[%arg0] : vector<4xi32>, memref<768xi32>
    }
    %alloc_53 = memref.alloc() {alignment = 64 : i64} : memref<768xi1>
    affine.for %arg0 = 0 to 768 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_52[%arg0], %c0_i32_146 : memref<768xi32>, vector<4xi32>
      %16 = arith.cmpi ne, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_53[%arg0] : vector<4xi1>, memref<768xi1>
    }
    %alloc_54 = memref.alloc() {alignment = 64 : i64} : memref<768xi1>
    affine.for %arg0 = 0 to 768 step 4 {
      %cst_145 = arith.constant dense<0> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_52[%arg0], %c0_i32_146 : memref<768xi32>, vector<4xi32>
      %16 = arith.cmpi slt, %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_54[%arg0] : vector<4xi1>, memref<768xi1>
    }
    %alloc_55 = memref.alloc() {alignment = 64 : i64} : memref<768xi1>
    affine.for %arg0 = 0 to 768 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_54[%arg0], %false : memref<768xi1>, vector<4xi1>
      %false_145 = arith.constant false
      %16 = vector.transfer_read %alloc_53[%arg0], %false_145 : memref<768xi1>, vector<4xi1>
      %17 = arith.andi %15, %16 : vector<4xi1>
      vector.transfer_write %17, %alloc_55[%arg0] : vector<4xi1>, memref<768xi1>
    }
    %alloc_56 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    affine.for %arg0 = 0 to 768 step 4 {
      %cst_145 = arith.constant dense<23> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_52[%arg0], %c0_i32_146 : memref<768xi32>, vector<4xi32>
      %16 = arith.addi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_56[%arg0] : vector<4xi32>, memref<768xi32>
    }
    %alloc_57 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    affine.for %arg0 = 0 to 768 step 4 {
      %false = arith.constant false
      %15 = vector.transfer_read %alloc_55[%arg0], %false : memref<768xi1>, vector<4xi1>
      %c0_i32_145 = arith.constant 0 : i32
      %16 = vector.transfer_read %alloc_56[%arg0], %c0_i32_145 : memref<768xi32>, vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %17 = vector.transfer_read %alloc_52[%arg0], %c0_i32_146 : memref<768xi32>, vector<4xi32>
      %18 = arith.select %15, %16, %17 : vector<4xi1>, vector<4xi32>
      vector.transfer_write %18, %alloc_57[%arg0] : vector<4xi32>, memref<768xi32>
    }
    %alloc_58 = memref.alloc() {alignment = 64 : i64} : memref<768xi32>
    affine.for %arg0 = 0 to 768 step 4 {
      %cst_145 = arith.constant dense<11> : vector<4xi32>
      %c0_i32_146 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_57[%arg0], %c0_i32_146 : memref<768xi32>, vector<4xi32>
      %16 = arith.subi %15, %cst_145 : vector<4xi32>
      vector.transfer_write %16, %alloc_58[%arg0] : vector<4xi32>, memref<768xi32>
    }
    %alloc_59 = memref.alloc() {alignment = 64 : i64} : memref<768xf32>
    affine.for %arg0 = 0 to 768 step 4 {
      %c0_i32_145 = arith.constant 0 : i32
      %15 = vector.transfer_read %alloc_58[%arg0], %c0_i32_145 : memref<768xi32>, vector<4xi32>
      %16 = arith.sitofp %15 : vector<4xi32> to vector<4xf32>
      vector.transfer_write %16, %alloc_59[%arg0] : vector<4xf32>, memref<768xf32>
    }
    %alloc_60 = memref.alloc() {alignment = 64 : i64} : memref<768xf32>
    affine.for %arg0 = 0 to 768 step 4 {
      %cst_145 = arith.constant dense<6.400000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_59[%arg0], %cst_146 : memref<768xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_60[%arg0] : vector<4xf32>, memref<768xf32>
    }
    %expand_shape_61 = memref.expand_shape %alloc_60 [[0, 1, 2, 3]] output_shape [1, 16, 16, 3] : memref<768xf32> into memref<1x16x16x3xf32>
    %alloc_62 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_62[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_63 = memref.alloc() {alignment = 64 : i64} : memref<1x21x21x3xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 21 {
        affine.for %arg2 = 0 to 21 {
          affine.for %arg3 = 0 to 3 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_63[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x21x21x3xf32>
          }
        }
      }
    }
    %subview = memref.subview %alloc_63[0, 2, 2, 0] [1, 16, 16, 3] [1, 1, 1, 1] : memref<1x21x21x3xf32> to memref<1x16x16x3xf32, strided<[1323, 63, 3, 1], offset: 132>>
    memref.copy %expand_shape_61, %subview : memref<1x16x16x3xf32> to memref<1x16x16x3xf32, strided<[1323, 63, 3, 1], offset: 132>>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            affine.for %arg4 = 0 to 7 {
              affine.for %arg5 = 0 to 7 {
                affine.for %arg6 = 0 to 3 {
                  %15 = affine.apply #map(%arg1, %arg4)
                  %16 = affine.apply #map(%arg2, %arg5)
                  %cst_145 = arith.constant 0.000000e+00 : f32
                  %17 = vector.transfer_read %alloc_63[%arg0, %15, %16, %arg6], %cst_145 {in_bounds = [true], permutation_map = #map1} : memref<1x21x21x3xf32>, vector<4xf32>
                  %cst_146 = arith.constant 0.000000e+00 : f32
                  %18 = vector.transfer_read %expand_shape_49[%arg4, %arg5, %arg6, %arg3], %cst_146 : memref<7x7x3x16xf32>, vector<4xf32>
                  %cst_147 = arith.constant 0.000000e+00 : f32
                  %19 = vector.transfer_read %alloc_62[%arg0, %arg1, %arg2, %arg3], %cst_147 : memref<1x8x8x16xf32>, vector<4xf32>
                  %20 = arith.mulf %17, %18 : vector<4xf32>
                  %21 = arith.addf %19, %20 : vector<4xf32>
                  vector.transfer_write %21, %alloc_62[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
                }
              }
            }
          }
        }
      }
    }
    %alloc_64 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_64[%arg0] : vector<4xf32>, memref<16xf32>
    }
    affine.for %arg0 = 0 to 16 step 4 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 8 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_62[%arg1, %arg2, %arg3, %arg0], %cst_145 : memref<1x8x8x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_64[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
            %17 = arith.addf %16, %15 : vector<4xf32>
            vector.transfer_write %17, %alloc_64[%arg0] : vector<4xf32>, memref<16xf32>
          }
        }
      }
    }
    %alloc_65 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<6.400000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_64[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_65[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_66 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_65[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_66[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_67 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_62[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x8x8x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_66[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x8x8x16xf32>, vector<4xf32>
            %17 = arith.subf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_67[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_68 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 1 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_64[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_68[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x1x1x16xf32>
          }
        }
      }
    }
    %alloc_69 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 1 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<6.400000e+01> : vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_68[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x1x1x16xf32>, vector<4xf32>
            %16 = arith.divf %15, %cst_145 : vector<4xf32>
            vector.transfer_write %16, %alloc_69[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x1x1x16xf32>
          }
        }
      }
    }
    %alloc_70 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %15 = affine.apply #map2(%arg0, %c0, %arg3)
            %16 = affine.apply #map3(%arg0, %c0, %arg3)
            %17 = affine.apply #map3(%arg0, %c0, %arg3)
            %18 = affine.apply #map4(%arg0, %c0, %arg3)
            %cst_145 = arith.constant 0.000000e+00 : f32
            %19 = vector.transfer_read %alloc_69[%15, %16, %17, %18], %cst_145 : memref<1x1x1x16xf32>, vector<4xf32>
            vector.transfer_write %19, %alloc_70[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_71 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_62[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x8x8x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_70[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x8x8x16xf32>, vector<4xf32>
            %17 = arith.subf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_71[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_72 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_71[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x8x8x16xf32>, vector<4xf32>
            %16 = arith.mulf %15, %15 : vector<4xf32>
            vector.transfer_write %16, %alloc_72[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_73 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    affine.store %cst_3, %alloc_73[] : memref<f32>
    %alloc_74 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    %0 = affine.load %alloc_73[] : memref<f32>
    %1 = arith.subf %cst_4, %0 : f32
    affine.store %1, %alloc_74[] : memref<f32>
    %alloc_75 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_75[%arg0] : vector<4xf32>, memref<16xf32>
    }
    affine.for %arg0 = 0 to 16 step 4 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 8 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_72[%arg1, %arg2, %arg3, %arg0], %cst_145 : memref<1x8x8x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_75[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
            %17 = arith.addf %16, %15 : vector<4xf32>
            vector.transfer_write %17, %alloc_75[%arg0] : vector<4xf32>, memref<16xf32>
          }
        }
      }
    }
    %alloc_76 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_74[], %cst_145 {in_bounds = [true], permutation_map = #map5} : memref<f32>, vector<4xf32>
      vector.transfer_write %15, %alloc_76[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_77 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_75[%arg0], %cst_145 : memref<16xf32>, vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %16 = vector.transfer_read %alloc_76[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %17 = arith.divf %15, %16 : vector<4xf32>
      vector.transfer_write %17, %alloc_77[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_78 = memref.alloc() {alignment = 64 : i64} : memref<i1>
    %2 = affine.load %alloc_74[] : memref<f32>
    %3 = arith.cmpf ogt, %2, %cst_3 : f32
    affine.store %3, %alloc_78[] : memref<i1>
    %alloc_79 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %4 = memref.load %alloc_78[] : memref<i1>
    %5 = vector.broadcast %4 : i1 to vector<4xi1>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0x7FC00000> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_77[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.select %5, %15, %cst_145 : vector<4xi1>, vector<4xf32>
      vector.transfer_write %16, %alloc_79[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_80 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<9.99999974E-6> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_79[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.addf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_80[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_81 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_80[%arg0], %cst_145 : memref<16xf32>, vector<4xf32>
      %16 = math.rsqrt %15 : vector<4xf32>
      vector.transfer_write %16, %alloc_81[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_82 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_81[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_82[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_83 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_67[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x8x8x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_82[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x8x8x16xf32>, vector<4xf32>
            %17 = arith.mulf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_83[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_84 = memref.alloc() {alignment = 64 : i64} : memref<1x8x8x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 8 {
        affine.for %arg2 = 0 to 8 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_83[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x8x8x16xf32>, vector<4xf32>
            %16 = arith.maximumf %15, %cst_145 : vector<4xf32>
            vector.transfer_write %16, %alloc_84[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x8x8x16xf32>
          }
        }
      }
    }
    %alloc_85 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0xFF800000> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_85[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_86 = memref.alloc() {alignment = 64 : i64} : memref<1x9x9x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 9 {
        affine.for %arg2 = 0 to 9 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0xFF800000> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_86[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x9x9x16xf32>
          }
        }
      }
    }
    %subview_87 = memref.subview %alloc_86[0, 0, 0, 0] [1, 8, 8, 16] [1, 1, 1, 1] : memref<1x9x9x16xf32> to memref<1x8x8x16xf32, strided<[1296, 144, 16, 1]>>
    memref.copy %alloc_84, %subview_87 : memref<1x8x8x16xf32> to memref<1x8x8x16xf32, strided<[1296, 144, 16, 1]>>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            affine.for %arg4 = 0 to 3 {
              affine.for %arg5 = 0 to 3 {
                %15 = affine.apply #map(%arg1, %arg4)
                %16 = affine.apply #map(%arg2, %arg5)
                %cst_145 = arith.constant 0.000000e+00 : f32
                %17 = vector.transfer_read %alloc_86[%arg0, %15, %16, %arg3], %cst_145 : memref<1x9x9x16xf32>, vector<4xf32>
                %cst_146 = arith.constant 0.000000e+00 : f32
                %18 = vector.transfer_read %alloc_85[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
                %19 = arith.maximumf %18, %17 : vector<4xf32>
                vector.transfer_write %19, %alloc_85[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
              }
            }
          }
        }
      }
    }
    %alloc_88 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_88[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_89 = memref.alloc() {alignment = 64 : i64} : memref<1x6x6x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 6 {
        affine.for %arg2 = 0 to 6 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_89[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x6x6x16xf32>
          }
        }
      }
    }
    %subview_90 = memref.subview %alloc_89[0, 1, 1, 0] [1, 4, 4, 16] [1, 1, 1, 1] : memref<1x6x6x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    memref.copy %alloc_85, %subview_90 : memref<1x4x4x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            affine.for %arg4 = 0 to 3 {
              affine.for %arg5 = 0 to 3 {
                affine.for %arg6 = 0 to 16 {
                  %15 = affine.apply #map6(%arg1, %arg4)
                  %16 = affine.apply #map6(%arg2, %arg5)
                  %cst_145 = arith.constant 0.000000e+00 : f32
                  %17 = vector.transfer_read %alloc_89[%arg0, %15, %16, %arg6], %cst_145 {in_bounds = [true], permutation_map = #map1} : memref<1x6x6x16xf32>, vector<4xf32>
                  %cst_146 = arith.constant 0.000000e+00 : f32
                  %18 = vector.transfer_read %expand_shape[%arg4, %arg5, %arg6, %arg3], %cst_146 : memref<3x3x16x16xf32>, vector<4xf32>
                  %cst_147 = arith.constant 0.000000e+00 : f32
                  %19 = vector.transfer_read %alloc_88[%arg0, %arg1, %arg2, %arg3], %cst_147 : memref<1x4x4x16xf32>, vector<4xf32>
                  %20 = arith.mulf %17, %18 : vector<4xf32>
                  %21 = arith.addf %19, %20 : vector<4xf32>
                  vector.transfer_write %21, %alloc_88[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
                }
              }
            }
          }
        }
      }
    }
    %alloc_91 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_91[%arg0] : vector<4xf32>, memref<16xf32>
    }
    affine.for %arg0 = 0 to 16 step 4 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_88[%arg1, %arg2, %arg3, %arg0], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_91[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
            %17 = arith.addf %16, %15 : vector<4xf32>
            vector.transfer_write %17, %alloc_91[%arg0] : vector<4xf32>, memref<16xf32>
          }
        }
      }
    }
    %alloc_92 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<1.600000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_91[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_92[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_93 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_92[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_93[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_94 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_88[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_93[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %17 = arith.subf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_94[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_95 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 1 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_91[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_95[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x1x1x16xf32>
          }
        }
      }
    }
    %alloc_96 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 1 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<1.600000e+01> : vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_95[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x1x1x16xf32>, vector<4xf32>
            %16 = arith.divf %15, %cst_145 : vector<4xf32>
            vector.transfer_write %16, %alloc_96[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x1x1x16xf32>
          }
        }
      }
    }
    %alloc_97 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %15 = affine.apply #map2(%arg0, %c0, %arg3)
            %16 = affine.apply #map3(%arg0, %c0, %arg3)
            %17 = affine.apply #map3(%arg0, %c0, %arg3)
            %18 = affine.apply #map4(%arg0, %c0, %arg3)
            %cst_145 = arith.constant 0.000000e+00 : f32
            %19 = vector.transfer_read %alloc_96[%15, %16, %17, %18], %cst_145 : memref<1x1x1x16xf32>, vector<4xf32>
            vector.transfer_write %19, %alloc_97[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_98 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_88[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_97[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %17 = arith.subf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_98[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_99 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_98[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %16 = arith.mulf %15, %15 : vector<4xf32>
            vector.transfer_write %16, %alloc_99[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_100 = memref.alloc() {alignment = 64 : i64} : memref<f32>
    %6 = affine.load %alloc_73[] : memref<f32>
    %7 = arith.subf %cst, %6 : f32
    affine.store %7, %alloc_100[] : memref<f32>
    %alloc_101 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_101[%arg0] : vector<4xf32>, memref<16xf32>
    }
    affine.for %arg0 = 0 to 16 step 4 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_99[%arg1, %arg2, %arg3, %arg0], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_101[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
            %17 = arith.addf %16, %15 : vector<4xf32>
            vector.transfer_write %17, %alloc_101[%arg0] : vector<4xf32>, memref<16xf32>
          }
        }
      }
    }
    %alloc_102 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_100[], %cst_145 {in_bounds = [true], permutation_map = #map5} : memref<f32>, vector<4xf32>
      vector.transfer_write %15, %alloc_102[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_103 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_101[%arg0], %cst_145 : memref<16xf32>, vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %16 = vector.transfer_read %alloc_102[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %17 = arith.divf %15, %16 : vector<4xf32>
      vector.transfer_write %17, %alloc_103[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_104 = memref.alloc() {alignment = 64 : i64} : memref<i1>
    %8 = affine.load %alloc_100[] : memref<f32>
    %9 = arith.cmpf ogt, %8, %cst_3 : f32
    affine.store %9, %alloc_104[] : memref<i1>
    %alloc_105 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %10 = memref.load %alloc_104[] : memref<i1>
    %11 = vector.broadcast %10 : i1 to vector<4xi1>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0x7FC00000> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_103[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.select %11, %15, %cst_145 : vector<4xi1>, vector<4xf32>
      vector.transfer_write %16, %alloc_105[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_106 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<9.99999974E-6> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_105[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.addf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_106[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_107 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_106[%arg0], %cst_145 : memref<16xf32>, vector<4xf32>
      %16 = math.rsqrt %15 : vector<4xf32>
      vector.transfer_write %16, %alloc_107[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_108 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_107[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_108[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_109 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_94[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_108[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %17 = arith.mulf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_109[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_110 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_109[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %16 = arith.maximumf %15, %cst_145 : vector<4xf32>
            vector.transfer_write %16, %alloc_110[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_111 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_111[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_112 = memref.alloc() {alignment = 64 : i64} : memref<1x6x6x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 6 {
        affine.for %arg2 = 0 to 6 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            vector.transfer_write %cst_145, %alloc_112[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x6x6x16xf32>
          }
        }
      }
    }
    %subview_113 = memref.subview %alloc_112[0, 1, 1, 0] [1, 4, 4, 16] [1, 1, 1, 1] : memref<1x6x6x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    memref.copy %alloc_110, %subview_113 : memref<1x4x4x16xf32> to memref<1x4x4x16xf32, strided<[576, 96, 16, 1], offset: 112>>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            affine.for %arg4 = 0 to 3 {
              affine.for %arg5 = 0 to 3 {
                affine.for %arg6 = 0 to 16 {
                  %15 = affine.apply #map6(%arg1, %arg4)
                  %16 = affine.apply #map6(%arg2, %arg5)
                  %cst_145 = arith.constant 0.000000e+00 : f32
                  %17 = vector.transfer_read %alloc_112[%arg0, %15, %16, %arg6], %cst_145 {in_bounds = [true], permutation_map = #map1} : memref<1x6x6x16xf32>, vector<4xf32>
                  %cst_146 = arith.constant 0.000000e+00 : f32
                  %18 = vector.transfer_read %expand_shape_25[%arg4, %arg5, %arg6, %arg3], %cst_146 : memref<3x3x16x16xf32>, vector<4xf32>
                  %cst_147 = arith.constant 0.000000e+00 : f32
                  %19 = vector.transfer_read %alloc_111[%arg0, %arg1, %arg2, %arg3], %cst_147 : memref<1x4x4x16xf32>, vector<4xf32>
                  %20 = arith.mulf %17, %18 : vector<4xf32>
                  %21 = arith.addf %19, %20 : vector<4xf32>
                  vector.transfer_write %21, %alloc_111[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
                }
              }
            }
          }
        }
      }
    }
    %alloc_114 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_114[%arg0] : vector<4xf32>, memref<16xf32>
    }
    affine.for %arg0 = 0 to 16 step 4 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_111[%arg1, %arg2, %arg3, %arg0], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_114[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
            %17 = arith.addf %16, %15 : vector<4xf32>
            vector.transfer_write %17, %alloc_114[%arg0] : vector<4xf32>, memref<16xf32>
          }
        }
      }
    }
    %alloc_115 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<1.600000e+01> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_114[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.divf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_115[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_116 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_115[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_116[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_117 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_111[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_116[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %17 = arith.subf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_117[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_118 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 1 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_114[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_118[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x1x1x16xf32>
          }
        }
      }
    }
    %alloc_119 = memref.alloc() {alignment = 64 : i64} : memref<1x1x1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 1 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<1.600000e+01> : vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_118[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x1x1x16xf32>, vector<4xf32>
            %16 = arith.divf %15, %cst_145 : vector<4xf32>
            vector.transfer_write %16, %alloc_119[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x1x1x16xf32>
          }
        }
      }
    }
    %alloc_120 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %15 = affine.apply #map2(%arg0, %c0, %arg3)
            %16 = affine.apply #map3(%arg0, %c0, %arg3)
            %17 = affine.apply #map3(%arg0, %c0, %arg3)
            %18 = affine.apply #map4(%arg0, %c0, %arg3)
            %cst_145 = arith.constant 0.000000e+00 : f32
            %19 = vector.transfer_read %alloc_119[%15, %16, %17, %18], %cst_145 : memref<1x1x1x16xf32>, vector<4xf32>
            vector.transfer_write %19, %alloc_120[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_121 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_111[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_120[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %17 = arith.subf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_121[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_122 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_121[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %16 = arith.mulf %15, %15 : vector<4xf32>
            vector.transfer_write %16, %alloc_122[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_123 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_123[%arg0] : vector<4xf32>, memref<16xf32>
    }
    affine.for %arg0 = 0 to 16 step 4 {
      affine.for %arg1 = 0 to 1 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_122[%arg1, %arg2, %arg3, %arg0], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_123[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
            %17 = arith.addf %16, %15 : vector<4xf32>
            vector.transfer_write %17, %alloc_123[%arg0] : vector<4xf32>, memref<16xf32>
          }
        }
      }
    }
    %alloc_124 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_123[%arg0], %cst_145 : memref<16xf32>, vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %16 = vector.transfer_read %alloc_102[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %17 = arith.divf %15, %16 : vector<4xf32>
      vector.transfer_write %17, %alloc_124[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_125 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    %12 = memref.load %alloc_104[] : memref<i1>
    %13 = vector.broadcast %12 : i1 to vector<4xi1>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<0x7FC00000> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_124[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.select %13, %15, %cst_145 : vector<4xi1>, vector<4xf32>
      vector.transfer_write %16, %alloc_125[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_126 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant dense<9.99999974E-6> : vector<4xf32>
      %cst_146 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_125[%arg0], %cst_146 : memref<16xf32>, vector<4xf32>
      %16 = arith.addf %15, %cst_145 : vector<4xf32>
      vector.transfer_write %16, %alloc_126[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_127 = memref.alloc() {alignment = 64 : i64} : memref<16xf32>
    affine.for %arg0 = 0 to 16 step 4 {
      %cst_145 = arith.constant 0.000000e+00 : f32
      %15 = vector.transfer_read %alloc_126[%arg0], %cst_145 : memref<16xf32>, vector<4xf32>
      %16 = math.rsqrt %15 : vector<4xf32>
      vector.transfer_write %16, %alloc_127[%arg0] : vector<4xf32>, memref<16xf32>
    }
    %alloc_128 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_127[%arg3], %cst_145 : memref<16xf32>, vector<4xf32>
            vector.transfer_write %15, %alloc_128[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_129 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_117[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_128[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %17 = arith.mulf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_129[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_130 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_85[%arg0, %arg1, %arg2, %arg3], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_129[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %17 = arith.addf %15, %16 : vector<4xf32>
            vector.transfer_write %17, %alloc_130[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_131 = memref.alloc() {alignment = 64 : i64} : memref<1x4x4x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 16 step 4 {
            %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_130[%arg0, %arg1, %arg2, %arg3], %cst_146 : memref<1x4x4x16xf32>, vector<4xf32>
            %16 = arith.maximumf %15, %cst_145 : vector<4xf32>
            vector.transfer_write %16, %alloc_131[%arg0, %arg1, %arg2, %arg3] : vector<4xf32>, memref<1x4x4x16xf32>
          }
        }
      }
    }
    %alloc_132 = memref.alloc() {alignment = 64 : i64} : memref<1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 16 step 4 {
        %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
        vector.transfer_write %cst_145, %alloc_132[%arg0, %arg1] : vector<4xf32>, memref<1x16xf32>
      }
    }
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 16 step 4 {
        affine.for %arg2 = 0 to 4 {
          affine.for %arg3 = 0 to 4 {
            %cst_145 = arith.constant 0.000000e+00 : f32
            %15 = vector.transfer_read %alloc_131[%arg0, %arg2, %arg3, %arg1], %cst_145 : memref<1x4x4x16xf32>, vector<4xf32>
            %cst_146 = arith.constant 0.000000e+00 : f32
            %16 = vector.transfer_read %alloc_132[%arg0, %arg1], %cst_146 : memref<1x16xf32>, vector<4xf32>
            %17 = arith.addf %16, %15 : vector<4xf32>
            vector.transfer_write %17, %alloc_132[%arg0, %arg1] : vector<4xf32>, memref<1x16xf32>
          }
        }
      }
    }
    %alloc_133 = memref.alloc() {alignment = 64 : i64} : memref<1x16xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 16 step 4 {
        %cst_145 = arith.constant dense<1.600000e+01> : vector<4xf32>
        %cst_146 = arith.constant 0.000000e+00 : f32
        %15 = vector.transfer_read %alloc_132[%arg0, %arg1], %cst_146 : memref<1x16xf32>, vector<4xf32>
        %16 = arith.divf %15, %cst_145 : vector<4xf32>
        vector.transfer_write %16, %alloc_133[%arg0, %arg1] : vector<4xf32>, memref<1x16xf32>
      }
    }
    %collapse_shape = memref.collapse_shape %alloc_133 [[0, 1]] : memref<1x16xf32> into memref<16xf32>
    %alloc_134 = memref.alloc() {alignment = 64 : i64} : memref<10xf32>
    affine.for %arg0 = 0 to 10 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_134[%arg0] : vector<4xf32>, memref<10xf32>
    }
    affine.for %arg0 = 0 to 10 step 4 {
      affine.for %arg1 = 0 to 16 {
        %cst_145 = arith.constant 0.000000e+00 : f32
        %15 = vector.transfer_read %collapse_shape[%arg1], %cst_145 {in_bounds = [true], permutation_map = #map7} : memref<16xf32>, vector<4xf32>
        %cst_146 = arith.constant 0.000000e+00 : f32
        %16 = vector.transfer_read %expand_shape_37[%arg1, %arg0], %cst_146 : memref<16x10xf32>, vector<4xf32>
        %cst_147 = arith.constant 0.000000e+00 : f32
        %17 = vector.transfer_read %alloc_134[%arg0], %cst_147 : memref<10xf32>, vector<4xf32>
        %18 = arith.mulf %15, %16 : vector<4xf32>
        %19 = arith.addf %17, %18 : vector<4xf32>
        vector.transfer_write %19, %alloc_134[%arg0] : vector<4xf32>, memref<10xf32>
      }
    }
    %expand_shape_135 = memref.expand_shape %alloc_134 [[0, 1]] output_shape [1, 10] : memref<10xf32> into memref<1x10xf32>
    %alloc_136 = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
    affine.for %arg0 = 0 to 1 step 4 {
      %cst_145 = arith.constant dense<0xFF800000> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_136[%arg0] : vector<4xf32>, memref<1xf32>
    }
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 10 {
        %15 = affine.load %expand_shape_135[%arg0, %arg1] : memref<1x10xf32>
        %16 = affine.load %alloc_136[%arg0] : memref<1xf32>
        %17 = arith.maximumf %16, %15 : f32
        affine.store %17, %alloc_136[%arg0] : memref<1xf32>
      }
    }
    %alloc_137 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 10 step 4 {
        %cst_145 = arith.constant 0.000000e+00 : f32
        %15 = vector.transfer_read %alloc_136[%arg0], %cst_145 {in_bounds = [true], permutation_map = #map7} : memref<1xf32>, vector<4xf32>
        vector.transfer_write %15, %alloc_137[%arg0, %arg1] : vector<4xf32>, memref<1x10xf32>
      }
    }
    %alloc_138 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 10 step 4 {
        %cst_145 = arith.constant 0.000000e+00 : f32
        %15 = vector.transfer_read %expand_shape_135[%arg0, %arg1], %cst_145 : memref<1x10xf32>, vector<4xf32>
        %cst_146 = arith.constant 0.000000e+00 : f32
        %16 = vector.transfer_read %alloc_137[%arg0, %arg1], %cst_146 : memref<1x10xf32>, vector<4xf32>
        %17 = arith.subf %15, %16 : vector<4xf32>
        vector.transfer_write %17, %alloc_138[%arg0, %arg1] : vector<4xf32>, memref<1x10xf32>
      }
    }
    %alloc_139 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 10 step 4 {
        %cst_145 = arith.constant 0.000000e+00 : f32
        %15 = vector.transfer_read %alloc_138[%arg0, %arg1], %cst_145 : memref<1x10xf32>, vector<4xf32>
        %16 = math.exp %15 : vector<4xf32>
        vector.transfer_write %16, %alloc_139[%arg0, %arg1] : vector<4xf32>, memref<1x10xf32>
      }
    }
    %alloc_140 = memref.alloc() {alignment = 64 : i64} : memref<1xf32>
    affine.for %arg0 = 0 to 1 step 4 {
      %cst_145 = arith.constant dense<0.000000e+00> : vector<4xf32>
      vector.transfer_write %cst_145, %alloc_140[%arg0] : vector<4xf32>, memref<1xf32>
    }
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 10 {
        %15 = affine.load %alloc_139[%arg0, %arg1] : memref<1x10xf32>
        %16 = affine.load %alloc_140[%arg0] : memref<1xf32>
        %17 = arith.addf %16, %15 : f32
        affine.store %17, %alloc_140[%arg0] : memref<1xf32>
      }
    }
    %alloc_141 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 10 step 4 {
        %cst_145 = arith.constant 0.000000e+00 : f32
        %15 = vector.transfer_read %alloc_140[%arg0], %cst_145 {in_bounds = [true], permutation_map = #map7} : memref<1xf32>, vector<4xf32>
        vector.transfer_write %15, %alloc_141[%arg0, %arg1] : vector<4xf32>, memref<1x10xf32>
      }
    }
    %alloc_142 = memref.alloc() {alignment = 64 : i64} : memref<1x10xf32>
    affine.for %arg0 = 0 to 1 {
      affine.for %arg1 = 0 to 10 step 4 {
        %cst_145 = arith.constant 0.000000e+00 : f32
        %15 = vector.transfer_read %alloc_139[%arg0, %arg1], %cst_145 : memref<1x10xf32>, vector<4xf32>
        %cst_146 = arith.constant 0.000000e+00 : f32
        %16 = vector.transfer_read %alloc_141[%arg0, %arg1], %cst_146 : memref<1x10xf32>, vector<4xf32>
        %17 = arith.divf %15, %16 : vector<4xf32>
        vector.transfer_write %17, %alloc_142[%arg0, %arg1] : vector<4xf32>, memref<1x10xf32>
      }
    }
    %subview_143 = memref.subview %alloc_142[0, 3] [1, 1] [1, 1] : memref<1x10xf32> to memref<1x1xf32, strided<[10, 1], offset: 3>>
    %collapse_shape_144 = memref.collapse_shape %subview_143 [] : memref<1x1xf32, strided<[10, 1], offset: 3>> into memref<f32, strided<[], offset: 3>>
    %14 = memref.load %collapse_shape_144[] : memref<f32, strided<[], offset: 3>>
    return %14 : f32
  }
}

