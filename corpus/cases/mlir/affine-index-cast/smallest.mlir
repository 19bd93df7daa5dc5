func.func @f(%m: memref<1xf32>) {
  %i = arith.constant 0 : index
  %x = affine.load %m[%i] : memref<1xf32>
  return
}
