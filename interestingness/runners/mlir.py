"""Running a program of the upstream dialects with `mlir-runner`."""

import re
from collections.abc import Sequence

import click

from interestingness.runners.programs import mlir_runner
from interestingness.runners.tools import output_of

_LOWERING = (
    "--convert-elementwise-to-linalg",
    "--one-shot-bufferize=bufferize-function-boundaries allow-return-allocs-from-loops"
    " function-boundary-type-conversion=identity-layout-map",
    "--convert-linalg-to-loops",
    "--convert-vector-to-scf",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--convert-vector-to-llvm",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
)
_RESULT = re.compile(r"llvm\.func @main\(\) -> (\w+)")


def run_mlir(program: str, passes: Sequence[str], runner: str | None) -> None:
    if not (tool := mlir_runner(runner)):
        raise click.ClickException(f"cannot find {runner or 'mlir-runner'}")
    opt = tool.with_name("mlir-opt")
    # The passes run apart, as --pass-pipeline cannot be mixed with other passes.
    lowered = output_of([opt, *_LOWERING], output_of([opt, program, *passes]))
    result = _RESULT.search(lowered)
    libraries = [
        f"--shared-libs={library}"
        for name in ("libmlir_runner_utils", "libmlir_c_runner_utils")
        for library in sorted((tool.parent.parent / "lib").glob(f"{name}.*"))[:1]
    ]
    entry = ["-e", "main", f"--entry-point-result={result[1] if result else 'void'}"]
    click.echo(output_of([tool, *entry, *libraries], lowered), nl=False)
