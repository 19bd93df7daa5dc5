func.func @f(%m: memref<i32>) {
  %n = arith.constant 1 : i32
  scf.for %i = %n to %n step %n : i32 {
    memref.store %n, %m[] : memref<i32>
  }
  return
}
