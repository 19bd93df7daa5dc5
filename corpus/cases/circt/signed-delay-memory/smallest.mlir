hw.module @m(in %clk: !seq.clock, in %en: i1, in %x: si1) {
  %m = seq.hlmem @m %clk, %en : <2xsi1>
  seq.write %m[%en] %x wren %en {latency = 1 : i64} : !seq.hlmem<2xsi1>
}
