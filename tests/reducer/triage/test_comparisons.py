"""A differential fuzzer's findings, under a real compiler with two miscompiles put in."""

import subprocess
import sys

import numpy as np
import pytest

from tests.support import compiler_bin, tool

RUN = """#!/bin/sh
file=$1; shift; edits=
for flag; do case $flag in
  --fold-max) edits="$edits;s/arith.maxsi/arith.minsi/" ;;
  --fold-bits) edits="$edits;s/arith.xori/arith.andi/;s/arith.maxui/arith.minui/" ;;
esac; done
sed "$edits" "$file" | {opt} --convert-to-llvm | {runner} -e main --entry-point-result=i32
"""


def program(operation, value):
    return f"""func.func @main() -> i32 {{
  %a = arith.constant {value} : i32
  %b = arith.constant 5 : i32
  %c = arith.{operation} %a, %b : i32
  %d = arith.addi %c, %b : i32
  return %d : i32
}}
"""


@pytest.mark.slow
def test_findings_are_grouped_by_pass_and_operations(triage):
    run = triage.root / "run"
    script = RUN.format(opt=tool("mlir-opt-22"), runner=tool("mlir-runner-22"))
    run.write_text(script)
    run.chmod(0o755)
    names = ("maxsi-70", "maxsi-900", "xori-70", "maxui-70", "subi-70")
    triage.write({name: program(*name.split("-")) for name in names} | {"broken": "func.func @"})
    night = ("findings", "--compare", f"{run} @@", f"{run} @@ --tidy --fold-max --fold-bits --last")
    triage.run(*night, status=1)
    assert triage.grouping() == [["maxsi-70", "maxsi-900"], ["maxui-70"], ["xori-70"]]
    assert [each["reason"] for each in triage.report["set_aside"]] == ["invalid", "passing"]
    passes = [triage.bucket_of(name)["pass"] for name in names[:4]]
    assert passes == ["fold-max", "fold-max", "fold-bits", "fold-bits"]
    bucket = triage.bucket_of("xori-70")
    issue = (triage.out / bucket["issue"]).read_text()
    assert "run repro.mlir --fold-bits\n" in issue and str(triage.root) not in issue
    answers = subprocess.check_output(bucket["command"], shell=True, cwd=triage.out).split()
    assert len(set(answers)) == 2

    run.write_text(script.replace("--convert-to-llvm", "--no-such-pass"))
    assert "broken" in triage.run(*night, status=2)
    run.write_text(script.replace("--fold-max)", "--mended)"))
    triage.run(*night, status=0)
    statuses = sorted((each["status"], each["pass"]) for each in triage.report["buckets"])
    assert statuses == [("fixed", "fold-max"), ("known", "fold-bits"), ("known", "fold-bits")]


ROOT_OF_SUM = """func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %sum = arith.addf %x, %x : tensor<4xf32>
  %root = math.sqrt %sum : tensor<4xf32>
  return %root : tensor<4xf32>
}"""
# IREE, with a flag that makes a square root wrong.
RUN_IREE = f"""#!/bin/sh
[ "$3" = --fast ] && edit=s/math.sqrt/math.absf/
sed "$edit" "$1" > "$TMPDIR/edited.mlir"
exec {sys.executable} -m interestingness.runners iree "$TMPDIR/edited.mlir" "$2"
"""


@pytest.mark.slow
def test_a_reproducer_has_its_own_inputs_and_tolerances_count(triage):
    triage.env["PATH"] = f"{compiler_bin('iree')}:{triage.env['PATH']}"
    run = triage.root / "run"
    triage.write({"a": ROOT_OF_SUM, "../run": RUN_IREE})
    run.chmod(0o755)
    np.save(triage.root / "x.npy", np.float32([0, 0.5, 8, 0]))
    given, lines = (
        (triage.root / "x.npy").read_bytes(),
        (f"{run} @@ x.npy", f"{run} @@ x.npy --fast"),
    )
    night = ("findings", "--opt", tool("mlir-opt-22"), "--inputs", "x.npy", "--compare", *lines)
    triage.run(*night, "--atol", "20", status=0)
    assert [each["reason"] for each in triage.report["set_aside"]] == ["passing"]

    triage.run(*night, "--good", lines[0], status=1)
    bucket = triage.bucket_of("a")
    assert bucket["regression"]
    assert np.load(triage.out / "buckets" / bucket["id"] / "repro.x.npy").size == 1
    assert (triage.root / "x.npy").read_bytes() == given
    assert "### Arguments" in (triage.out / bucket["issue"]).read_text()
    answers = subprocess.check_output(bucket["command"], shell=True, cwd=triage.out, env=triage.env)
    assert len(set(answers.splitlines())) == 2

    for script, status in (f"{RUN_IREE}\n", "known"), (RUN_IREE.replace("absf", "sqrt"), "fixed"):
        run.write_text(script)
        triage.run(*night, status=0)
        assert [(b["status"], b["note"]) for b in triage.report["buckets"]] == [(status, None)]
