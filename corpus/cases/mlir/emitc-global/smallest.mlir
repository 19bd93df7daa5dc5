memref.global @g : memref<1xf32> {alignment = 64}
func.func @f() {
  %m = memref.get_global @g : memref<1xf32>
  return
}
