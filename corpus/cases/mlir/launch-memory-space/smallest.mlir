module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%m: memref<f32>) kernel {
      gpu.return
    }
  }
  func.func @f() {
    %n = arith.constant 1 : index
    %m = memref.alloc() : memref<f32>
    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%m : memref<f32>)
    return
  }
}
