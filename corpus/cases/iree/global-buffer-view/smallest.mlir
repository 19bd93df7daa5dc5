util.global private @g : tensor<f32>
util.initializer {
  %t = util.global.load @g : tensor<f32>
  %r = flow.tensor.reshape %t : tensor<f32> -> tensor<1xf32>
  util.return
}
