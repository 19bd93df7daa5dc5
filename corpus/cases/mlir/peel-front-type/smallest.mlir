func.func @f(%n: i32, %m: memref<i32>) {
  %c1 = arith.constant 1 : i32
  scf.for %i = %c1 to %n step %c1 : i32 {
    memref.store %i, %m[] : memref<i32>
  }
  return
}
