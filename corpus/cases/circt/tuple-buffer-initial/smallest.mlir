handshake.func @f(%x: i32) -> tuple<i32> {
  %0 = pack %x : tuple<i32>
  %1 = buffer [1] seq %0 {initValues = [0]} : tuple<i32>
  return %1 : tuple<i32>
}
