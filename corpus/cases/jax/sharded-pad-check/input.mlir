module @jit_vcycle attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<32x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}, %arg1: tensor<32x32xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {"model"}]>}) -> (tensor<32x32xf32> {jax.result_info = "result[0]"}, tensor<f32> {jax.result_info = "result[1]"}) {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_pad(%arg0, %c) : (tensor<32x32xf32>, tensor<i32>) -> tensor<34x34xf32>
    %cst = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %2 = stablehlo.multiply %1, %arg0 : tensor<32x32xf32>
    %3 = stablehlo.slice %0 [2:34, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %4 = stablehlo.subtract %2, %3 : tensor<32x32xf32>
    %5 = stablehlo.slice %0 [0:32, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %6 = stablehlo.subtract %4, %5 : tensor<32x32xf32>
    %7 = stablehlo.slice %0 [1:33, 2:34] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %8 = stablehlo.subtract %6, %7 : tensor<32x32xf32>
    %9 = stablehlo.slice %0 [1:33, 0:32] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %10 = stablehlo.subtract %8, %9 : tensor<32x32xf32>
    %11 = stablehlo.subtract %arg1, %10 : tensor<32x32xf32>
    %cst_0 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %13 = stablehlo.multiply %12, %11 : tensor<32x32xf32>
    %14 = stablehlo.add %arg0, %13 : tensor<32x32xf32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %15 = call @_pad(%14, %c_1) : (tensor<32x32xf32>, tensor<i32>) -> tensor<34x34xf32>
    %cst_2 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %17 = stablehlo.multiply %16, %14 : tensor<32x32xf32>
    %18 = stablehlo.slice %15 [2:34, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %19 = stablehlo.subtract %17, %18 : tensor<32x32xf32>
    %20 = stablehlo.slice %15 [0:32, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %21 = stablehlo.subtract %19, %20 : tensor<32x32xf32>
    %22 = stablehlo.slice %15 [1:33, 2:34] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %23 = stablehlo.subtract %21, %22 : tensor<32x32xf32>
    %24 = stablehlo.slice %15 [1:33, 0:32] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %25 = stablehlo.subtract %23, %24 : tensor<32x32xf32>
    %26 = stablehlo.subtract %arg1, %25 : tensor<32x32xf32>
    %cst_3 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %28 = stablehlo.multiply %27, %26 : tensor<32x32xf32>
    %29 = stablehlo.add %14, %28 : tensor<32x32xf32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %30 = call @_pad(%29, %c_4) : (tensor<32x32xf32>, tensor<i32>) -> tensor<34x34xf32>
    %cst_5 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %31 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %32 = stablehlo.multiply %31, %29 : tensor<32x32xf32>
    %33 = stablehlo.slice %30 [2:34, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %34 = stablehlo.subtract %32, %33 : tensor<32x32xf32>
    %35 = stablehlo.slice %30 [0:32, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %36 = stablehlo.subtract %34, %35 : tensor<32x32xf32>
    %37 = stablehlo.slice %30 [1:33, 2:34] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %38 = stablehlo.subtract %36, %37 : tensor<32x32xf32>
    %39 = stablehlo.slice %30 [1:33, 0:32] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %40 = stablehlo.subtract %38, %39 : tensor<32x32xf32>
    %41 = stablehlo.subtract %arg1, %40 : tensor<32x32xf32>
    %42 = stablehlo.slice %41 [0:32:2, 0:32:2] : (tensor<32x32xf32>) -> tensor<16x16xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %cst_7 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %45 = stablehlo.multiply %44, %42 : tensor<16x16xf32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %46 = call @_pad_0(%43, %c_8) : (tensor<16x16xf32>, tensor<i32>) -> tensor<18x18xf32>
    %cst_9 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %47 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %48 = stablehlo.multiply %47, %43 : tensor<16x16xf32>
    %49 = stablehlo.slice %46 [2:18, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %50 = stablehlo.subtract %48, %49 : tensor<16x16xf32>
    %51 = stablehlo.slice %46 [0:16, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %52 = stablehlo.subtract %50, %51 : tensor<16x16xf32>
    %53 = stablehlo.slice %46 [1:17, 2:18] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %54 = stablehlo.subtract %52, %53 : tensor<16x16xf32>
    %55 = stablehlo.slice %46 [1:17, 0:16] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %56 = stablehlo.subtract %54, %55 : tensor<16x16xf32>
    %57 = stablehlo.subtract %45, %56 : tensor<16x16xf32>
    %cst_10 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %58 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %59 = stablehlo.multiply %58, %57 : tensor<16x16xf32>
    %60 = stablehlo.add %43, %59 : tensor<16x16xf32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %61 = call @_pad_0(%60, %c_11) : (tensor<16x16xf32>, tensor<i32>) -> tensor<18x18xf32>
    %cst_12 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %62 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %63 = stablehlo.multiply %62, %60 : tensor<16x16xf32>
    %64 = stablehlo.slice %61 [2:18, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %65 = stablehlo.subtract %63, %64 : tensor<16x16xf32>
    %66 = stablehlo.slice %61 [0:16, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %67 = stablehlo.subtract %65, %66 : tensor<16x16xf32>
    %68 = stablehlo.slice %61 [1:17, 2:18] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %69 = stablehlo.subtract %67, %68 : tensor<16x16xf32>
    %70 = stablehlo.slice %61 [1:17, 0:16] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %71 = stablehlo.subtract %69, %70 : tensor<16x16xf32>
    %72 = stablehlo.subtract %45, %71 : tensor<16x16xf32>
    %cst_13 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %73 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %74 = stablehlo.multiply %73, %72 : tensor<16x16xf32>
    %75 = stablehlo.add %60, %74 : tensor<16x16xf32>
    %c_14 = stablehlo.constant dense<0> : tensor<i32>
    %76 = call @_pad_0(%75, %c_14) : (tensor<16x16xf32>, tensor<i32>) -> tensor<18x18xf32>
    %cst_15 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %77 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %78 = stablehlo.multiply %77, %75 : tensor<16x16xf32>
    %79 = stablehlo.slice %76 [2:18, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %80 = stablehlo.subtract %78, %79 : tensor<16x16xf32>
    %81 = stablehlo.slice %76 [0:16, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %82 = stablehlo.subtract %80, %81 : tensor<16x16xf32>
    %83 = stablehlo.slice %76 [1:17, 2:18] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %84 = stablehlo.subtract %82, %83 : tensor<16x16xf32>
    %85 = stablehlo.slice %76 [1:17, 0:16] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %86 = stablehlo.subtract %84, %85 : tensor<16x16xf32>
    %87 = stablehlo.subtract %45, %86 : tensor<16x16xf32>
    %88 = stablehlo.slice %87 [0:16:2, 0:16:2] : (tensor<16x16xf32>) -> tensor<8x8xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %89 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<8x8xf32>
    %cst_17 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %90 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<8x8xf32>
    %91 = stablehlo.multiply %90, %88 : tensor<8x8xf32>
    %c_18 = stablehlo.constant dense<0> : tensor<i32>
    %92 = call @_pad_1(%89, %c_18) : (tensor<8x8xf32>, tensor<i32>) -> tensor<10x10xf32>
    %cst_19 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %93 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<8x8xf32>
    %94 = stablehlo.multiply %93, %89 : tensor<8x8xf32>
    %95 = stablehlo.slice %92 [2:10, 1:9] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %96 = stablehlo.subtract %94, %95 : tensor<8x8xf32>
    %97 = stablehlo.slice %92 [0:8, 1:9] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %98 = stablehlo.subtract %96, %97 : tensor<8x8xf32>
    %99 = stablehlo.slice %92 [1:9, 2:10] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %100 = stablehlo.subtract %98, %99 : tensor<8x8xf32>
    %101 = stablehlo.slice %92 [1:9, 0:8] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %102 = stablehlo.subtract %100, %101 : tensor<8x8xf32>
    %103 = stablehlo.subtract %91, %102 : tensor<8x8xf32>
    %cst_20 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %104 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<8x8xf32>
    %105 = stablehlo.multiply %104, %103 : tensor<8x8xf32>
    %106 = stablehlo.add %89, %105 : tensor<8x8xf32>
    %c_21 = stablehlo.constant dense<0> : tensor<i32>
    %107 = call @_pad_1(%106, %c_21) : (tensor<8x8xf32>, tensor<i32>) -> tensor<10x10xf32>
    %cst_22 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %108 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<f32>) -> tensor<8x8xf32>
    %109 = stablehlo.multiply %108, %106 : tensor<8x8xf32>
    %110 = stablehlo.slice %107 [2:10, 1:9] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %111 = stablehlo.subtract %109, %110 : tensor<8x8xf32>
    %112 = stablehlo.slice %107 [0:8, 1:9] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %113 = stablehlo.subtract %111, %112 : tensor<8x8xf32>
    %114 = stablehlo.slice %107 [1:9, 2:10] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %115 = stablehlo.subtract %113, %114 : tensor<8x8xf32>
    %116 = stablehlo.slice %107 [1:9, 0:8] : (tensor<10x10xf32>) -> tensor<8x8xf32>
    %117 = stablehlo.subtract %115, %116 : tensor<8x8xf32>
    %118 = stablehlo.subtract %91, %117 : tensor<8x8xf32>
    %cst_23 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %119 = stablehlo.broadcast_in_dim %cst_23, dims = [] : (tensor<f32>) -> tensor<8x8xf32>
    %120 = stablehlo.multiply %119, %118 : tensor<8x8xf32>
    %121 = stablehlo.add %106, %120 : tensor<8x8xf32>
    %122 = sdy.sharding_constraint %121 <@mesh, [{"data"}, {"model"}]> : tensor<8x8xf32>
    %cst_24 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %123 = stablehlo.pad %122, %cst_24, low = [0, 0], high = [1, 1], interior = [1, 1] : (tensor<8x8xf32>, tensor<f32>) -> tensor<16x16xf32>
    %124 = stablehlo.add %75, %123 : tensor<16x16xf32>
    %c_25 = stablehlo.constant dense<0> : tensor<i32>
    %125 = call @_pad_0(%123, %c_25) : (tensor<16x16xf32>, tensor<i32>) -> tensor<18x18xf32>
    %cst_26 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %126 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %127 = stablehlo.multiply %126, %123 : tensor<16x16xf32>
    %128 = stablehlo.slice %125 [2:18, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %129 = stablehlo.subtract %127, %128 : tensor<16x16xf32>
    %130 = stablehlo.slice %125 [0:16, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %131 = stablehlo.subtract %129, %130 : tensor<16x16xf32>
    %132 = stablehlo.slice %125 [1:17, 2:18] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %133 = stablehlo.subtract %131, %132 : tensor<16x16xf32>
    %134 = stablehlo.slice %125 [1:17, 0:16] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %135 = stablehlo.subtract %133, %134 : tensor<16x16xf32>
    %cst_27 = stablehlo.constant dense<2.500000e-01> : tensor<f32>
    %136 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %137 = stablehlo.multiply %136, %135 : tensor<16x16xf32>
    %138 = stablehlo.subtract %124, %137 : tensor<16x16xf32>
    %c_28 = stablehlo.constant dense<0> : tensor<i32>
    %139 = call @_pad_0(%138, %c_28) : (tensor<16x16xf32>, tensor<i32>) -> tensor<18x18xf32>
    %cst_29 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %140 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %141 = stablehlo.multiply %140, %138 : tensor<16x16xf32>
    %142 = stablehlo.slice %139 [2:18, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %143 = stablehlo.subtract %141, %142 : tensor<16x16xf32>
    %144 = stablehlo.slice %139 [0:16, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %145 = stablehlo.subtract %143, %144 : tensor<16x16xf32>
    %146 = stablehlo.slice %139 [1:17, 2:18] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %147 = stablehlo.subtract %145, %146 : tensor<16x16xf32>
    %148 = stablehlo.slice %139 [1:17, 0:16] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %149 = stablehlo.subtract %147, %148 : tensor<16x16xf32>
    %150 = stablehlo.subtract %45, %149 : tensor<16x16xf32>
    %cst_30 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %151 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %152 = stablehlo.multiply %151, %150 : tensor<16x16xf32>
    %153 = stablehlo.add %138, %152 : tensor<16x16xf32>
    %c_31 = stablehlo.constant dense<0> : tensor<i32>
    %154 = call @_pad_0(%153, %c_31) : (tensor<16x16xf32>, tensor<i32>) -> tensor<18x18xf32>
    %cst_32 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %155 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %156 = stablehlo.multiply %155, %153 : tensor<16x16xf32>
    %157 = stablehlo.slice %154 [2:18, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %158 = stablehlo.subtract %156, %157 : tensor<16x16xf32>
    %159 = stablehlo.slice %154 [0:16, 1:17] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %160 = stablehlo.subtract %158, %159 : tensor<16x16xf32>
    %161 = stablehlo.slice %154 [1:17, 2:18] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %162 = stablehlo.subtract %160, %161 : tensor<16x16xf32>
    %163 = stablehlo.slice %154 [1:17, 0:16] : (tensor<18x18xf32>) -> tensor<16x16xf32>
    %164 = stablehlo.subtract %162, %163 : tensor<16x16xf32>
    %165 = stablehlo.subtract %45, %164 : tensor<16x16xf32>
    %cst_33 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %166 = stablehlo.broadcast_in_dim %cst_33, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %167 = stablehlo.multiply %166, %165 : tensor<16x16xf32>
    %168 = stablehlo.add %153, %167 : tensor<16x16xf32>
    %169 = sdy.sharding_constraint %168 <@mesh, [{"data"}, {"model"}]> : tensor<16x16xf32>
    %cst_34 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %170 = stablehlo.pad %169, %cst_34, low = [-1, 0], high = [2, 1], interior = [1, 1] : (tensor<16x16xf32>, tensor<f32>) -> tensor<32x32xf32>
    %171 = stablehlo.add %29, %170 : tensor<32x32xf32>
    %c_35 = stablehlo.constant dense<0> : tensor<i32>
    %172 = call @_pad(%170, %c_35) : (tensor<32x32xf32>, tensor<i32>) -> tensor<34x34xf32>
    %cst_36 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %173 = stablehlo.broadcast_in_dim %cst_36, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %174 = stablehlo.multiply %173, %170 : tensor<32x32xf32>
    %175 = stablehlo.slice %172 [2:34, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %176 = stablehlo.subtract %174, %175 : tensor<32x32xf32>
    %177 = stablehlo.slice %172 [0:32, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %178 = stablehlo.subtract %176, %177 : tensor<32x32xf32>
    %179 = stablehlo.slice %172 [1:33, 2:34] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %180 = stablehlo.subtract %178, %179 : tensor<32x32xf32>
    %181 = stablehlo.slice %172 [1:33, 0:32] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %182 = stablehlo.subtract %180, %181 : tensor<32x32xf32>
    %cst_37 = stablehlo.constant dense<2.500000e-01> : tensor<f32>
    %183 = stablehlo.broadcast_in_dim %cst_37, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %184 = stablehlo.multiply %183, %182 : tensor<32x32xf32>
    %185 = stablehlo.subtract %171, %184 : tensor<32x32xf32>
    %c_38 = stablehlo.constant dense<0> : tensor<i32>
    %186 = call @_pad(%185, %c_38) : (tensor<32x32xf32>, tensor<i32>) -> tensor<34x34xf32>
    %cst_39 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %187 = stablehlo.broadcast_in_dim %cst_39, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %188 = stablehlo.multiply %187, %185 : tensor<32x32xf32>
    %189 = stablehlo.slice %186 [2:34, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %190 = stablehlo.subtract %188, %189 : tensor<32x32xf32>
    %191 = stablehlo.slice %186 [0:32, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %192 = stablehlo.subtract %190, %191 : tensor<32x32xf32>
    %193 = stablehlo.slice %186 [1:33, 2:34] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %194 = stablehlo.subtract %192, %193 : tensor<32x32xf32>
    %195 = stablehlo.slice %186 [1:33, 0:32] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %196 = stablehlo.subtract %194, %195 : tensor<32x32xf32>
    %197 = stablehlo.subtract %arg1, %196 : tensor<32x32xf32>
    %cst_40 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %198 = stablehlo.broadcast_in_dim %cst_40, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %199 = stablehlo.multiply %198, %197 : tensor<32x32xf32>
    %200 = stablehlo.add %185, %199 : tensor<32x32xf32>
    %c_41 = stablehlo.constant dense<0> : tensor<i32>
    %201 = call @_pad(%200, %c_41) : (tensor<32x32xf32>, tensor<i32>) -> tensor<34x34xf32>
    %cst_42 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %202 = stablehlo.broadcast_in_dim %cst_42, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %203 = stablehlo.multiply %202, %200 : tensor<32x32xf32>
    %204 = stablehlo.slice %201 [2:34, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %205 = stablehlo.subtract %203, %204 : tensor<32x32xf32>
    %206 = stablehlo.slice %201 [0:32, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %207 = stablehlo.subtract %205, %206 : tensor<32x32xf32>
    %208 = stablehlo.slice %201 [1:33, 2:34] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %209 = stablehlo.subtract %207, %208 : tensor<32x32xf32>
    %210 = stablehlo.slice %201 [1:33, 0:32] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %211 = stablehlo.subtract %209, %210 : tensor<32x32xf32>
    %212 = stablehlo.subtract %arg1, %211 : tensor<32x32xf32>
    %cst_43 = stablehlo.constant dense<2.000000e-01> : tensor<f32>
    %213 = stablehlo.broadcast_in_dim %cst_43, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %214 = stablehlo.multiply %213, %212 : tensor<32x32xf32>
    %215 = stablehlo.add %200, %214 : tensor<32x32xf32>
    %c_44 = stablehlo.constant dense<0> : tensor<i32>
    %216 = call @_pad(%215, %c_44) : (tensor<32x32xf32>, tensor<i32>) -> tensor<34x34xf32>
    %cst_45 = stablehlo.constant dense<4.000000e+00> : tensor<f32>
    %217 = stablehlo.broadcast_in_dim %cst_45, dims = [] : (tensor<f32>) -> tensor<32x32xf32>
    %218 = stablehlo.multiply %217, %215 : tensor<32x32xf32>
    %219 = stablehlo.slice %216 [2:34, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %220 = stablehlo.subtract %218, %219 : tensor<32x32xf32>
    %221 = stablehlo.slice %216 [0:32, 1:33] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %222 = stablehlo.subtract %220, %221 : tensor<32x32xf32>
    %223 = stablehlo.slice %216 [1:33, 2:34] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %224 = stablehlo.subtract %222, %223 : tensor<32x32xf32>
    %225 = stablehlo.slice %216 [1:33, 0:32] : (tensor<34x34xf32>) -> tensor<32x32xf32>
    %226 = stablehlo.subtract %224, %225 : tensor<32x32xf32>
    %227 = stablehlo.subtract %arg1, %226 : tensor<32x32xf32>
    %228 = call @norm(%227) : (tensor<32x32xf32>) -> tensor<f32>
    return %215, %228 : tensor<32x32xf32>, tensor<f32>
  }
  func.func private @_pad(%arg0: tensor<32x32xf32>, %arg1: tensor<i32>) -> tensor<34x34xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [1, 1], high = [1, 1], interior = [0, 0] : (tensor<32x32xf32>, tensor<f32>) -> tensor<34x34xf32>
    return %1 : tensor<34x34xf32>
  }
  func.func private @_pad_0(%arg0: tensor<16x16xf32>, %arg1: tensor<i32>) -> tensor<18x18xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [1, 1], high = [1, 1], interior = [0, 0] : (tensor<16x16xf32>, tensor<f32>) -> tensor<18x18xf32>
    return %1 : tensor<18x18xf32>
  }
  func.func private @_pad_1(%arg0: tensor<8x8xf32>, %arg1: tensor<i32>) -> tensor<10x10xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.pad %arg0, %0, low = [1, 1], high = [1, 1], interior = [0, 0] : (tensor<8x8xf32>, tensor<f32>) -> tensor<10x10xf32>
    return %1 : tensor<10x10xf32>
  }
  func.func private @norm(%arg0: tensor<32x32xf32>) -> tensor<f32> {
    %0 = stablehlo.multiply %arg0, %arg0 : tensor<32x32xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [0, 1] : (tensor<32x32xf32>, tensor<f32>) -> tensor<f32>
    %2 = stablehlo.sqrt %1 : tensor<f32>
    return %2 : tensor<f32>
  }
}
