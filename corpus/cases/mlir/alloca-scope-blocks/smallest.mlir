func.func @f() {
  %n = arith.constant 1 : index
  memref.alloca_scope {
    scf.for %i = %n to %n step %n {
    }
  }
  return
}
