import gzip
import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

from reducer.intake.source import MAX_BYTES
from reducer.ir.tree import MAX_DEPTH
from tests.bugs import (
    BIN,
    OPT,
    QUICK,
    YIELD,
    YIELD_PASS,
    assert_yield_bug,
    operations,
    reduce,
    script,
)

# The peak that `wait4` reports would include the compiler's.
OWN_PEAK = """
import atexit, re
from reducer.cli.reduce import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
main()
"""
TENSOR = "tensor<12500000xf32>"


@pytest.mark.slow
@pytest.mark.parametrize("in_resources", [False, True], ids=["dense", "resource"])
def test_200_megabytes_of_weights_take_under_four_times_that_in_memory(in_resources):
    digits = "0123ABCD" * 12_499_999 + "00000000"
    with open("bug.mlir", "w") as file:
        file.write(f"{YIELD}func.func @weights() {{\n")
        for n in range(2):
            weight = f"dense_resource<w{n}>" if in_resources else f'dense<"0x{digits}">'
            file.write(f"  %{n} = arith.constant {weight} : {TENSOR}\n")
        file.write("  return\n}\n")
        if in_resources:
            file.write(f'{{-#\ndialect_resources: {{\nbuiltin: {{\nw0: "0x04000000{digits}", ')
            file.write(f'w1: "0x04000000{digits}"\n}}\n}}\n#-}}\n')
    size = Path("bug.mlir").stat().st_size
    arguments = ["bug.mlir", "--report", "r.json", *QUICK, "--", OPT, YIELD_PASS]
    done = subprocess.run([sys.executable, "-c", OWN_PEAK, *arguments], capture_output=True)
    Path("bug.mlir").unlink()
    assert_yield_bug()
    assert json.loads(Path("r.json").read_text())["before"]["bytes"] == size > 200e6
    assert int(done.stdout) * 1024 < 4 * size


def test_weights_stay_if_the_failure_needs_them():
    weight = f'memref.global @w : memref<200000xi32> = dense<"0x{"0123ABCD" * 199_999}00000000">\n'
    Path("bug.mlir").write_text(weight + YIELD)
    done = reduce(
        "bug.mlir", "--test", script('grep -q ABCD0123 "$1"'), "--opt", OPT, "-o-", *QUICK
    )
    assert operations(done.stdout) == ["builtin.module", "memref.global"]


def nest(depth):
    opening, closing = "scf.execute_region {\n" * depth, "scf.yield\n}\n" * depth
    return (
        f"func.func @f(%a: i32) {{\n{opening}%0 = arith.divsi %a, %a : i32\n{closing}return\n}}\n"
    )


def test_nesting_1000_deep():
    Path("bug.mlir").write_text(nest(1000))
    done = reduce("bug.mlir", "--test", script('grep -q divsi "$1"'), "--opt", OPT, "-o-")
    assert "arith.divsi" in operations(done.stdout) and len(operations(done.stdout)) <= 4


def test_runs_do_not_grow_with_the_depth():
    branches = "scf.if %c {\n" * 200 + "%0 = arith.divsi %a, %a : i32\n" + "}\n" * 200
    Path("bug.mlir").write_text(f"func.func @f(%a: i32, %c: i1) {{\n{branches}return\n}}")
    test = script('grep -q divsi "$1"')
    done = reduce("bug.mlir", "--test", test, "--opt", OPT, "-j1", "--report", "-")
    report = json.loads(done.stdout)
    assert report["after"]["operations"] <= 4 and report["runs"] < 50


def refusal_within(megabytes, *arguments):
    """Return the message, from a run with capped memory and processor time."""

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [BIN / "reduce", *arguments, "--test", script('grep -q divsi "$1"'), "--opt", OPT]
    done = subprocess.run(command, preexec_fn=cap, capture_output=True, text=True)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("depth", [MAX_DEPTH + 1, 100 * MAX_DEPTH])
def test_deeper_nesting_is_refused(depth):
    Path("bug.mlir").write_text(nest(depth))
    assert f"limit of {MAX_DEPTH} levels" in refusal_within(500, "bug.mlir")


def test_larger_file_is_refused_unread():
    os.truncate("bug.mlir", MAX_BYTES + 1)
    assert "limit of 1024 MiB" in refusal_within(200, "bug.mlir")


@pytest.mark.slow
def test_archive_is_unpacked_no_further_than_the_limit():
    Path("bug.gz").write_bytes(gzip.compress(b" " * 2**24) * 1000)
    assert "limit of 1024 MiB" in refusal_within(1500, "bug.gz")
