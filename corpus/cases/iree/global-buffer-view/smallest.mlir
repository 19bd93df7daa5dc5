util.func @f(%t: tensor<f32>) {
  %r = flow.tensor.clone %t : tensor<f32>
  util.return
}
