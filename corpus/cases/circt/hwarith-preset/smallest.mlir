hw.module @m(in %clk: !seq.clock, in %d: si32, out q: si32) {
  %r = seq.firreg %d clock %clk preset 0 : si32
  hw.output %r : si32
}
