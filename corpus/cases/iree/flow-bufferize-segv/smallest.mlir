func.func @f(%d: !iree_tensor_ext.dispatch.tensor<readonly:tensor<f32>>) {
  %t = iree_tensor_ext.dispatch.tensor.load %d, offsets = [], sizes = [], strides = [] : !iree_tensor_ext.dispatch.tensor<readonly:tensor<f32>> -> tensor<f32>
  return
}
