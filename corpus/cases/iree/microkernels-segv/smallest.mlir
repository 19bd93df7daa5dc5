func.func @f(%t: tensor<f32>, %x: f32) -> tensor<f32> {
  %r = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%t : tensor<f32>) {
  ^bb0(%b: f32):
    %c = arith.divf %b, %x : f32
    linalg.yield %c : f32
  } -> tensor<f32>
  return %r : tensor<f32>
}
