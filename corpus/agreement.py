"""Measures how far `reduce-opt`'s linalg passes agree with `mlir-opt-22`'s.

    python -m corpus.agreement [--own-cleanup] [FOLDER]

Two outputs agree on a linalg operation if, after `--canonicalize --cse`, both have one with that
name and those operand and result types. The cleanup is the reference's, which also verifies our
output; with `--own-cleanup`, `reduce-opt` cleans up its own.
"""

import argparse
import lzma
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from reducer.ir.parser import parse_generic
from reducer.ir.tree import walk

CORPUS = Path(__file__).resolve().parent
REFERENCE = "mlir-opt-22"
FLAGS = {
    "fuse-elementwise": "--linalg-fuse-elementwise-ops",
    "reshape-fusion": "--test-linalg-elementwise-fusion-patterns=fuse-with-reshape-by-expansion",
    "drop-unit-dims": "--linalg-fold-unit-extent-dims",
    "layout-propagation": "--test-linalg-data-layout-propagation",
}
"""Each transform, by the name of its folder of public test inputs."""
PACK_MATMULS = "--linalg-block-pack-matmul=block-factors=2,2,2"
_CLEANUP = ("--canonicalize", "--cse")


def optimize(tool: str, text: str, *flags: str) -> str:
    command = [tool, *flags]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def linalg_operations(text: str, *flags: str) -> Counter[str]:
    """Count the linalg operations, with their types, in the reference's output."""
    generic = optimize(REFERENCE, text, *flags, "--mlir-print-op-generic")
    return Counter(
        f"{op.name}{[v.type for v in op.operands]} -> {[v.type for v in op.results]}"
        for op in walk(parse_generic(generic, inline_aliases=True).operations)
        if op.dialect == "linalg" and op.name not in ("linalg.yield", "linalg.index")
    )


def agreement(text: str, flag: str, own_cleanup: bool = False) -> float:
    """Return the operations that both outputs have, as a share of the larger output's."""
    theirs = linalg_operations(text, flag, *_CLEANUP)
    if own_cleanup:
        ours = linalg_operations(optimize("reduce-opt", text, flag, *_CLEANUP))
    else:
        ours = linalg_operations(optimize("reduce-opt", text, flag), *_CLEANUP)
    return 1 if ours == theirs else (ours & theirs).total() / max(ours.total(), theirs.total())


def disagreeing(files: list[Path], flag: str, own_cleanup: bool = False) -> list[Path]:
    return [file for file in files if agreement(file.read_text(), flag, own_cleanup) < 1]


def models() -> Iterator[tuple[str, str, str]]:
    """Yield a model's name, its text and a transform to measure on it."""
    for name in ("heat", "resnet", "mlp"):
        text = (CORPUS / "models" / f"{name}.linalg.mlir").read_text()
        for transform in ("fuse-elementwise", "reshape-fusion", "drop-unit-dims"):
            yield name, text, transform
    yield "mlp", optimize(REFERENCE, text, PACK_MATMULS), "layout-propagation"
    # On this one the reference's reshape fusion does not end.
    text = lzma.decompress(
        (CORPUS / "cases/mlir/specialize-rank/input.mlir.xz").read_bytes()
    ).decode()
    for transform in ("fuse-elementwise", "drop-unit-dims"):
        yield "transformer", text, transform
    yield "transformer", optimize(REFERENCE, text, PACK_MATMULS), "layout-propagation"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, help="holds a folder for each transform")
    parser.add_argument("--own-cleanup", action="store_true")
    arguments = parser.parse_args()
    for transform, flag in FLAGS.items() if arguments.folder else ():
        files = sorted((arguments.folder / transform).iterdir())
        others = disagreeing(files, flag, arguments.own_cleanup)
        same = len(files) - len(others)
        print(f"{transform:20} {same} of {len(files)} files, {same / len(files):.1%}")
        for file in others:
            print(f"    differs: {file.name}")
    for name, text, transform in models():
        share = agreement(text, FLAGS[transform], arguments.own_cleanup)
        print(f"{transform:20} {name:12} {share:.1%} of operations")


if __name__ == "__main__":
    main()
