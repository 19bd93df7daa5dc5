func.func @f() {
  %m = memref.alloc() : memref<1xf32>
  %s = memref.subview %m[0] [1] [1] : memref<1xf32> to memref<1xf32, strided<[1]>>
  return
}
