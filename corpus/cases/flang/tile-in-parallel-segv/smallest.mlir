func.func @f() {
  %n = arith.constant 1 : i32
  omp.parallel {
    %a = omp.new_cli
    %b = omp.new_cli
    omp.canonical_loop(%a) %i : i32 in range(%n) {
      omp.canonical_loop(%b) %j : i32 in range(%n) {
        omp.terminator
      }
      omp.terminator
    }
    %g1 = omp.new_cli
    %g2 = omp.new_cli
    %t1 = omp.new_cli
    %t2 = omp.new_cli
    omp.tile (%g1, %g2, %t1, %t2) <- (%a, %b) sizes(%n, %n : i32, i32)
    omp.terminator
  }
  return
}
