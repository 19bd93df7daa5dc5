func.func @f(%a: !fir.ref<!fir.array<1xi32>>) {
  %c = arith.constant 1 : i32
  %s = fir.shape %c : (i32) -> !fir.shape<1>
  hlfir.region_assign {
    %0 = hlfir.elemental %s : (!fir.shape<1>) -> !hlfir.expr<1xi32> {
    ^bb0(%i: index):
      hlfir.yield_element %c : i32
    }
    hlfir.yield %0 : !hlfir.expr<1xi32>
  } to {
    hlfir.yield %a : !fir.ref<!fir.array<1xi32>>
  }
  return
}
