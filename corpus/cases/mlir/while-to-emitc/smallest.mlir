func.func @f(%n: index, %c: i1) {
  scf.while (%i = %n) : (index) -> () {
    scf.condition(%c)
  } do {
    scf.yield %n : index
  }
  return
}
