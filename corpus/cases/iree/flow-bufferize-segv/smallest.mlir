func.func @f(%d: !iree_tensor_ext.dispatch.tensor<writeonly:tensor<f32>>) {
  %t = tensor.empty() : tensor<f32>
  iree_tensor_ext.dispatch.tensor.store %t, %d, offsets = [], sizes = [], strides = [] : tensor<f32> -> !iree_tensor_ext.dispatch.tensor<writeonly:tensor<f32>>
  return
}
