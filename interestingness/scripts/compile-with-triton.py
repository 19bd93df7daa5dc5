#!/usr/bin/env python3
# mypy: disable-error-code="import-not-found"
"""Compile Triton IR for a named target. This needs Triton 3.0 or later, and no GPU.

reduce kernel.ttgir --test compile-with-triton.py --test-arg=--target=cuda:90
"""

import argparse
import ast
import os
import shutil
import tempfile

import triton

COMPILE = """\
import triton
from triton.backends.compiler import GPUTarget
{environment}
triton.compile({file!r}, target={target}{named_options})
"""
# `triton.compile` takes a file as the output of the stage that its extension names, so it cannot
# run the first stage.
FIRST_STAGE = """\
from triton._C.libtriton import ir
from triton.backends import compiler
from triton.backends.compiler import GPUTarget
from triton.compiler import make_backend
{environment}
backend, context, stages = make_backend({target}), ir.context(), {{}}
ir.load_dialects(context)
backend.load_dialects(context)
backend.add_stages(stages, backend.parse_options({options!r}){language})
module = ir.parse_mlir_module({file!r}, context)
module.context = context
stages["ttir"](module, {{}})
"""
STAGES = ("source", "ttir", "glir", "ttgir")


def target(text: str) -> str:
    backend, arch, *rest = text.split(":")
    warp_size = int(rest[0]) if rest else 64 if arch.startswith("gfx9") else 32
    return f"GPUTarget{(backend, int(arch) if arch.isdigit() else arch, warp_size)!r}"


def setting(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1)
    return name, value


def literal(text: str) -> object:
    try:
        return ast.literal_eval(text)
    except (SyntaxError, ValueError):
        return text


def script(arguments: argparse.Namespace, stage: str, file: str) -> str:
    options = {name: literal(value) for name, value in arguments.option}
    settings = "".join(f"os.environ[{name!r}] = {value!r}\n" for name, value in arguments.env)
    return "import os\n" * bool(settings) + (FIRST_STAGE if stage == "source" else COMPILE).format(
        environment=settings and f"\n{settings.rstrip()}",
        file=file,
        target=arguments.target,
        options=options,
        named_options=f", options={options!r}" * bool(options),
        language=", compiler.Language.TRITON" * hasattr(triton.backends.compiler, "Language"),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("file")
    add("--target", required=True, type=target, help="such as cuda:90 or hip:gfx942")
    add("--stage", choices=STAGES, help="what the file holds; by default, its extension says")
    add("--option", type=setting, action="append", default=[], help="such as num_warps=8")
    add("--env", type=setting, action="append", default=[], help="such as DISABLE_MMA_V3=1")
    add("--print-script", action="store_true", help="print the lines that would be run")
    arguments = parser.parse_args()
    if int(triton.__version__.partition(".")[0]) < 3:
        parser.error(f"Triton {triton.__version__} cannot name a target; install 3.0 or later")
    stem, extension = os.path.splitext(arguments.file)
    stage = arguments.stage or extension[1:]
    if stage not in STAGES:
        parser.error(f"say with --stage what {arguments.file} holds")
    if arguments.print_script:
        print(f"# triton {triton.__version__}\n{script(arguments, stage, f'{stem}.{stage}')}")
        return
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TRITON_CACHE_DIR"] = folder
        file = arguments.file
        if stage not in ("source", extension[1:]):
            file = shutil.copy(file, os.path.join(folder, f"{os.path.basename(stem)}.{stage}"))
        exec(compile(script(arguments, stage, file), "<repro.py>", "exec"), {})


if __name__ == "__main__":
    main()
