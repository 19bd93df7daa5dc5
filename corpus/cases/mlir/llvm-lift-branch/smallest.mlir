func.func @f(%c: i1) {
  llvm.cond_br %c, ^exit, ^exit
^exit:
  return
}
