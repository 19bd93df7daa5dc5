func.func @f() {
  call @g() : () -> ()
  call @h() : () -> ()
  return
}
func.func private @g() {
  call @h() : () -> ()
  return
}
func.func private @h() {
  return
}
