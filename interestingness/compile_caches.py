"""Keeping compilers' caches out of a test."""

from pathlib import Path


def without_compile_caches(scratch: Path) -> dict[str, str]:
    """Return variables under which no cache answers for the compiler, or fills with candidates."""
    return {
        "JAX_ENABLE_COMPILATION_CACHE": "false",
        "TORCHINDUCTOR_CACHE_DIR": str(scratch / "inductor"),
        "TRITON_ALWAYS_COMPILE": "1",
        "TRITON_CACHE_DIR": str(scratch / "triton"),
    }
