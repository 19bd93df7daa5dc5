func.func @f() {
  %x = arith.constant 0.0 : f32
  %m = memref.alloc() : memref<f32, #spirv.storage_class<StorageBuffer>>
  affine.for %i = 0 to 1 {
    affine.store %x, %m[] : memref<f32, #spirv.storage_class<StorageBuffer>>
  }
  affine.for %i = 0 to 1 {
    %v = affine.load %m[] : memref<f32, #spirv.storage_class<StorageBuffer>>
  }
  return
}
