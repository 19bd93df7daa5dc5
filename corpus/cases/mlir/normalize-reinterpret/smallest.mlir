func.func @f(%m: memref<1xf32>) {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [1, 1], strides: [2, 1] : memref<1xf32> to memref<1x1xf32, strided<[2, 1]>>
  return
}
