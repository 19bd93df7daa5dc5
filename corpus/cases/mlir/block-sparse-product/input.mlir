#map = affine_map<(d0, d1, d2) -> (d0, d1)>
#map1 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map3 = affine_map<(d0, d1) -> (d0, d1)>
#map4 = affine_map<(d0, d1) -> (d0)>
#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 2 : compressed, d0 mod 2 : dense, d1 mod 2 : dense) }>
module {
  func.func @gat(%arg0: tensor<32x32xf32, #sparse>, %arg1: tensor<32x8xf32>, %arg2: tensor<8x8xf32>, %arg3: tensor<8x8xf32>, %arg4: tensor<8x8xf32>, %arg5: tensor<8x8xf32>) -> tensor<32x8xf32> {
    %cst = arith.constant 0.000000e+00 : f32
    %cst_0 = arith.constant dense<0.000000e+00> : tensor<32x8xf32>
    %cst_1 = arith.constant dense<0.000000e+00> : tensor<32xf32>
    %0 = tensor.empty() : tensor<32x32xf32, #sparse>
    %1 = linalg.matmul ins(%arg0, %arg0 : tensor<32x32xf32, #sparse>, tensor<32x32xf32, #sparse>) outs(%0 : tensor<32x32xf32, #sparse>) -> tensor<32x32xf32, #sparse>
    %2 = linalg.matmul ins(%arg1, %arg2 : tensor<32x8xf32>, tensor<8x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %3 = tensor.empty() : tensor<32x32xf32, #sparse>
    %4 = tensor.empty() : tensor<32x32xf32, #sparse>
    %5 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1, %2, %2 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>, tensor<32x8xf32>) outs(%3 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.mulf %in_2, %in_3 : f32
      %35 = arith.mulf %in, %34 : f32
      %36 = arith.addf %out, %35 : f32
      linalg.yield %36 : f32
    } -> tensor<32x32xf32, #sparse>
    %6 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%5 : tensor<32x32xf32, #sparse>) outs(%4 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %out: f32):
      %34 = sparse_tensor.unary %in : f32 to f32
       present = {
      ^bb0(%arg6: f32):
        %35 = math.exp %arg6 : f32
        sparse_tensor.yield %35 : f32
      }
       absent = {
      }
      linalg.yield %34 : f32
    } -> tensor<32x32xf32, #sparse>
    %7 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "reduction"]} ins(%6 : tensor<32x32xf32, #sparse>) outs(%cst_1 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.addf %out, %in : f32
      linalg.yield %34 : f32
    } -> tensor<32xf32>
    %8 = linalg.matmul ins(%6, %2 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %9 = linalg.generic {indexing_maps = [#map3, #map4, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%8, %7, %arg1 : tensor<32x8xf32>, tensor<32xf32>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.divf %in, %in_2 : f32
      %35 = math.tanh %34 : f32
      %36 = arith.addf %35, %in_3 : f32
      linalg.yield %36 : f32
    } -> tensor<32x8xf32>
    %10 = linalg.matmul ins(%9, %arg3 : tensor<32x8xf32>, tensor<8x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %11 = tensor.empty() : tensor<32x32xf32, #sparse>
    %12 = tensor.empty() : tensor<32x32xf32, #sparse>
    %13 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1, %10, %10 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>, tensor<32x8xf32>) outs(%11 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.mulf %in_2, %in_3 : f32
      %35 = arith.mulf %in, %34 : f32
      %36 = arith.addf %out, %35 : f32
      linalg.yield %36 : f32
    } -> tensor<32x32xf32, #sparse>
    %14 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%13 : tensor<32x32xf32, #sparse>) outs(%12 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %out: f32):
      %34 = sparse_tensor.unary %in : f32 to f32
       present = {
      ^bb0(%arg6: f32):
        %35 = math.exp %arg6 : f32
        sparse_tensor.yield %35 : f32
      }
       absent = {
      }
      linalg.yield %34 : f32
    } -> tensor<32x32xf32, #sparse>
    %15 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "reduction"]} ins(%14 : tensor<32x32xf32, #sparse>) outs(%cst_1 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.addf %out, %in : f32
      linalg.yield %34 : f32
    } -> tensor<32xf32>
    %16 = linalg.matmul ins(%14, %10 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %17 = linalg.generic {indexing_maps = [#map3, #map4, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%16, %15, %9 : tensor<32x8xf32>, tensor<32xf32>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.divf %in, %in_2 : f32
      %35 = math.tanh %34 : f32
      %36 = arith.addf %35, %in_3 : f32
      linalg.yield %36 : f32
    } -> tensor<32x8xf32>
    %18 = linalg.matmul ins(%17, %arg4 : tensor<32x8xf32>, tensor<8x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %19 = tensor.empty() : tensor<32x32xf32, #sparse>
    %20 = tensor.empty() : tensor<32x32xf32, #sparse>
    %21 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1, %18, %18 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>, tensor<32x8xf32>) outs(%19 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.mulf %in_2, %in_3 : f32
      %35 = arith.mulf %in, %34 : f32
      %36 = arith.addf %out, %35 : f32
      linalg.yield %36 : f32
    } -> tensor<32x32xf32, #sparse>
    %22 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%21 : tensor<32x32xf32, #sparse>) outs(%20 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %out: f32):
      %34 = sparse_tensor.unary %in : f32 to f32
       present = {
      ^bb0(%arg6: f32):
        %35 = math.exp %arg6 : f32
        sparse_tensor.yield %35 : f32
      }
       absent = {
      }
      linalg.yield %34 : f32
    } -> tensor<32x32xf32, #sparse>
    %23 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "reduction"]} ins(%22 : tensor<32x32xf32, #sparse>) outs(%cst_1 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.addf %out, %in : f32
      linalg.yield %34 : f32
    } -> tensor<32xf32>
    %24 = linalg.matmul ins(%22, %18 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %25 = linalg.generic {indexing_maps = [#map3, #map4, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%24, %23, %17 : tensor<32x8xf32>, tensor<32xf32>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.divf %in, %in_2 : f32
      %35 = math.tanh %34 : f32
      %36 = arith.addf %35, %in_3 : f32
      linalg.yield %36 : f32
    } -> tensor<32x8xf32>
    %26 = linalg.matmul ins(%25, %arg5 : tensor<32x8xf32>, tensor<8x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %27 = tensor.empty() : tensor<32x32xf32, #sparse>
    %28 = tensor.empty() : tensor<32x32xf32, #sparse>
    %29 = linalg.generic {indexing_maps = [#map, #map1, #map2, #map], iterator_types = ["parallel", "parallel", "reduction"]} ins(%1, %26, %26 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>, tensor<32x8xf32>) outs(%27 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.mulf %in_2, %in_3 : f32
      %35 = arith.mulf %in, %34 : f32
      %36 = arith.addf %out, %35 : f32
      linalg.yield %36 : f32
    } -> tensor<32x32xf32, #sparse>
    %30 = linalg.generic {indexing_maps = [#map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%29 : tensor<32x32xf32, #sparse>) outs(%28 : tensor<32x32xf32, #sparse>) {
    ^bb0(%in: f32, %out: f32):
      %34 = sparse_tensor.unary %in : f32 to f32
       present = {
      ^bb0(%arg6: f32):
        %35 = math.exp %arg6 : f32
        sparse_tensor.yield %35 : f32
      }
       absent = {
      }
      linalg.yield %34 : f32
    } -> tensor<32x32xf32, #sparse>
    %31 = linalg.generic {indexing_maps = [#map3, #map4], iterator_types = ["parallel", "reduction"]} ins(%30 : tensor<32x32xf32, #sparse>) outs(%cst_1 : tensor<32xf32>) {
    ^bb0(%in: f32, %out: f32):
      %34 = arith.addf %out, %in : f32
      linalg.yield %34 : f32
    } -> tensor<32xf32>
    %32 = linalg.matmul ins(%30, %26 : tensor<32x32xf32, #sparse>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) -> tensor<32x8xf32>
    %33 = linalg.generic {indexing_maps = [#map3, #map4, #map3, #map3], iterator_types = ["parallel", "parallel"]} ins(%32, %31, %25 : tensor<32x8xf32>, tensor<32xf32>, tensor<32x8xf32>) outs(%cst_0 : tensor<32x8xf32>) {
    ^bb0(%in: f32, %in_2: f32, %in_3: f32, %out: f32):
      %34 = arith.divf %in, %in_2 : f32
      %35 = math.tanh %34 : f32
      %36 = arith.addf %35, %in_3 : f32
      linalg.yield %36 : f32
    } -> tensor<32x8xf32>
    return %33 : tensor<32x8xf32>
  }
}

