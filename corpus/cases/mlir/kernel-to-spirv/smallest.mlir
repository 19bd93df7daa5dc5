gpu.module @m {
  llvm.func @f()
}
