omp.private {type = firstprivate} @p : i32 copy {
^bb0(%a: !fir.ref<i32>, %b: !fir.ref<i32>):
  omp.yield(%b : !fir.ref<i32>)
}
func.func @f(%x: !fir.ref<i32>) {
  %c = arith.constant 1 : i32
  omp.parallel {
    omp.wsloop private(@p %x -> %y : !fir.ref<i32>) private_barrier {
      omp.loop_nest (%i) : i32 = (%c) to (%c) inclusive step (%c) {
        omp.cancel cancellation_construct_type(loop)
        omp.yield
      }
    }
    omp.terminator
  }
  return
}
