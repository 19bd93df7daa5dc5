"""compile.py FILE: compile Triton IR for sm_90, in clusters of two blocks."""

import sys

import triton
from triton.backends.compiler import GPUTarget

triton.compile(sys.argv[1], target=GPUTarget("cuda", 90, 32), options={"num_ctas": 2})
