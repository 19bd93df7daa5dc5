memref.global @g : memref<1xf32> {alignment = 64}
%m = memref.get_global @g : memref<1xf32>
