"""What the fuzzer aims at: corpus programs, each with passes that suit its dialects."""

from typing import NamedTuple

from corpus.night.programs import Source

# Each compiler, with the passes that the other lacks.
TOOLS = {"mlir-opt-19": ["convert-to-spirv"], "mlir-opt-22": ["flatten-memref"]}

_ANY = ["canonicalize", "cse", "sccp", "loop-invariant-code-motion", "convert-arith-to-llvm"]
_AFFINE = [
    "affine-data-copy-generate=generate-dma=false",
    "affine-loop-coalescing",
    "affine-loop-normalize=promote-single-iter",
    "affine-loop-tile=tile-size=4",
    "affine-parallelize",
    "affine-pipeline-data-transfer",
    "affine-scalrep",
    "affine-super-vectorize=virtual-vector-size=4",
    "affine-super-vectorize=virtual-vector-size=4,4",
    "arith-unsigned-when-equivalent",
    "finalize-memref-to-llvm",
    "int-range-optimizations",
    "lower-affine",
]
_SCF = [
    "affine-loop-coalescing",
    "async-parallel-for",
    "remove-dead-values",
    "scf-for-loop-peeling",
    "scf-for-loop-range-folding",
    "scf-parallel-loop-fusion",
    "scf-parallel-loop-specialization",
    "test-scf-pipelining",
]
_LINALG = [
    "convert-math-to-libm",
    "linalg-fold-unit-extent-dims",
    "linalg-fuse-elementwise-ops",
    "linalg-generalize-named-ops",
    "linalg-specialize-generic-ops",
    "remove-dead-values",
    "test-linalg-elementwise-fusion-patterns=fuse-with-reshape-by-expansion",
]
# A corpus folder, the passes that lower its input first, and the passes to shuffle.
_PROGRAMS = [
    ("cases/mlir/bufferize-yield", [], _LINALG),
    ("cases/mlir/specialize-rank", [], _LINALG),
    ("cases/mlir/copy-generate-segv", [], _AFFINE),
    ("cases/mlir/vectorize-broadcast", [], _AFFINE),
    ("wrong-code", [], _AFFINE),
    ("cases/mlir/dead-values-segv", [], _SCF),
    ("wrong-code", ["--lower-affine"], _SCF),
]


class Target(NamedTuple):
    tool: str
    source: Source
    passes: list[str]


def targets() -> list[Target]:
    return [
        Target(tool, Source(tool, folder, *lowering), passes + _ANY + own)
        for tool, own in TOOLS.items()
        for folder, lowering, passes in _PROGRAMS
    ]
