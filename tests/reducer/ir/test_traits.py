"""Traits are declared, and agree with what the compiler enforces."""

import subprocess

from reducer.dialects import Trait, has_trait
from reducer.ir.traits import with_trait
from tests.support import tool

UPSTREAM = ("affine", "arith", "cf", "func", "gpu", "linalg", "llvm", "memref", "omp", "scf")


def test_no_trait_follows_from_a_name():
    assert has_trait("func.return", Trait.TERMINATOR)
    assert not any(has_trait(name, *Trait) for name in ("x.send", "x.return", "x.store", "x.if"))


def test_every_declared_operation_of_an_upstream_dialect_exists():
    declared = {name for trait in Trait for name in with_trait(trait)}
    names = sorted(name for name in declared if name.partition(".")[0] in UPSTREAM)
    text = "// -----\n".join(f'"{name}"() : () -> ()\n' for name in [*names, "scf.no_such"])
    argv = [tool("mlir-opt-22"), "--split-input-file"]
    errors = subprocess.run(argv, input=text, capture_output=True, text=True).stderr
    unknown = [line for line in errors.splitlines() if "error: unregistered operation" in line]
    assert len(unknown) == 1 and "scf.no_such" in unknown[0]
