func.func @f(%m: memref<1xf32>) {
  affine.for %i = 0 to 1 {
    %x = affine.load %m[%i] : memref<1xf32>
  }
  return
}
