func.func @f() -> memref<?x32xf32> {
  %n = arith.constant 1 : index
  %0 = memref.alloc(%n) : memref<?x32xf32>
  return %0 : memref<?x32xf32>
}
