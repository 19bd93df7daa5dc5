omp.declare_reduction @add : f64 init {
^bb0(%a: f64):
  omp.yield(%a : f64)
} combiner {
^bb0(%a: f64, %b: f64):
  omp.yield(%a : f64)
}
func.func @f(%t: !fir.ref<f64>) {
  %c1 = arith.constant 1 : i32
  omp.wsloop reduction(mod: inscan, @add %t -> %r : !fir.ref<f64>) {
    omp.loop_nest (%i) : i32 = (%c1) to (%c1) inclusive step (%c1) {
      omp.scan inclusive(%r : !fir.ref<f64>)
      omp.yield
    }
  }
  return
}
