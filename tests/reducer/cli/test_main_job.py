import json
import os
import pty
import re
import subprocess
import sys
import termios
from pathlib import Path

import pytest

from reducer.moves import all_moves
from tests.bugs import (
    BIN,
    NOISE,
    OPT,
    QUICK,
    YIELD,
    YIELD_MESSAGE,
    YIELD_PASS,
    assert_yield_bug,
    operations,
    reduce,
    run,
    script,
    yield_script,
)


def test_script_gives_a_readable_result_beside_an_unchanged_input():
    done = reduce("bug.mlir", "--test", yield_script())
    assert_yield_bug()
    result = Path("bug.reduced.mlir").read_text()
    assert "scf.for %" in result and len(operations(result)) <= 5
    assert Path("bug.mlir").read_text() == YIELD
    assert sorted(os.listdir()) == ["bug.mlir", "bug.reduced.mlir", "test.sh"]
    assert f"Reading with {OPT}: 13 operations" in done.stderr
    assert f"Reduced to {len(operations(result))} operations, {len(result)} bytes" in done.stderr


def test_barrier_and_rule_leave_three_operations_in_the_function():
    Path("bug.mlir").write_text("""
        func.func @f(%a: i32) -> i32 {
          %0 = "test.op_crash_long"(%a, %a, %a) : (i32, i32, i32) -> i32
          %1 = arith.addi %0, %0 : i32
          %2 = arith.addi %1, %1 : i32
          return %2 : i32
        }""")
    options = ("--moves", "delete-ops,patterns", "--materialize", "barrier", "-o-")
    result = reduce("bug.mlir", "--pipeline", "test-mlir-reducer", *options).stdout
    body = sorted(re.findall(r"reducer\.barrier|test\.\w+|arith\.\w+|return", result))
    assert body == ["reducer.barrier", "return", "test.op_crash_short"]


def test_result_is_the_same_at_any_number_of_jobs():
    results = {reduce("bug.mlir", "--test", yield_script(), "-o-", "-j", n).stdout for n in "13"}
    assert len(results) == 1


def test_report_counts_every_run_and_every_compiler_start(outside):
    opt = script(f'echo >> {outside}/starts\nexec {OPT} "$@"', "bin/my-opt")
    test = script(
        f'echo >> {outside}/runs\n{opt} {YIELD_PASS} "$1" 2>&1 | grep -q "{YIELD_MESSAGE}"'
    )
    reduce("bug.mlir", "--test", test, "--report", "r.json", "-j1")
    report = json.loads(Path("r.json").read_text())
    assert report["tool"] == "my-opt"
    assert report["runs"] == len((outside / "runs").read_text())
    assert report["compiler_starts"] == len((outside / "starts").read_text())
    removed = sum(move["operations_removed"] for move in report["moves"].values())
    assert removed == report["before"]["operations"] - report["after"]["operations"]
    assert 0 < report["test_seconds"] < report["seconds"]


def test_script_that_greps_custom_syntax():
    test = script(f'grep -q "= arith.divsi %" "$1" && {OPT} "$1" > /dev/null')
    kept = operations(reduce("bug.mlir", "--test", test, "-o", "-").stdout)
    assert "arith.divsi" in kept and len(kept) <= 4


def test_generic_form_stays_where_only_that_fails():
    Path("g.mlir").write_text(run(OPT, "--mlir-print-op-generic", "bug.mlir").stdout)
    test = script("""grep -q '"arith.divsi"' "$1\"""")
    assert '"arith.divsi"' in reduce("g.mlir", "--test", test, "--opt", OPT, "-o-", *QUICK).stdout


def test_locations_stay_where_the_failure_needs_them():
    Path("bug.mlir").write_text(YIELD.replace("%1, %a : i32", '%1, %a : i32 loc("needed")'))
    test = script(f'{OPT} --mlir-print-debuginfo "$1" | grep -q needed')
    result = reduce("bug.mlir", "--test", test, "-o-", *QUICK).stdout
    assert 'loc("needed")' in result and "scf.for" not in operations(result)


def test_every_accepted_file_verifies_although_the_test_takes_any_text():
    Path("bug.mlir").write_text(YIELD)
    result = reduce("bug.mlir", "--test", script('grep -q scf.yield "$1"'), "--opt", OPT, "-o-")
    assert "scf.for" in operations(result.stdout)


def test_tool_whose_reprint_loses_the_failure_is_passed_over():
    Path("bug.mlir").write_text(NOISE)
    lossy = script(f'{OPT} "$@" | sed s/divsi/divui/', "lossy-opt")
    test = script(f'[ -x {lossy} ] && grep -q arith.divsi "$1"')
    done = reduce("bug.mlir", "--test", test, "-o-", *QUICK)
    assert "Reading with mlir-opt" in done.stderr
    assert "arith.divsi" in operations(done.stdout)


def test_run_budget_keeps_a_tested_file():
    done = reduce("bug.mlir", "--test", yield_script(), "--max-runs", "8", "--report", "-", "-j1")
    report = json.loads(done.stdout)
    # The script hides its errors, so the last test runs both with and without recording them.
    assert report["ended"] == "budget" and report["runs"] == 9
    assert YIELD_MESSAGE in run(OPT, YIELD_PASS, "bug.reduced.mlir").stderr


def test_time_budget_ends_a_run_that_would_outlast_it():
    # Only files that still have both functions get an answer.
    both = 'grep -q divsi "$1" && grep -q scf.for "$1"'
    test = script(f'{both} && exit 0\ngrep -q func "$1" && sleep 600\nexit 1')
    arguments = ("--opt", OPT, "--timeout", "10m", "--max-time", "3")
    assert "Budget spent" in reduce("bug.mlir", "--test", test, *arguments).stderr


def test_resume_starts_from_the_earlier_result():
    reduce("bug.mlir", "--test", yield_script(), *QUICK)
    earlier = Path("bug.reduced.mlir").read_text()
    done = reduce("bug.mlir", "--test", yield_script(), "--resume")
    assert f"Reading with {OPT}: {len(operations(earlier))} operations" in done.stderr
    assert Path("bug.reduced.mlir.1").read_text() == earlier
    assert_yield_bug()


def test_resume_ignores_a_result_of_another_bug():
    Path("bug.reduced.mlir").write_text(NOISE)
    done = reduce("bug.mlir", "--test", yield_script(), "--resume", *QUICK)
    assert "does not show this failure" in done.stderr
    assert_yield_bug()


def test_polish_takes_tokens_out_and_keeps_the_file_valid():
    Path("bug.mlir").write_text("func.func private @keep(i32, f32)\n")
    test = script('grep -q keep "$1"')
    # With no moves, what goes is the polish's doing.
    done = reduce("bug.mlir", "--test", test, "--opt", OPT, "-o-", "--moves=", "--polish")
    assert "func.func" in operations(done.stdout) and "32" not in done.stdout
    assert "Reduced to 2 operations" in done.stderr


def test_terminal_gets_a_status_line():
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 100))
    arguments = [BIN / "reduce", "bug.mlir", "--test", yield_script(), *QUICK]
    subprocess.run(arguments, stderr=theirs, check=True)
    shown = os.read(ours, 1 << 16).decode()
    os.close(ours)
    os.close(theirs)
    assert "\r13 operations" in shown and "runs | delete-ops | 00:" in shown


def test_list_moves():
    listed = [line.split()[0] for line in reduce("--list-moves").stdout.splitlines()]
    assert listed == list(all_moves())


def test_help_fits_a_screen_and_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", BIN / "reduce", "--help"],
        capture_output=True,
        text=True,
    )
    assert "reduce bug.mlir --test crash.sh" in done.stdout and done.stdout.count("\n") <= 40
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"lark", "tqdm", "psutil", "interestingness", "importlib.metadata"}


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ([], 2, "name the FILE"),
        (["missing.mlir", "--", OPT], 1, "cannot read missing.mlir"),
        ([".", "--", OPT], 1, "cannot read ."),
        (["bug.mlir"], 1, "say how it fails"),
        (["bug.mlir", "--test", "missing.sh"], 1, "does not exist"),
        (["bug.mlir", "--test", "x", "--", OPT], 2, "only one of"),
        (["bug.mlir", "--opt", "no-such-opt", "--", OPT], 1, "cannot find or run"),
        (["bug.mlir", "--moves", "shave", "--", OPT], 1, "no move 'shave'"),
        (["bug.mlir", "--timeout", "soon", "--", OPT], 2, "not a time"),
        (["bug.mlir", "--memory", "4", "--", OPT], 2, "not a size"),
        (["bug.mlir", "--expect", "(", "--", OPT], 1, "not a regular expression"),
        (["bug.mlir", OPT, "--cse"], 2, "goes last, after --"),
        (["bug.mlir", OPT], 2, "goes last, after --"),
        (["--", OPT, "--cse", "bug.mlir"], 2, "goes last, after --"),
        (["bug.mlir", "--", f"{OPT} --cse"], 1, "unquoted after --"),
        (["bug.mlir", "--test", f"{OPT} --cse"], 1, "unquoted after --"),
        (["bug.mlir", "--", "mlir-opt-2"], 1, OPT),
        (["bug.mlir", "--", OPT, "--issue=i.md"], 1, "If --issue is meant for reduce"),
        (["bug.mlir", "--pipeline", "sccp-2"], 1, "For your compiler's"),
        (["bug.mlir", "--", OPT, "--cse"], 1, "does not fail"),
        (["bug.mlir", "--", OPT, "--no-such-pass"], 1, "empty module"),
    ],
)
def test_mistakes_get_a_message_and_no_file(arguments, status, message):
    assert message in reduce(*arguments, status=status).stderr
    assert os.listdir() == ["bug.mlir"]
