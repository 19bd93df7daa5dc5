gpu.module @m {
  gpu.func @k(%n: index, %m: memref<1xindex>) {
    scf.for %i = %n to %n step %n {
      %0 = memref.load %m[%i] : memref<1xindex>
    }
    gpu.return
  }
}
