vm.module @m {
  vm.import private @g(%x: i32, %y: i32 ...)
  vm.func @f() {
    %x = vm.const.i32.zero
    vm.call.variadic @g(%x, []) : (i32, i32 ...) -> ()
    vm.return
  }
}
