func.func @f(%m: memref<101xi32>) {
  affine.for %x0 = 0 to 101 {
    %x1 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x0)
    %x2 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x1)
    %x3 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x2)
    %x4 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x3)
    %x5 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x4)
    %x6 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x5)
    %x7 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x6)
    %x8 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x7)
    %x9 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x8)
    %x10 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x9)
    %x11 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x10)
    %x12 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x11)
    %x13 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x12)
    %x14 = affine.apply affine_map<(d0) -> ((d0 mod 7 + d0 * 2) mod 101)>(%x13)
    %v = affine.load %m[0] : memref<101xi32>
    affine.store %v, %m[%x14] : memref<101xi32>
  }
  return
}
