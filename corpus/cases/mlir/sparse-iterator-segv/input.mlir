#id = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#col = affine_map<(i, j) -> (j)>
#bsr = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense)}>
func.func @gcn(%x: tensor<64x32xf32>, %adj: tensor<64x64xf32, #bsr>, %w: tensor<32x32xf32>, %bias: tensor<32xf32>) -> tensor<64x32xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %eps = arith.constant 1.0e-5 : f32
  %n = tensor.dim %x, %c0 : tensor<64x32xf32>
  %e0 = tensor.empty() : tensor<64x32xf32>
  %z0 = linalg.fill ins(%zero : f32) outs(%e0 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %agg0 = linalg.matmul ins(%adj, %x : tensor<64x64xf32, #bsr>, tensor<64x32xf32>) outs(%z0 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %lin0 = linalg.matmul ins(%agg0, %w : tensor<64x32xf32>, tensor<32x32xf32>) outs(%z0 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %act0 = linalg.generic {indexing_maps = [#id, #col, #id], iterator_types = ["parallel", "parallel"]} ins(%lin0, %bias : tensor<64x32xf32>, tensor<32xf32>) outs(%e0 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %b: f32, %o: f32):
    %s = arith.addf %a, %b : f32
    %t = math.tanh %s : f32
    %r = arith.mulf %s, %t : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  %ve0 = tensor.empty() : tensor<64xf32>
  %vz0 = linalg.fill ins(%eps : f32) outs(%ve0 : tensor<64xf32>) -> tensor<64xf32>
  %sq0 = linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel", "reduction"]} ins(%act0 : tensor<64x32xf32>) outs(%vz0 : tensor<64xf32>) {
  ^bb0(%a: f32, %o: f32):
    %s = arith.mulf %a, %a : f32
    %r = arith.addf %s, %o : f32
    linalg.yield %r : f32
  } -> tensor<64xf32>
  %h0 = linalg.generic {indexing_maps = [#id, #row, #id, #id], iterator_types = ["parallel", "parallel"]} ins(%act0, %sq0, %x : tensor<64x32xf32>, tensor<64xf32>, tensor<64x32xf32>) outs(%e0 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %q: f32, %skip: f32, %o: f32):
    %i = math.rsqrt %q : f32
    %s = arith.mulf %a, %i : f32
    %r = arith.addf %s, %skip : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  %e1 = tensor.empty() : tensor<64x32xf32>
  %z1 = linalg.fill ins(%zero : f32) outs(%e1 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %agg1 = linalg.matmul ins(%adj, %h0 : tensor<64x64xf32, #bsr>, tensor<64x32xf32>) outs(%z1 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %lin1 = linalg.matmul ins(%agg1, %w : tensor<64x32xf32>, tensor<32x32xf32>) outs(%z1 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %act1 = linalg.generic {indexing_maps = [#id, #col, #id], iterator_types = ["parallel", "parallel"]} ins(%lin1, %bias : tensor<64x32xf32>, tensor<32xf32>) outs(%e1 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %b: f32, %o: f32):
    %s = arith.addf %a, %b : f32
    %t = math.erf %s : f32
    %r = arith.mulf %s, %t : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  %ve1 = tensor.empty() : tensor<64xf32>
  %vz1 = linalg.fill ins(%eps : f32) outs(%ve1 : tensor<64xf32>) -> tensor<64xf32>
  %sq1 = linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel", "reduction"]} ins(%act1 : tensor<64x32xf32>) outs(%vz1 : tensor<64xf32>) {
  ^bb0(%a: f32, %o: f32):
    %s = arith.mulf %a, %a : f32
    %r = arith.addf %s, %o : f32
    linalg.yield %r : f32
  } -> tensor<64xf32>
  %h1 = linalg.generic {indexing_maps = [#id, #row, #id, #id], iterator_types = ["parallel", "parallel"]} ins(%act1, %sq1, %h0 : tensor<64x32xf32>, tensor<64xf32>, tensor<64x32xf32>) outs(%e1 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %q: f32, %skip: f32, %o: f32):
    %i = math.rsqrt %q : f32
    %s = arith.mulf %a, %i : f32
    %r = arith.addf %s, %skip : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  %e2 = tensor.empty() : tensor<64x32xf32>
  %z2 = linalg.fill ins(%zero : f32) outs(%e2 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %agg2 = linalg.matmul ins(%adj, %h1 : tensor<64x64xf32, #bsr>, tensor<64x32xf32>) outs(%z2 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %lin2 = linalg.matmul ins(%agg2, %w : tensor<64x32xf32>, tensor<32x32xf32>) outs(%z2 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %act2 = linalg.generic {indexing_maps = [#id, #col, #id], iterator_types = ["parallel", "parallel"]} ins(%lin2, %bias : tensor<64x32xf32>, tensor<32xf32>) outs(%e2 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %b: f32, %o: f32):
    %s = arith.addf %a, %b : f32
    %t = math.exp %s : f32
    %r = arith.mulf %s, %t : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  %ve2 = tensor.empty() : tensor<64xf32>
  %vz2 = linalg.fill ins(%eps : f32) outs(%ve2 : tensor<64xf32>) -> tensor<64xf32>
  %sq2 = linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel", "reduction"]} ins(%act2 : tensor<64x32xf32>) outs(%vz2 : tensor<64xf32>) {
  ^bb0(%a: f32, %o: f32):
    %s = arith.mulf %a, %a : f32
    %r = arith.addf %s, %o : f32
    linalg.yield %r : f32
  } -> tensor<64xf32>
  %h2 = linalg.generic {indexing_maps = [#id, #row, #id, #id], iterator_types = ["parallel", "parallel"]} ins(%act2, %sq2, %h1 : tensor<64x32xf32>, tensor<64xf32>, tensor<64x32xf32>) outs(%e2 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %q: f32, %skip: f32, %o: f32):
    %i = math.rsqrt %q : f32
    %s = arith.mulf %a, %i : f32
    %r = arith.addf %s, %skip : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  %e3 = tensor.empty() : tensor<64x32xf32>
  %z3 = linalg.fill ins(%zero : f32) outs(%e3 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %agg3 = linalg.matmul ins(%adj, %h2 : tensor<64x64xf32, #bsr>, tensor<64x32xf32>) outs(%z3 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %lin3 = linalg.matmul ins(%agg3, %w : tensor<64x32xf32>, tensor<32x32xf32>) outs(%z3 : tensor<64x32xf32>) -> tensor<64x32xf32>
  %act3 = linalg.generic {indexing_maps = [#id, #col, #id], iterator_types = ["parallel", "parallel"]} ins(%lin3, %bias : tensor<64x32xf32>, tensor<32xf32>) outs(%e3 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %b: f32, %o: f32):
    %s = arith.addf %a, %b : f32
    %t = math.tanh %s : f32
    %r = arith.mulf %s, %t : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  %ve3 = tensor.empty() : tensor<64xf32>
  %vz3 = linalg.fill ins(%eps : f32) outs(%ve3 : tensor<64xf32>) -> tensor<64xf32>
  %sq3 = linalg.generic {indexing_maps = [#id, #row], iterator_types = ["parallel", "reduction"]} ins(%act3 : tensor<64x32xf32>) outs(%vz3 : tensor<64xf32>) {
  ^bb0(%a: f32, %o: f32):
    %s = arith.mulf %a, %a : f32
    %r = arith.addf %s, %o : f32
    linalg.yield %r : f32
  } -> tensor<64xf32>
  %h3 = linalg.generic {indexing_maps = [#id, #row, #id, #id], iterator_types = ["parallel", "parallel"]} ins(%act3, %sq3, %h2 : tensor<64x32xf32>, tensor<64xf32>, tensor<64x32xf32>) outs(%e3 : tensor<64x32xf32>) {
  ^bb0(%a: f32, %q: f32, %skip: f32, %o: f32):
    %i = math.rsqrt %q : f32
    %s = arith.mulf %a, %i : f32
    %r = arith.addf %s, %skip : f32
    linalg.yield %r : f32
  } -> tensor<64x32xf32>
  return %h3 : tensor<64x32xf32>
}
