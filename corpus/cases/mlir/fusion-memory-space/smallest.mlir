func.func @f(%x: f32) {
  %m = memref.alloc() : memref<2xf32, #spirv.storage_class<StorageBuffer>>
  affine.for %i = 0 to 2 {
    affine.store %x, %m[%i] : memref<2xf32, #spirv.storage_class<StorageBuffer>>
  }
  affine.for %i = 0 to 2 {
    %v = affine.load %m[%i] : memref<2xf32, #spirv.storage_class<StorageBuffer>>
  }
  return
}
