func.func @f(%m: memref<1xf32>, %n: index) {
  %x = affine.load %m[%n] : memref<1xf32>
  return
}
