#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Run one of Triton's passes, as its back end would for a named target. This needs no GPU.

reduce kernel.ttgir -- python run-triton-pass.py --target=cuda:90 tritongpu-pipeline
"""

from __future__ import annotations

import argparse
import re
import sys
import types
from contextlib import ExitStack, suppress
from typing import Any
from unittest import mock

import triton
from triton._C import libtriton

RUN = """\
from triton._C.libtriton import ir, {library}
from triton.backends.compiler import GPUTarget
from triton.compiler import make_backend

context = ir.context()
ir.load_dialects(context)
make_backend(GPUTarget{target!r}).load_dialects(context)
module = ir.parse_mlir_module({file!r}, context)
manager = ir.pass_manager(context)
{add_pass}
manager.run(module{label})
"""


def target(text: str) -> tuple[str, int | str, int]:
    backend, arch = text.split(":")
    return backend, int(arch) if arch.isdigit() else arch, 64 if arch.startswith("gfx9") else 32


def calls_by_pass(arguments: argparse.Namespace) -> dict[str, str]:
    """Return the call that adds each pass. The wheel cannot look a pass up by its name, so this
    lets the back end build its pipelines, and watches."""
    ir, interface, calls = libtriton.ir, triton.backends.compiler, {}
    context, new_manager = ir.context(), ir.pass_manager

    def watch(name: str, add: Any) -> Any:
        def note(_: object, *values: object) -> None:
            add(manager := new_manager(context), *values)
            text = " ".join(manager.get_pipeline_str().split())
            calls[text] = f"{name}({', '.join(['manager', *map(repr, values)])})"

        return note

    def watch_all(module: types.ModuleType, prefix: str) -> None:
        for name, member in list(vars(module).items()):
            if isinstance(member, types.ModuleType):
                watch_all(member, f"{prefix}{name}.")
            elif name.startswith("add_") and "passes." in prefix:
                patches.enter_context(mock.patch.object(module, name, watch(prefix + name, member)))

    backend = triton.compiler.make_backend(interface.GPUTarget(*arguments.target))
    numbers = re.findall(r"num-(warps|ctas|stages)=(\d+)", arguments.name)
    options = backend.parse_options({f"num_{name}": int(value) for name, value in numbers})
    stages: dict[str, Any] = {}
    backend.add_stages(stages, options, interface.Language.TRITON)
    with ExitStack() as patches:
        watch_all(libtriton, "")
        manager = patches.enter_context(mock.patch.object(ir, "pass_manager")).return_value
        manager.enable_debug.return_value = False
        for stage in ("ttir", "ttgir", "llir"):
            with suppress(TypeError):  # The last one goes on to hand its module to LLVM.
                stages[stage](mock.MagicMock(context=context), {})
    return calls


def script(arguments: argparse.Namespace) -> str:
    if not hasattr(libtriton.ir.pass_manager, "get_pipeline_str"):
        sys.exit(f"Triton {triton.__version__} does not name its passes; install 3.5 or later")
    calls, name = calls_by_pass(arguments), arguments.name
    spellings = f"({name})", f"({name.partition('{')[0]}{{"  # With these options, or with any.
    call = next((calls[text] for each in spellings for text in calls if each in text), None)
    if not call:
        sys.exit(f"Triton {triton.__version__} has no pass {name} for this target")
    return RUN.format(
        library=call.partition(".")[0],
        target=arguments.target,
        file=arguments.file,
        add_pass=call,
        label=", 'repro'" * ("str" in libtriton.ir.pass_manager.run.__doc__),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("name", help="such as 'tritongpu-pipeline{num-stages=3}'")
    parser.add_argument("file")
    parser.add_argument("--target", required=True, type=target, help="such as cuda:90")
    parser.add_argument("--print-script", action="store_true", help="print what would be run")
    arguments = parser.parse_args()
    if arguments.print_script:
        print(f"# triton {triton.__version__}\n{script(arguments)}")
    else:
        exec(compile(script(arguments), "<repro.py>", "exec"), {})


if __name__ == "__main__":
    main()
