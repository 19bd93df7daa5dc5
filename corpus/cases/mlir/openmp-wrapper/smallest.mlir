func.func @f() {
  %n = arith.constant 1 : index
  %m = memref.alloc() : memref<f32>
  omp.wsloop {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      %x = memref.load %m[] : memref<f32>
      omp.yield
    }
  }
  return
}
