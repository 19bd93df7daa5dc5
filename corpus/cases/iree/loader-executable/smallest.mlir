stream.executable private @e {
  stream.executable.export @x
}
util.func @f(%r: !stream.resource<transient>, %n: index) {
  %t = stream.cmd.execute with(%r as %a: !stream.resource<transient>{%n}) {
    stream.cmd.dispatch @e::@x {
      ro %a[%n for %n] : !stream.resource<transient>{%n}
    }
  } => !stream.timepoint
  util.return
}
