"""NumPy's files and types, and MLIR's names for those types."""

import io
import zipfile
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_NUMPY_TYPES: dict[str, np.dtype[Any]] = {
    name: np.dtype(code)
    for name, code in {
        "i1": "?",
        "bf16": "V2",
        "complex<f32>": "c8",
        "complex<f64>": "c16",
        **{f"f{8 * size}": f"f{size}" for size in (2, 4, 8)},
        **{
            f"{prefix}{8 * size}": f"{kind}{size}"
            for prefix, kind in (("i", "i"), ("si", "i"), ("ui", "u"))
            for size in (1, 2, 4, 8)
        },
        "index": "i8",
    }.items()
}


def numpy_type(element: str) -> np.dtype[Any] | None:
    return _NUMPY_TYPES.get(element)


def element_type(array: Array) -> str:
    return next(name for name, dtype in _NUMPY_TYPES.items() if dtype == array.dtype)


def load_arrays(data: bytes) -> dict[str, Array]:
    """Read an `.npz`, or the one array of an `.npy`. Raises `ValueError`, and never unpickles."""
    try:
        loaded = np.load(io.BytesIO(data), allow_pickle=False)
        arrays = {"": loaded} if isinstance(loaded, np.ndarray) else dict(loaded)
    except (OSError, EOFError, ValueError, MemoryError, zipfile.BadZipFile) as error:
        raise ValueError("it is damaged, or holds something other than plain arrays") from error
    if not all(
        isinstance(one, np.ndarray) and one.dtype in _NUMPY_TYPES.values()
        for one in arrays.values()
    ):
        raise ValueError("it holds something other than numbers of MLIR's types")
    return arrays


def is_bfloat16(array: Array) -> bool:
    """NumPy has no such type, and saves its elements as two raw bytes."""
    return bool(array.dtype == np.dtype("V2"))


def widened(array: Array) -> Array:
    """Return the array in a type that NumPy can compute with."""
    if not is_bfloat16(array):
        return array
    return np.asarray(array.view(np.uint16).astype(np.uint32) << 16, np.uint32).view(np.float32)
