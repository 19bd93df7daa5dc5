"""xla.py FILE [INPUTS.npz | INPUT.npy ...] [--xla_FLAG=VALUE ...]: run StableHLO with XLA.

This runs in the Python that has JAX, and so imports nothing of ours.
"""

import os
import sys
from typing import Any

import jax  # type: ignore[import-not-found]
import numpy as np
from jax._src import compiler  # type: ignore[import-not-found]
from jaxlib import xla_client  # type: ignore[import-not-found]


def main(program: str, *words: str) -> None:
    flags = [word for word in words if word.startswith("--")]
    # XLA reads this when it is first used, which is after the imports.
    os.environ["XLA_FLAGS"] = " ".join([os.environ.get("XLA_FLAGS", ""), *flags]).strip()
    jax.config.update("jax_enable_x64", True)
    arrays: list[Any] = []
    for name in (word for word in words if word not in flags):
        loaded = np.load(name, allow_pickle=False)
        arrays += [loaded] if isinstance(loaded, np.ndarray) else loaded.values()
    # NumPy saves a bfloat16 as two raw bytes.
    arrays = [one.view(jax.numpy.bfloat16) if one.dtype.kind == "V" else one for one in arrays]
    device = jax.devices()[0]
    with open(program, "rb") as file:
        executable = device.client.compile_and_load(
            file.read(), xla_client.DeviceList((device,)), compiler.get_compile_options(1, 1)
        )
    for result in executable.execute([jax.device_put(array) for array in arrays]):
        type_ = result.dtype.name.replace("float", "f")
        print(f"{type_}=" * jax.numpy.issubdtype(result.dtype, np.floating) + str(result.tolist()))


if __name__ == "__main__":
    main(*sys.argv[1:])
