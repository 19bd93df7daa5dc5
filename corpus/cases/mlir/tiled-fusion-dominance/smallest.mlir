func.func @f(%a: memref<24x10xf32>, %b: memref<10xf32>) {
  %v = arith.constant 0.0 : f32
  affine.for %i0 = 0 to 24 {
    affine.for %i1 = 0 to 10 {
      affine.store %v, %a[%i0, %i1] : memref<24x10xf32>
    }
  }
  affine.for %i0 = 0 to 24 {
    affine.for %i1 = 0 to 10 {
      %0 = affine.load %a[%i0, %i1] : memref<24x10xf32>
      affine.store %0, %b[%i1] : memref<10xf32>
    }
  }
  return
}
