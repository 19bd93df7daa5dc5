func.func @f(%m: memref<1xf32>, %n: index) {
  scf.for %i = %n to %n step %n {
    %s = memref.subview %m[%i] [1] [1] : memref<1xf32> to memref<f32, strided<[], offset: ?>>
    %x = affine.load %s[] : memref<f32, strided<[], offset: ?>>
    memref.store %x, %m[%i] : memref<1xf32>
  }
  return
}
