module @jit__lambda attributes {stream.affinity.default = #hal.device.affinity<@__device_0>} {
  util.global private @__device_0 = #hal.device.target<"local", [#hal.executable.target<"vmvx", "vmvx-bytecode-fb", {iree.encoding.resolver = #iree_cpu.vmvx_encoding_resolver<>, ukernels = "none"}>]> : !hal.device
  stream.executable private @main_dispatch_0 {
    stream.executable.export public @main_dispatch_0_elementwise_broadcast_2304_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_0_elementwise_broadcast_2304_f32(%arg0: !stream.binding {stream.alignment = 64 : index}) {
        %c0_i32 = arith.constant 0 : i32
        %c3 = arith.constant 3 : index
        %c11_i32 = arith.constant 11 : i32
        %c23_i32 = arith.constant 23 : i32
        %c9_i32 = arith.constant 9 : i32
        %c16 = arith.constant 16 : index
        %c768 = arith.constant 768 : index
        %c256 = arith.constant 256 : index
        %cst = arith.constant 6.400000e+01 : f32
        %c0 = arith.constant 0 : index
        %0 = stream.binding.subspan %arg0[%c0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>
        %1 = tensor.empty() : tensor<2304xf32>
        %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%1 : tensor<2304xf32>) {
        ^bb0(%out: f32):
          %3 = linalg.index 0 : index
          %4 = arith.remsi %3, %c16 : index
          %5 = arith.divsi %3, %c16 : index
          %6 = arith.remsi %5, %c16 : index
          %7 = arith.divsi %5, %c16 : index
          %8 = arith.remsi %7, %c3 : index
          %9 = arith.divsi %7, %c3 : index
          %10 = arith.muli %8, %c256 overflow<nsw> : index
          %11 = arith.muli %9, %c768 overflow<nsw> : index
          %12 = arith.addi %10, %11 : index
          %13 = arith.muli %6, %c16 overflow<nsw> : index
          %14 = arith.addi %12, %13 : index
          %15 = arith.addi %14, %4 : index
          %16 = arith.index_cast %15 : index to i32
          %17 = arith.muli %16, %c9_i32 : i32
          %18 = arith.remsi %17, %c23_i32 : i32
          %19 = arith.addi %18, %c23_i32 : i32
          %20 = arith.cmpi ne, %18, %c0_i32 : i32
          %21 = arith.cmpi slt, %18, %c0_i32 : i32
          %22 = arith.andi %21, %20 : i1
          %23 = arith.select %22, %19, %18 : i32
          %24 = arith.subi %23, %c11_i32 : i32
          %25 = arith.sitofp %24 : i32 to f32
          %26 = arith.divf %25, %cst : f32
          linalg.yield %26 : f32
        } -> tensor<2304xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %0, offsets = [0], sizes = [2304], strides = [1] : tensor<2304xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_1 {
    stream.executable.export public @main_dispatch_1_elementwise_broadcast_2304_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_1_elementwise_broadcast_2304_f32(%arg0: !stream.binding {stream.alignment = 64 : index}) {
        %c0_i32 = arith.constant 0 : i32
        %c3 = arith.constant 3 : index
        %c23_i32 = arith.constant 23 : i32
        %c11_i32 = arith.constant 11 : i32
        %c16 = arith.constant 16 : index
        %c768 = arith.constant 768 : index
        %c256 = arith.constant 256 : index
        %cst = arith.constant 6.400000e+01 : f32
        %c9216 = arith.constant 9216 : index
        %0 = stream.binding.subspan %arg0[%c9216] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>
        %1 = tensor.empty() : tensor<2304xf32>
        %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%1 : tensor<2304xf32>) {
        ^bb0(%out: f32):
          %3 = linalg.index 0 : index
          %4 = arith.remsi %3, %c16 : index
          %5 = arith.divsi %3, %c16 : index
          %6 = arith.remsi %5, %c16 : index
          %7 = arith.divsi %5, %c16 : index
          %8 = arith.remsi %7, %c3 : index
          %9 = arith.divsi %7, %c3 : index
          %10 = arith.muli %8, %c256 overflow<nsw> : index
          %11 = arith.muli %9, %c768 overflow<nsw> : index
          %12 = arith.addi %10, %11 : index
          %13 = arith.muli %6, %c16 overflow<nsw> : index
          %14 = arith.addi %12, %13 : index
          %15 = arith.addi %14, %4 : index
          %16 = arith.index_cast %15 : index to i32
          %17 = arith.muli %16, %c11_i32 : i32
          %18 = arith.remsi %17, %c23_i32 : i32
          %19 = arith.addi %18, %c23_i32 : i32
          %20 = arith.cmpi ne, %18, %c0_i32 : i32
          %21 = arith.cmpi slt, %18, %c0_i32 : i32
          %22 = arith.andi %21, %20 : i1
          %23 = arith.select %22, %19, %18 : i32
          %24 = arith.subi %23, %c11_i32 : i32
          %25 = arith.sitofp %24 : i32 to f32
          %26 = arith.divf %25, %cst : f32
          linalg.yield %26 : f32
        } -> tensor<2304xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %0, offsets = [0], sizes = [2304], strides = [1] : tensor<2304xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2304xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_2 {
    stream.executable.export public @main_dispatch_2_elementwise_broadcast_160_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_2_elementwise_broadcast_160_f32(%arg0: !stream.binding {stream.alignment = 64 : index}) {
        %c0_i32 = arith.constant 0 : i32
        %c11_i32 = arith.constant 11 : i32
        %c23_i32 = arith.constant 23 : i32
        %c13_i32 = arith.constant 13 : i32
        %c10 = arith.constant 10 : index
        %cst = arith.constant 6.400000e+01 : f32
        %c18432 = arith.constant 18432 : index
        %0 = stream.binding.subspan %arg0[%c18432] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<160xf32>>
        %1 = tensor.empty() : tensor<160xf32>
        %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%1 : tensor<160xf32>) {
        ^bb0(%out: f32):
          %3 = linalg.index 0 : index
          %4 = arith.remsi %3, %c10 : index
          %5 = arith.divsi %3, %c10 : index
          %6 = arith.muli %5, %c10 overflow<nsw> : index
          %7 = arith.addi %4, %6 : index
          %8 = arith.index_cast %7 : index to i32
          %9 = arith.muli %8, %c13_i32 : i32
          %10 = arith.remsi %9, %c23_i32 : i32
          %11 = arith.addi %10, %c23_i32 : i32
          %12 = arith.cmpi ne, %10, %c0_i32 : i32
          %13 = arith.cmpi slt, %10, %c0_i32 : i32
          %14 = arith.andi %13, %12 : i1
          %15 = arith.select %14, %11, %10 : i32
          %16 = arith.subi %15, %c11_i32 : i32
          %17 = arith.sitofp %16 : i32 to f32
          %18 = arith.divf %17, %cst : f32
          linalg.yield %18 : f32
        } -> tensor<160xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %0, offsets = [0], sizes = [160], strides = [1] : tensor<160xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<160xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_3 {
    stream.executable.export public @main_dispatch_3_elementwise_broadcast_2352_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_3_elementwise_broadcast_2352_f32(%arg0: !stream.binding {stream.alignment = 64 : index}) {
        %c0_i32 = arith.constant 0 : i32
        %c7 = arith.constant 7 : index
        %c3 = arith.constant 3 : index
        %c11_i32 = arith.constant 11 : i32
        %c23_i32 = arith.constant 23 : i32
        %c15_i32 = arith.constant 15 : i32
        %c16 = arith.constant 16 : index
        %c336 = arith.constant 336 : index
        %c48 = arith.constant 48 : index
        %cst = arith.constant 6.400000e+01 : f32
        %c19072 = arith.constant 19072 : index
        %0 = stream.binding.subspan %arg0[%c19072] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2352xf32>>
        %1 = tensor.empty() : tensor<2352xf32>
        %2 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%1 : tensor<2352xf32>) {
        ^bb0(%out: f32):
          %3 = linalg.index 0 : index
          %4 = arith.remsi %3, %c16 : index
          %5 = arith.divsi %3, %c16 : index
          %6 = arith.remsi %5, %c3 : index
          %7 = arith.divsi %5, %c3 : index
          %8 = arith.remsi %7, %c7 : index
          %9 = arith.divsi %7, %c7 : index
          %10 = arith.muli %8, %c48 overflow<nsw> : index
          %11 = arith.muli %9, %c336 overflow<nsw> : index
          %12 = arith.addi %10, %11 : index
          %13 = arith.muli %6, %c16 overflow<nsw> : index
          %14 = arith.addi %12, %13 : index
          %15 = arith.addi %14, %4 : index
          %16 = arith.index_cast %15 : index to i32
          %17 = arith.muli %16, %c15_i32 : i32
          %18 = arith.remsi %17, %c23_i32 : i32
          %19 = arith.addi %18, %c23_i32 : i32
          %20 = arith.cmpi ne, %18, %c0_i32 : i32
          %21 = arith.cmpi slt, %18, %c0_i32 : i32
          %22 = arith.andi %21, %20 : i1
          %23 = arith.select %22, %19, %18 : i32
          %24 = arith.subi %23, %c11_i32 : i32
          %25 = arith.sitofp %24 : i32 to f32
          %26 = arith.divf %25, %cst : f32
          linalg.yield %26 : f32
        } -> tensor<2352xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %0, offsets = [0], sizes = [2352], strides = [1] : tensor<2352xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<2352xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_4 {
    stream.executable.export public @main_dispatch_4_elementwise_broadcast_16x16x3_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_4_elementwise_broadcast_16x16x3_f32(%arg0: !stream.binding {stream.alignment = 64 : index}) {
        %c0_i32 = arith.constant 0 : i32
        %cst = arith.constant 6.400000e+01 : f32
        %c3 = arith.constant 3 : index
        %c48 = arith.constant 48 : index
        %c17_i32 = arith.constant 17 : i32
        %c23_i32 = arith.constant 23 : i32
        %c11_i32 = arith.constant 11 : i32
        %c28480 = arith.constant 28480 : index
        %0 = stream.binding.subspan %arg0[%c28480] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<21x21x3xf32>>
        %1 = tensor.empty() : tensor<16x16x3xf32>
        %2 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%1 : tensor<16x16x3xf32>) {
        ^bb0(%out: f32):
          %3 = linalg.index 1 : index
          %4 = linalg.index 2 : index
          %5 = linalg.index 0 : index
          %6 = arith.muli %3, %c3 overflow<nsw> : index
          %7 = arith.muli %5, %c48 overflow<nsw> : index
          %8 = arith.addi %6, %7 : index
          %9 = arith.addi %8, %4 : index
          %10 = arith.index_cast %9 : index to i32
          %11 = arith.muli %10, %c17_i32 : i32
          %12 = arith.remsi %11, %c23_i32 : i32
          %13 = arith.addi %12, %c23_i32 : i32
          %14 = arith.cmpi ne, %12, %c0_i32 : i32
          %15 = arith.cmpi slt, %12, %c0_i32 : i32
          %16 = arith.andi %15, %14 : i1
          %17 = arith.select %16, %13, %12 : i32
          %18 = arith.subi %17, %c11_i32 : i32
          %19 = arith.sitofp %18 : i32 to f32
          %20 = arith.divf %19, %cst : f32
          linalg.yield %20 : f32
        } -> tensor<16x16x3xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %0, offsets = [2, 2, 0], sizes = [16, 16, 3], strides = [1, 1, 1] : tensor<16x16x3xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<21x21x3xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_5 {
    stream.executable.export public @main_dispatch_5_conv_8x8x16x7x7x3_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_5_conv_8x8x16x7x7x3_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}) {
        %cst = arith.constant 0.000000e+00 : f32
        %c28480 = arith.constant 28480 : index
        %c19072 = arith.constant 19072 : index
        %c33792 = arith.constant 33792 : index
        %0 = stream.binding.subspan %arg0[%c28480] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<21x21x3xf32>>
        %1 = stream.binding.subspan %arg0[%c19072] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<7x7x3x16xf32>>
        %2 = stream.binding.subspan %arg1[%c33792] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<8x8x16xf32>>
        %3 = iree_tensor_ext.dispatch.tensor.load %0, offsets = [0, 0, 0], sizes = [21, 21, 3], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<21x21x3xf32>> -> tensor<21x21x3xf32>
        %4 = iree_tensor_ext.dispatch.tensor.load %1, offsets = [0, 0, 0, 0], sizes = [7, 7, 3, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<7x7x3x16xf32>> -> tensor<7x7x3x16xf32>
        %5 = tensor.empty() : tensor<8x8x16xf32>
        %6 = linalg.fill ins(%cst : f32) outs(%5 : tensor<8x8x16xf32>) -> tensor<8x8x16xf32>
        %7 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 * 2 + d3, d1 * 2 + d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5, d2)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%3, %4 : tensor<21x21x3xf32>, tensor<7x7x3x16xf32>) outs(%6 : tensor<8x8x16xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %8 = arith.mulf %in, %in_0 : f32
          %9 = arith.addf %out, %8 : f32
          linalg.yield %9 : f32
        } -> tensor<8x8x16xf32>
        iree_tensor_ext.dispatch.tensor.store %7, %2, offsets = [0, 0, 0], sizes = [8, 8, 16], strides = [1, 1, 1] : tensor<8x8x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<8x8x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_6 {
    stream.executable.export public @main_dispatch_6_reduction_16x64_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_6_reduction_16x64_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}) {
        %cst = arith.constant 0.000000e+00 : f32
        %cst_0 = arith.constant 6.400000e+01 : f32
        %c33792 = arith.constant 33792 : index
        %c19072 = arith.constant 19072 : index
        %0 = stream.binding.subspan %arg0[%c33792] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<64x16xf32>>
        %1 = stream.binding.subspan %arg1[%c19072] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<64x16xf32>>
        %2 = iree_tensor_ext.dispatch.tensor.load %0, offsets = [0, 0], sizes = [64, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<64x16xf32>> -> tensor<64x16xf32>
        %3 = tensor.empty() : tensor<16xf32>
        %4 = linalg.fill ins(%cst : f32) outs(%3 : tensor<16xf32>) -> tensor<16xf32>
        %5 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%2 : tensor<64x16xf32>) outs(%4 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %8 = arith.addf %out, %in : f32
          linalg.yield %8 : f32
        } -> tensor<16xf32>
        %6 = tensor.empty() : tensor<64x16xf32>
        %7 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%2, %5 : tensor<64x16xf32>, tensor<16xf32>) outs(%6 : tensor<64x16xf32>) {
        ^bb0(%in: f32, %in_1: f32, %out: f32):
          %8 = arith.divf %in_1, %cst_0 : f32
          %9 = arith.subf %in, %8 : f32
          linalg.yield %9 : f32
        } -> tensor<64x16xf32>
        iree_tensor_ext.dispatch.tensor.store %7, %1, offsets = [0, 0], sizes = [64, 16], strides = [1, 1] : tensor<64x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<64x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_7 {
    stream.executable.export public @main_dispatch_7_transpose workgroups() -> (index, index, index) {
      %c1 = arith.constant 1 : index
      stream.return %c1, %c1, %c1 : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_7_transpose(%arg0: !stream.binding {stream.alignment = 64 : index}) {
        %true = arith.constant true
        %c0 = arith.constant 0 : index
        %0 = stream.binding.subspan %arg0[%c0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<i8>>
        %1 = tensor.empty() : tensor<i1>
        %2 = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%1 : tensor<i1>) {
        ^bb0(%out: i1):
          linalg.yield %true : i1
        } -> tensor<i1>
        %3 = arith.extui %2 : tensor<i1> to tensor<i8>
        iree_tensor_ext.dispatch.tensor.store %3, %0, offsets = [], sizes = [], strides = [] : tensor<i8> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<i8>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_8 {
    stream.executable.export public @main_dispatch_8_reduction_16x8x8_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_8_reduction_16x8x8_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}, %arg2: i32) {
        %c23168 = arith.constant 23168 : index
        %c19072 = arith.constant 19072 : index
        %cst = arith.constant 6.400000e+01 : f32
        %cst_0 = arith.constant 0x7FC00000 : f32
        %cst_1 = arith.constant 9.99999974E-6 : f32
        %cst_2 = arith.constant 0.000000e+00 : f32
        %0 = arith.trunci %arg2 : i32 to i1
        %1 = stream.binding.subspan %arg0[%c19072] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<8x8x16xf32>>
        %2 = stream.binding.subspan %arg1[%c23168] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<9x9x16xf32>>
        %3 = iree_tensor_ext.dispatch.tensor.load %1, offsets = [0, 0, 0], sizes = [8, 8, 16], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<8x8x16xf32>> -> tensor<8x8x16xf32>
        %4 = tensor.empty() : tensor<8x8x16xf32>
        %5 = tensor.empty() : tensor<16xf32>
        %6 = linalg.fill ins(%cst_2 : f32) outs(%5 : tensor<16xf32>) -> tensor<16xf32>
        %7 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2, d0)>, affine_map<(d0, d1, d2) -> (d0)>], iterator_types = ["parallel", "reduction", "reduction"]} ins(%3 : tensor<8x8x16xf32>) outs(%6 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %9 = arith.mulf %in, %in : f32
          %10 = arith.addf %out, %9 : f32
          linalg.yield %10 : f32
        } -> tensor<16xf32>
        %8 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<8x8x16xf32>, tensor<16xf32>) outs(%4 : tensor<8x8x16xf32>) {
        ^bb0(%in: f32, %in_3: f32, %out: f32):
          %9 = arith.divf %in_3, %cst : f32
          %10 = arith.select %0, %9, %cst_0 : f32
          %11 = arith.addf %10, %cst_1 : f32
          %12 = math.rsqrt %11 : f32
          %13 = arith.mulf %in, %12 : f32
          %14 = arith.maximumf %13, %cst_2 : f32
          linalg.yield %14 : f32
        } -> tensor<8x8x16xf32>
        iree_tensor_ext.dispatch.tensor.store %8, %2, offsets = [0, 0, 0], sizes = [8, 8, 16], strides = [1, 1, 1] : tensor<8x8x16xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<9x9x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_9 {
    stream.executable.export public @main_dispatch_9_conv_4x4x16x3x3_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_9_conv_4x4x16x3x3_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}) {
        %cst = arith.constant 0xFF800000 : f32
        %c23168 = arith.constant 23168 : index
        %c19072 = arith.constant 19072 : index
        %0 = stream.binding.subspan %arg0[%c23168] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<9x9x16xf32>>
        %1 = stream.binding.subspan %arg1[%c19072] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4x4x16xf32>>
        %2 = iree_tensor_ext.dispatch.tensor.load %0, offsets = [0, 0, 0], sizes = [9, 9, 16], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<9x9x16xf32>> -> tensor<9x9x16xf32>
        %3 = tensor.empty() : tensor<3x3xf32>
        %4 = tensor.empty() : tensor<4x4x16xf32>
        %5 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} outs(%4 : tensor<4x4x16xf32>) {
        ^bb0(%out: f32):
          linalg.yield %cst : f32
        } -> tensor<4x4x16xf32>
        %6 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0 * 2 + d3, d1 * 2 + d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction"]} ins(%2, %3 : tensor<9x9x16xf32>, tensor<3x3xf32>) outs(%5 : tensor<4x4x16xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %7 = arith.maximumf %out, %in : f32
          linalg.yield %7 : f32
        } -> tensor<4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %6, %1, offsets = [0, 0, 0], sizes = [4, 4, 16], strides = [1, 1, 1] : tensor<4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4x4x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_10 {
    stream.executable.export public @main_dispatch_10_slow_memcpy workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_10_slow_memcpy(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}) {
        %c19072 = arith.constant 19072 : index
        %c20096 = arith.constant 20096 : index
        %0 = stream.binding.subspan %arg0[%c19072] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<4x4x16xf32>>
        %1 = stream.binding.subspan %arg1[%c20096] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<6x6x16xf32>>
        %2 = iree_tensor_ext.dispatch.tensor.load %0, offsets = [0, 0, 0], sizes = [4, 4, 16], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<4x4x16xf32>> -> tensor<4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %2, %1, offsets = [1, 1, 0], sizes = [4, 4, 16], strides = [1, 1, 1] : tensor<4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<6x6x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_11 {
    stream.executable.export public @main_dispatch_11_conv_4x4x16x3x3x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_11_conv_4x4x16x3x3x16_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}, %arg2: i32, %arg3: i32, %arg4: i32) {
        %cst = arith.constant 0.000000e+00 : f32
        %0 = arith.index_castui %arg2 : i32 to index
        %1 = arith.index_castui %arg3 : i32 to index
        %2 = arith.index_castui %arg4 : i32 to index
        %3:3 = util.assume.int 
            %0[<umin = 20096, umax = 20096, udiv = 20096>, <umin = 0, umax = 0>], 
            %1[<umin = 0, umax = 0>, <umin = 9216, umax = 9216, udiv = 9216>], 
            %2[<umin = 22400, umax = 22400, udiv = 22400>, <umin = 2304, umax = 2304, udiv = 2304>]
          : index, index, index
        %4 = stream.binding.subspan %arg0[%3#0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<6x6x16xf32>>
        %5 = stream.binding.subspan %arg0[%3#1] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<3x3x16x16xf32>>
        %6 = stream.binding.subspan %arg1[%3#2] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4x4x16xf32>>
        %7 = iree_tensor_ext.dispatch.tensor.load %4, offsets = [0, 0, 0], sizes = [6, 6, 16], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<6x6x16xf32>> -> tensor<6x6x16xf32>
        %8 = iree_tensor_ext.dispatch.tensor.load %5, offsets = [0, 0, 0, 0], sizes = [3, 3, 16, 16], strides = [1, 1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<3x3x16x16xf32>> -> tensor<3x3x16x16xf32>
        %9 = tensor.empty() : tensor<4x4x16xf32>
        %10 = linalg.fill ins(%cst : f32) outs(%9 : tensor<4x4x16xf32>) -> tensor<4x4x16xf32>
        %11 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d5)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5, d2)>, affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction", "reduction", "reduction"]} ins(%7, %8 : tensor<6x6x16xf32>, tensor<3x3x16x16xf32>) outs(%10 : tensor<4x4x16xf32>) {
        ^bb0(%in: f32, %in_0: f32, %out: f32):
          %12 = arith.mulf %in, %in_0 : f32
          %13 = arith.addf %out, %12 : f32
          linalg.yield %13 : f32
        } -> tensor<4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %11, %6, offsets = [0, 0, 0], sizes = [4, 4, 16], strides = [1, 1, 1] : tensor<4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<4x4x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_12 {
    stream.executable.export public @main_dispatch_12_reduction_16x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_12_reduction_16x16_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}, %arg2: i32, %arg3: i32) {
        %cst = arith.constant 0.000000e+00 : f32
        %cst_0 = arith.constant 1.600000e+01 : f32
        %0 = arith.index_castui %arg2 : i32 to index
        %1 = arith.index_castui %arg3 : i32 to index
        %2:2 = util.assume.int 
            %0[<umin = 22400, umax = 22400, udiv = 22400>, <umin = 2304, umax = 2304, udiv = 2304>], 
            %1[<umin = 20096, umax = 20096, udiv = 20096>, <umin = 0, umax = 0>]
          : index, index
        %3 = stream.binding.subspan %arg0[%2#0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>>
        %4 = stream.binding.subspan %arg1[%2#1] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16x16xf32>>
        %5 = iree_tensor_ext.dispatch.tensor.load %3, offsets = [0, 0], sizes = [16, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>> -> tensor<16x16xf32>
        %6 = tensor.empty() : tensor<16xf32>
        %7 = linalg.fill ins(%cst : f32) outs(%6 : tensor<16xf32>) -> tensor<16xf32>
        %8 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%5 : tensor<16x16xf32>) outs(%7 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %11 = arith.addf %out, %in : f32
          linalg.yield %11 : f32
        } -> tensor<16xf32>
        %9 = tensor.empty() : tensor<16x16xf32>
        %10 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%5, %8 : tensor<16x16xf32>, tensor<16xf32>) outs(%9 : tensor<16x16xf32>) {
        ^bb0(%in: f32, %in_1: f32, %out: f32):
          %11 = arith.divf %in_1, %cst_0 : f32
          %12 = arith.subf %in, %11 : f32
          linalg.yield %12 : f32
        } -> tensor<16x16xf32>
        iree_tensor_ext.dispatch.tensor.store %10, %4, offsets = [0, 0], sizes = [16, 16], strides = [1, 1] : tensor<16x16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_13 {
    stream.executable.export public @main_dispatch_13_reduction_16x4x4_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_13_reduction_16x4x4_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}, %arg2: i32) {
        %c0 = arith.constant 0 : index
        %c20096 = arith.constant 20096 : index
        %cst = arith.constant 1.600000e+01 : f32
        %cst_0 = arith.constant 0x7FC00000 : f32
        %cst_1 = arith.constant 9.99999974E-6 : f32
        %cst_2 = arith.constant 0.000000e+00 : f32
        %0 = arith.trunci %arg2 : i32 to i1
        %1 = stream.binding.subspan %arg0[%c20096] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<4x4x16xf32>>
        %2 = stream.binding.subspan %arg1[%c0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<6x6x16xf32>>
        %3 = iree_tensor_ext.dispatch.tensor.load %1, offsets = [0, 0, 0], sizes = [4, 4, 16], strides = [1, 1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<4x4x16xf32>> -> tensor<4x4x16xf32>
        %4 = tensor.empty() : tensor<4x4x16xf32>
        %5 = tensor.empty() : tensor<16xf32>
        %6 = linalg.fill ins(%cst_2 : f32) outs(%5 : tensor<16xf32>) -> tensor<16xf32>
        %7 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2, d0)>, affine_map<(d0, d1, d2) -> (d0)>], iterator_types = ["parallel", "reduction", "reduction"]} ins(%3 : tensor<4x4x16xf32>) outs(%6 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %9 = arith.mulf %in, %in : f32
          %10 = arith.addf %out, %9 : f32
          linalg.yield %10 : f32
        } -> tensor<16xf32>
        %8 = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1, d2)>, affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel"]} ins(%3, %7 : tensor<4x4x16xf32>, tensor<16xf32>) outs(%4 : tensor<4x4x16xf32>) {
        ^bb0(%in: f32, %in_3: f32, %out: f32):
          %9 = arith.divf %in_3, %cst : f32
          %10 = arith.select %0, %9, %cst_0 : f32
          %11 = arith.addf %10, %cst_1 : f32
          %12 = math.rsqrt %11 : f32
          %13 = arith.mulf %in, %12 : f32
          %14 = arith.maximumf %13, %cst_2 : f32
          linalg.yield %14 : f32
        } -> tensor<4x4x16xf32>
        iree_tensor_ext.dispatch.tensor.store %8, %2, offsets = [1, 1, 0], sizes = [4, 4, 16], strides = [1, 1, 1] : tensor<4x4x16xf32> -> !iree_tensor_ext.dispatch.tensor<readwrite:tensor<6x6x16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_16 {
    stream.executable.export public @main_dispatch_16_reduction_16x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_16_reduction_16x16_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}, %arg2: i32) {
        %c1024 = arith.constant 1024 : index
        %c0 = arith.constant 0 : index
        %cst = arith.constant 0.000000e+00 : f32
        %cst_0 = arith.constant 1.600000e+01 : f32
        %cst_1 = arith.constant 0x7FC00000 : f32
        %cst_2 = arith.constant 9.99999974E-6 : f32
        %0 = arith.trunci %arg2 : i32 to i1
        %1 = stream.binding.subspan %arg0[%c0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>>
        %2 = stream.binding.subspan %arg1[%c1024] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        %3 = iree_tensor_ext.dispatch.tensor.load %1, offsets = [0, 0], sizes = [16, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>> -> tensor<16x16xf32>
        %4 = tensor.empty() : tensor<16xf32>
        %5 = linalg.fill ins(%cst : f32) outs(%4 : tensor<16xf32>) -> tensor<16xf32>
        %6 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%3 : tensor<16x16xf32>) outs(%5 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %8 = arith.mulf %in, %in : f32
          %9 = arith.addf %out, %8 : f32
          linalg.yield %9 : f32
        } -> tensor<16xf32>
        %7 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%6 : tensor<16xf32>) outs(%4 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %8 = arith.divf %in, %cst_0 : f32
          %9 = arith.select %0, %8, %cst_1 : f32
          %10 = arith.addf %9, %cst_2 : f32
          %11 = math.rsqrt %10 : f32
          linalg.yield %11 : f32
        } -> tensor<16xf32>
        iree_tensor_ext.dispatch.tensor.store %7, %2, offsets = [0], sizes = [16], strides = [1] : tensor<16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_17 {
    stream.executable.export public @main_dispatch_17_reduction_16x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_17_reduction_16x16_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}) {
        %cst = arith.constant 0.000000e+00 : f32
        %cst_0 = arith.constant 1.600000e+01 : f32
        %c19072 = arith.constant 19072 : index
        %c0 = arith.constant 0 : index
        %c1024 = arith.constant 1024 : index
        %c1088 = arith.constant 1088 : index
        %0 = stream.binding.subspan %arg0[%c19072] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>>
        %1 = stream.binding.subspan %arg0[%c0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>>
        %2 = stream.binding.subspan %arg0[%c1024] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>
        %3 = stream.binding.subspan %arg1[%c1088] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        %4 = iree_tensor_ext.dispatch.tensor.load %0, offsets = [0, 0], sizes = [16, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>> -> tensor<16x16xf32>
        %5 = iree_tensor_ext.dispatch.tensor.load %1, offsets = [0, 0], sizes = [16, 16], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x16xf32>> -> tensor<16x16xf32>
        %6 = iree_tensor_ext.dispatch.tensor.load %2, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %7 = tensor.empty() : tensor<16xf32>
        %8 = linalg.fill ins(%cst : f32) outs(%7 : tensor<16xf32>) -> tensor<16xf32>
        %9 = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%4, %5, %6 : tensor<16x16xf32>, tensor<16x16xf32>, tensor<16xf32>) outs(%8 : tensor<16xf32>) {
        ^bb0(%in: f32, %in_1: f32, %in_2: f32, %out: f32):
          %11 = arith.mulf %in_1, %in_2 : f32
          %12 = arith.addf %in, %11 : f32
          %13 = arith.maximumf %12, %cst : f32
          %14 = arith.addf %out, %13 : f32
          linalg.yield %14 : f32
        } -> tensor<16xf32>
        %10 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%9 : tensor<16xf32>) outs(%7 : tensor<16xf32>) {
        ^bb0(%in: f32, %out: f32):
          %11 = arith.divf %in, %cst_0 : f32
          linalg.yield %11 : f32
        } -> tensor<16xf32>
        iree_tensor_ext.dispatch.tensor.store %10, %3, offsets = [0], sizes = [16], strides = [1] : tensor<16xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<16xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_18 {
    stream.executable.export public @main_dispatch_18_vecmat_10x16_f32 workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_18_vecmat_10x16_f32(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}) {
        %cst = arith.constant 0.000000e+00 : f32
        %c1088 = arith.constant 1088 : index
        %c18432 = arith.constant 18432 : index
        %c0 = arith.constant 0 : index
        %0 = stream.binding.subspan %arg0[%c1088] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>>
        %1 = stream.binding.subspan %arg0[%c18432] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x10xf32>>
        %2 = stream.binding.subspan %arg1[%c0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
        %3 = iree_tensor_ext.dispatch.tensor.load %0, offsets = [0], sizes = [16], strides = [1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16xf32>> -> tensor<16xf32>
        %4 = iree_tensor_ext.dispatch.tensor.load %1, offsets = [0, 0], sizes = [16, 10], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<16x10xf32>> -> tensor<16x10xf32>
        %5 = tensor.empty() : tensor<10xf32>
        %6 = linalg.fill ins(%cst : f32) outs(%5 : tensor<10xf32>) -> tensor<10xf32>
        %7 = linalg.vecmat ins(%3, %4 : tensor<16xf32>, tensor<16x10xf32>) outs(%6 : tensor<10xf32>) -> tensor<10xf32>
        iree_tensor_ext.dispatch.tensor.store %7, %2, offsets = [0], sizes = [10], strides = [1] : tensor<10xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<10xf32>>
        return
      }
    }
  }
  stream.executable private @main_dispatch_19 {
    stream.executable.export public @main_dispatch_19_softmax_1x10xf32_dispatch_tensor_store workgroups() -> (index, index, index) {
      %x, %y, %z = iree_tensor_ext.dispatch.workgroup_count_from_slice()
      stream.return %x, %y, %z : index, index, index
    }
    builtin.module {
      func.func @main_dispatch_19_softmax_1x10xf32_dispatch_tensor_store(%arg0: !stream.binding {stream.alignment = 64 : index}, %arg1: !stream.binding {stream.alignment = 64 : index}) {
        %c0 = arith.constant 0 : index
        %c64 = arith.constant 64 : index
        %0 = stream.binding.subspan %arg0[%c0] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>>
        %1 = stream.binding.subspan %arg1[%c64] : !stream.binding -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x10xf32>>
        %2 = iree_tensor_ext.dispatch.tensor.load %0, offsets = [0, 0], sizes = [1, 10], strides = [1, 1] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<1x10xf32>> -> tensor<1x10xf32>
        %3 = tensor.empty() : tensor<1x10xf32>
        %4 = linalg.softmax dimension(1) ins(%2 : tensor<1x10xf32>) outs(%3 : tensor<1x10xf32>) -> tensor<1x10xf32>
        iree_tensor_ext.dispatch.tensor.store %4, %1, offsets = [0, 0], sizes = [1, 10], strides = [1, 1] : tensor<1x10xf32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<1x10xf32>>
        return
      }
    }
  }
  util.func public @main() -> f32 attributes {iree.abi.stub, iree.reflection = {iree.abi.declaration = "sync func @main() -> (%output0: f32)"}} {
    %c2304_i32 = arith.constant 2304 : i32
    %c22400_i32 = arith.constant 22400 : i32
    %c20096_i32 = arith.constant 20096 : i32
    %c9216_i32 = arith.constant 9216 : i32
    %c0_i32 = arith.constant 0 : i32
    %c76 = arith.constant 76 : index
    %c37888 = arith.constant 37888 : index
    %c20096 = arith.constant 20096 : index
    %c23168 = arith.constant 23168 : index
    %c28480 = arith.constant 28480 : index
    %c4 = arith.constant 4 : index
    %c64 = arith.constant 64 : index
    %c2304 = arith.constant 2304 : index
    %c-8388608_i32 = arith.constant -8388608 : i32
    %c5184 = arith.constant 5184 : index
    %c1 = arith.constant 1 : index
    %c0 = arith.constant 0 : index
    %c5292 = arith.constant 5292 : index
    %c0_i8 = arith.constant 0 : i8
    %result, %result_timepoint = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<staging>{%c1} => !stream.timepoint
    %result_0, %result_timepoint_1 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%c64} => !stream.timepoint
    %0 = stream.timepoint.join max(%result_timepoint, %result_timepoint_1) => !stream.timepoint
    %1 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%0) => with(%result as %arg0: !stream.resource<staging>{%c1}, %result_0 as %arg1: !stream.resource<transient>{%c64}) {
      stream.cmd.dispatch @main_dispatch_7::@main_dispatch_7_transpose {
        wo %arg1[%c0 for %c64] : !stream.resource<transient>{%c64}
      }
      stream.cmd.copy %arg1[%c0], %arg0[%c0], %c1 : !stream.resource<transient>{%c64} -> !stream.resource<staging>{%c1}
      stream.cmd.flush %arg0[%c0 for %c1] : !stream.resource<staging>{%c1}
    } => !stream.timepoint
    %2 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%1) => %result_0 : !stream.resource<transient>{%c64} => !stream.timepoint
    %3 = stream.timepoint.await %2 => %result : !stream.resource<staging>{%c1}
    %4 = stream.resource.load %3[%c0] : !stream.resource<staging>{%c1} -> i1
    %result_2, %result_timepoint_3 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<staging>{%c4} => !stream.timepoint
    %result_4, %result_timepoint_5 = stream.resource.alloca uninitialized on(#hal.device.affinity<@__device_0>) : !stream.resource<transient>{%c37888} => !stream.timepoint
    %5 = stream.timepoint.join max(%result_timepoint_3, %result_timepoint_5) => !stream.timepoint
    %6 = arith.extui %4 : i1 to i32
    %7 = stream.cmd.execute on(#hal.device.affinity<@__device_0>) await(%5) => with(%result_2 as %arg0: !stream.resource<staging>{%c4}, %result_4 as %arg1: !stream.resource<transient>{%c37888}) {
      stream.cmd.concurrent {
        stream.cmd.dispatch @main_dispatch_0::@main_dispatch_0_elementwise_broadcast_2304_f32 {
          wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
        }
        stream.cmd.dispatch @main_dispatch_1::@main_dispatch_1_elementwise_broadcast_2304_f32 {
          wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
        }
        stream.cmd.dispatch @main_dispatch_2::@main_dispatch_2_elementwise_broadcast_160_f32 {
          wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
        }
        stream.cmd.dispatch @main_dispatch_3::@main_dispatch_3_elementwise_broadcast_2352_f32 {
          wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
        }
        stream.cmd.fill %c0_i8, %arg1[%c28480 for %c5292] : i8 -> !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_4::@main_dispatch_4_elementwise_broadcast_16x16x3_f32 {
        rw %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_5::@main_dispatch_5_conv_8x8x16x7x7x3_f32 {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.concurrent {
        stream.cmd.dispatch @main_dispatch_6::@main_dispatch_6_reduction_16x64_f32 {
          ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
          wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
        }
        stream.cmd.fill %c-8388608_i32, %arg1[%c23168 for %c5184] : i32 -> !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_8::@main_dispatch_8_reduction_16x8x8_f32(%6 : i32) {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        rw %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.concurrent {
        stream.cmd.dispatch @main_dispatch_9::@main_dispatch_9_conv_4x4x16x3x3_f32 {
          ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
          wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
        }
        stream.cmd.fill %c0_i8, %arg1[%c20096 for %c2304] : i8 -> !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_10::@main_dispatch_10_slow_memcpy {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        rw %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_11::@main_dispatch_11_conv_4x4x16x3x3x16_f32(%c20096_i32, %c0_i32, %c22400_i32 : i32, i32, i32) {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.concurrent {
        stream.cmd.dispatch @main_dispatch_12::@main_dispatch_12_reduction_16x16_f32(%c22400_i32, %c20096_i32 : i32, i32) {
          ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
          wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
        }
        stream.cmd.fill %c0_i8, %arg1[%c0 for %c2304] : i8 -> !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_13::@main_dispatch_13_reduction_16x4x4_f32(%6 : i32) {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        rw %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_11::@main_dispatch_11_conv_4x4x16x3x3x16_f32(%c0_i32, %c9216_i32, %c2304_i32 : i32, i32, i32) {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_12::@main_dispatch_12_reduction_16x16_f32(%c2304_i32, %c0_i32 : i32, i32) {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_16::@main_dispatch_16_reduction_16x16_f32(%6 : i32) {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_17::@main_dispatch_17_reduction_16x16_f32 {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_18::@main_dispatch_18_vecmat_10x16_f32 {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.dispatch @main_dispatch_19::@main_dispatch_19_softmax_1x10xf32_dispatch_tensor_store {
        ro %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888},
        wo %arg1[%c0 for %c37888] : !stream.resource<transient>{%c37888}
      }
      stream.cmd.copy %arg1[%c76], %arg1[%c0], %c4 : !stream.resource<transient>{%c37888} -> !stream.resource<transient>{%c37888}
      stream.cmd.copy %arg1[%c0], %arg0[%c0], %c4 : !stream.resource<transient>{%c37888} -> !stream.resource<staging>{%c4}
      stream.cmd.flush %arg0[%c0 for %c4] : !stream.resource<staging>{%c4}
    } => !stream.timepoint
    %8 = stream.resource.dealloca on(#hal.device.affinity<@__device_0>) await(%7) => %result_4 : !stream.resource<transient>{%c37888} => !stream.timepoint
    %9 = stream.timepoint.await %8 => %result_2 : !stream.resource<staging>{%c4}
    %10 = stream.resource.load %9[%c0] : !stream.resource<staging>{%c4} -> f32
    util.return %10 : f32
  }
}