module attributes {circt.loweringOptions = "disallowPackedArrays"} {
  hw.module @m(in %a: !hw.array<1xi1>, out o: i2) {
    %0 = hw.array_concat %a, %a : !hw.array<1xi1>, !hw.array<1xi1>
    %1 = hw.bitcast %0 : (!hw.array<2xi1>) -> i2
    hw.output %1 : i2
  }
}
