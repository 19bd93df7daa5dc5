llvm.func @f() {
  llvm.br ^next
^next:
  llvm.return
}
