func.func @f(%x: f32) {
  %0 = tensor.generate {
    tensor.yield %x : f32
  } : tensor<f32>
  return
}
