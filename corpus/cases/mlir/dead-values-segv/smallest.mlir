func.func @f(%m: memref<index>) {
  %n = arith.constant 1 : index
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    memref.store %n, %m[] : memref<index>
  }
  return
}
