#map = affine_map<(d0, d1) -> (d0 + d1)>
#map1 = affine_map<(d0, d1) -> (d0 * 2 + d1)>
module {
  func.func @kws(%arg0: memref<1x24x10x8xf32>, %arg1: memref<3x3x8x1xf32>, %arg2: memref<8xf32>, %arg3: memref<8x1x1x8xf32>, %arg4: memref<8xf32>, %arg5: memref<3x3x8x1xf32>, %arg6: memref<8xf32>, %arg7: memref<8x1x1x8xf32>, %arg8: memref<8xf32>, %arg9: memref<3x3x8x1xf32>, %arg10: memref<8xf32>, %arg11: memref<8x1x1x8xf32>, %arg12: memref<8xf32>, %arg13: memref<3x3x8x1xf32>, %arg14: memref<8xf32>, %arg15: memref<8x1x1x8xf32>, %arg16: memref<8xf32>) -> memref<1x480xf32> {
    %c0 = arith.constant 0 : index
    %cst = arith.constant 4.000000e+00 : f32
    %cst_0 = arith.constant 1.000000e+00 : f32
    %cst_1 = arith.constant 6.000000e+00 : f32
    %cst_2 = arith.constant 0.000000e+00 : f32
    %alloc = memref.alloc() {alignment = 64 : i64} : memref<1x26x12x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 26 {
        affine.for %arg19 = 0 to 12 {
          affine.for %arg20 = 0 to 8 {
            affine.store %cst_2, %alloc[%arg17, %arg18, %arg19, %arg20] : memref<1x26x12x8xf32>
          }
        }
      }
    }
    %subview = memref.subview %alloc[0, 1, 1, 0] [1, 24, 10, 8] [1, 1, 1, 1] : memref<1x26x12x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    memref.copy %arg0, %subview : memref<1x24x10x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    %alloc_3 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8x1xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.store %cst_2, %alloc_3[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
            }
          }
        }
      }
    }
    %alloc_4 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    %alloc_5 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8x1xf32>
    memref.copy %alloc_3, %alloc_5 : memref<1x24x10x8x1xf32> to memref<1x24x10x8x1xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 3 {
                affine.for %arg23 = 0 to 3 {
                  %0 = affine.apply #map(%arg18, %arg22)
                  %1 = affine.apply #map(%arg19, %arg23)
                  %2 = affine.load %alloc[%arg17, %0, %1, %arg20] : memref<1x26x12x8xf32>
                  %3 = affine.load %arg1[%arg22, %arg23, %arg20, %arg21] : memref<3x3x8x1xf32>
                  %4 = affine.load %alloc_5[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_5[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                }
              }
            }
          }
        }
      }
    }
    %collapse_shape = memref.collapse_shape %alloc_5 [[0], [1], [2], [3, 4]] : memref<1x24x10x8x1xf32> into memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg2[%arg20] : memref<8xf32>
            %1 = affine.load %collapse_shape[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_6 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = arith.minimumf %0, %cst_1 : f32
            %2 = arith.maximumf %1, %cst_2 : f32
            affine.store %2, %alloc_6[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg4[%arg20] : memref<8xf32>
            affine.store %0, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 1 {
                affine.for %arg23 = 0 to 8 {
                  %0 = affine.apply #map(%arg18, %arg21)
                  %1 = affine.apply #map(%arg19, %arg22)
                  %2 = affine.load %alloc_6[%arg17, %0, %1, %arg23] : memref<1x24x10x8xf32>
                  %3 = affine.load %arg3[%arg20, %arg21, %arg22, %arg23] : memref<8x1x1x8xf32>
                  %4 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                }
              }
            }
          }
        }
      }
    }
    %alloc_7 = memref.alloc() {alignment = 64 : i64} : memref<1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 10 {
        affine.for %arg19 = 0 to 8 {
          affine.store %cst_2, %alloc_7[%arg17, %arg18, %arg19] : memref<1x10x8xf32>
        }
      }
    }
    %alloc_8 = memref.alloc() {alignment = 64 : i64} : memref<1x10x8xf32>
    memref.copy %alloc_7, %alloc_8 : memref<1x10x8xf32> to memref<1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_8[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_8[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
          }
        }
      }
    }
    %expand_shape = memref.expand_shape %alloc_8 [[0], [1, 2], [3]] output_shape [1, 1, 10, 8] : memref<1x10x8xf32> into memref<1x1x10x8xf32>
    %alloc_9 = memref.alloc() {alignment = 64 : i64} : memref<1x1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 1 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %expand_shape[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
            %1 = arith.negf %0 : f32
            %2 = math.exp %1 : f32
            %3 = arith.addf %2, %cst_0 : f32
            %4 = arith.divf %cst_0, %3 : f32
            affine.store %4, %alloc_9[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_9[%arg17, %c0, %arg19, %arg20] : memref<1x1x10x8xf32>
            %2 = arith.mulf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_10 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg0[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_10[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_11 = memref.alloc() {alignment = 64 : i64} : memref<1x26x12x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 26 {
        affine.for %arg19 = 0 to 12 {
          affine.for %arg20 = 0 to 8 {
            affine.store %cst_2, %alloc_11[%arg17, %arg18, %arg19, %arg20] : memref<1x26x12x8xf32>
          }
        }
      }
    }
    %subview_12 = memref.subview %alloc_11[0, 1, 1, 0] [1, 24, 10, 8] [1, 1, 1, 1] : memref<1x26x12x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    memref.copy %alloc_10, %subview_12 : memref<1x24x10x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    %alloc_13 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8x1xf32>
    memref.copy %alloc_3, %alloc_13 : memref<1x24x10x8x1xf32> to memref<1x24x10x8x1xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 3 {
                affine.for %arg23 = 0 to 3 {
                  %0 = affine.apply #map(%arg18, %arg22)
                  %1 = affine.apply #map(%arg19, %arg23)
                  %2 = affine.load %alloc_11[%arg17, %0, %1, %arg20] : memref<1x26x12x8xf32>
                  %3 = affine.load %arg5[%arg22, %arg23, %arg20, %arg21] : memref<3x3x8x1xf32>
                  %4 = affine.load %alloc_13[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_13[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                }
              }
            }
          }
        }
      }
    }
    %collapse_shape_14 = memref.collapse_shape %alloc_13 [[0], [1], [2], [3, 4]] : memref<1x24x10x8x1xf32> into memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg6[%arg20] : memref<8xf32>
            %1 = affine.load %collapse_shape_14[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_15 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = arith.minimumf %0, %cst_1 : f32
            %2 = arith.maximumf %1, %cst_2 : f32
            affine.store %2, %alloc_15[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg8[%arg20] : memref<8xf32>
            affine.store %0, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 1 {
                affine.for %arg23 = 0 to 8 {
                  %0 = affine.apply #map(%arg18, %arg21)
                  %1 = affine.apply #map(%arg19, %arg22)
                  %2 = affine.load %alloc_15[%arg17, %0, %1, %arg23] : memref<1x24x10x8xf32>
                  %3 = affine.load %arg7[%arg20, %arg21, %arg22, %arg23] : memref<8x1x1x8xf32>
                  %4 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                }
              }
            }
          }
        }
      }
    }
    %alloc_16 = memref.alloc() {alignment = 64 : i64} : memref<1x10x8xf32>
    memref.copy %alloc_7, %alloc_16 : memref<1x10x8xf32> to memref<1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_16[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_16[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
          }
        }
      }
    }
    %expand_shape_17 = memref.expand_shape %alloc_16 [[0], [1, 2], [3]] output_shape [1, 1, 10, 8] : memref<1x10x8xf32> into memref<1x1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 1 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %expand_shape_17[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
            %1 = arith.negf %0 : f32
            %2 = math.exp %1 : f32
            %3 = arith.addf %2, %cst_0 : f32
            %4 = arith.divf %cst_0, %3 : f32
            affine.store %4, %alloc_9[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_9[%arg17, %c0, %arg19, %arg20] : memref<1x1x10x8xf32>
            %2 = arith.mulf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_18 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_10[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_18[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_19 = memref.alloc() {alignment = 64 : i64} : memref<1x26x12x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 26 {
        affine.for %arg19 = 0 to 12 {
          affine.for %arg20 = 0 to 8 {
            affine.store %cst_2, %alloc_19[%arg17, %arg18, %arg19, %arg20] : memref<1x26x12x8xf32>
          }
        }
      }
    }
    %subview_20 = memref.subview %alloc_19[0, 1, 1, 0] [1, 24, 10, 8] [1, 1, 1, 1] : memref<1x26x12x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    memref.copy %alloc_18, %subview_20 : memref<1x24x10x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    %alloc_21 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8x1xf32>
    memref.copy %alloc_3, %alloc_21 : memref<1x24x10x8x1xf32> to memref<1x24x10x8x1xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 3 {
                affine.for %arg23 = 0 to 3 {
                  %0 = affine.apply #map(%arg18, %arg22)
                  %1 = affine.apply #map(%arg19, %arg23)
                  %2 = affine.load %alloc_19[%arg17, %0, %1, %arg20] : memref<1x26x12x8xf32>
                  %3 = affine.load %arg9[%arg22, %arg23, %arg20, %arg21] : memref<3x3x8x1xf32>
                  %4 = affine.load %alloc_21[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_21[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                }
              }
            }
          }
        }
      }
    }
    %collapse_shape_22 = memref.collapse_shape %alloc_21 [[0], [1], [2], [3, 4]] : memref<1x24x10x8x1xf32> into memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg10[%arg20] : memref<8xf32>
            %1 = affine.load %collapse_shape_22[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_23 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = arith.minimumf %0, %cst_1 : f32
            %2 = arith.maximumf %1, %cst_2 : f32
            affine.store %2, %alloc_23[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg12[%arg20] : memref<8xf32>
            affine.store %0, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 1 {
                affine.for %arg23 = 0 to 8 {
                  %0 = affine.apply #map(%arg18, %arg21)
                  %1 = affine.apply #map(%arg19, %arg22)
                  %2 = affine.load %alloc_23[%arg17, %0, %1, %arg23] : memref<1x24x10x8xf32>
                  %3 = affine.load %arg11[%arg20, %arg21, %arg22, %arg23] : memref<8x1x1x8xf32>
                  %4 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                }
              }
            }
          }
        }
      }
    }
    %alloc_24 = memref.alloc() {alignment = 64 : i64} : memref<1x10x8xf32>
    memref.copy %alloc_7, %alloc_24 : memref<1x10x8xf32> to memref<1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_24[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_24[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
          }
        }
      }
    }
    %expand_shape_25 = memref.expand_shape %alloc_24 [[0], [1, 2], [3]] output_shape [1, 1, 10, 8] : memref<1x10x8xf32> into memref<1x1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 1 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %expand_shape_25[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
            %1 = arith.negf %0 : f32
            %2 = math.exp %1 : f32
            %3 = arith.addf %2, %cst_0 : f32
            %4 = arith.divf %cst_0, %3 : f32
            affine.store %4, %alloc_9[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_9[%arg17, %c0, %arg19, %arg20] : memref<1x1x10x8xf32>
            %2 = arith.mulf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_26 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_18[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_26[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_27 = memref.alloc() {alignment = 64 : i64} : memref<1x26x12x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 26 {
        affine.for %arg19 = 0 to 12 {
          affine.for %arg20 = 0 to 8 {
            affine.store %cst_2, %alloc_27[%arg17, %arg18, %arg19, %arg20] : memref<1x26x12x8xf32>
          }
        }
      }
    }
    %subview_28 = memref.subview %alloc_27[0, 1, 1, 0] [1, 24, 10, 8] [1, 1, 1, 1] : memref<1x26x12x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    memref.copy %alloc_26, %subview_28 : memref<1x24x10x8xf32> to memref<1x24x10x8xf32, strided<[2496, 96, 8, 1], offset: 104>>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 3 {
                affine.for %arg23 = 0 to 3 {
                  %0 = affine.apply #map(%arg18, %arg22)
                  %1 = affine.apply #map(%arg19, %arg23)
                  %2 = affine.load %alloc_27[%arg17, %0, %1, %arg20] : memref<1x26x12x8xf32>
                  %3 = affine.load %arg13[%arg22, %arg23, %arg20, %arg21] : memref<3x3x8x1xf32>
                  %4 = affine.load %alloc_3[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_3[%arg17, %arg18, %arg19, %arg20, %arg21] : memref<1x24x10x8x1xf32>
                }
              }
            }
          }
        }
      }
    }
    %collapse_shape_29 = memref.collapse_shape %alloc_3 [[0], [1], [2], [3, 4]] : memref<1x24x10x8x1xf32> into memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg14[%arg20] : memref<8xf32>
            %1 = affine.load %collapse_shape_29[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_30 = memref.alloc() {alignment = 64 : i64} : memref<1x24x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = arith.minimumf %0, %cst_1 : f32
            %2 = arith.maximumf %1, %cst_2 : f32
            affine.store %2, %alloc_30[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %arg16[%arg20] : memref<8xf32>
            affine.store %0, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 1 {
              affine.for %arg22 = 0 to 1 {
                affine.for %arg23 = 0 to 8 {
                  %0 = affine.apply #map(%arg18, %arg21)
                  %1 = affine.apply #map(%arg19, %arg22)
                  %2 = affine.load %alloc_30[%arg17, %0, %1, %arg23] : memref<1x24x10x8xf32>
                  %3 = affine.load %arg15[%arg20, %arg21, %arg22, %arg23] : memref<8x1x1x8xf32>
                  %4 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                  %5 = arith.mulf %2, %3 : f32
                  %6 = arith.addf %4, %5 : f32
                  affine.store %6, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
                }
              }
            }
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_7[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_7[%arg17, %arg19, %arg20] : memref<1x10x8xf32>
          }
        }
      }
    }
    %expand_shape_31 = memref.expand_shape %alloc_7 [[0], [1, 2], [3]] output_shape [1, 1, 10, 8] : memref<1x10x8xf32> into memref<1x1x10x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 1 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %expand_shape_31[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
            %1 = arith.negf %0 : f32
            %2 = math.exp %1 : f32
            %3 = arith.addf %2, %cst_0 : f32
            %4 = arith.divf %cst_0, %3 : f32
            affine.store %4, %alloc_9[%arg17, %arg18, %arg19, %arg20] : memref<1x1x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_9[%arg17, %c0, %arg19, %arg20] : memref<1x1x10x8xf32>
            %2 = arith.mulf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 24 {
        affine.for %arg19 = 0 to 10 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_26[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %1 = affine.load %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
            %2 = arith.addf %0, %1 : f32
            affine.store %2, %alloc_4[%arg17, %arg18, %arg19, %arg20] : memref<1x24x10x8xf32>
          }
        }
      }
    }
    %alloc_32 = memref.alloc() {alignment = 64 : i64} : memref<1x12x5x8xf32>
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 12 {
        affine.for %arg19 = 0 to 5 {
          affine.for %arg20 = 0 to 8 {
            affine.store %cst_2, %alloc_32[%arg17, %arg18, %arg19, %arg20] : memref<1x12x5x8xf32>
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 12 {
        affine.for %arg19 = 0 to 5 {
          affine.for %arg20 = 0 to 8 {
            affine.for %arg21 = 0 to 2 {
              affine.for %arg22 = 0 to 2 {
                %0 = affine.apply #map1(%arg18, %arg21)
                %1 = affine.apply #map1(%arg19, %arg22)
                %2 = affine.load %alloc_4[%arg17, %0, %1, %arg20] : memref<1x24x10x8xf32>
                %3 = affine.load %alloc_32[%arg17, %arg18, %arg19, %arg20] : memref<1x12x5x8xf32>
                %4 = arith.addf %3, %2 : f32
                affine.store %4, %alloc_32[%arg17, %arg18, %arg19, %arg20] : memref<1x12x5x8xf32>
              }
            }
          }
        }
      }
    }
    affine.for %arg17 = 0 to 1 {
      affine.for %arg18 = 0 to 12 {
        affine.for %arg19 = 0 to 5 {
          affine.for %arg20 = 0 to 8 {
            %0 = affine.load %alloc_32[%arg17, %arg18, %arg19, %arg20] : memref<1x12x5x8xf32>
            %1 = arith.divf %0, %cst : f32
            affine.store %1, %alloc_32[%arg17, %arg18, %arg19, %arg20] : memref<1x12x5x8xf32>
          }
        }
      }
    }
    %collapse_shape_33 = memref.collapse_shape %alloc_32 [[0], [1, 2, 3]] : memref<1x12x5x8xf32> into memref<1x480xf32>
    return %collapse_shape_33 : memref<1x480xf32>
  }
}

