"""Whole nights against a real compiler."""

import gzip
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.reducer.triage.programs import (
    INVARIANT_STORE,
    ODD_LAYOUT,
    PASSING,
    STALE_BOUND,
    bad_yield,
    declaration,
    free_in_other_space,
    reproducer,
    step_zero,
    three_bugs,
    vectorized,
)
from tests.support import ROOT, tool

BUFFERIZE = "--one-shot-bufferize"
# A compiler in which the bufferization bug is mended: it skips the files that have it.
MENDED = 'for f; do :; done; [ -f "$f" ] && grep -q one-shot-bufferize "$f" && exit 0'


def test_a_night_then_a_repeat(desk):
    desk.write(three_bugs())
    night = ("findings", "--opt", desk.compiler())
    assert "3 new" in desk.run(*night, status=1)
    assert desk.grouping() == [["free-1"], ["step-1", "step-2"], ["yield-1", "yield-2"]]
    assert desk.starts() <= 2 * 5 + 3 * 400
    for bucket in desk.report["buckets"]:
        text = (desk.out / bucket["reproducer"]).read_text()
        assert bucket["reduced"] and "arith.muli" not in text and "cse" not in text
        assert text.strip() in (desk.out / bucket["issue"]).read_text()
        assert "--run-reproducer" in bucket["command"]
        run = subprocess.run(bucket["command"], shell=True, cwd=desk.out, capture_output=True)
        assert run.returncode and (b"Stack dump" in run.stderr or b"error:" in run.stderr)
    assert desk.bucket_of("free-1")["pass"] == "finalize-memref-to-llvm"
    assert len(ElementTree.parse(desk.out / "junit.xml").findall(".//failure")) == 3
    ids = desk.statuses()

    desk.starts()
    desk.run(*night, status=0)
    assert desk.statuses() == dict.fromkeys(ids, "known")
    assert desk.report["compiler_runs"] == 0 and desk.starts() <= 3  # Its version and flags.
    assert desk.bucket_of("step-1")["counts"] == [2, 2]
    assert not ElementTree.parse(desk.out / "junit.xml").findall(".//failure")
    assert not desk.leftovers()


def test_the_manuals_cron_line(desk):
    (line,) = re.findall(r"0 6 \* \* \* (.+)", (ROOT / "docs/triage.md").read_text())
    desk.write({"a": three_bugs()["free-1"]}, "fuzz/crashes")
    links = {".local/bin/reduce-triage": "reduce-triage", "llvm/bin/mlir-opt": "mlir-opt-22"}
    for link, program in links.items():
        (desk.root / link).parent.mkdir(parents=True)
        (desk.root / link).symlink_to(shutil.which(tool(program)))
    as_cron = {"HOME": str(desk.root), "PATH": "/usr/bin:/bin"}
    statuses = [subprocess.run(line, shell=True, cwd=desk.root, env=as_cron) for _ in "12"]
    assert [each.returncode for each in statuses] == [1, 0]
    assert list(desk.root.glob("fuzz/triage/buckets/*/repro.mlir"))


def test_fixed_regressed_muted_and_linked(desk):
    desk.write({"a": three_bugs()["yield-1"]})
    night = ("findings", "--opt", desk.compiler())
    desk.run(*night, status=1)
    (id,) = desk.statuses()

    def after_rebuilding(before, status):
        desk.compiler(before)
        desk.run(*night, status=status)
        return desk.statuses()

    assert after_rebuilding("", 0) == {id: "known"}
    assert after_rebuilding(MENDED, 0) == {id: "fixed"}
    assert after_rebuilding("", 1) == {id: "regressed"}
    assert after_rebuilding(MENDED, 0) == {id: "fixed"}
    desk.run("--mute", id, "--link", id, "https://example.org/1", status=0)
    assert after_rebuilding("", 0) == {id: "regressed"}
    assert desk.bucket_of("a")["link"] == "https://example.org/1"
    assert "no bucket" in desk.run("--mute", "unknown", status=2)
    assert "https://" in desk.run("--link", id, "javascript:alert(1)", status=2)


def test_a_crash_that_moves_to_other_functions_is_no_longer_the_old_one(desk):
    def crashing_in(function):
        stack = (
            f"Stack dump:\n0  my-opt 0x1234 {function}() + 1\n1  my-opt 0x2345 in::{function}() + 1"
        )
        return desk.compiler(f'grep -qs memref -- "$@" && echo "{stack}" >&2 && kill -SEGV $$')

    desk.write({"a": free_in_other_space()})
    desk.run("findings", "--", crashing_in("lower"), "--cse", status=1)
    desk.write({"a": PASSING})
    desk.run("findings", "--", crashing_in("print"), "--cse", status=0)
    (bucket,) = desk.report["buckets"]
    assert "lower" in bucket["signature"] and "print" in bucket["note"]


def test_what_a_broken_build_showed_is_not_reported_later(desk):
    desk.write({"a": PASSING})
    broken = 'grep -qs arith -- "$@" && touch "$0" && echo "LLVM ERROR: torn" >&2 && kill -ABRT $$'
    assert "rebuilt" in desk.run("findings", "--", desk.compiler(broken), "--cse", status=2)
    desk.run("findings", "--", desk.compiler(), "--cse", status=0)
    assert not desk.report["buckets"]


def test_a_short_command_that_no_longer_fails_gives_way_to_the_whole_one(desk):
    desk.write({"a": bad_yield()})
    desk.run("findings", "--", desk.compiler(), "--cse", BUFFERIZE, status=1)
    assert "--cse" not in desk.bucket_of("a")["command"]
    only_with_cse = f'case "$*" in *--cse*) ;; *{BUFFERIZE}*) exit 0; esac'
    desk.run("findings", "--", desk.compiler(only_with_cse), "--cse", BUFFERIZE, status=0)
    assert "--cse" in desk.bucket_of("a")["command"]


@pytest.mark.parametrize(
    ("how", "file"), [(("--", "sh", "t.sh"), '"$1"'), (("--test", "./t.sh"), "finding.mlir")]
)
def test_the_stated_command_fails_in_the_reports_folder(desk, how, file):
    desk.write({"a": free_in_other_space()})
    escape = r"sed 's/mismatch/\x1b[2J&/'"
    fails = f"{tool('mlir-opt-22')} --finalize-memref-to-llvm {file} 2>&1 | {escape}"
    desk.write({"t.sh": f"#!/bin/sh\n! {fails} | grep mismatch >&2"}, ".")
    (desk.root / "t.sh").chmod(0o755)
    assert "\x1b" not in desk.run("findings", *how, status=1)
    command = desk.bucket_of("a")["command"]
    assert (
        b"mismatch"
        in subprocess.run(command, shell=True, cwd=desk.out, stderr=subprocess.PIPE).stderr
    )


def test_a_bucket_keeps_its_id_under_the_next_release(desk):
    desk.write({"step": three_bugs()["step-2"]})
    desk.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    (id,) = desk.statuses()
    desk.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    assert desk.statuses() == {id: "known"}
    assert desk.bucket_of("step")["command"].startswith("mlir-opt-22")


def test_without_time_to_reduce_the_next_run_goes_on(desk):
    desk.write({"a": three_bugs()["free-1"]})
    # The finding's own runs use up the budget.
    night = ("findings", "--opt", desk.compiler('case "$*" in *before-all*.mlir) sleep 5; esac'))
    assert "not fully reduced" in desk.run(*night, "--budget", "5", status=1)
    before = desk.bucket_of("a")
    desk.run(*night, status=0)
    after = desk.bucket_of("a")
    assert (before["reduced"], after["reduced"], after["id"]) == (False, True, before["id"])


def test_an_afl_folder_with_every_kind_of_file(desk):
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
        "chunks": PASSING + "// -----\n" + bad_yield(9),
        "log": "// -----// IR Dump Before CSE (cse) //----- //\n" + bad_yield(10),
        "ci": "".join(f"10:00:0{n}Z {line}\n" for n, line in enumerate(bad_yield(11).splitlines())),
        "empty": "",
        "binary": b"\0\1\2",
        "passing": PASSING,
        "invalid": "func.func @",
        "flaky": "// flaky\n" + PASSING,
    }
    desk.write(crashes, "afl/default/crashes")
    desk.write({"queue/seed": PASSING, "fuzzer_stats": "execs_done : 1"}, "afl/default")
    once = f'grep -qs flaky -- "$@" && mkdir {desk.root}/once 2>/dev/null && kill -SEGV $$'
    desk.run("afl", "--", desk.compiler(once), "@@", BUFFERIZE, status=1)
    failing = ["bytecode", "chunks", "ci", odd, "log", "packed", "plain", "windows"]
    assert desk.grouping() == [failing]
    aside = {Path(each["path"]).name: each["reason"] for each in desk.report["set_aside"]}
    assert aside == {name: name for name in ("empty", "binary", "passing", "invalid", "flaky")}


def test_a_use_after_free_does_not_hide_behind_an_error(desk):
    # In the second, another operation takes the freed memory, and only the error shows.
    findings = {"a": vectorized(INVARIANT_STORE), "stale": vectorized(STALE_BOUND, INVARIANT_STORE)}
    desk.write(findings)
    night = ("findings", "--opt", desk.compiler())
    desk.run(*night, status=1)
    assert desk.grouping() == [["a"], ["stale"]]
    bucket = desk.bucket_of("stale")
    run = subprocess.run(bucket["command"], shell=True, cwd=desk.out, capture_output=True)
    assert b"Stack dump" in run.stderr and "memory" in bucket["note"]
    desk.run(*night, status=0)
    assert desk.report["compiler_runs"] == 0 and desk.bucket_of("stale")["id"] == bucket["id"]
    desk.compiler("# Rebuilt")
    desk.run(*night, status=0)
    assert sorted(desk.statuses().values()) == ["known", "known"]
    assert bucket["note"] in [each["note"] for each in desk.report["buckets"]]
    desk.compiler('grep -qs "step 12" -- "$@" && echo "LLVM ERROR: another" >&2 && kill -ABRT $$')
    assert "fatal error: another" in desk.run(*night, status=1)


def test_a_stray_read_is_one_bug_under_any_stack(desk):
    desk.write({str(n): reproducer(declaration(n), "remove-dead-values") for n in range(1, 7)})
    desk.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    (bucket,) = desk.report["buckets"]
    run = subprocess.run(bucket["command"], shell=True, cwd=desk.out, capture_output=True)
    assert bucket["reduced"] and b"Stack dump" in run.stderr


def test_a_harmless_error_is_not_taken_for_the_bug(desk):
    findings = {"a": vectorized(INVARIANT_STORE), "b": vectorized(ODD_LAYOUT, INVARIANT_STORE)}
    desk.write(findings)
    desk.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    assert desk.grouping() == [["a", "b"]] and len(desk.bucket_of("a")["signatures"]) == 2


def test_passes_that_share_a_broken_pattern_share_a_bucket(desk):
    passes = ("finalize-memref-to-llvm", "convert-to-llvm")
    desk.write({name: reproducer(free_in_other_space(), name) for name in passes})
    desk.run("findings", "--opt", tool("mlir-opt-22"), status=1)
    assert desk.grouping() == [sorted(passes)]


def test_a_silent_script_still_has_its_bugs_told_apart(desk):
    passes = "--finalize-memref-to-llvm --affine-pipeline-data-transfer"
    script = f"""{tool("mlir-opt-22")} "$1" >/dev/null 2>&1 || exit 1
        ! mlir-opt-22 {passes} "$1" 2>&1 >/dev/null | grep -c . | grep -qx 0"""
    desk.write({"test.sh": script}, ".")
    findings = {"free-1": free_in_other_space(), "free-2": free_in_other_space(9)}
    desk.write(findings | {"step-1": step_zero(), "fine": PASSING, "fuzz-0.log": "INFO: Seed"})
    desk.run("findings", "--test", "test.sh", status=1)
    assert desk.grouping() == [["free-1", "free-2"], ["step-1"]]
    assert [each["reason"] for each in desk.report["set_aside"]] == ["passing"]


def test_a_hang_is_a_bug(desk):
    desk.write({"slow": bad_yield(), "fine": PASSING})
    hang = 'case "$*" in *--cse*) grep -qs scf.for -- "$@" && sleep 600; esac'
    night = ("findings", "--timeout", "2", "--budget", "6")
    desk.run(*night, "--", desk.compiler(hang), "--cse", status=1)
    assert desk.bucket_of("slow")["signature"] == "hang" and not desk.leftovers()


def test_a_finding_cannot_make_the_compiler_write_a_file(desk):
    target = desk.root / "written"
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
    desk.write(findings)
    desk.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    assert all("write a file" in each["detail"] for each in desk.report["set_aside"])
    assert len(desk.report["set_aside"]) == 2 and not target.exists()
