"""A differential fuzzer's findings, under a real compiler with two miscompiles put in."""

import subprocess

import pytest

from tests.support import tool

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
