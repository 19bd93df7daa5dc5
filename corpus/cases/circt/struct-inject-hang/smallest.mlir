hw.module @m(in %x: i1, out o: i1) {
  %0 = hw.struct_inject %1["a"], %x : !hw.struct<a: i1, b: i1>
  %1 = hw.struct_inject %0["a"], %x : !hw.struct<a: i1, b: i1>
  %2 = hw.struct_extract %1["b"] : !hw.struct<a: i1, b: i1>
  hw.output %2 : i1
}
