// Each format of memref and bufferization.
memref.global "private" constant @table : memref<2xf32> = dense<[1.0, 2.0]> {alignment = 16}
memref.global @fresh : memref<i8> = uninitialized
memref.global @external : memref<3xi32>
func.func @buffers(%i: index, %x: f32, %any: memref<*xf32>, %bytes: memref<64xi8>, %shape: memref<1xindex>) {
  %m = memref.alloc(%i) {alignment = 64} : memref<?x4xf32, affine_map<(i, j) -> (i, j)>, 0>
  %line = memref.alloca() : memref<8xf32>
  %0 = memref.alloc()[%i] : memref<4xf32, strided<[1], offset: ?>>
  %1 = memref.realloc %line(%i) : memref<8xf32> to memref<?xf32>
  %2 = memref.load %m[%i, %i] : memref<?x4xf32>
  memref.store %2, %line[%i] {nontemporal = true} : memref<8xf32>
  memref.copy %line, %1 : memref<8xf32> to memref<?xf32>
  %3 = memref.cast %any : memref<*xf32> to memref<4xf32>
  %4 = memref.memory_space_cast %3 : memref<4xf32> to memref<4xf32, 1>
  %5 = memref.rank %any : memref<*xf32>
  %6 = memref.dim %m, %5 : memref<?x4xf32>
  %7 = memref.reshape %any(%shape) : (memref<*xf32>, memref<1xindex>) -> memref<?xf32>
  %8 = memref.collapse_shape %m [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %9 = memref.expand_shape %8 [[0, 1]] output_shape [%i, 2] : memref<?xf32> into memref<?x2xf32>
  %10 = memref.subview %m[%i, 0] [1, 4] [1, 1] : memref<?x4xf32> to memref<4xf32, strided<[1], offset: ?>>
  %11 = memref.reinterpret_cast %any to offset: [0], sizes: [%i], strides: [2] : memref<*xf32> to memref<?xf32, strided<[2], offset: 0>>
  %12 = memref.view %bytes[%i][%i] : memref<64xi8> to memref<?xf32>
  %13 = memref.transpose %m (i, j) -> (j, i) : memref<?x4xf32> to memref<4x?xf32, strided<[1, 4]>>
  %14 = memref.assume_alignment %line, 8 : memref<8xf32>
  %15:2 = memref.distinct_objects %line, %m : memref<8xf32>, memref<?x4xf32>
  %16 = memref.extract_aligned_pointer_as_index %m : memref<?x4xf32> -> index
  %base, %offset, %size, %stride = memref.extract_strided_metadata %line : memref<8xf32> -> memref<f32>, index, index, index
  %17 = memref.get_global @table : memref<2xf32>
  memref.prefetch %line[%i], read, locality<2>, instr : memref<8xf32>
  %18 = memref.atomic_rmw maximumf %x, %line[%i] : (f32, memref<8xf32>) -> f32
  %19 = memref.generic_atomic_rmw %line[%i] : memref<8xf32> {
  ^bb0(%old: f32):
    memref.atomic_yield %old : f32
  }
  %20 = memref.alloca_scope -> (f32) {
    memref.alloca_scope.return %x : f32
  }
  memref.dma_start %m[%i, %i], %4[%i], %i, %bytes[%i], %i, %i : memref<?x4xf32>, memref<4xf32, 1>, memref<64xi8>
  memref.dma_wait %bytes[%i], %i : memref<64xi8>
  memref.dealloc %m : memref<?x4xf32>
  %t = bufferization.to_tensor %line restrict writable : memref<8xf32> to tensor<8xf32>
  %21 = bufferization.to_buffer %t read_only : tensor<8xf32> to memref<8xf32>
  %22 = bufferization.clone %21 : memref<8xf32> to memref<8xf32>
  %23 = bufferization.alloc_tensor() copy(%t) : tensor<8xf32>
  %24 = bufferization.materialize_in_destination %t in %23 : (tensor<8xf32>, tensor<8xf32>) -> tensor<8xf32>
  bufferization.dealloc_tensor %23 : tensor<8xf32>
  return
}
