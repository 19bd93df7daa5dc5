vm.module @m {
  vm.func @f(%x: i32) {
    vm.call.variadic @f(%x, []) : (i32, i32 ...) -> ()
    vm.return
  }
}
