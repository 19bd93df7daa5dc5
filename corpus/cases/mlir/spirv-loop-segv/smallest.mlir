func.func @f(%m: memref<f32>, %n: index, %x: f32) {
  scf.for %i = %n to %n step %n {
    memref.store %x, %m[] : memref<f32>
  }
  return
}
