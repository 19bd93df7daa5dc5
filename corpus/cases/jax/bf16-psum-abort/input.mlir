module @jit_step attributes {mhlo.num_partitions = 4 : i32, mhlo.num_replicas = 1 : i32} {
  sdy.mesh @mesh = <["data"=2, "model"=2]> {stablehlo.mesh = {axes = [{name = "data", size = 2 : i64}, {name = "model", size = 2 : i64}]}}
  func.func public @main(%arg0: tensor<16x16xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg1: tensor<16x16xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg2: tensor<16x16xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg3: tensor<16x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg4: tensor<16x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg5: tensor<16x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{}, {"model"}]>}, %arg6: tensor<8x16xbf16> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}, %arg7: tensor<8x16xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}, {}]>}) -> (tensor<16x16xbf16> {jax.result_info = "result[0][0]"}, tensor<16x16xbf16> {jax.result_info = "result[0][1]"}, tensor<16x16xbf16> {jax.result_info = "result[0][2]"}, tensor<16x16xf32> {jax.result_info = "result[1][0]"}, tensor<16x16xf32> {jax.result_info = "result[1][1]"}, tensor<16x16xf32> {jax.result_info = "result[1][2]"}) {
    %0:3 = sdy.manual_computation(%arg0, %arg1, %arg2, %arg6, %arg7) in_shardings=[<@mesh, [{?}, {?}]>, <@mesh, [{?}, {?}]>, <@mesh, [{?}, {?}]>, <@mesh, [{"data", ?}, {?}]>, <@mesh, [{"data", ?}, {?}]>] out_shardings=[<@mesh, [{?}, {?}]>, <@mesh, [{?}, {?}]>, <@mesh, [{?}, {?}]>] manual_axes={"data"} (%arg8: tensor<16x16xbf16>, %arg9: tensor<16x16xbf16>, %arg10: tensor<16x16xbf16>, %arg11: tensor<4x16xbf16>, %arg12: tensor<4x16xf32>) {
      %28 = func.call @standardize(%arg11) : (tensor<4x16xbf16>) -> tensor<4x16xbf16>
      %29 = stablehlo.dot_general %28, %arg8, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<16x16xbf16>) -> tensor<4x16xbf16>
      %30 = sdy.sharding_constraint %29 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %31 = stablehlo.multiply %30, %30 : tensor<4x16xbf16>
      %32 = stablehlo.multiply %31, %30 : tensor<4x16xbf16>
      %33 = sdy.sharding_constraint %32 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %34 = stablehlo.multiply %30, %30 : tensor<4x16xbf16>
      %35 = sdy.sharding_constraint %34 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_5 = stablehlo.constant dense<3.000000e+00> : tensor<bf16>
      %36 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %37 = sdy.sharding_constraint %36 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %38 = stablehlo.multiply %37, %35 : tensor<4x16xbf16>
      %39 = sdy.sharding_constraint %38 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_6 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
      %40 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %41 = sdy.sharding_constraint %40 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %42 = stablehlo.multiply %41, %33 : tensor<4x16xbf16>
      %43 = sdy.sharding_constraint %42 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %44 = stablehlo.add %30, %43 : tensor<4x16xbf16>
      %45 = sdy.sharding_constraint %44 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_7 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
      %46 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %47 = sdy.sharding_constraint %46 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %48 = stablehlo.multiply %47, %45 : tensor<4x16xbf16>
      %49 = sdy.sharding_constraint %48 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %50 = stablehlo.tanh %49 : tensor<4x16xbf16>
      %51 = sdy.sharding_constraint %50 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
      %52 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %53 = sdy.sharding_constraint %52 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %54 = stablehlo.subtract %53, %51 : tensor<4x16xbf16>
      %55 = sdy.sharding_constraint %54 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
      %56 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %57 = sdy.sharding_constraint %56 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %58 = stablehlo.add %57, %51 : tensor<4x16xbf16>
      %59 = sdy.sharding_constraint %58 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_10 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
      %60 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %61 = sdy.sharding_constraint %60 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %62 = stablehlo.multiply %61, %59 : tensor<4x16xbf16>
      %63 = sdy.sharding_constraint %62 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %64 = stablehlo.multiply %30, %63 : tensor<4x16xbf16>
      %65 = sdy.sharding_constraint %64 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %66 = stablehlo.add %arg11, %65 : tensor<4x16xbf16>
      %67 = sdy.sharding_constraint %66 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %68:7 = func.call @standardize_0(%67) : (tensor<4x16xbf16>) -> (tensor<4x16xbf16>, tensor<4x16xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x16xbf16>)
      %69 = stablehlo.dot_general %68#0, %arg9, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<16x16xbf16>) -> tensor<4x16xbf16>
      %70 = sdy.sharding_constraint %69 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %71 = stablehlo.multiply %70, %70 : tensor<4x16xbf16>
      %72 = stablehlo.multiply %71, %70 : tensor<4x16xbf16>
      %73 = sdy.sharding_constraint %72 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %74 = stablehlo.multiply %70, %70 : tensor<4x16xbf16>
      %75 = sdy.sharding_constraint %74 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_11 = stablehlo.constant dense<3.000000e+00> : tensor<bf16>
      %76 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %77 = sdy.sharding_constraint %76 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %78 = stablehlo.multiply %77, %75 : tensor<4x16xbf16>
      %79 = sdy.sharding_constraint %78 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_12 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
      %80 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %81 = sdy.sharding_constraint %80 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %82 = stablehlo.multiply %81, %73 : tensor<4x16xbf16>
      %83 = sdy.sharding_constraint %82 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %84 = stablehlo.add %70, %83 : tensor<4x16xbf16>
      %85 = sdy.sharding_constraint %84 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_13 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
      %86 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %87 = sdy.sharding_constraint %86 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %88 = stablehlo.multiply %87, %85 : tensor<4x16xbf16>
      %89 = sdy.sharding_constraint %88 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %90 = stablehlo.tanh %89 : tensor<4x16xbf16>
      %91 = sdy.sharding_constraint %90 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_14 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
      %92 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %93 = sdy.sharding_constraint %92 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %94 = stablehlo.subtract %93, %91 : tensor<4x16xbf16>
      %95 = sdy.sharding_constraint %94 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
      %96 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %97 = sdy.sharding_constraint %96 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %98 = stablehlo.add %97, %91 : tensor<4x16xbf16>
      %99 = sdy.sharding_constraint %98 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_16 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
      %100 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %101 = sdy.sharding_constraint %100 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %102 = stablehlo.multiply %101, %99 : tensor<4x16xbf16>
      %103 = sdy.sharding_constraint %102 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %104 = stablehlo.multiply %70, %103 : tensor<4x16xbf16>
      %105 = sdy.sharding_constraint %104 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %106 = stablehlo.add %67, %105 : tensor<4x16xbf16>
      %107 = sdy.sharding_constraint %106 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %108:7 = func.call @standardize_0(%107) : (tensor<4x16xbf16>) -> (tensor<4x16xbf16>, tensor<4x16xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x16xbf16>)
      %109 = stablehlo.dot_general %108#0, %arg10, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<16x16xbf16>) -> tensor<4x16xbf16>
      %110 = sdy.sharding_constraint %109 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %111 = stablehlo.multiply %110, %110 : tensor<4x16xbf16>
      %112 = stablehlo.multiply %111, %110 : tensor<4x16xbf16>
      %113 = sdy.sharding_constraint %112 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %114 = stablehlo.multiply %110, %110 : tensor<4x16xbf16>
      %115 = sdy.sharding_constraint %114 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_17 = stablehlo.constant dense<3.000000e+00> : tensor<bf16>
      %116 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %117 = sdy.sharding_constraint %116 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %118 = stablehlo.multiply %117, %115 : tensor<4x16xbf16>
      %119 = sdy.sharding_constraint %118 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_18 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
      %120 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %121 = sdy.sharding_constraint %120 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %122 = stablehlo.multiply %121, %113 : tensor<4x16xbf16>
      %123 = sdy.sharding_constraint %122 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %124 = stablehlo.add %110, %123 : tensor<4x16xbf16>
      %125 = sdy.sharding_constraint %124 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_19 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
      %126 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %127 = sdy.sharding_constraint %126 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %128 = stablehlo.multiply %127, %125 : tensor<4x16xbf16>
      %129 = sdy.sharding_constraint %128 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %130 = stablehlo.tanh %129 : tensor<4x16xbf16>
      %131 = sdy.sharding_constraint %130 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_20 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
      %132 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %133 = sdy.sharding_constraint %132 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %134 = stablehlo.subtract %133, %131 : tensor<4x16xbf16>
      %135 = sdy.sharding_constraint %134 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_21 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
      %136 = stablehlo.broadcast_in_dim %cst_21, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %137 = sdy.sharding_constraint %136 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %138 = stablehlo.add %137, %131 : tensor<4x16xbf16>
      %139 = sdy.sharding_constraint %138 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_22 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
      %140 = stablehlo.broadcast_in_dim %cst_22, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %141 = sdy.sharding_constraint %140 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %142 = stablehlo.multiply %141, %139 : tensor<4x16xbf16>
      %143 = sdy.sharding_constraint %142 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %144 = stablehlo.multiply %110, %143 : tensor<4x16xbf16>
      %145 = sdy.sharding_constraint %144 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %146 = stablehlo.add %107, %145 : tensor<4x16xbf16>
      %147 = sdy.sharding_constraint %146 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %148 = stablehlo.convert %147 : (tensor<4x16xbf16>) -> tensor<4x16xf32>
      %149 = sdy.sharding_constraint %148 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
      %150:2 = func.call @log_softmax(%149) : (tensor<4x16xf32>) -> (tensor<4x16xf32>, tensor<4x1xf32>)
      %cst_23 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
      %151 = stablehlo.negate %cst_23 : tensor<f32>
      %152 = sdy.sharding_constraint %151 <@mesh, []> : tensor<f32>
      %153 = stablehlo.broadcast_in_dim %152, dims = [] : (tensor<f32>) -> tensor<4x16xf32>
      %154 = sdy.sharding_constraint %153 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
      %155 = stablehlo.multiply %154, %arg12 : tensor<4x16xf32>
      %156 = sdy.sharding_constraint %155 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
      %157 = func.call @log_softmax_2(%150#0, %150#1, %156) : (tensor<4x16xf32>, tensor<4x1xf32>, tensor<4x16xf32>) -> tensor<4x16xf32>
      %158 = stablehlo.convert %157 : (tensor<4x16xf32>) -> tensor<4x16xbf16>
      %159 = sdy.sharding_constraint %158 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %160 = stablehlo.multiply %110, %159 : tensor<4x16xbf16>
      %161 = sdy.sharding_constraint %160 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %162 = stablehlo.multiply %159, %143 : tensor<4x16xbf16>
      %163 = sdy.sharding_constraint %162 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_24 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
      %164 = stablehlo.broadcast_in_dim %cst_24, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %165 = sdy.sharding_constraint %164 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %166 = stablehlo.multiply %165, %161 : tensor<4x16xbf16>
      %167 = sdy.sharding_constraint %166 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %168 = stablehlo.multiply %167, %135 : tensor<4x16xbf16>
      %169 = sdy.sharding_constraint %168 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %170 = stablehlo.multiply %169, %131 : tensor<4x16xbf16>
      %171 = sdy.sharding_constraint %170 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %172 = stablehlo.add %169, %171 : tensor<4x16xbf16>
      %173 = sdy.sharding_constraint %172 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_25 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
      %174 = stablehlo.broadcast_in_dim %cst_25, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %175 = sdy.sharding_constraint %174 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %176 = stablehlo.multiply %175, %173 : tensor<4x16xbf16>
      %177 = sdy.sharding_constraint %176 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %178 = stablehlo.add %163, %177 : tensor<4x16xbf16>
      %179 = sdy.sharding_constraint %178 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_26 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
      %180 = stablehlo.broadcast_in_dim %cst_26, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %181 = sdy.sharding_constraint %180 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %182 = stablehlo.multiply %181, %177 : tensor<4x16xbf16>
      %183 = sdy.sharding_constraint %182 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %184 = stablehlo.multiply %183, %119 : tensor<4x16xbf16>
      %185 = sdy.sharding_constraint %184 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %186 = stablehlo.add %179, %185 : tensor<4x16xbf16>
      %187 = sdy.sharding_constraint %186 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %188 = stablehlo.dot_general %187, %108#0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<4x16xbf16>) -> tensor<16x16xbf16>
      %189 = sdy.sharding_constraint %188 <@mesh, [{?}, {?}]> : tensor<16x16xbf16>
      %190 = stablehlo.transpose %189, dims = [1, 0] : (tensor<16x16xbf16>) -> tensor<16x16xbf16>
      %191 = sdy.sharding_constraint %190 <@mesh, [{?}, {?}]> : tensor<16x16xbf16>
      %192 = stablehlo.dot_general %187, %arg10, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<16x16xbf16>) -> tensor<4x16xbf16>
      %193 = sdy.sharding_constraint %192 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %194 = func.call @standardize_3(%108#1, %108#2, %108#3, %108#4, %108#5, %108#6, %193) : (tensor<4x16xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x16xbf16>, tensor<4x16xbf16>) -> tensor<4x16xbf16>
      %195 = stablehlo.add %159, %194 : tensor<4x16xbf16>
      %196 = sdy.sharding_constraint %195 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %197 = stablehlo.multiply %70, %196 : tensor<4x16xbf16>
      %198 = sdy.sharding_constraint %197 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %199 = stablehlo.multiply %196, %103 : tensor<4x16xbf16>
      %200 = sdy.sharding_constraint %199 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_27 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
      %201 = stablehlo.broadcast_in_dim %cst_27, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %202 = sdy.sharding_constraint %201 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %203 = stablehlo.multiply %202, %198 : tensor<4x16xbf16>
      %204 = sdy.sharding_constraint %203 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %205 = stablehlo.multiply %204, %95 : tensor<4x16xbf16>
      %206 = sdy.sharding_constraint %205 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %207 = stablehlo.multiply %206, %91 : tensor<4x16xbf16>
      %208 = sdy.sharding_constraint %207 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %209 = stablehlo.add %206, %208 : tensor<4x16xbf16>
      %210 = sdy.sharding_constraint %209 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_28 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
      %211 = stablehlo.broadcast_in_dim %cst_28, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %212 = sdy.sharding_constraint %211 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %213 = stablehlo.multiply %212, %210 : tensor<4x16xbf16>
      %214 = sdy.sharding_constraint %213 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %215 = stablehlo.add %200, %214 : tensor<4x16xbf16>
      %216 = sdy.sharding_constraint %215 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_29 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
      %217 = stablehlo.broadcast_in_dim %cst_29, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %218 = sdy.sharding_constraint %217 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %219 = stablehlo.multiply %218, %214 : tensor<4x16xbf16>
      %220 = sdy.sharding_constraint %219 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %221 = stablehlo.multiply %220, %79 : tensor<4x16xbf16>
      %222 = sdy.sharding_constraint %221 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %223 = stablehlo.add %216, %222 : tensor<4x16xbf16>
      %224 = sdy.sharding_constraint %223 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %225 = stablehlo.dot_general %224, %68#0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<4x16xbf16>) -> tensor<16x16xbf16>
      %226 = sdy.sharding_constraint %225 <@mesh, [{?}, {?}]> : tensor<16x16xbf16>
      %227 = stablehlo.transpose %226, dims = [1, 0] : (tensor<16x16xbf16>) -> tensor<16x16xbf16>
      %228 = sdy.sharding_constraint %227 <@mesh, [{?}, {?}]> : tensor<16x16xbf16>
      %229 = stablehlo.dot_general %224, %arg9, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<16x16xbf16>) -> tensor<4x16xbf16>
      %230 = sdy.sharding_constraint %229 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %231 = func.call @standardize_3(%68#1, %68#2, %68#3, %68#4, %68#5, %68#6, %230) : (tensor<4x16xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x16xbf16>, tensor<4x16xbf16>) -> tensor<4x16xbf16>
      %232 = stablehlo.add %196, %231 : tensor<4x16xbf16>
      %233 = sdy.sharding_constraint %232 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %234 = stablehlo.multiply %30, %233 : tensor<4x16xbf16>
      %235 = sdy.sharding_constraint %234 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %236 = stablehlo.multiply %233, %63 : tensor<4x16xbf16>
      %237 = sdy.sharding_constraint %236 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_30 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
      %238 = stablehlo.broadcast_in_dim %cst_30, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %239 = sdy.sharding_constraint %238 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %240 = stablehlo.multiply %239, %235 : tensor<4x16xbf16>
      %241 = sdy.sharding_constraint %240 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %242 = stablehlo.multiply %241, %55 : tensor<4x16xbf16>
      %243 = sdy.sharding_constraint %242 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %244 = stablehlo.multiply %243, %51 : tensor<4x16xbf16>
      %245 = sdy.sharding_constraint %244 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %246 = stablehlo.add %243, %245 : tensor<4x16xbf16>
      %247 = sdy.sharding_constraint %246 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_31 = stablehlo.constant dense<7.968750e-01> : tensor<bf16>
      %248 = stablehlo.broadcast_in_dim %cst_31, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %249 = sdy.sharding_constraint %248 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %250 = stablehlo.multiply %249, %247 : tensor<4x16xbf16>
      %251 = sdy.sharding_constraint %250 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %252 = stablehlo.add %237, %251 : tensor<4x16xbf16>
      %253 = sdy.sharding_constraint %252 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %cst_32 = stablehlo.constant dense<4.467770e-02> : tensor<bf16>
      %254 = stablehlo.broadcast_in_dim %cst_32, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
      %255 = sdy.sharding_constraint %254 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %256 = stablehlo.multiply %255, %251 : tensor<4x16xbf16>
      %257 = sdy.sharding_constraint %256 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %258 = stablehlo.multiply %257, %39 : tensor<4x16xbf16>
      %259 = sdy.sharding_constraint %258 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %260 = stablehlo.add %253, %259 : tensor<4x16xbf16>
      %261 = sdy.sharding_constraint %260 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
      %262 = stablehlo.dot_general %261, %28, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<4x16xbf16>, tensor<4x16xbf16>) -> tensor<16x16xbf16>
      %263 = sdy.sharding_constraint %262 <@mesh, [{?}, {?}]> : tensor<16x16xbf16>
      %264 = stablehlo.transpose %263, dims = [1, 0] : (tensor<16x16xbf16>) -> tensor<16x16xbf16>
      %265 = sdy.sharding_constraint %264 <@mesh, [{?}, {?}]> : tensor<16x16xbf16>
      %266 = "stablehlo.all_reduce"(%265) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, use_global_device_ids}> ({
      ^bb0(%arg13: tensor<bf16>, %arg14: tensor<bf16>):
        %269 = stablehlo.add %arg13, %arg14 : tensor<bf16>
        %270 = sdy.sharding_constraint %269 <@mesh, []> : tensor<bf16>
        stablehlo.return %270 : tensor<bf16>
      }) : (tensor<16x16xbf16>) -> tensor<16x16xbf16>
      %267 = "stablehlo.all_reduce"(%228) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, use_global_device_ids}> ({
      ^bb0(%arg13: tensor<bf16>, %arg14: tensor<bf16>):
        %269 = stablehlo.add %arg13, %arg14 : tensor<bf16>
        %270 = sdy.sharding_constraint %269 <@mesh, []> : tensor<bf16>
        stablehlo.return %270 : tensor<bf16>
      }) : (tensor<16x16xbf16>) -> tensor<16x16xbf16>
      %268 = "stablehlo.all_reduce"(%191) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, use_global_device_ids}> ({
      ^bb0(%arg13: tensor<bf16>, %arg14: tensor<bf16>):
        %269 = stablehlo.add %arg13, %arg14 : tensor<bf16>
        %270 = sdy.sharding_constraint %269 <@mesh, []> : tensor<bf16>
        stablehlo.return %270 : tensor<bf16>
      }) : (tensor<16x16xbf16>) -> tensor<16x16xbf16>
      sdy.return %266, %267, %268 : tensor<16x16xbf16>, tensor<16x16xbf16>, tensor<16x16xbf16>
    } : (tensor<16x16xbf16>, tensor<16x16xbf16>, tensor<16x16xbf16>, tensor<8x16xbf16>, tensor<8x16xf32>) -> (tensor<16x16xbf16>, tensor<16x16xbf16>, tensor<16x16xbf16>)
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %2 = stablehlo.multiply %1, %arg3 : tensor<16x16xf32>
    %3 = stablehlo.convert %0#0 : (tensor<16x16xbf16>) -> tensor<16x16xf32>
    %4 = stablehlo.add %2, %3 : tensor<16x16xf32>
    %cst_0 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %6 = stablehlo.multiply %5, %arg4 : tensor<16x16xf32>
    %7 = stablehlo.convert %0#1 : (tensor<16x16xbf16>) -> tensor<16x16xf32>
    %8 = stablehlo.add %6, %7 : tensor<16x16xf32>
    %cst_1 = stablehlo.constant dense<0.899999976> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %10 = stablehlo.multiply %9, %arg5 : tensor<16x16xf32>
    %11 = stablehlo.convert %0#2 : (tensor<16x16xbf16>) -> tensor<16x16xf32>
    %12 = stablehlo.add %10, %11 : tensor<16x16xf32>
    %13 = stablehlo.sign %4 : tensor<16x16xf32>
    %cst_2 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %15 = stablehlo.multiply %14, %13 : tensor<16x16xf32>
    %16 = stablehlo.convert %15 : (tensor<16x16xf32>) -> tensor<16x16xbf16>
    %17 = stablehlo.subtract %arg0, %16 : tensor<16x16xbf16>
    %18 = stablehlo.sign %8 : tensor<16x16xf32>
    %cst_3 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %20 = stablehlo.multiply %19, %18 : tensor<16x16xf32>
    %21 = stablehlo.convert %20 : (tensor<16x16xf32>) -> tensor<16x16xbf16>
    %22 = stablehlo.subtract %arg1, %21 : tensor<16x16xbf16>
    %23 = stablehlo.sign %12 : tensor<16x16xf32>
    %cst_4 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<16x16xf32>
    %25 = stablehlo.multiply %24, %23 : tensor<16x16xf32>
    %26 = stablehlo.convert %25 : (tensor<16x16xf32>) -> tensor<16x16xbf16>
    %27 = stablehlo.subtract %arg2, %26 : tensor<16x16xbf16>
    return %17, %22, %27, %4, %8, %12 : tensor<16x16xbf16>, tensor<16x16xbf16>, tensor<16x16xbf16>, tensor<16x16xf32>, tensor<16x16xf32>, tensor<16x16xf32>
  }
  func.func private @standardize(%arg0: tensor<4x16xbf16>) -> tensor<4x16xbf16> {
    %0 = stablehlo.convert %arg0 : (tensor<4x16xbf16>) -> tensor<4x16xf32>
    %1 = sdy.sharding_constraint %0 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<4x16xf32>, tensor<f32>) -> tensor<4xf32>
    %3 = sdy.sharding_constraint %2 <@mesh, [{?}]> : tensor<4xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %5 = sdy.sharding_constraint %4 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_0 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4x1xf32>
    %7 = sdy.sharding_constraint %6 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %8 = stablehlo.divide %5, %7 : tensor<4x1xf32>
    %9 = sdy.sharding_constraint %8 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %10 = stablehlo.convert %9 : (tensor<4x1xf32>) -> tensor<4x1xbf16>
    %11 = sdy.sharding_constraint %10 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %12 = chlo.square %arg0 : tensor<4x16xbf16> -> tensor<4x16xbf16>
    %13 = stablehlo.convert %12 : (tensor<4x16xbf16>) -> tensor<4x16xf32>
    %14 = sdy.sharding_constraint %13 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%14 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<4x16xf32>, tensor<f32>) -> tensor<4xf32>
    %16 = sdy.sharding_constraint %15 <@mesh, [{?}]> : tensor<4xf32>
    %17 = stablehlo.broadcast_in_dim %16, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %18 = sdy.sharding_constraint %17 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_2 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<4x1xf32>
    %20 = sdy.sharding_constraint %19 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %21 = stablehlo.divide %18, %20 : tensor<4x1xf32>
    %22 = sdy.sharding_constraint %21 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %23 = stablehlo.convert %22 : (tensor<4x1xf32>) -> tensor<4x1xbf16>
    %24 = sdy.sharding_constraint %23 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %25 = chlo.square %11 : tensor<4x1xbf16> -> tensor<4x1xbf16>
    %26 = stablehlo.subtract %24, %25 : tensor<4x1xbf16>
    %27 = sdy.sharding_constraint %26 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %28 = call @clip(%27, %c) : (tensor<4x1xbf16>, tensor<i32>) -> tensor<4x1xbf16>
    %29 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x16xbf16>
    %30 = sdy.sharding_constraint %29 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %31 = stablehlo.subtract %arg0, %30 : tensor<4x16xbf16>
    %32 = sdy.sharding_constraint %31 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %cst_3 = stablehlo.constant dense<1.001360e-05> : tensor<bf16>
    %33 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %34 = sdy.sharding_constraint %33 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %35 = stablehlo.add %28, %34 : tensor<4x1xbf16>
    %36 = sdy.sharding_constraint %35 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %37 = stablehlo.rsqrt %36 : tensor<4x1xbf16>
    %38 = sdy.sharding_constraint %37 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %39 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x16xbf16>
    %40 = sdy.sharding_constraint %39 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %41 = stablehlo.multiply %32, %40 : tensor<4x16xbf16>
    %42 = sdy.sharding_constraint %41 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    return %42 : tensor<4x16xbf16>
  }
  func.func private @clip(%arg0: tensor<4x1xbf16>, %arg1: tensor<i32>) -> tensor<4x1xbf16> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<bf16>
    %1 = sdy.sharding_constraint %0 <@mesh, []> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %3 = sdy.sharding_constraint %2 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %4 = stablehlo.maximum %3, %arg0 : tensor<4x1xbf16>
    %5 = sdy.sharding_constraint %4 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    return %5 : tensor<4x1xbf16>
  }
  func.func private @standardize_0(%arg0: tensor<4x16xbf16>) -> (tensor<4x16xbf16>, tensor<4x16xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x16xbf16>) {
    %0 = stablehlo.convert %arg0 : (tensor<4x16xbf16>) -> tensor<4x16xf32>
    %1 = sdy.sharding_constraint %0 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<4x16xf32>, tensor<f32>) -> tensor<4xf32>
    %3 = sdy.sharding_constraint %2 <@mesh, [{?}]> : tensor<4xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %5 = sdy.sharding_constraint %4 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_0 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4x1xf32>
    %7 = sdy.sharding_constraint %6 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %8 = stablehlo.divide %5, %7 : tensor<4x1xf32>
    %9 = sdy.sharding_constraint %8 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %10 = stablehlo.convert %9 : (tensor<4x1xf32>) -> tensor<4x1xbf16>
    %11 = sdy.sharding_constraint %10 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %12 = chlo.square %arg0 : tensor<4x16xbf16> -> tensor<4x16xbf16>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<bf16>
    %13 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<4x16xbf16>
    %14 = sdy.sharding_constraint %13 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %15 = stablehlo.multiply %14, %arg0 : tensor<4x16xbf16>
    %16 = sdy.sharding_constraint %15 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %17 = stablehlo.convert %12 : (tensor<4x16xbf16>) -> tensor<4x16xf32>
    %18 = sdy.sharding_constraint %17 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %19 = stablehlo.reduce(%18 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<4x16xf32>, tensor<f32>) -> tensor<4xf32>
    %20 = sdy.sharding_constraint %19 <@mesh, [{?}]> : tensor<4xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %22 = sdy.sharding_constraint %21 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_3 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<4x1xf32>
    %24 = sdy.sharding_constraint %23 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %25 = stablehlo.divide %22, %24 : tensor<4x1xf32>
    %26 = sdy.sharding_constraint %25 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %27 = stablehlo.convert %26 : (tensor<4x1xf32>) -> tensor<4x1xbf16>
    %28 = sdy.sharding_constraint %27 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %29 = chlo.square %11 : tensor<4x1xbf16> -> tensor<4x1xbf16>
    %cst_4 = stablehlo.constant dense<2.000000e+00> : tensor<bf16>
    %30 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %31 = sdy.sharding_constraint %30 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %32 = stablehlo.multiply %31, %11 : tensor<4x1xbf16>
    %33 = sdy.sharding_constraint %32 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %34 = stablehlo.subtract %28, %29 : tensor<4x1xbf16>
    %35 = sdy.sharding_constraint %34 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %36:2 = call @clip_1(%35, %c) : (tensor<4x1xbf16>, tensor<i32>) -> (tensor<4x1xbf16>, tensor<4x1xbf16>)
    %37 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x16xbf16>
    %38 = sdy.sharding_constraint %37 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %39 = stablehlo.subtract %arg0, %38 : tensor<4x16xbf16>
    %40 = sdy.sharding_constraint %39 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %cst_5 = stablehlo.constant dense<1.001360e-05> : tensor<bf16>
    %41 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %42 = sdy.sharding_constraint %41 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %43 = stablehlo.add %36#0, %42 : tensor<4x1xbf16>
    %44 = sdy.sharding_constraint %43 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %45 = stablehlo.rsqrt %44 : tensor<4x1xbf16>
    %46 = sdy.sharding_constraint %45 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %47 = stablehlo.divide %46, %44 : tensor<4x1xbf16>
    %48 = sdy.sharding_constraint %47 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %cst_6 = stablehlo.constant dense<-5.000000e-01> : tensor<bf16>
    %49 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %50 = sdy.sharding_constraint %49 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %51 = stablehlo.multiply %50, %48 : tensor<4x1xbf16>
    %52 = sdy.sharding_constraint %51 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %53 = stablehlo.broadcast_in_dim %46, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x16xbf16>
    %54 = sdy.sharding_constraint %53 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %55 = stablehlo.multiply %40, %54 : tensor<4x16xbf16>
    %56 = sdy.sharding_constraint %55 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    return %56, %16, %33, %36#1, %52, %46, %40 : tensor<4x16xbf16>, tensor<4x16xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x1xbf16>, tensor<4x16xbf16>
  }
  func.func private @clip_1(%arg0: tensor<4x1xbf16>, %arg1: tensor<i32>) -> (tensor<4x1xbf16>, tensor<4x1xbf16>) {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<bf16>
    %1 = sdy.sharding_constraint %0 <@mesh, []> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %3 = sdy.sharding_constraint %2 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %4 = stablehlo.maximum %3, %arg0 : tensor<4x1xbf16>
    %5 = sdy.sharding_constraint %4 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %6 = stablehlo.compare EQ, %arg0, %5, FLOAT : (tensor<4x1xbf16>, tensor<4x1xbf16>) -> tensor<4x1xi1>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %8 = sdy.sharding_constraint %7 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %10 = sdy.sharding_constraint %9 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %11 = stablehlo.select %6, %8, %10 : tensor<4x1xi1>, tensor<4x1xbf16>
    %12 = sdy.sharding_constraint %11 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %13 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %14 = sdy.sharding_constraint %13 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %15 = stablehlo.compare EQ, %14, %5, FLOAT : (tensor<4x1xbf16>, tensor<4x1xbf16>) -> tensor<4x1xi1>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<bf16>
    %16 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %17 = sdy.sharding_constraint %16 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<bf16>
    %18 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<4x1xbf16>
    %19 = sdy.sharding_constraint %18 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %20 = stablehlo.select %15, %17, %19 : tensor<4x1xi1>, tensor<4x1xbf16>
    %21 = sdy.sharding_constraint %20 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %22 = stablehlo.divide %12, %21 : tensor<4x1xbf16>
    %23 = sdy.sharding_constraint %22 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    return %5, %23 : tensor<4x1xbf16>, tensor<4x1xbf16>
  }
  func.func private @log_softmax(%arg0: tensor<4x16xf32>) -> (tensor<4x16xf32>, tensor<4x1xf32>) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<4x16xf32>, tensor<f32>) -> tensor<4xf32>
    %1 = sdy.sharding_constraint %0 <@mesh, [{?}]> : tensor<4xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<4xf32>
    %3 = sdy.sharding_constraint %2 <@mesh, [{?}]> : tensor<4xf32>
    %4 = stablehlo.maximum %3, %1 : tensor<4xf32>
    %5 = sdy.sharding_constraint %4 <@mesh, [{?}]> : tensor<4xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %7 = sdy.sharding_constraint %6 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<4x1xf32>) -> tensor<4x16xf32>
    %9 = sdy.sharding_constraint %8 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %10 = stablehlo.subtract %arg0, %9 : tensor<4x16xf32>
    %11 = sdy.sharding_constraint %10 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %12 = stablehlo.exponential %11 : tensor<4x16xf32>
    %13 = sdy.sharding_constraint %12 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%13 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<4x16xf32>, tensor<f32>) -> tensor<4xf32>
    %15 = sdy.sharding_constraint %14 <@mesh, [{?}]> : tensor<4xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0] : (tensor<4xf32>) -> tensor<4x1xf32>
    %17 = sdy.sharding_constraint %16 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    return %13, %17 : tensor<4x16xf32>, tensor<4x1xf32>
  }
  func.func private @log_softmax_2(%arg0: tensor<4x16xf32>, %arg1: tensor<4x1xf32>, %arg2: tensor<4x16xf32>) -> tensor<4x16xf32> {
    %0 = stablehlo.negate %arg2 : tensor<4x16xf32>
    %1 = sdy.sharding_constraint %0 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<4x16xf32>, tensor<f32>) -> tensor<4xf32>
    %3 = sdy.sharding_constraint %2 <@mesh, [{?}]> : tensor<4xf32>
    %4 = stablehlo.reshape %3 : (tensor<4xf32>) -> tensor<4x1xf32>
    %5 = sdy.sharding_constraint %4 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %6 = stablehlo.divide %5, %arg1 : tensor<4x1xf32>
    %7 = sdy.sharding_constraint %6 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<4x1xf32>, tensor<f32>) -> tensor<4xf32>
    %9 = sdy.sharding_constraint %8 <@mesh, [{?}]> : tensor<4xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<4xf32>) -> tensor<4x16xf32>
    %11 = sdy.sharding_constraint %10 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %12 = stablehlo.multiply %11, %arg0 : tensor<4x16xf32>
    %13 = sdy.sharding_constraint %12 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %14 = stablehlo.add %arg2, %13 : tensor<4x16xf32>
    %15 = sdy.sharding_constraint %14 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    return %15 : tensor<4x16xf32>
  }
  func.func private @standardize_3(%arg0: tensor<4x16xbf16>, %arg1: tensor<4x1xbf16>, %arg2: tensor<4x1xbf16>, %arg3: tensor<4x1xbf16>, %arg4: tensor<4x1xbf16>, %arg5: tensor<4x16xbf16>, %arg6: tensor<4x16xbf16>) -> tensor<4x16xbf16> {
    %0 = stablehlo.multiply %arg5, %arg6 : tensor<4x16xbf16>
    %1 = sdy.sharding_constraint %0 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<4x16xbf16>, tensor<bf16>) -> tensor<4xbf16>
    %3 = sdy.sharding_constraint %2 <@mesh, [{?}]> : tensor<4xbf16>
    %4 = stablehlo.reshape %3 : (tensor<4xbf16>) -> tensor<4x1xbf16>
    %5 = sdy.sharding_constraint %4 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %6 = stablehlo.broadcast_in_dim %arg4, dims = [0, 1] : (tensor<4x1xbf16>) -> tensor<4x16xbf16>
    %7 = sdy.sharding_constraint %6 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %8 = stablehlo.multiply %arg6, %7 : tensor<4x16xbf16>
    %9 = sdy.sharding_constraint %8 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %10 = stablehlo.multiply %5, %arg3 : tensor<4x1xbf16>
    %11 = sdy.sharding_constraint %10 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %12 = stablehlo.negate %9 : tensor<4x16xbf16>
    %13 = sdy.sharding_constraint %12 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %14 = stablehlo.reduce(%13 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<4x16xbf16>, tensor<bf16>) -> tensor<4xbf16>
    %15 = sdy.sharding_constraint %14 <@mesh, [{?}]> : tensor<4xbf16>
    %16 = stablehlo.reshape %15 : (tensor<4xbf16>) -> tensor<4x1xbf16>
    %17 = sdy.sharding_constraint %16 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %18 = call @clip_4(%arg2, %11) : (tensor<4x1xbf16>, tensor<4x1xbf16>) -> tensor<4x1xbf16>
    %19 = stablehlo.negate %18 : tensor<4x1xbf16>
    %20 = sdy.sharding_constraint %19 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %21 = stablehlo.multiply %20, %arg1 : tensor<4x1xbf16>
    %22 = sdy.sharding_constraint %21 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %23 = stablehlo.add %17, %22 : tensor<4x1xbf16>
    %24 = sdy.sharding_constraint %23 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    %25 = stablehlo.convert %18 : (tensor<4x1xbf16>) -> tensor<4x1xf32>
    %26 = sdy.sharding_constraint %25 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_1 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<4x1xf32>
    %28 = sdy.sharding_constraint %27 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %29 = stablehlo.divide %26, %28 : tensor<4x1xf32>
    %30 = sdy.sharding_constraint %29 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%30 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<4x1xf32>, tensor<f32>) -> tensor<4xf32>
    %32 = sdy.sharding_constraint %31 <@mesh, [{?}]> : tensor<4xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0] : (tensor<4xf32>) -> tensor<4x16xf32>
    %34 = sdy.sharding_constraint %33 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %35 = stablehlo.convert %34 : (tensor<4x16xf32>) -> tensor<4x16xbf16>
    %36 = sdy.sharding_constraint %35 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %37 = stablehlo.multiply %36, %arg0 : tensor<4x16xbf16>
    %38 = sdy.sharding_constraint %37 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %39 = stablehlo.add %9, %38 : tensor<4x16xbf16>
    %40 = sdy.sharding_constraint %39 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %41 = stablehlo.convert %24 : (tensor<4x1xbf16>) -> tensor<4x1xf32>
    %42 = sdy.sharding_constraint %41 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_3 = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<4x1xf32>
    %44 = sdy.sharding_constraint %43 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %45 = stablehlo.divide %42, %44 : tensor<4x1xf32>
    %46 = sdy.sharding_constraint %45 <@mesh, [{?}, {?}]> : tensor<4x1xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %47 = stablehlo.reduce(%46 init: %cst_4) applies stablehlo.add across dimensions = [1] : (tensor<4x1xf32>, tensor<f32>) -> tensor<4xf32>
    %48 = sdy.sharding_constraint %47 <@mesh, [{?}]> : tensor<4xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0] : (tensor<4xf32>) -> tensor<4x16xf32>
    %50 = sdy.sharding_constraint %49 <@mesh, [{?}, {?}]> : tensor<4x16xf32>
    %51 = stablehlo.convert %50 : (tensor<4x16xf32>) -> tensor<4x16xbf16>
    %52 = sdy.sharding_constraint %51 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    %53 = stablehlo.add %40, %52 : tensor<4x16xbf16>
    %54 = sdy.sharding_constraint %53 <@mesh, [{?}, {?}]> : tensor<4x16xbf16>
    return %54 : tensor<4x16xbf16>
  }
  func.func private @clip_4(%arg0: tensor<4x1xbf16>, %arg1: tensor<4x1xbf16>) -> tensor<4x1xbf16> {
    %0 = stablehlo.multiply %arg1, %arg0 : tensor<4x1xbf16>
    %1 = sdy.sharding_constraint %0 <@mesh, [{?}, {?}]> : tensor<4x1xbf16>
    return %1 : tensor<4x1xbf16>
  }
}
