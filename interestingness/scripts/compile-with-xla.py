#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Compile StableHLO with the XLA inside JAX.

reduce model.mlir --test compile-with-xla.py
"""

import argparse
import ast
import os

import jax
import jaxlib.version
from jaxlib import xla_client

COMPILE = """\
import jax
from jax._src import compiler
{imports}
{settings}devices = jax.devices({platform!r})[:{count}]
options = compiler.get_compile_options({options})
devices[0].client.{call}
"""
CALL = "compile_and_load(open({!r}).read(), xla_client.DeviceList(tuple(devices)), options)"
CALL_BEFORE_0_6 = "compile(open({!r}).read(), options)"
DEVICE_COUNT = "--xla_force_host_platform_device_count"


def setting(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return name, value


def literal(text: str) -> object:
    try:
        return ast.literal_eval(text)
    except (SyntaxError, ValueError):
        return text


def script(arguments: argparse.Namespace) -> str:
    count, env = arguments.replicas * arguments.partitions, dict(arguments.env)
    flags = env.get("XLA_FLAGS", os.environ.get("XLA_FLAGS", ""))
    if count > 1 and arguments.platform == "cpu" and DEVICE_COUNT not in flags:
        env["XLA_FLAGS"] = f"{flags} {DEVICE_COUNT}={count}".strip()
    settings = [f"os.environ[{name!r}] = {value!r}\n" for name, value in env.items()]
    settings += [f"jax.config.update{(name, literal(v))!r}\n" for name, v in arguments.config]
    options = f"num_replicas={arguments.replicas}, num_partitions={arguments.partitions}"
    if overrides := {name: literal(value) for name, value in arguments.option}:
        options += f", env_options_overrides={overrides!r}"
    loads = hasattr(xla_client.Client, "compile_and_load")
    return "import os\n" * bool(env) + COMPILE.format(
        imports="from jaxlib import xla_client\n" * loads,
        settings="".join(settings),
        platform=arguments.platform,
        count=count,
        options=options,
        call=(CALL if loads else CALL_BEFORE_0_6).format(arguments.file),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("file")
    add("--platform", default="cpu", help="cpu, gpu or tpu; the last two need the device")
    add("--replicas", type=int, default=1)
    add("--partitions", type=int, default=1)
    add("--option", type=setting, action="append", default=[], help="one of compiler_options")
    add("--config", type=setting, action="append", default=[], help="one of jax.config")
    add("--env", type=setting, action="append", default=[], help="such as XLA_FLAGS=...")
    add("--print-script", action="store_true", help="print the lines that would be run")
    arguments = parser.parse_args()
    if arguments.print_script:
        print(f"# jax {jax.__version__}, jaxlib {jaxlib.version.__version__}\n{script(arguments)}")
    else:
        exec(compile(script(arguments), "<repro.py>", "exec"), {})


if __name__ == "__main__":
    main()
