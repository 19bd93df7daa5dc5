hw.module @m(in %clk: !seq.clock, in %rst: i1) {
  %mem = seq.hlmem @mem %clk, %rst : <4x4xi16>
}
