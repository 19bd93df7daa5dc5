func.func @f(%x: f32, %y: f32) {
  %m = arith.maximumf %x, %y : f32
  return
}
