gpu.module @m {
  gpu.func @k(%a: i32) {
    %0 = arith.sitofp %a : i32 to f32
    gpu.return
  }
}
