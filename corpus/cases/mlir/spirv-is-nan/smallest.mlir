func.func @f(%m: memref<f32>) {
  %x = memref.load %m[] : memref<f32>
  %y = arith.constant 0.0 : f32
  %r = arith.maximumf %x, %y : f32
  return
}
