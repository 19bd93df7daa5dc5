#map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
#map1 = affine_map<(d0) -> (d0)>
#map2 = affine_map<(d0, d1) -> (d1, d0)>
#map3 = affine_map<(d0, d1) -> (d0)>
#map4 = affine_map<(d0, d1) -> (d1)>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
#map6 = affine_map<(d0, d1, d2, d3) -> (d1, d2, d3, d0)>
#map7 = affine_map<(d0, d1, d2, d3) -> (d1, 0, 0, d0)>
#map8 = affine_map<(d0, d1, d2, d3) -> (d0)>
#map9 = affine_map<() -> ()>
#map10 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4, d2 * 2 + d5, d3)>
#map11 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map12 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map14 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map15 = affine_map<(d0, d1, d2) -> (d1)>
#map16 = affine_map<(d0, d1, d2) -> (d0, d1)>
module @jit__lambda {
  util.global private @__hoisted_tensor_1x21x21x3xf32 : tensor<1x21x21x3xf32>
  flow.executable private @_initializer_0_dispatch_0 {
    flow.executable.export public @_initializer_0_dispatch_0_elementwise_broadcast_1x16x16x3_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_0_dispatch_0_elementwise_broadcast_1x16x16x3_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x21x21x3xf32>>) {
        %cst = arith.constant 6.400000e+01 : f32
        %c48 = arith.constant 48 : index
        %c3 = arith.constant 3 : index
        %c17_i32 = arith.constant 17 : i32
        %c23_i32 = arith.constant 23 : i32
        %c0_i32 = arith.constant 0 : i32
        %c11_i32 = arith.constant 11 : i32
        %0 = tensor.empty() : tensor<1x16x16x3xf32>
        %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%0 : tensor<1x16x16x3xf32>) {
        ^bb0(%out: f32):
          %2 = linalg.index 1 : index
          %3 = linalg.index 2 : index
          %4 = linalg.index 3 : index
          %5 = arith.muli %2, %c48 overflow<nsw> : index
          %6 = arith.muli %3, %c3 overflow<nsw> : index
          %7 = arith.addi %5, %6 : index
          %8 = arith.addi %7, %4 : index
          %9 = arith.index_cast %8 : index to i32
          %10 = arith.muli %9, %c17_i32 : i32
          %11 = arith.remsi %10, %c23_i32 : i32
          %12 = arith.addi %11, %c23_i32 : i32
          %13 = arith.cmpi ne, %11, %c0_i32 : i32
          %14 = arith.cmpi slt, %11, %c0_i32 : i32
          %15 = arith.andi %14, %13 : i1
          %16 = arith.select %15, %12, %11 : i32
          %17 = arith.subi %16, %c11_i32 : i32
          %18 = arith.sitofp %17 : i32 to f32
          %19 = arith.divf %18, %cst : f32
          linalg.yield %19 : f32
        } -> tensor<1x16x16x3xf32>
        iree_tensor_ext.dispatch.tensor.store %1, %arg0, offsets = [0, 2, 2, 0], sizes = [1, 16, 16, 3], strides = [1, 1, 1, 1] : tensor<1x16x16x3xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x21x21x3xf32>>
        return
      }
    }
  }
  util.initializer {
    %cst = arith.constant 0.000000e+00 : f32
    %0 = flow.tensor.splat %cst : tensor<1x21x21x3xf32>
    %1 = flow.dispatch @_initializer_0_dispatch_0::@_initializer_0_dispatch_0_elementwise_broadcast_1x16x16x3_f32(%0) : (tensor<1x21x21x3xf32>) -> %0
    util.global.store %1, @__hoisted_tensor_1x21x21x3xf32 : tensor<1x21x21x3xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x1x1x16xf32 : tensor<1x1x1x16xf32>
  flow.executable private @_initializer_1_dispatch_0 {
    flow.executable.export public @_initializer_1_dispatch_0_elementwise_broadcast_2352_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_1_dispatch_0_elementwise_broadcast_2352_f32(%arg0: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2352xf32>>) {
        %c7 = arith.constant 7 : index
        %c3 = arith.constant 3 : index
        %c11_i32 = arith.constant 11 : i32
        %c0_i32 = arith.constant 0 : i32
        %c23_i32 = arith.constant 23 : i32
        %c15_i32 = arith.constant 15 : i32
        %c16 = arith.constant 16 : index
        %c336 = arith.constant 336 : index
        %c48 = arith.constant 48 : index
        %cst = arith.constant 6.400000e+01 : f32
        %0 = tensor.empty() : tensor<2352xf32>
        %1 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%0 : tensor<2352xf32>) {
        ^bb0(%out: f32):
          %2 = linalg.index 0 : index
          %3 = arith.remsi %2, %c16 : index
          %4 = arith.divsi %2, %c16 : index
          %5 = arith.remsi %4, %c3 : index
          %6 = arith.divsi %4, %c3 : index
          %7 = arith.remsi %6, %c7 : index
          %8 = arith.divsi %6, %c7 : index
          %9 = arith.muli %7, %c48 overflow<nsw> : index
          %10 = arith.muli %8, %c336 overflow<nsw> : index
          %11 = arith.addi %9, %10 : index
          %12 = arith.muli %5, %c16 overflow<nsw> : index
          %13 = arith.addi %11, %12 : index
          %14 = arith.addi %13, %3 : index
          %15 = arith.index_cast %14 : index to i32
          %16 = arith.muli %15, %c15_i32 : i32
          %17 = arith.remsi %16, %c23_i32 : i32
          %18 = arith.addi %17, %c23_i32 : i32
          %19 = arith.cmpi ne, %17, %c0_i32 : i32
          %20 = arith.cmpi slt, %17, %c0_i32 : i32
          %21 = arith.andi %20, %19 : i1
          %22 = arith.select %21, %18, %17 : i32
          %23 = arith.subi %22, %c11_i32 : i32
          %24 = arith.sitofp %23 : i32 to f32
          %25 = arith.divf %24, %cst : f32
          linalg.yield %25 : f32
        } -> tensor<2352xf32>
        iree_tensor_ext.dispatch.tensor.store %1, %arg0, offsets = [0], sizes = [2352], strides = [1] : tensor<2352xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2352xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_1_dispatch_1 {
    flow.executable.export public @_initializer_1_dispatch_1_conv_2d_nhwc_hwcf_1x8x8x16x7x7x3_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_1_dispatch_1_conv_2d_nhwc_hwcf_1x8x8x16x7x7x3_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x21x21x3xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<7x7x3x16xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x8x8x16xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0, 0], sizes = [1, 21, 21, 3], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x21x21x3xf32>> -> tensor<1x21x21x3xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0, 0, 0, 0], sizes = [7, 7, 3, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<7x7x3x16xf32>> -> tensor<7x7x3x16xf32>
        %2 = tensor.empty() : tensor<1x8x8x16xf32>
        %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<1x8x8x16xf32>) -> tensor<1x8x8x16xf32>
        %4 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<2> : tensor<2xi64>} ins(%0, %1 : tensor<1x21x21x3xf32>, tensor<7x7x3x16xf32>) outs(%3 : tensor<1x8x8x16xf32>) -> tensor<1x8x8x16xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %arg2, offsets = [0, 0, 0, 0], sizes = [1, 8, 8, 16], strides = [1, 1, 1, 1] : tensor<1x8x8x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x8x8x16xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_1_dispatch_2 {
    flow.executable.export public @_initializer_1_dispatch_2_reduction_16x64_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_1_dispatch_2_reduction_16x64_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<64x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x16xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %cst_0 = arith.constant 6.400000e+01 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0], sizes = [64, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<64x16xf32>> -> tensor<64x16xf32>
        %1 = tensor.empty() : tensor<16xf32>
        %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<16xf32>) -> tensor<16xf32>
        %3 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<64x16xf32>) outs(%2 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %6 = arith.addf %out, %in : f32
          linalg.yield %6 : f32
        } -> tensor<16xf32>
        %4 = tensor.empty() : tensor<1x16xf32>
        %5 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<16xf32>) outs(%4 : tensor<1x16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %6 = arith.divf %in, %cst_0 : f32
          linalg.yield %6 : f32
        } -> tensor<1x16xf32>
        iree_tensor_ext.dispatch.tensor.store %5, %arg1, offsets = [0, 0], sizes = [1, 16], strides = [1, 1] : tensor<1x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x16xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x21x21x3xf32 = util.global.load @__hoisted_tensor_1x21x21x3xf32 : tensor<1x21x21x3xf32>
    %0 = flow.dispatch @_initializer_1_dispatch_0::@_initializer_1_dispatch_0_elementwise_broadcast_2352_f32() : () -> tensor<2352xf32>
    %1 = flow.tensor.reshape %0 : tensor<2352xf32> -> tensor<7x7x3x16xf32>
    %2 = flow.dispatch @_initializer_1_dispatch_1::@_initializer_1_dispatch_1_conv_2d_nhwc_hwcf_1x8x8x16x7x7x3_f32(%__hoisted_tensor_1x21x21x3xf32, %1) : (tensor<1x21x21x3xf32>, tensor<7x7x3x16xf32>) -> tensor<1x8x8x16xf32>
    %3 = flow.tensor.reshape %2 : tensor<1x8x8x16xf32> -> tensor<64x16xf32>
    %4 = flow.dispatch @_initializer_1_dispatch_2::@_initializer_1_dispatch_2_reduction_16x64_f32(%3) : (tensor<64x16xf32>) -> tensor<1x16xf32>
    %5 = flow.tensor.reshape %4 : tensor<1x16xf32> -> tensor<1x1x1x16xf32>
    util.global.store %5, @__hoisted_tensor_1x1x1x16xf32 : tensor<1x1x1x16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x8x8x16xf32 : tensor<1x8x8x16xf32>
  flow.executable private @_initializer_2_dispatch_2 {
    flow.executable.export public @_initializer_2_dispatch_2_reduction_16x1x8x8_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_2_dispatch_2_reduction_16x1x8x8_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x8x8x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x1x1x16xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0, 0], sizes = [1, 8, 8, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x8x8x16xf32>> -> tensor<1x8x8x16xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0, 0, 0, 0], sizes = [1, 1, 1, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x1x1x16xf32>> -> tensor<1x1x1x16xf32>
        %2 = tensor.empty() : tensor<16xf32>
        %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<16xf32>) -> tensor<16xf32>
        %4 = linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "reduction", "reduction", "reduction"]} ins(%0, %1 : tensor<1x8x8x16xf32>, tensor<1x1x1x16xf32>) outs(%3 : tensor<16xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %5 = arith.subf %in, %in_0 : f32
          %6 = arith.mulf %5, %5 : f32
          %7 = arith.addf %out, %6 : f32
          linalg.yield %7 : f32
        } -> tensor<16xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %arg2, offsets = [0], sizes = [16], strides = [1] : tensor<16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_2_dispatch_3 {
    flow.executable.export public @_initializer_2_dispatch_3_transpose workgroups() -> (index, index, index) {
      %c1 = arith.constant 1 : index
      flow.return %c1, %c1, %c1 : index, index, index
    }
    builtin.module {
      func.func @_initializer_2_dispatch_3_transpose(%arg0: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<i1>>) {
        %true = arith.constant true
        %0 = tensor.empty() : tensor<i1>
        %1 = linalg.generic {indexing_maps = [#map9], iterator_types = []} outs(%0 : tensor<i1>) {
        ^bb0(%out: i1):
          linalg.yield %true : i1
        } -> tensor<i1>
        iree_tensor_ext.dispatch.tensor.store %1, %arg0, offsets = [], sizes = [], strides = [] : tensor<i1> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<i1>>
        return
      }
    }
  }
  flow.executable private @_initializer_2_dispatch_4 {
    flow.executable.export public @_initializer_2_dispatch_4_reduction_16x64_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_2_dispatch_4_reduction_16x64_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<64x16xf32>>, %arg1: i1, %arg2: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg3: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<64x16xf32>>) {
        %cst = arith.constant 6.400000e+01 : f32
        %cst_0 = arith.constant 0x7FC00000 : f32
        %cst_1 = arith.constant 9.99999974E-6 : f32
        %cst_2 = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0], sizes = [64, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<64x16xf32>> -> tensor<64x16xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg2, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %2 = tensor.empty() : tensor<16xf32>
        %3 = linalg.fill ins(%cst_2 : f32) outs(%2 : tensor<16xf32>) -> tensor<16xf32>
        %4 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<64x16xf32>) outs(%3 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %7 = arith.addf %out, %in : f32
          linalg.yield %7 : f32
        } -> tensor<16xf32>
        %5 = tensor.empty() : tensor<64x16xf32>
        %6 = linalg.generic {indexing_maps = [#map5, #map4, #map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%0, %4, %1 : tensor<64x16xf32>, tensor<16xf32>, tensor<16xf32>) outs(%5 : tensor<64x16xf32>) {
        ^bb0(%in: f32, %in_3: f32, %in_4: f32, %out: f32):
          %7 = arith.divf %in_3, %cst : f32
          %8 = arith.divf %in_4, %cst : f32
          %9 = arith.select %arg1, %8, %cst_0 : f32
          %10 = arith.addf %9, %cst_1 : f32
          %11 = math.rsqrt %10 : f32
          %12 = arith.subf %in, %7 : f32
          %13 = arith.mulf %12, %11 : f32
          %14 = arith.maximumf %13, %cst_2 : f32
          linalg.yield %14 : f32
        } -> tensor<64x16xf32>
        iree_tensor_ext.dispatch.tensor.store %6, %arg3, offsets = [0, 0], sizes = [64, 16], strides = [1, 1] : tensor<64x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<64x16xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x21x21x3xf32 = util.global.load @__hoisted_tensor_1x21x21x3xf32 : tensor<1x21x21x3xf32>
    %__hoisted_tensor_1x1x1x16xf32 = util.global.load @__hoisted_tensor_1x1x1x16xf32 : tensor<1x1x1x16xf32>
    %0 = flow.dispatch @_initializer_1_dispatch_0::@_initializer_1_dispatch_0_elementwise_broadcast_2352_f32() : () -> tensor<2352xf32>
    %1 = flow.tensor.reshape %0 : tensor<2352xf32> -> tensor<7x7x3x16xf32>
    %2 = flow.dispatch @_initializer_1_dispatch_1::@_initializer_1_dispatch_1_conv_2d_nhwc_hwcf_1x8x8x16x7x7x3_f32(%__hoisted_tensor_1x21x21x3xf32, %1) : (tensor<1x21x21x3xf32>, tensor<7x7x3x16xf32>) -> tensor<1x8x8x16xf32>
    %3 = flow.dispatch @_initializer_2_dispatch_2::@_initializer_2_dispatch_2_reduction_16x1x8x8_f32(%2, %__hoisted_tensor_1x1x1x16xf32) : (tensor<1x8x8x16xf32>, tensor<1x1x1x16xf32>) -> tensor<16xf32>
    %4 = flow.dispatch @_initializer_2_dispatch_3::@_initializer_2_dispatch_3_transpose() : () -> tensor<i1>
    %5 = flow.tensor.reshape %2 : tensor<1x8x8x16xf32> -> tensor<64x16xf32>
    %6 = flow.tensor.load %4 : tensor<i1>
    %7 = flow.dispatch @_initializer_2_dispatch_4::@_initializer_2_dispatch_4_reduction_16x64_f32(%5, %6, %3) : (tensor<64x16xf32>, i1, tensor<16xf32>) -> tensor<64x16xf32>
    %8 = flow.tensor.reshape %7 : tensor<64x16xf32> -> tensor<1x8x8x16xf32>
    util.global.store %8, @__hoisted_tensor_1x8x8x16xf32 : tensor<1x8x8x16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x4x4x16xf32 : tensor<1x4x4x16xf32>
  flow.executable private @_initializer_3_dispatch_0 {
    flow.executable.export public @_initializer_3_dispatch_0_slow_memcpy workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_3_dispatch_0_slow_memcpy(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x8x8x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x9x9x16xf32>>) {
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0, 0], sizes = [1, 8, 8, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x8x8x16xf32>> -> tensor<1x8x8x16xf32>
        iree_tensor_ext.dispatch.tensor.store %0, %arg1, offsets = [0, 0, 0, 0], sizes = [1, 8, 8, 16], strides = [1, 1, 1, 1] : tensor<1x8x8x16xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x9x9x16xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_3_dispatch_1 {
    flow.executable.export public @_initializer_3_dispatch_1_conv_1x4x4x16x3x3_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_3_dispatch_1_conv_1x4x4x16x3x3_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x9x9x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x4x4x16xf32>>) {
        %cst = arith.constant 0xFF800000 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0, 0], sizes = [1, 9, 9, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x9x9x16xf32>> -> tensor<1x9x9x16xf32>
        %1 = tensor.empty() : tensor<3x3xf32>
        %2 = tensor.empty() : tensor<1x4x4x16xf32>
        %3 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%2 : tensor<1x4x4x16xf32>) {
        ^bb0(%out: f32):
          linalg.yield %cst : f32
        } -> tensor<1x4x4x16xf32>
        %4 = linalg.generic {indexing_maps = [#map10, #map11, #map12], iterator_types = ["parallel", "parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%0, %1 : tensor<1x9x9x16xf32>, tensor<3x3xf32>) outs(%3 : tensor<1x4x4x16xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %5 = arith.maximumf %out, %in : f32
          linalg.yield %5 : f32
        } -> tensor<1x4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %arg1, offsets = [0, 0, 0, 0], sizes = [1, 4, 4, 16], strides = [1, 1, 1, 1] : tensor<1x4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x4x4x16xf32>>
        return
      }
    }
  }
  util.initializer {
    %cst = arith.constant 0xFF800000 : f32
    %__hoisted_tensor_1x8x8x16xf32 = util.global.load @__hoisted_tensor_1x8x8x16xf32 : tensor<1x8x8x16xf32>
    %0 = flow.tensor.splat %cst : tensor<1x9x9x16xf32>
    %1 = flow.dispatch @_initializer_3_dispatch_0::@_initializer_3_dispatch_0_slow_memcpy(%__hoisted_tensor_1x8x8x16xf32, %0) : (tensor<1x8x8x16xf32>, tensor<1x9x9x16xf32>) -> %0
    %2 = flow.dispatch @_initializer_3_dispatch_1::@_initializer_3_dispatch_1_conv_1x4x4x16x3x3_f32(%1) : (tensor<1x9x9x16xf32>) -> tensor<1x4x4x16xf32>
    util.global.store %2, @__hoisted_tensor_1x4x4x16xf32 : tensor<1x4x4x16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x4x4x16xf32_0 : tensor<1x4x4x16xf32>
  flow.executable private @_initializer_4_dispatch_0 {
    flow.executable.export public @_initializer_4_dispatch_0_elementwise_broadcast_2304_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_4_dispatch_0_elementwise_broadcast_2304_f32(%arg0: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>) {
        %c3 = arith.constant 3 : index
        %c11_i32 = arith.constant 11 : i32
        %c0_i32 = arith.constant 0 : i32
        %c23_i32 = arith.constant 23 : i32
        %c9_i32 = arith.constant 9 : i32
        %c16 = arith.constant 16 : index
        %c768 = arith.constant 768 : index
        %c256 = arith.constant 256 : index
        %cst = arith.constant 6.400000e+01 : f32
        %0 = tensor.empty() : tensor<2304xf32>
        %1 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%0 : tensor<2304xf32>) {
        ^bb0(%out: f32):
          %2 = linalg.index 0 : index
          %3 = arith.remsi %2, %c16 : index
          %4 = arith.divsi %2, %c16 : index
          %5 = arith.remsi %4, %c16 : index
          %6 = arith.divsi %4, %c16 : index
          %7 = arith.remsi %6, %c3 : index
          %8 = arith.divsi %6, %c3 : index
          %9 = arith.muli %7, %c256 overflow<nsw> : index
          %10 = arith.muli %8, %c768 overflow<nsw> : index
          %11 = arith.addi %9, %10 : index
          %12 = arith.muli %5, %c16 overflow<nsw> : index
          %13 = arith.addi %11, %12 : index
          %14 = arith.addi %13, %3 : index
          %15 = arith.index_cast %14 : index to i32
          %16 = arith.muli %15, %c9_i32 : i32
          %17 = arith.remsi %16, %c23_i32 : i32
          %18 = arith.addi %17, %c23_i32 : i32
          %19 = arith.cmpi ne, %17, %c0_i32 : i32
          %20 = arith.cmpi slt, %17, %c0_i32 : i32
          %21 = arith.andi %20, %19 : i1
          %22 = arith.select %21, %18, %17 : i32
          %23 = arith.subi %22, %c11_i32 : i32
          %24 = arith.sitofp %23 : i32 to f32
          %25 = arith.divf %24, %cst : f32
          linalg.yield %25 : f32
        } -> tensor<2304xf32>
        iree_tensor_ext.dispatch.tensor.store %1, %arg0, offsets = [0], sizes = [2304], strides = [1] : tensor<2304xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_4_dispatch_1 {
    flow.executable.export public @_initializer_4_dispatch_1_slow_memcpy workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_4_dispatch_1_slow_memcpy(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x4x4x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x6x6x16xf32>>) {
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0, 0], sizes = [1, 4, 4, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x4x4x16xf32>> -> tensor<1x4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %0, %arg1, offsets = [0, 1, 1, 0], sizes = [1, 4, 4, 16], strides = [1, 1, 1, 1] : tensor<1x4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x6x6x16xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_4_dispatch_2 {
    flow.executable.export public @_initializer_4_dispatch_2_conv_2d_nhwc_hwcf_1x4x4x16x3x3x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_4_dispatch_2_conv_2d_nhwc_hwcf_1x4x4x16x3x3x16_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x6x6x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<3x3x16x16xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x4x4x16xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0, 0], sizes = [1, 6, 6, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x6x6x16xf32>> -> tensor<1x6x6x16xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0, 0, 0, 0], sizes = [3, 3, 16, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<3x3x16x16xf32>> -> tensor<3x3x16x16xf32>
        %2 = tensor.empty() : tensor<1x4x4x16xf32>
        %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<1x4x4x16xf32>) -> tensor<1x4x4x16xf32>
        %4 = linalg.conv_2d_nhwc_hwcf {dilations = dense<1> : tensor<2xi64>, strides = dense<1> : tensor<2xi64>} ins(%0, %1 : tensor<1x6x6x16xf32>, tensor<3x3x16x16xf32>) outs(%3 : tensor<1x4x4x16xf32>) -> tensor<1x4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %arg2, offsets = [0, 0, 0, 0], sizes = [1, 4, 4, 16], strides = [1, 1, 1, 1] : tensor<1x4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x4x4x16xf32>>
        return
      }
    }
  }
  util.initializer {
    %cst = arith.constant 0.000000e+00 : f32
    %__hoisted_tensor_1x4x4x16xf32 = util.global.load @__hoisted_tensor_1x4x4x16xf32 : tensor<1x4x4x16xf32>
    %0 = flow.dispatch @_initializer_4_dispatch_0::@_initializer_4_dispatch_0_elementwise_broadcast_2304_f32() : () -> tensor<2304xf32>
    %1 = flow.tensor.reshape %0 : tensor<2304xf32> -> tensor<3x3x16x16xf32>
    %2 = flow.tensor.splat %cst : tensor<1x6x6x16xf32>
    %3 = flow.dispatch @_initializer_4_dispatch_1::@_initializer_4_dispatch_1_slow_memcpy(%__hoisted_tensor_1x4x4x16xf32, %2) : (tensor<1x4x4x16xf32>, tensor<1x6x6x16xf32>) -> %2
    %4 = flow.dispatch @_initializer_4_dispatch_2::@_initializer_4_dispatch_2_conv_2d_nhwc_hwcf_1x4x4x16x3x3x16_f32(%3, %1) : (tensor<1x6x6x16xf32>, tensor<3x3x16x16xf32>) -> tensor<1x4x4x16xf32>
    util.global.store %4, @__hoisted_tensor_1x4x4x16xf32_0 : tensor<1x4x4x16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_16xf32 : tensor<16xf32>
  flow.executable private @_initializer_5_dispatch_0 {
    flow.executable.export public @_initializer_5_dispatch_0_reduction_16x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_5_dispatch_0_reduction_16x16_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0], sizes = [16, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>> -> tensor<16x16xf32>
        %1 = tensor.empty() : tensor<16xf32>
        %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<16xf32>) -> tensor<16xf32>
        %3 = linalg.generic {indexing_maps = [#map2, #map3], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<16x16xf32>) outs(%2 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %4 = arith.addf %out, %in : f32
          linalg.yield %4 : f32
        } -> tensor<16xf32>
        iree_tensor_ext.dispatch.tensor.store %3, %arg1, offsets = [0], sizes = [16], strides = [1] : tensor<16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x4x4x16xf32_0 = util.global.load @__hoisted_tensor_1x4x4x16xf32_0 : tensor<1x4x4x16xf32>
    %0 = flow.tensor.reshape %__hoisted_tensor_1x4x4x16xf32_0 : tensor<1x4x4x16xf32> -> tensor<16x16xf32>
    %1 = flow.dispatch @_initializer_5_dispatch_0::@_initializer_5_dispatch_0_reduction_16x16_f32(%0) : (tensor<16x16xf32>) -> tensor<16xf32>
    util.global.store %1, @__hoisted_tensor_16xf32 : tensor<16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_16xf32_1 : tensor<16xf32>
  flow.executable private @_initializer_6_dispatch_0 {
    flow.executable.export public @_initializer_6_dispatch_0_elementwise_broadcast_1x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_6_dispatch_0_elementwise_broadcast_1x16_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x16xf32>>) {
        %cst = arith.constant 1.600000e+01 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %1 = tensor.empty() : tensor<1x16xf32>
        %2 = linalg.generic {indexing_maps = [#map4, #map5], iterator_types = ["parallel", "parallel"]} ins(%0 : tensor<16xf32>) outs(%1 : tensor<1x16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %3 = arith.divf %in, %cst : f32
          linalg.yield %3 : f32
        } -> tensor<1x16xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %arg1, offsets = [0, 0], sizes = [1, 16], strides = [1, 1] : tensor<1x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x16xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_6_dispatch_1 {
    flow.executable.export public @_initializer_6_dispatch_1_reduction_16x1x4x4_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_6_dispatch_1_reduction_16x1x4x4_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x4x4x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x1x1x16xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0, 0], sizes = [1, 4, 4, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x4x4x16xf32>> -> tensor<1x4x4x16xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0, 0, 0, 0], sizes = [1, 1, 1, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x1x1x16xf32>> -> tensor<1x1x1x16xf32>
        %2 = tensor.empty() : tensor<16xf32>
        %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<16xf32>) -> tensor<16xf32>
        %4 = linalg.generic {indexing_maps = [#map6, #map7, #map8], iterator_types = ["parallel", "reduction", "reduction", "reduction"]} ins(%0, %1 : tensor<1x4x4x16xf32>, tensor<1x1x1x16xf32>) outs(%3 : tensor<16xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %5 = arith.subf %in, %in_0 : f32
          %6 = arith.mulf %5, %5 : f32
          %7 = arith.addf %out, %6 : f32
          linalg.yield %7 : f32
        } -> tensor<16xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %arg2, offsets = [0], sizes = [16], strides = [1] : tensor<16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x4x4x16xf32_0 = util.global.load @__hoisted_tensor_1x4x4x16xf32_0 : tensor<1x4x4x16xf32>
    %__hoisted_tensor_16xf32 = util.global.load @__hoisted_tensor_16xf32 : tensor<16xf32>
    %0 = flow.dispatch @_initializer_6_dispatch_0::@_initializer_6_dispatch_0_elementwise_broadcast_1x16_f32(%__hoisted_tensor_16xf32) : (tensor<16xf32>) -> tensor<1x16xf32>
    %1 = flow.tensor.reshape %0 : tensor<1x16xf32> -> tensor<1x1x1x16xf32>
    %2 = flow.dispatch @_initializer_6_dispatch_1::@_initializer_6_dispatch_1_reduction_16x1x4x4_f32(%__hoisted_tensor_1x4x4x16xf32_0, %1) : (tensor<1x4x4x16xf32>, tensor<1x1x1x16xf32>) -> tensor<16xf32>
    util.global.store %2, @__hoisted_tensor_16xf32_1 : tensor<16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x6x6x16xf32 : tensor<1x6x6x16xf32>
  flow.executable private @_initializer_7_dispatch_1 {
    flow.executable.export public @_initializer_7_dispatch_1_elementwise_1x4x4x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_7_dispatch_1_elementwise_1x4x4x16_f32(%arg0: i1, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x4x4x16xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg3: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg4: !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x6x6x16xf32>>) {
        %cst = arith.constant 1.600000e+01 : f32
        %cst_0 = arith.constant 0x7FC00000 : f32
        %cst_1 = arith.constant 9.99999974E-6 : f32
        %cst_2 = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0, 0, 0, 0], sizes = [1, 4, 4, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x4x4x16xf32>> -> tensor<1x4x4x16xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg2, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %2 = iree_tensor_ext.dispatch.tensor.load %arg3, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %3 = tensor.empty() : tensor<1x4x4x16xf32>
        %4 = linalg.generic {indexing_maps = [#map, #map13, #map13, #map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} ins(%0, %1, %2 : tensor<1x4x4x16xf32>, tensor<16xf32>, tensor<16xf32>) outs(%3 : tensor<1x4x4x16xf32>) {
        ^bb0(%in: f32, %in_3: f32, %in_4: f32, %out: f32):
          %5 = arith.divf %in_3, %cst : f32
          %6 = arith.divf %in_4, %cst : f32
          %7 = arith.select %arg0, %6, %cst_0 : f32
          %8 = arith.addf %7, %cst_1 : f32
          %9 = math.rsqrt %8 : f32
          %10 = arith.subf %in, %5 : f32
          %11 = arith.mulf %10, %9 : f32
          %12 = arith.maximumf %11, %cst_2 : f32
          linalg.yield %12 : f32
        } -> tensor<1x4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %arg4, offsets = [0, 1, 1, 0], sizes = [1, 4, 4, 16], strides = [1, 1, 1, 1] : tensor<1x4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<1x6x6x16xf32>>
        return
      }
    }
  }
  util.initializer {
    %cst = arith.constant 0.000000e+00 : f32
    %__hoisted_tensor_1x4x4x16xf32_0 = util.global.load @__hoisted_tensor_1x4x4x16xf32_0 : tensor<1x4x4x16xf32>
    %__hoisted_tensor_16xf32_1 = util.global.load @__hoisted_tensor_16xf32_1 : tensor<16xf32>
    %__hoisted_tensor_16xf32 = util.global.load @__hoisted_tensor_16xf32 : tensor<16xf32>
    %0 = flow.tensor.splat %cst : tensor<1x6x6x16xf32>
    %1 = flow.dispatch @_initializer_2_dispatch_3::@_initializer_2_dispatch_3_transpose() : () -> tensor<i1>
    %2 = flow.tensor.load %1 : tensor<i1>
    %3 = flow.dispatch @_initializer_7_dispatch_1::@_initializer_7_dispatch_1_elementwise_1x4x4x16_f32(%2, %__hoisted_tensor_1x4x4x16xf32_0, %__hoisted_tensor_16xf32, %__hoisted_tensor_16xf32_1, %0) : (i1, tensor<1x4x4x16xf32>, tensor<16xf32>, tensor<16xf32>, tensor<1x6x6x16xf32>) -> %0
    util.global.store %3, @__hoisted_tensor_1x6x6x16xf32 : tensor<1x6x6x16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_16xf32_2 : tensor<16xf32>
  flow.executable private @_initializer_8_dispatch_0 {
    flow.executable.export public @_initializer_8_dispatch_0_elementwise_broadcast_2304_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_8_dispatch_0_elementwise_broadcast_2304_f32(%arg0: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>) {
        %c3 = arith.constant 3 : index
        %c0_i32 = arith.constant 0 : i32
        %c23_i32 = arith.constant 23 : i32
        %c11_i32 = arith.constant 11 : i32
        %c16 = arith.constant 16 : index
        %c768 = arith.constant 768 : index
        %c256 = arith.constant 256 : index
        %cst = arith.constant 6.400000e+01 : f32
        %0 = tensor.empty() : tensor<2304xf32>
        %1 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%0 : tensor<2304xf32>) {
        ^bb0(%out: f32):
          %2 = linalg.index 0 : index
          %3 = arith.remsi %2, %c16 : index
          %4 = arith.divsi %2, %c16 : index
          %5 = arith.remsi %4, %c16 : index
          %6 = arith.divsi %4, %c16 : index
          %7 = arith.remsi %6, %c3 : index
          %8 = arith.divsi %6, %c3 : index
          %9 = arith.muli %7, %c256 overflow<nsw> : index
          %10 = arith.muli %8, %c768 overflow<nsw> : index
          %11 = arith.addi %9, %10 : index
          %12 = arith.muli %5, %c16 overflow<nsw> : index
          %13 = arith.addi %11, %12 : index
          %14 = arith.addi %13, %3 : index
          %15 = arith.index_cast %14 : index to i32
          %16 = arith.muli %15, %c11_i32 : i32
          %17 = arith.remsi %16, %c23_i32 : i32
          %18 = arith.addi %17, %c23_i32 : i32
          %19 = arith.cmpi ne, %17, %c0_i32 : i32
          %20 = arith.cmpi slt, %17, %c0_i32 : i32
          %21 = arith.andi %20, %19 : i1
          %22 = arith.select %21, %18, %17 : i32
          %23 = arith.subi %22, %c11_i32 : i32
          %24 = arith.sitofp %23 : i32 to f32
          %25 = arith.divf %24, %cst : f32
          linalg.yield %25 : f32
        } -> tensor<2304xf32>
        iree_tensor_ext.dispatch.tensor.store %1, %arg0, offsets = [0], sizes = [2304], strides = [1] : tensor<2304xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x6x6x16xf32 = util.global.load @__hoisted_tensor_1x6x6x16xf32 : tensor<1x6x6x16xf32>
    %0 = flow.dispatch @_initializer_8_dispatch_0::@_initializer_8_dispatch_0_elementwise_broadcast_2304_f32() : () -> tensor<2304xf32>
    %1 = flow.tensor.reshape %0 : tensor<2304xf32> -> tensor<3x3x16x16xf32>
    %2 = flow.dispatch @_initializer_4_dispatch_2::@_initializer_4_dispatch_2_conv_2d_nhwc_hwcf_1x4x4x16x3x3x16_f32(%__hoisted_tensor_1x6x6x16xf32, %1) : (tensor<1x6x6x16xf32>, tensor<3x3x16x16xf32>) -> tensor<1x4x4x16xf32>
    %3 = flow.tensor.reshape %2 : tensor<1x4x4x16xf32> -> tensor<16x16xf32>
    %4 = flow.dispatch @_initializer_5_dispatch_0::@_initializer_5_dispatch_0_reduction_16x16_f32(%3) : (tensor<16x16xf32>) -> tensor<16xf32>
    util.global.store %4, @__hoisted_tensor_16xf32_2 : tensor<16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_16xf32_3 : tensor<16xf32>
  flow.executable private @_initializer_9_dispatch_0 {
    flow.executable.export public @_initializer_9_dispatch_0_elementwise_16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_9_dispatch_0_elementwise_16_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>) {
        %cst = arith.constant 1.600000e+01 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %1 = tensor.empty() : tensor<16xf32>
        %2 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%0 : tensor<16xf32>) outs(%1 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %3 = arith.divf %in, %cst : f32
          linalg.yield %3 : f32
        } -> tensor<16xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %arg1, offsets = [0], sizes = [16], strides = [1] : tensor<16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_16xf32_2 = util.global.load @__hoisted_tensor_16xf32_2 : tensor<16xf32>
    %0 = flow.dispatch @_initializer_9_dispatch_0::@_initializer_9_dispatch_0_elementwise_16_f32(%__hoisted_tensor_16xf32_2) : (tensor<16xf32>) -> tensor<16xf32>
    util.global.store %0, @__hoisted_tensor_16xf32_3 : tensor<16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_16xf32_4 : tensor<16xf32>
  util.initializer {
    %__hoisted_tensor_1x6x6x16xf32 = util.global.load @__hoisted_tensor_1x6x6x16xf32 : tensor<1x6x6x16xf32>
    %__hoisted_tensor_16xf32_2 = util.global.load @__hoisted_tensor_16xf32_2 : tensor<16xf32>
    %0 = flow.dispatch @_initializer_8_dispatch_0::@_initializer_8_dispatch_0_elementwise_broadcast_2304_f32() : () -> tensor<2304xf32>
    %1 = flow.tensor.reshape %0 : tensor<2304xf32> -> tensor<3x3x16x16xf32>
    %2 = flow.dispatch @_initializer_4_dispatch_2::@_initializer_4_dispatch_2_conv_2d_nhwc_hwcf_1x4x4x16x3x3x16_f32(%__hoisted_tensor_1x6x6x16xf32, %1) : (tensor<1x6x6x16xf32>, tensor<3x3x16x16xf32>) -> tensor<1x4x4x16xf32>
    %3 = flow.dispatch @_initializer_6_dispatch_0::@_initializer_6_dispatch_0_elementwise_broadcast_1x16_f32(%__hoisted_tensor_16xf32_2) : (tensor<16xf32>) -> tensor<1x16xf32>
    %4 = flow.tensor.reshape %3 : tensor<1x16xf32> -> tensor<1x1x1x16xf32>
    %5 = flow.dispatch @_initializer_6_dispatch_1::@_initializer_6_dispatch_1_reduction_16x1x4x4_f32(%2, %4) : (tensor<1x4x4x16xf32>, tensor<1x1x1x16xf32>) -> tensor<16xf32>
    util.global.store %5, @__hoisted_tensor_16xf32_4 : tensor<16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x16xf32 : tensor<1x16xf32>
  flow.executable private @_initializer_11_dispatch_3 {
    flow.executable.export public @_initializer_11_dispatch_3_elementwise_16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_11_dispatch_3_elementwise_16_f32(%arg0: i1, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>) {
        %cst = arith.constant 1.600000e+01 : f32
        %cst_0 = arith.constant 0x7FC00000 : f32
        %cst_1 = arith.constant 9.99999974E-6 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %1 = tensor.empty() : tensor<16xf32>
        %2 = linalg.generic {indexing_maps = [#map1, #map1], iterator_types = ["parallel"]} ins(%0 : tensor<16xf32>) outs(%1 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %3 = arith.divf %in, %cst : f32
          %4 = arith.select %arg0, %3, %cst_0 : f32
          %5 = arith.addf %4, %cst_1 : f32
          %6 = math.rsqrt %5 : f32
          linalg.yield %6 : f32
        } -> tensor<16xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %arg2, offsets = [0], sizes = [16], strides = [1] : tensor<16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_11_dispatch_4 {
    flow.executable.export public @_initializer_11_dispatch_4_reduction_1x16x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_11_dispatch_4_reduction_1x16x16_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x16x16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x16x16xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg3: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg4: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x16xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %cst_0 = arith.constant 1.600000e+01 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0, 0], sizes = [1, 16, 16], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x16x16xf32>> -> tensor<1x16x16xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0, 0, 0], sizes = [1, 16, 16], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x16x16xf32>> -> tensor<1x16x16xf32>
        %2 = iree_tensor_ext.dispatch.tensor.load %arg2, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %3 = iree_tensor_ext.dispatch.tensor.load %arg3, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %4 = tensor.empty() : tensor<1x16xf32>
        %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<1x16xf32>) -> tensor<1x16xf32>
        %6 = linalg.generic {indexing_maps = [#map14, #map14, #map15, #map15, #map16], iterator_types = ["parallel", "parallel", "reduction"]} ins(%0, %1, %2, %3 : tensor<1x16x16xf32>, tensor<1x16x16xf32>, tensor<16xf32>, tensor<16xf32>) outs(%5 : tensor<1x16xf32>) {
        ^bb0(%in: f32, %in_1: f32, %in_2: f32, %in_3: f32, %out: f32):
          %8 = arith.subf %in_1, %in_2 : f32
          %9 = arith.mulf %8, %in_3 : f32
          %10 = arith.addf %in, %9 : f32
          %11 = arith.maximumf %10, %cst : f32
          %12 = arith.addf %out, %11 : f32
          linalg.yield %12 : f32
        } -> tensor<1x16xf32>
        %7 = linalg.generic {indexing_maps = [#map5, #map5], iterator_types = ["parallel", "parallel"]} ins(%6 : tensor<1x16xf32>) outs(%4 : tensor<1x16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %8 = arith.divf %in, %cst_0 : f32
          linalg.yield %8 : f32
        } -> tensor<1x16xf32>
        iree_tensor_ext.dispatch.tensor.store %7, %arg4, offsets = [0, 0], sizes = [1, 16], strides = [1, 1] : tensor<1x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x16xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x6x6x16xf32 = util.global.load @__hoisted_tensor_1x6x6x16xf32 : tensor<1x6x6x16xf32>
    %__hoisted_tensor_1x4x4x16xf32 = util.global.load @__hoisted_tensor_1x4x4x16xf32 : tensor<1x4x4x16xf32>
    %__hoisted_tensor_16xf32_4 = util.global.load @__hoisted_tensor_16xf32_4 : tensor<16xf32>
    %__hoisted_tensor_16xf32_3 = util.global.load @__hoisted_tensor_16xf32_3 : tensor<16xf32>
    %0 = flow.dispatch @_initializer_8_dispatch_0::@_initializer_8_dispatch_0_elementwise_broadcast_2304_f32() : () -> tensor<2304xf32>
    %1 = flow.tensor.reshape %0 : tensor<2304xf32> -> tensor<3x3x16x16xf32>
    %2 = flow.dispatch @_initializer_4_dispatch_2::@_initializer_4_dispatch_2_conv_2d_nhwc_hwcf_1x4x4x16x3x3x16_f32(%__hoisted_tensor_1x6x6x16xf32, %1) : (tensor<1x6x6x16xf32>, tensor<3x3x16x16xf32>) -> tensor<1x4x4x16xf32>
    %3 = flow.dispatch @_initializer_2_dispatch_3::@_initializer_2_dispatch_3_transpose() : () -> tensor<i1>
    %4 = flow.tensor.load %3 : tensor<i1>
    %5 = flow.dispatch @_initializer_11_dispatch_3::@_initializer_11_dispatch_3_elementwise_16_f32(%4, %__hoisted_tensor_16xf32_4) : (i1, tensor<16xf32>) -> tensor<16xf32>
    %6 = flow.tensor.reshape %__hoisted_tensor_1x4x4x16xf32 : tensor<1x4x4x16xf32> -> tensor<1x16x16xf32>
    %7 = flow.tensor.reshape %2 : tensor<1x4x4x16xf32> -> tensor<1x16x16xf32>
    %8 = flow.dispatch @_initializer_11_dispatch_4::@_initializer_11_dispatch_4_reduction_1x16x16_f32(%6, %7, %__hoisted_tensor_16xf32_3, %5) : (tensor<1x16x16xf32>, tensor<1x16x16xf32>, tensor<16xf32>, tensor<16xf32>) -> tensor<1x16xf32>
    util.global.store %8, @__hoisted_tensor_1x16xf32 : tensor<1x16xf32>
    util.return
  }
  util.global private @__hoisted_tensor_10xf32 : tensor<10xf32>
  flow.executable private @_initializer_12_dispatch_0 {
    flow.executable.export public @_initializer_12_dispatch_0_elementwise_broadcast_160_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_12_dispatch_0_elementwise_broadcast_160_f32(%arg0: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<160xf32>>) {
        %c11_i32 = arith.constant 11 : i32
        %c0_i32 = arith.constant 0 : i32
        %c23_i32 = arith.constant 23 : i32
        %c13_i32 = arith.constant 13 : i32
        %c10 = arith.constant 10 : index
        %cst = arith.constant 6.400000e+01 : f32
        %0 = tensor.empty() : tensor<160xf32>
        %1 = linalg.generic {indexing_maps = [#map1], iterator_types = ["parallel"]} outs(%0 : tensor<160xf32>) {
        ^bb0(%out: f32):
          %2 = linalg.index 0 : index
          %3 = arith.remsi %2, %c10 : index
          %4 = arith.divsi %2, %c10 : index
          %5 = arith.muli %4, %c10 overflow<nsw> : index
          %6 = arith.addi %3, %5 : index
          %7 = arith.index_cast %6 : index to i32
          %8 = arith.muli %7, %c13_i32 : i32
          %9 = arith.remsi %8, %c23_i32 : i32
          %10 = arith.addi %9, %c23_i32 : i32
          %11 = arith.cmpi ne, %9, %c0_i32 : i32
          %12 = arith.cmpi slt, %9, %c0_i32 : i32
          %13 = arith.andi %12, %11 : i1
          %14 = arith.select %13, %10, %9 : i32
          %15 = arith.subi %14, %c11_i32 : i32
          %16 = arith.sitofp %15 : i32 to f32
          %17 = arith.divf %16, %cst : f32
          linalg.yield %17 : f32
        } -> tensor<160xf32>
        iree_tensor_ext.dispatch.tensor.store %1, %arg0, offsets = [0], sizes = [160], strides = [1] : tensor<160xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<160xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_12_dispatch_1 {
    flow.executable.export public @_initializer_12_dispatch_1_vecmat_10x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_12_dispatch_1_vecmat_10x16_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x10xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %1 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0, 0], sizes = [16, 10], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x10xf32>> -> tensor<16x10xf32>
        %2 = tensor.empty() : tensor<10xf32>
        %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<10xf32>) -> tensor<10xf32>
        %4 = linalg.vecmat ins(%0, %1 : tensor<16xf32>, tensor<16x10xf32>) outs(%3 : tensor<10xf32>) -> tensor<10xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %arg2, offsets = [0], sizes = [10], strides = [1] : tensor<10xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x16xf32 = util.global.load @__hoisted_tensor_1x16xf32 : tensor<1x16xf32>
    %0 = flow.dispatch @_initializer_12_dispatch_0::@_initializer_12_dispatch_0_elementwise_broadcast_160_f32() : () -> tensor<160xf32>
    %1 = flow.tensor.reshape %0 : tensor<160xf32> -> tensor<16x10xf32>
    %2 = flow.tensor.reshape %__hoisted_tensor_1x16xf32 : tensor<1x16xf32> -> tensor<16xf32>
    %3 = flow.dispatch @_initializer_12_dispatch_1::@_initializer_12_dispatch_1_vecmat_10x16_f32(%2, %1) : (tensor<16xf32>, tensor<16x10xf32>) -> tensor<10xf32>
    util.global.store %3, @__hoisted_tensor_10xf32 : tensor<10xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x10xf32 : tensor<1x10xf32>
  flow.executable private @_initializer_13_dispatch_0 {
    flow.executable.export public @_initializer_13_dispatch_0_reduction_1x10_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_13_dispatch_0_reduction_1x10_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x10xf32>>) {
        %cst = arith.constant 0xFF800000 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0], sizes = [1, 10], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>> -> tensor<1x10xf32>
        %1 = tensor.empty() : tensor<1x10xf32>
        %2 = tensor.empty() : tensor<1xf32>
        %3 = linalg.fill ins(%cst : f32) outs(%2 : tensor<1xf32>) -> tensor<1xf32>
        %4 = linalg.generic {indexing_maps = [#map5, #map3], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<1x10xf32>) outs(%3 : tensor<1xf32>) {
        ^bb0(%in: f32, %out: f32):
          %6 = arith.maximumf %out, %in : f32
          linalg.yield %6 : f32
        } -> tensor<1xf32>
        %5 = linalg.generic {indexing_maps = [#map5, #map3, #map5], iterator_types = ["parallel", "parallel"]} ins(%0, %4 : tensor<1x10xf32>, tensor<1xf32>) outs(%1 : tensor<1x10xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %6 = arith.subf %in, %in_0 : f32
          %7 = math.exp %6 : f32
          linalg.yield %7 : f32
        } -> tensor<1x10xf32>
        iree_tensor_ext.dispatch.tensor.store %5, %arg1, offsets = [0, 0], sizes = [1, 10], strides = [1, 1] : tensor<1x10xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x10xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_10xf32 = util.global.load @__hoisted_tensor_10xf32 : tensor<10xf32>
    %0 = flow.tensor.reshape %__hoisted_tensor_10xf32 : tensor<10xf32> -> tensor<1x10xf32>
    %1 = flow.dispatch @_initializer_13_dispatch_0::@_initializer_13_dispatch_0_reduction_1x10_f32(%0) : (tensor<1x10xf32>) -> tensor<1x10xf32>
    util.global.store %1, @__hoisted_tensor_1x10xf32 : tensor<1x10xf32>
    util.return
  }
  util.global private @__hoisted_tensor_1x1xf32 : tensor<1x1xf32>
  flow.executable private @_initializer_14_dispatch_0 {
    flow.executable.export public @_initializer_14_dispatch_0_reduction_1x10_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      flow.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @_initializer_14_dispatch_0_reduction_1x10_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1xf32>>) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 0], sizes = [1, 10], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>> -> tensor<1x10xf32>
        %1 = tensor.empty() : tensor<1xf32>
        %2 = linalg.fill ins(%cst : f32) outs(%1 : tensor<1xf32>) -> tensor<1xf32>
        %3 = linalg.generic {indexing_maps = [#map5, #map3], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<1x10xf32>) outs(%2 : tensor<1xf32>) {
        ^bb0(%in: f32, %out: f32):
          %4 = arith.addf %out, %in : f32
          linalg.yield %4 : f32
        } -> tensor<1xf32>
        iree_tensor_ext.dispatch.tensor.store %3, %arg1, offsets = [0], sizes = [1], strides = [1] : tensor<1xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1xf32>>
        return
      }
    }
  }
  flow.executable private @_initializer_14_dispatch_1 {
    flow.executable.export public @_initializer_14_dispatch_1_elementwise_1x1_f32 workgroups() -> (index, index, index) {
      %c1 = arith.constant 1 : index
      flow.return %c1, %c1, %c1 : index, index, index
    }
    builtin.module {
      func.func @_initializer_14_dispatch_1_elementwise_1x1_f32(%arg0: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>>, %arg1: !iree_tensor_ext.dispatch.tensor<readonly:tensor<1xf32>>, %arg2: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x1xf32>>) {
        %0 = iree_tensor_ext.dispatch.tensor.load %arg1, offsets = [0], sizes = [1], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1xf32>> -> tensor<1xf32>
        %1 = tensor.empty() : tensor<1x1xf32>
        %2 = iree_tensor_ext.dispatch.tensor.load %arg0, offsets = [0, 3], sizes = [1, 1], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>> -> tensor<1x1xf32>
        %3 = linalg.generic {indexing_maps = [#map5, #map3, #map5], iterator_types = ["parallel", "parallel"]} ins(%2, %0 : tensor<1x1xf32>, tensor<1xf32>) outs(%1 : tensor<1x1xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %4 = arith.divf %in, %in_0 : f32
          linalg.yield %4 : f32
        } -> tensor<1x1xf32>
        iree_tensor_ext.dispatch.tensor.store %3, %arg2, offsets = [0, 0], sizes = [1, 1], strides = [1, 1] : tensor<1x1xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x1xf32>>
        return
      }
    }
  }
  util.initializer {
    %__hoisted_tensor_1x10xf32 = util.global.load @__hoisted_tensor_1x10xf32 : tensor<1x10xf32>
    %0 = flow.dispatch @_initializer_14_dispatch_0::@_initializer_14_dispatch_0_reduction_1x10_f32(%__hoisted_tensor_1x10xf32) : (tensor<1x10xf32>) -> tensor<1xf32>
    %1 = flow.dispatch @_initializer_14_dispatch_1::@_initializer_14_dispatch_1_elementwise_1x1_f32(%__hoisted_tensor_1x10xf32, %0) : (tensor<1x10xf32>, tensor<1xf32>) -> tensor<1x1xf32>
    util.global.store %1, @__hoisted_tensor_1x1xf32 : tensor<1x1xf32>
    util.return
  }
  util.global private @__hoisted_f32 : f32
  util.initializer {
    %__hoisted_tensor_1x1xf32 = util.global.load @__hoisted_tensor_1x1xf32 : tensor<1x1xf32>
    %0 = flow.tensor.reshape %__hoisted_tensor_1x1xf32 : tensor<1x1xf32> -> tensor<f32>
    %1 = flow.tensor.load %0 : tensor<f32>
    util.global.store %1, @__hoisted_f32 : f32
    util.return
  }
  util.func public @main() -> f32 {
    %__hoisted_f32 = util.global.load immutable @__hoisted_f32 : f32
    util.return %__hoisted_f32 : f32
  }
}

