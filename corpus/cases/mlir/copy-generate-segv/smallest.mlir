func.func @f(%m: memref<f32>, %n: memref<f32>) {
  %x = arith.constant 0.0 : f32
  affine.store %x, %m[] : memref<f32>
  affine.store %x, %n[] : memref<f32>
  return
}
