func.func @f() {
  %n = arith.constant 0 : index
  cf.br ^next(%n : index)
^next(%i: index):
  return
}
