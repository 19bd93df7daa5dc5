import json
import os
import re
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from interestingness import Command
from reducer.compilers.command_line import CommandLine
from reducer.compilers.opt_tool import OptTool
from tests.bugs import (
    CRASH,
    CRASH_PASSES,
    NOISE,
    OPT,
    QUICK,
    YIELD_MESSAGE,
    YIELD_PASS,
    assert_yield_bug,
    operations,
    reduce,
    run,
    run_as_lit,
    run_line_of,
    script,
)
from tests.support import ROOT, compiler_bin, tool


def crashes(done):
    return done.returncode not in (0, 1) and "IntegerRangeAnalysis" in done.stderr


def test_needless_flags_and_options_go_and_the_run_line_works():
    flags = ["--mlir-disable-threading", "--cse", f"{YIELD_PASS}=buffer-alignment=8", "--sccp"]
    done = reduce("bug.mlir", *QUICK, "--", OPT, *flags)
    assert YIELD_MESSAGE in done.stderr
    assert run_line_of("bug.reduced.mlir") == f"{OPT} {YIELD_PASS} %s"
    assert YIELD_MESSAGE in run_as_lit("bug.reduced.mlir").stderr
    assert YIELD_MESSAGE in run(OPT, *flags, "bug.reduced.mlir").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "passes",
    [
        CRASH_PASSES,
        [
            "--pass-pipeline",
            "builtin.module(cse,\n func.func(affine-loop-tile{separate}), int-range-optimizations)",
        ],
    ],
    ids=["flags", "pipeline"],
)
def test_one_pass_form_is_written_beside_the_result(passes):
    Path("bug.mlir").write_text(CRASH)
    reduce("bug.mlir", "--issue", "issue.md", "--", OPT, *passes)
    assert crashes(run(OPT, *passes, "bug.reduced.mlir"))
    assert crashes(run_as_lit("bug.reduced.mlir"))
    one_pass = "bug.reduced.one-pass.mlir"
    assert run_line_of(one_pass) == f"{OPT} --int-range-optimizations %s"
    assert crashes(run_as_lit(one_pass))
    assert len(operations(Path(one_pass).read_text())) <= 6
    issue = Path("issue.md").read_text()
    assert f"{OPT} --int-range-optimizations repro.mlir" in issue
    assert Path(one_pass).read_text() in issue
    assert Path("bug.reduced.mlir").read_text() in issue
    assert "IntegerRangeAnalysis" in issue and "LLVM version 22" in issue


@pytest.mark.slow
def test_named_pipeline_is_taken_apart():
    opt, pipeline = tool("iree-opt"), "--iree-stablehlo-input-transformation-pipeline"
    case = ROOT / "corpus/cases/iree/stablehlo-legalize"
    reduce(
        next(case.glob("input.mlir*")), "-o", "out.mlir", *QUICK, "--", opt, "--inline", pipeline
    )
    assert "select_and_scatter" in run(opt, "--inline", pipeline, "out.mlir").stderr
    assert "select_and_scatter" in run_as_lit("out.mlir").stderr
    fewest = max(Path().glob("out.*"), key=lambda path: len(path.name))
    assert "select_and_scatter" in run_as_lit(fewest).stderr
    assert pipeline not in run_line_of(fewest)
    assert run_line_of(fewest).count("--") == 1


@pytest.mark.slow
def test_driver_loses_flags_only_and_its_output_goes_to_scratch():
    unranked = "func.func @g(%a: tensor<*xf32>) -> tensor<*xf32> { return %a : tensor<*xf32> }\n"
    Path("bug.mlir").write_text(NOISE + unranked)
    Path("out.vmfb").write_text("precious")
    tool("iree-compile")
    flags = ["--iree-hal-target-backends=vmvx", "--iree-opt-level=O1", "-o", "out.vmfb"]
    done = reduce("bug.mlir", *QUICK, "--", "iree-compile", "bug.mlir", *flags)
    assert "Reading with iree-opt" in done.stderr
    assert "O1" not in run_line_of("bug.reduced.mlir")
    assert run_as_lit("bug.reduced.mlir").returncode
    assert "divsi" not in Path("bug.reduced.mlir").read_text()
    assert Path("out.vmfb").read_text() == "precious"
    assert "--iree-hal-target-backends=vmvx" in run_line_of("bug.reduced.mlir")
    assert {name for name in os.listdir() if "reduced" not in name} == {"bug.mlir", "out.vmfb"}


def test_keep_command():
    reduce("bug.mlir", "--keep-command", *QUICK, "--", OPT, "--cse", YIELD_PASS)
    assert run_line_of("bug.reduced.mlir") == f"{OPT} --cse {YIELD_PASS} %s"
    assert not Path("bug.reduced.one-pass.mlir").exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        [OPT, "{}", YIELD_PASS],
        [OPT, "%s", YIELD_PASS],
        [OPT, "-", YIELD_PASS],
        ["env", "NOTE=100% it's", "timeout", "-s", "KILL", "60", OPT, "--cse", YIELD_PASS],
        ["sh", "-c", f"{OPT} {{}} | {OPT} {YIELD_PASS}"],
    ],
    ids=["placeholder", "lit", "stdin", "wrapped", "shell"],
)
def test_run_line_works_wherever_the_file_goes(command):
    reduce("bug.mlir", *QUICK, "--", *command)
    assert_yield_bug()
    assert YIELD_MESSAGE in run_as_lit("bug.reduced.mlir").stderr


def test_issue_text_keeps_the_ir_inside_its_fence_and_names_no_scratch_file():
    bug = Path("bug.mlir")
    bug.write_text(bug.read_text().replace("@swap", '@"```` <b>"'))
    issue = reduce("bug.mlir", "--issue", "-", *QUICK, "--", OPT, YIELD_PASS).stdout
    assert "\n`````mlir\n" in issue
    assert "\nrepro.mlir:" in issue and "/reduce-" not in issue


def test_issue_text_names_none_of_the_reporters_paths():
    Path("my models").mkdir()
    bug = Path("bug.mlir").rename("my models/it's private.mlir")
    issue = reduce(bug, "--issue", "-", *QUICK, "--", shutil.which(OPT), YIELD_PASS).stdout
    assert re.search(r"^repro.mlir:\d+:\d+: error", issue, re.MULTILINE)
    assert f"RUN: {OPT}" in issue and not re.search(r"private|/\w", issue)


def test_hang():
    hangs = script(f'if {OPT} "$1" | grep -q arith.divsi; then sleep 600; fi')
    done = reduce("bug.mlir", "--timeout", "2", "--report", "-", *QUICK, "--", hangs)
    assert json.loads(done.stdout)["failure"] == "hang"
    kept = operations(Path("bug.reduced.mlir").read_text())
    assert "arith.divsi" in kept and "scf.for" not in kept


def test_memory():
    hog = f"{sys.executable} -c 'import time; x = b\"1\" * (400 << 20); time.sleep(600)'"
    grows = script(f'if {OPT} "$1" | grep -q arith.divsi; then {hog}; fi')
    done = reduce("bug.mlir", "--memory", "300M", "-o-", *QUICK, "--", grows)
    assert "memory limit" in done.stderr
    assert "arith.divsi" in done.stdout and "scf.for" not in done.stdout


@pytest.mark.slow
def test_flaky_test_ends_as_small_as_a_steady_one(outside):
    steady = f'{OPT} {YIELD_PASS} "$1" 2>&1 | grep -q "{YIELD_MESSAGE}"'
    expected = reduce("bug.mlir", "--test", script(steady), "-o-", *QUICK).stdout
    every_other = (
        f"echo >> {outside}/calls\n[ $(($(wc -l < {outside}/calls) % 2)) = 0 ] && {steady}"
    )
    done = reduce("bug.mlir", "--test", script(every_other), "-o-", "-j1", *QUICK)
    assert done.stdout == expected
    assert "in 50% of runs" in done.stderr


@pytest.mark.slow
def test_compare_keeps_a_difference_and_a_program_that_runs():
    Path("bug.mlir").write_text("""
        func.func @main() -> i32 {
          %a = arith.constant 7 : i32
          %b = arith.constant 2 : i32
          %c = arith.addi %a, %b : i32
          %d = arith.divsi %c, %b : i32
          %e = arith.addi %d, %a : i32
          return %e : i32
        }""")
    runner = f"{OPT} --convert-to-llvm | {tool('mlir-runner-22')} --entry-point-result=i32"
    right, wrong = f"{OPT} {{}} | {runner}", f"{OPT} {{}} | sed s/divsi/subi/ | {runner}"
    reduce("bug.mlir", "--compare", right, wrong)
    kept = operations(Path("bug.reduced.mlir").read_text())
    assert "arith.divsi" in kept and "arith.addi" not in kept
    outputs = [run("sh", "-c", line.format("bug.reduced.mlir")) for line in (right, wrong)]
    assert [done.returncode for done in outputs] == [0, 0]
    assert outputs[0].stdout != outputs[1].stdout


def test_an_error_is_a_failure_even_with_status_zero():
    command = [tool("mlir-opt-19"), "--buffer-deallocation"]
    generate = "%0 = tensor.generate { tensor.yield %y : f32 } : tensor<f32>"
    Path("bug.mlir").write_text(
        f"func.func @f(%x: f32) {{\n%y = math.exp %x : f32\n{generate}\nreturn\n}}"
    )
    assert run(*command, "bug.mlir").returncode == 0
    reduce("bug.mlir", "--", *command)
    assert "RegionBranchOpInterface" in run(*command, "bug.reduced.mlir").stderr
    assert "math.exp" not in Path("bug.reduced.mlir").read_text()


@pytest.mark.slow
def test_a_result_does_not_crash_the_printer():
    source = ROOT / "corpus/cases/iree/vm-variadic-segments/input.mlir"
    reduce(source, "-o", "out.mlir", "--", tool("iree-opt"), "--iree-util-import-resources")
    assert "vm.call.variadic @" in run("iree-opt", "out.mlir").stdout


def test_the_report_has_the_cause_the_whole_message_and_the_signal_but_no_dump():
    said = f"from f64 to f8\\nLLVM ERROR: Unsupported {'very ' * 80}conversion.\\nmodule {{\\n}}\\n"
    aborts = script(f'grep -q divsi "$1" || exit 0\nprintf "{said}" >&2\nkill -ABRT $$')
    issue = reduce("bug.mlir", "--issue", "-", *QUICK, "--opt", OPT, "--", aborts).stdout
    failure = issue.partition("### Failure")[2].split("```")[1].strip().splitlines()
    assert failure[0] == "from f64 to f8" and failure[1].endswith("very conversion.")
    assert failure[2:] == ["(killed by SIGABRT)"]


def test_a_tool_from_a_wheel_has_the_wheels_version():
    with closing(OptTool([str(compiler_bin("heir") / "heir-opt")])) as compiler:
        assert re.match(r"heir_py \d{4}\.", compiler.version())


def test_a_crash_that_prints_nothing_is_reported_by_its_signal():
    silent = script('grep -q divsi "$1" || exit 0\nkill -SEGV $$')
    issue = reduce("bug.mlir", "--issue", "-", *QUICK, "--opt", OPT, "--", silent).stdout
    assert issue.partition("### Failure")[2].split("```")[1].strip() == "(killed by SIGSEGV)"
    assert "arith.divsi" in operations(Path("bug.reduced.mlir").read_text())


def test_a_pipeline_whose_name_starts_like_mlirs_own_flags_is_spelt_out():
    opt = str(compiler_bin("heir") / "heir-opt")
    line = CommandLine.of([opt, "--mlir-print-op-generic", "--mlir-to-secret-arithmetic", "{}"])
    with closing(OptTool([opt])) as compiler, Command([opt]) as test:
        by_flag = compiler.passes_by_flag(line, lambda argv, _: test.with_argv(argv).run(b""))
    assert list(by_flag) == [("--mlir-to-secret-arithmetic",)]
    assert "wrap-generic" in [each.name for each in by_flag[line.flags[1]]]


def test_a_flag_stands_for_the_same_pass_beside_a_pipeline_that_nests_it_otherwise():
    def run_tool(argv, text):
        with Command(argv) as command:
            return command.run(text.encode(), whole_output=True)

    with closing(OptTool([tool(OPT)])) as opt:
        line = CommandLine.of([OPT, "--canonicalize", "--tosa-to-linalg-pipeline", "{}"])
        by_flag = opt.passes_by_flag(line, run_tool)
    assert [each.anchors for each in by_flag["--canonicalize",]] == [("builtin.module",)]
    assert "canonicalize" in [each.name for each in by_flag["--tosa-to-linalg-pipeline",]]


@pytest.mark.slow
@pytest.mark.parametrize("first_runs", [5, 9])
def test_resuming_repeats_no_candidate_where_the_error_names_a_line(first_runs):
    def runs(*flags):
        done = reduce("bug.mlir", "-j1", "--report", "-", *flags, "--", OPT, YIELD_PASS)
        return json.loads(done.stdout)["runs"]

    at_once = runs("-o", "whole.mlir")
    in_two = runs("--max-runs", str(first_runs)) + runs("--resume")
    assert Path("bug.reduced.mlir").read_text() == Path("whole.mlir").read_text()
    # The input runs again, and the first result is made natural and tested.
    assert in_two <= at_once + 3
