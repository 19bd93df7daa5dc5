func.func @f(%m: memref<1xf32>, %r: memref<f32>) {
  %n = arith.constant 1 : index
  scf.for %i = %n to %n step %n {
    %s = memref.subview %m[%i] [1] [1] : memref<1xf32> to memref<f32, strided<[], offset: ?>>
    %x = affine.load %s[] : memref<f32, strided<[], offset: ?>>
    affine.store %x, %r[] : memref<f32>
  }
  return
}
