func.func @f() {
  %n = arith.constant 0 : index
  %c = arith.constant true
  scf.while (%i = %n) : (index) -> () {
    scf.condition(%c)
  } do {
    scf.yield %n : index
  }
  return
}
