module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%m: memref<f32>) kernel {
      gpu.return
    }
  }
  func.func @f(%m: memref<f32>) {
    %n = arith.constant 1 : index
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%m : memref<f32>)
    return
  }
}
