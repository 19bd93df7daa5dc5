"""Running a program with IREE on this machine's CPU."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np

from interestingness.numbers.arrays import Array, element_type, load_arrays, numpy_type, widened
from interestingness.runners.tools import output_of

_TARGET = {
    "--iree-hal-target-device": "local",
    "--iree-hal-local-target-device-backends": "llvm-cpu",
    "--iree-llvmcpu-target-cpu": "host",
}
_RESULT = re.compile(r"^result\[\d+\]: (?:hal\.buffer_view\n((?:\d+x)*)(\w+)=)?", re.MULTILINE)


def run_iree(program: str, inputs: Sequence[str], flags: Sequence[str]) -> None:
    given = {flag.partition("=")[0] for flag in flags}
    target = [f"{name}={value}" for name, value in _TARGET.items() if name not in given]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        module = folder / "module.vmfb"
        output_of(["iree-compile", program, "-o", module, *target, *flags])
        run = ["iree-run-module", f"--module={module}", "--device=local-sync"]
        for index, array in enumerate(array for name in inputs for array in _arrays(name)):
            array.tofile(file := folder / f"input{index}.bin")
            type_ = element_type(array).replace("ui", "i")
            run.append(f"--input={'x'.join([*map(str, array.shape), type_])}=@{file}")
        # It prints only six digits, so a first run tells the types and a second saves the bytes.
        printed = output_of(run)
        results = _RESULT.findall(printed)
        types = [dtype for _, element in results if (dtype := numpy_type(element)) is not None]
        if not results or len(types) < len(results):
            click.echo(output_of([*run, f"--output_max_element_count={2**31 - 1}"]), nl=False)
            return
        files = [folder / f"output{index}.bin" for index in range(len(results))]
        output_of([*run, *(f"--output=@{file}" for file in files)])
        for (extents, element), dtype, file in zip(results, types, files, strict=True):
            array = np.fromfile(file, dtype).reshape([int(n) for n in extents.split("x")[:-1]])
            click.echo(f"{extents}{element}={widened(array).tolist()}")


def _arrays(name: str) -> list[Array]:
    try:
        return list(load_arrays(Path(name).read_bytes()).values())
    except (OSError, ValueError) as error:
        raise click.ClickException(f"cannot read {name}: {error}") from None
