func.func @f(%m: memref<f32>) {
  %x = arith.constant 0.0 : f32
  affine.for %i = 0 to 1 {
    affine.store %x, %m[] : memref<f32>
  }
  return
}
