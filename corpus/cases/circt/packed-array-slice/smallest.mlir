module attributes {circt.loweringOptions = "disallowPackedArrays"} {
  hw.module @m(in %a: i1, out o: i2) {
    %0 = hw.array_create %a : i1
    %1 = hw.array_concat %0, %0 : !hw.array<1xi1>, !hw.array<1xi1>
    %2 = hw.bitcast %1 : (!hw.array<2xi1>) -> i2
    hw.output %2 : i2
  }
}
