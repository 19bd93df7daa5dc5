func.func @f() {
  %c = arith.constant 0 : i32
  omp.parallel {
    %0 = fir.alloca i32
    fir.store %c to %0 : !fir.ref<i32>
    omp.terminator
  }
  return
}
