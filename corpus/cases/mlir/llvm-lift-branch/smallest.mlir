func.func @f() {
  %c = llvm.mlir.constant(true) : i1
  llvm.cond_br %c, ^exit, ^exit
^exit:
  return
}
