"""The allocator's settings, on a read of freed memory that does not depend on chance."""

import platform
import signal
import subprocess
import sys

import pytest

from reducer.triage.run.heap import GUARD_THE_HEAP, OVERWRITE_FREED_MEMORY

USE_AFTER_FREE = """
import ctypes
libc = ctypes.CDLL(None)
libc.malloc.restype = ctypes.c_void_p
blocks = [libc.malloc(50_000) for _ in range(20)]
ctypes.memset(blocks[10], 1, 50_000)
libc.free(ctypes.c_void_p(blocks[10]))
print(ctypes.string_at(blocks[10] + 100, 1)[0])
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="the settings are glibc's")
@pytest.mark.parametrize(
    ("settings", "expected"),
    [((), (0, "1")), (OVERWRITE_FREED_MEMORY, (0, "165")), (GUARD_THE_HEAP, (-signal.SIGSEGV, ""))],
)
def test_freed_memory_is_overwritten_or_unmapped(settings, expected):
    run = subprocess.run([*settings, sys.executable, "-c", USE_AFTER_FREE], capture_output=True)
    assert (run.returncode, run.stdout.decode().strip()) == expected
