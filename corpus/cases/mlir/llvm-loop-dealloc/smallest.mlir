func.func @f() {
  llvm.br ^loop
^loop:
  llvm.br ^loop
}
