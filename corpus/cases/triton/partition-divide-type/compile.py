"""compile.py FILE: compile Triton IR for sm_90. The file's extension names its stage."""

import sys

import triton
from triton.backends.compiler import GPUTarget

triton.compile(sys.argv[1], target=GPUTarget("cuda", 90, 32))
