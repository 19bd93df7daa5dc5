func.func @f(%n: !fir.ref<i32>) {
  acc.parallel {
    %0 = fir.load %n : !fir.ref<i32>
    acc.yield
  }
  return
}
