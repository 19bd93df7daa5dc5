func.func @f() {
  %a = arith.constant 1.0 : f32
  %0 = arith.divf %a, %a : f32
  return
}
