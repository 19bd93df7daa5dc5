"""Settings of glibc's allocator that make a use after free show. Other allocators ignore them."""

OVERWRITE_FREED_MEMORY = (
    "env",
    "MALLOC_PERTURB_=165",
    "GLIBC_TUNABLES=glibc.malloc.tcache_count=0",
)

# Each allocation also gets pages of its own, which are unmapped when it is freed. That is too slow
# for every finding. The cap on their number keeps a large file within a gigabyte.
_OWN_PAGES = ":glibc.malloc.top_pad=0:glibc.malloc.mmap_threshold=0:glibc.malloc.mmap_max=200000"
GUARD_THE_HEAP = (*OVERWRITE_FREED_MEMORY[:-1], OVERWRITE_FREED_MEMORY[-1] + _OWN_PAGES)
