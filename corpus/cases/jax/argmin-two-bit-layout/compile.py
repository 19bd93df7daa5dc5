"""compile.py FILE: compile StableHLO for XLA's CPU back end."""

import sys

import jax
from jax._src import compiler
from jaxlib import xla_client

device = jax.devices("cpu")[0]
devices, options = xla_client.DeviceList((device,)), compiler.get_compile_options(1, 1)
device.client.compile_and_load(open(sys.argv[1]).read(), devices, options)
