func.func @f() {
  %t = tensor.empty() : tensor<f32>
  %r = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%t : tensor<f32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  } -> tensor<f32>
  return
}
