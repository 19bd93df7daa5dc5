"""Whole nights against a real compiler."""

import gzip
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from interestingness import Limits
from reducer.triage.context import NightContext
from reducer.triage.night import run_night
from reducer.triage.report.summary import summary
from reducer.triage.run.setup import Setup
from tests.reducer.triage.programs import (
    INVARIANT_STORE,
    ODD_LAYOUT,
    PASSING,
    bad_yield,
    declaration,
    free_in_other_space,
    on_tensors,
    reproducer,
    step_zero,
    three_bugs,
    vectorized,
)
from tests.support import ROOT, tool

BUFFERIZE = "--one-shot-bufferize"
# A compiler in which the bufferization bug is mended: it skips the files that have it.
MENDED = 'for f; do :; done; [ -f "$f" ] && grep -q one-shot-bufferize "$f" && exit 0'


@pytest.mark.slow
def test_a_night_then_a_repeat(triage):
    triage.write(three_bugs())
    night = ("findings", "--opt", triage.compiler())
    assert "3 new" in triage.run(*night, status=1)
    assert triage.grouping() == [["free-1"], ["step-1", "step-2"], ["yield-1", "yield-2"]]
    assert triage.starts() <= 2 * 5 + 3 * 400
    for bucket in triage.report["buckets"]:
        text = (triage.out / bucket["reproducer"]).read_text()
        assert bucket["reduced"] and "arith.muli" not in text and "cse" not in text
        assert text.partition("\n")[2].strip() in (triage.out / bucket["issue"]).read_text()
        assert str(triage.root) not in (triage.out / bucket["issue"]).read_text()
        assert "--run-reproducer" in bucket["command"]
        run = subprocess.run(bucket["command"], shell=True, cwd=triage.out, capture_output=True)
        assert run.returncode and (b"Stack dump" in run.stderr or b"error:" in run.stderr)
    assert triage.bucket_of("free-1")["pass"] == "finalize-memref-to-llvm"
    suite = ElementTree.parse(triage.out / "junit.xml").find("testsuite")
    assert len(suite.findall(".//failure")) == 3
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["3", "3", "0"]
    ids = triage.statuses()

    triage.starts()
    triage.run(*night, status=0)
    assert triage.statuses() == dict.fromkeys(ids, "known")
    assert (
        triage.report["compiler_runs"] == 0 and triage.starts() <= 4
    )  # Its version, flags and health.
    assert triage.bucket_of("step-1")["counts"] == [2, 2]
    assert not ElementTree.parse(triage.out / "junit.xml").findall(".//failure")
    assert not triage.leftovers()


@pytest.mark.slow
def test_the_manuals_cron_line(triage):
    (line,) = re.findall(r"0 6 \* \* \* (.+)", (ROOT / "docs/triage.md").read_text())
    triage.write({"a": three_bugs()["free-1"]}, "fuzz/crashes")
    links = {".local/bin/reduce-triage": "reduce-triage", "llvm/bin/mlir-opt": "mlir-opt-22"}
    for link, program in links.items():
        (triage.root / link).parent.mkdir(parents=True)
        (triage.root / link).symlink_to(shutil.which(tool(program)))
    as_cron = {"HOME": str(triage.root), "PATH": "/usr/bin:/bin"}
    statuses = [subprocess.run(line, shell=True, cwd=triage.root, env=as_cron) for _ in "12"]
    assert [each.returncode for each in statuses] == [1, 0]
    assert list(triage.root.glob("fuzz/triage/buckets/*/repro.mlir"))


@pytest.mark.slow
def test_fixed_regressed_muted_and_linked(triage):
    triage.write({"a": three_bugs()["yield-1"]})
    night = ("findings", "--opt", triage.compiler())
    triage.run(*night, status=1)
    (id,) = triage.statuses()

    def after_rebuilding(before, status):
        triage.compiler(before)
        triage.run(*night, status=status)
        return triage.statuses()

    assert after_rebuilding("", 0) == {id: "known"}
    assert after_rebuilding(MENDED, 0) == {id: "fixed"}
    assert after_rebuilding("", 1) == {id: "regressed"}
    assert after_rebuilding(MENDED, 0) == {id: "fixed"}
    triage.run("--mute", id, "--link", id, "https://example.org/1", status=0)
    assert after_rebuilding("", 0) == {id: "regressed"}
    assert triage.bucket_of("a")["link"] == "https://example.org/1"
    assert "no bucket" in triage.run("--mute", "unknown", status=2)
    assert "https://" in triage.run("--link", id, "javascript:alert(1)", status=2)


@pytest.mark.slow
def test_a_crash_that_moves_to_other_functions_is_no_longer_the_old_one(triage):
    def crashing_in(function):
        stack = (
            f"Stack dump:\n0  my-opt 0x1234 {function}() + 1\n1  my-opt 0x2345 in::{function}() + 1"
        )
        return triage.compiler(f'grep -qs memref -- "$@" && echo "{stack}" >&2 && kill -SEGV $$')

    triage.write({"a": free_in_other_space()})
    triage.run("findings", "--", crashing_in("lower"), "--cse", status=1)
    triage.write({"a": PASSING})
    triage.run("findings", "--", crashing_in("print"), "--cse", status=0)
    (bucket,) = triage.report["buckets"]
    assert "lower" in bucket["signature"] and "print" in bucket["note"]


@pytest.mark.slow
def test_what_a_broken_build_showed_is_not_reported_later(triage):
    triage.write({"a": PASSING})
    crash = 'echo "LLVM ERROR: torn" >&2 && kill -ABRT $$'
    broken = f'grep -qs arith -- "$@" && {triage.rebuild} && {crash}'
    assert "rebuilt" in triage.run("findings", "--", triage.compiler(broken), "--cse", status=2)
    triage.run("findings", "--", triage.compiler(), "--cse", status=0)
    assert not triage.report["buckets"]


@pytest.mark.slow
def test_a_short_command_that_no_longer_fails_gives_way_to_the_whole_one(triage):
    triage.write({"a": bad_yield()})
    triage.run("findings", "--", triage.compiler(), "--cse", BUFFERIZE, status=1)
    assert "--cse" not in triage.bucket_of("a")["command"]
    only_with_cse = f'case "$*" in *--cse*) ;; *{BUFFERIZE}*) exit 0; esac'
    triage.run("findings", "--", triage.compiler(only_with_cse), "--cse", BUFFERIZE, status=0)
    assert "--cse" in triage.bucket_of("a")["command"]


@pytest.mark.parametrize(
    ("how", "file"), [(("--", "sh", "t.sh"), '"$1"'), (("--test", "./t.sh"), "finding.mlir")]
)
@pytest.mark.slow
def test_the_stated_command_fails_in_the_reports_folder(triage, how, file):
    triage.write({"a": free_in_other_space()})
    escape = r"sed 's/mismatch/\x1b[2J&/'"
    fails = f"{tool('mlir-opt-22')} --finalize-memref-to-llvm {file} 2>&1 | {escape}"
    triage.write({"t.sh": f"#!/bin/sh\n! {fails} | grep mismatch >&2"}, ".")
    (triage.root / "t.sh").chmod(0o755)
    assert "\x1b" not in triage.run("findings", *how, status=1)
    assert str(triage.root) not in (triage.out / triage.bucket_of("a")["issue"]).read_text()
    command = triage.bucket_of("a")["command"]
    assert (
        b"mismatch"
        in subprocess.run(command, shell=True, cwd=triage.out, stderr=subprocess.PIPE).stderr
    )


@pytest.mark.slow
def test_a_bucket_keeps_its_id_under_the_next_release(triage):
    triage.write({"step": three_bugs()["step-2"]})
    triage.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    (id,) = triage.statuses()
    triage.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    assert triage.statuses() == {id: "known"}
    assert triage.bucket_of("step")["command"].startswith("mlir-opt-22")


@pytest.mark.slow
def test_without_time_to_reduce_the_next_run_goes_on(triage, monkeypatch):
    located = three_bugs()["free-1"].replace("return", 'return loc("/home/ann/model.py":1:1)')
    triage.write({"a": located})
    night = ("findings", "--opt", tool("mlir-opt-22"))
    # The finding's own runs use up the budget.
    monkeypatch.setattr(NightContext, "seconds_left", property(lambda self: 0 if self.runs else 60))
    monkeypatch.chdir(triage.root)
    report = run_night([Path("findings")], triage.out, Setup(opt=night[2], limits=Limits(30)))
    assert "not fully reduced" in summary(report, triage.out)
    before = triage.bucket_of("a")
    assert "/ann/" not in (triage.out / before["issue"]).read_text()
    triage.run(*night, status=0)
    after = triage.bucket_of("a")
    assert (before["reduced"], after["reduced"], after["id"]) == (False, True, before["id"])


@pytest.mark.slow
def test_an_afl_folder_with_every_kind_of_file(triage):
    bytecode = subprocess.check_output(
        [tool("mlir-opt-22"), "--emit-bytecode"], input=bad_yield(5).encode()
    )
    odd = 'it\'s "a" -file <b>\udcff ошибка'
    crashes = {
        "README.txt": "Command line used to find this crash",
        "plain": bad_yield(),
        odd: bad_yield(6),
        "windows": "\ufeff" + bad_yield(7).replace("\n", "\r\n"),
        "packed": gzip.compress(bad_yield(8).encode()),
        "bytecode": bytecode,
        "nul": bad_yield(12) + "\0",
        "chunks": PASSING + "// -----\n" + bad_yield(9),
        "log": "// -----// IR Dump Before CSE (cse) //----- //\n" + bad_yield(10),
        "ci": "".join(f"10:00:0{n}Z {line}\n" for n, line in enumerate(bad_yield(11).splitlines())),
        "empty": "",
        "binary": b"\0\1\2",
        "passing": PASSING,
        "invalid": "func.func @",
        "flaky": "// flaky\n" + PASSING,
    }
    triage.write(crashes, "afl/default/crashes")
    triage.write({"queue/seed": PASSING, "fuzzer_stats": "execs_done : 1"}, "afl/default")
    once = f'grep -qs flaky -- "$@" && mkdir {triage.state}/once 2>/dev/null && kill -SEGV $$'
    triage.run("afl", "--", triage.compiler(once), "@@", BUFFERIZE, status=1)
    failing = ["bytecode", "chunks", "ci", odd, "log", "nul", "packed", "plain", "windows"]
    assert triage.grouping() == [failing]
    aside = {Path(each["path"]).name: each["reason"] for each in triage.report["set_aside"]}
    assert aside == {name: name for name in ("empty", "binary", "passing", "invalid", "flaky")}


@pytest.mark.slow
def test_a_use_after_free_does_not_hide_behind_an_error(triage):
    # Where a real one crashes depends on the heap's layout, so this one is put on.
    stack = "Stack dump:\n0  my-opt 0x1234 reads() + 1\n1  my-opt 0x2345 in::pass() + 1"
    stale = f"""[ "$MALLOC_PERTURB_" ] && case "$*" in *--run-reproducer*.mlir)
        grep -qs muli -- "$@" && echo "{stack}" >&2 && kill -SEGV $$; esac"""
    error = reproducer(bad_yield(), "one-shot-bufferize")
    triage.write({"a": error.replace("muli", "addi"), "stale": error})
    night = ("findings", "--opt", triage.compiler(stale))
    triage.run(*night, status=1)
    assert triage.grouping() == [["a"], ["stale"]]
    bucket = triage.bucket_of("stale")
    run = subprocess.run(bucket["command"], shell=True, cwd=triage.out, capture_output=True)
    assert b"Stack dump" in run.stderr and "memory" in bucket["note"]
    triage.run(*night, status=0)
    assert triage.report["compiler_runs"] == 0 and triage.bucket_of("stale")["id"] == bucket["id"]
    triage.compiler(f"{stale} # Rebuilt")
    triage.run(*night, status=0)
    assert sorted(triage.statuses().values()) == ["known", "known"]
    assert bucket["note"] in [each["note"] for each in triage.report["buckets"]]
    triage.compiler('grep -qs muli -- "$@" && echo "LLVM ERROR: another" >&2 && kill -ABRT $$')
    assert "fatal error: another" in triage.run(*night, status=1)


@pytest.mark.slow
def test_a_stray_read_is_one_bug_under_any_stack(triage):
    triage.write({str(n): reproducer(declaration(n), "remove-dead-values") for n in range(1, 7)})
    triage.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    (bucket,) = triage.report["buckets"]
    run = subprocess.run(bucket["command"], shell=True, cwd=triage.out, capture_output=True)
    assert bucket["reduced"] and b"Stack dump" in run.stderr


@pytest.mark.slow
def test_a_harmless_error_is_not_taken_for_the_bug(triage):
    findings = {"a": vectorized(INVARIANT_STORE), "b": vectorized(ODD_LAYOUT, INVARIANT_STORE)}
    triage.write(findings)
    triage.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    assert triage.grouping() == [["a", "b"]] and len(triage.bucket_of("a")["signatures"]) == 2


def test_one_message_about_three_operations_is_three_bugs(triage):
    names = ("cos", "exp", "sin")
    triage.write({name: on_tensors(f"math.{name}") for name in names})
    triage.write({"exp-2": on_tensors("math.exp", 9)})
    triage.run("findings", "--", tool("mlir-opt-22"), BUFFERIZE, status=1)
    assert triage.grouping() == [["cos"], ["exp", "exp-2"], ["sin"]]
    for name in names:
        assert f"math.{name}" in (triage.out / triage.bucket_of(name)["reproducer"]).read_text()


def test_one_bug_under_any_location_is_one_bucket(triage):
    places = ["unknown", '"f"', '"m.py":3:4', 'fused["a", "b"]', 'callsite("f" at "g"("m.py":9:1))']
    located = [re.sub("(scf.yield.*)", rf"\1 loc({place})", bad_yield()) for place in places]
    triage.write({str(n): text for n, text in enumerate([bad_yield(), *located])})
    triage.run("findings", "--", tool("mlir-opt-22"), BUFFERIZE, status=1)
    assert triage.grouping() == [list("012345")]


@pytest.mark.slow
def test_a_silent_script_still_has_its_bugs_told_apart(triage):
    passes = "--finalize-memref-to-llvm --affine-pipeline-data-transfer"
    script = f"""{tool("mlir-opt-22")} "$1" >/dev/null 2>&1 || exit 1
        ! mlir-opt-22 {passes} "$1" 2>&1 >/dev/null | grep -c . | grep -qx 0"""
    triage.write({"test.sh": script}, ".")
    findings = {"free-1": free_in_other_space(), "free-2": free_in_other_space(9)}
    triage.write(findings | {"step-1": step_zero(), "fine": PASSING, "fuzz-0.log": "INFO: Seed"})
    triage.run("findings", "--test", "test.sh", status=1)
    assert triage.grouping() == [["free-1", "free-2"], ["step-1"]]
    assert [each["reason"] for each in triage.report["set_aside"]] == ["passing"]


@pytest.mark.slow
def test_a_hang_is_a_bug(triage):
    triage.write({"slow": bad_yield(), "fine": PASSING})
    hang = 'case "$*" in *--cse*) grep -qs scf.for -- "$@" && sleep 600; esac'
    night = ("findings", "--timeout", "3", "--budget", "15")
    triage.run(*night, "--", triage.compiler(hang), "--cse", status=1)
    assert triage.bucket_of("slow")["signature"] == "hang" and not triage.leftovers()


def test_a_finding_cannot_make_the_compiler_write_a_file(triage):
    target = triage.root / "written"
    script = f"""module attributes {{transform.with_named_sequence}} {{
      transform.named_sequence @__transform_main(%root: !transform.any_op) {{
        %f = transform.structured.match ops{{["func.func"]}} in %root
          : (!transform.any_op) -> !transform.any_op
        %0 = transform.apply_registered_pass "snapshot-op-locations"
          with options = {{"filename" = "{target}"}}
          to %f : (!transform.any_op) -> !transform.any_op
        transform.yield
      }}
      {PASSING}
    }}"""
    findings = {
        "option": reproducer(PASSING, f"snapshot-op-locations{{filename={target}}}"),
        "script": reproducer(script, "transform-interpreter"),
    }
    triage.write(findings)
    triage.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    assert all("write a file" in each["detail"] for each in triage.report["set_aside"])
    assert len(triage.report["set_aside"]) == 2 and not target.exists()
