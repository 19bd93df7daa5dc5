// Each format of tensor, shape and linalg, but for the operations that a table describes.
!square = tensor<4x4xf32>
#same = affine_map<(i, j) -> (i, j)>
#row_sums = {indexing_maps = [#same, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"], doc = "sums"}
func.func @tensors(%i: index, %x: f32, %a: !square, %at: tensor<3x1xindex>, %shape: tensor<1xindex>) {
  %e = tensor.empty(%i) : tensor<?x4xf32>
  %0 = tensor.cast %a : !square to tensor<*xf32>
  %1 = tensor.bitcast %a : !square to tensor<4x4xi32>
  %2 = tensor.rank %0 : tensor<*xf32>
  %3 = tensor.dim %e, %2 : tensor<?x4xf32>
  %4 = tensor.reshape %a(%shape) : (!square, tensor<1xindex>) -> tensor<16xf32>
  %5 = tensor.collapse_shape %a [[0, 1]] : !square into tensor<16xf32>
  %6 = tensor.expand_shape %5 [[0, 1]] output_shape [2, 8] : tensor<16xf32> into tensor<2x8xf32>
  %7 = tensor.extract_slice %a[%i, 0] [1, 4] [1, 1] : !square to tensor<4xf32>
  %8 = tensor.insert_slice %7 into %a[0, 2] [4, 1] [1, 1] : tensor<4xf32> into !square
  %9 = tensor.extract %a[%i, %3] : !square
  %10 = tensor.insert %9 into %7[%i] : tensor<4xf32>
  %11 = tensor.from_elements %x, %9 : tensor<2xf32>
  %12 = tensor.splat %x[%i] : tensor<?xf32>
  %13 = tensor.concat dim(0) %7, %11 : (tensor<4xf32>, tensor<2xf32>) -> tensor<6xf32>
  %14 = tensor.gather %a[%at] gather_dims([0]) unique : (!square, tensor<3x1xindex>) -> tensor<3x1x4xf32>
  %15 = tensor.scatter %14 into %a[%at] scatter_dims([0]) unique : (tensor<3x1x4xf32>, !square, tensor<3x1xindex>) -> !square
  %16 = tensor.generate %i {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<?xf32>
  %17 = tensor.pad %a nofold low[1, %i] high[2, 0] {
  ^bb0(%j: index, %k: index):
    tensor.yield %x : f32
  } : !square to tensor<7x?xf32>
  %18 = shape.shape_of %0 : tensor<*xf32> -> tensor<?xindex>
  %19 = shape.broadcast %18, %shape : tensor<?xindex>, tensor<1xindex> -> tensor<?xindex>
  return
}
func.func @structured(%x: f32, %a: !square, %v: tensor<4xf32>, %n: tensor<4x4xi8>, %m: memref<4xf32>) {
  %0 = linalg.generic #row_sums ins(%a : !square) outs(%v : tensor<4xf32>) attrs = {demo.a} {
  ^bb0(%in: f32, %out: f32):
    %j = linalg.index 1 : index
    %sum = arith.addf %in, %out : f32
    linalg.yield %sum : f32
  } -> tensor<4xf32>
  %1:2 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      outs(%a, %n : !square, tensor<4x4xi8>) {
  ^bb0(%p: f32, %q: i8):
    linalg.yield %x, %q : f32, i8
  } -> (!square, tensor<4x4xi8>)
  linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
  %2 = linalg.transpose ins(%a : !square) outs(%a : !square) permutation = [1, 0]
  %3 = linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : !square) dimensions = [0]
  %4 = linalg.map { arith.subf } ins(%a, %2 : !square, !square) outs(%a : !square)
  %5 = linalg.map ins(%a : !square) outs(%a : !square) (%in: f32, %out: f32) {
    linalg.yield %x : f32
  }
  %6 = linalg.reduce { arith.subf } ins(%a : !square) outs(%v : tensor<4xf32>) dimensions = [1]
  %7 = linalg.reduce ins(%a : !square) outs(%v : tensor<4xf32>) dimensions = [0] (%in: f32, %out: f32) {
    %d = arith.subf %in, %out : f32
    linalg.yield %d : f32
  }
  %8 = linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
      {cast = #linalg.type_fn<cast_unsigned>} ins(%n, %n : tensor<4x4xi8>, tensor<4x4xi8>) outs(%a : !square) -> !square
  %9 = linalg.contract indexing_maps = [#same, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>]
      ins(%a, %v : !square, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  %10 = linalg.elementwise kind=#linalg.elementwise_kind<max_signed> ins(%a, %2 : !square, !square) outs(%a : !square) -> !square
  %11 = linalg.softmax dimension(1) ins(%a : !square) outs(%a : !square) -> !square
  %tiles = tensor.empty() : tensor<2x4x3xf32>
  %12 = linalg.pack %a padding_value(%x : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3] into %tiles : !square -> tensor<2x4x3xf32>
  %13 = linalg.unpack %12 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [3] into %a : tensor<2x4x3xf32> -> !square
  return
}
func.func @winograd(%filter: tensor<2x3x3x5xf32>, %out: tensor<6x6x5x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<2x3x3x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}
