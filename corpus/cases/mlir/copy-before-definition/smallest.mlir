func.func @f() {
  %n = memref.alloc() : memref<1xf32>
  %x = affine.load %n[0] : memref<1xf32>
  %m = memref.alloc() : memref<1xf32>
  %y = affine.load %m[0] : memref<1xf32>
  return
}
