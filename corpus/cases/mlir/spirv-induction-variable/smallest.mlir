func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
    %0 = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
  }
  return
}
