func.func @f(%n: index) {
  memref.alloca_scope {
    scf.for %i = %n to %n step %n {
    }
  }
  return
}
