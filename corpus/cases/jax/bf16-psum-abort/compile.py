"""compile.py FILE: compile sharded StableHLO for four devices of XLA's CPU back end."""

import sys

import jax
import numpy as np
from jax._src import compiler
from jaxlib import xla_client

jax.config.update("jax_num_cpu_devices", 4)
devices = jax.devices("cpu")
options = compiler.get_compile_options(1, 4, device_assignment=np.array([devices]))
devices[0].client.compile_and_load(
    open(sys.argv[1]).read(), xla_client.DeviceList(tuple(devices)), options
)
