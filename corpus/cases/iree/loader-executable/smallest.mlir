stream.executable private @e {
  stream.executable.export @x
}
util.func @f() {
  %n = arith.constant 1 : index
  %r, %ready = stream.resource.alloca uninitialized on(#hal.device.affinity<@d>) : !stream.resource<transient>{%n} => !stream.timepoint
  %t = stream.cmd.execute on(#hal.device.affinity<@d>) await(%ready) => with(%r as %a: !stream.resource<transient>{%n}) {
    stream.cmd.dispatch @e::@x {
      ro %a[%n for %n] : !stream.resource<transient>{%n}
    }
  } => !stream.timepoint
  util.return
}
util.global private @d : !hal.device
