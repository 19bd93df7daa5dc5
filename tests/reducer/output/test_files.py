"""Which files a reduction writes, and what it keeps for the next one."""

import os
import shutil
from pathlib import Path

import pytest

from reducer.output.file import default_output
from reducer.output.files import OutputFiles
from tests.bugs import OPT, QUICK, YIELD_MESSAGE, YIELD_PASS, assert_yield_bug, reduce, script


@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("kernel.ttgir", "kernel.reduced.ttgir"),
        ("a.b.fir.xz", "a.b.reduced.fir"),
        ("bug.mlirbc", "bug.reduced.mlir"),
        ("solver.f90", "solver.reduced.f90"),
        ("ci.log.gz", "ci.reduced.mlir"),
        ("crash-0a1b", "crash-0a1b.reduced.mlir"),
        ("bug.mlir.1", "bug.mlir.reduced.mlir"),
    ],
)
def test_the_result_keeps_an_extension_that_names_ir(source, output):
    assert default_output(Path(source)) == Path(output)


def test_a_command_that_goes_by_the_extension():
    Path("bug.mlir").rename("kernel.ttgir")
    picky = script(f'case $1 in *.ttgir) exec {OPT} {YIELD_PASS} "$1";; esac')
    reduce("kernel.ttgir", "--issue", "issue.md", *QUICK, "--", picky)
    assert_yield_bug("kernel.reduced.ttgir")
    assert f"{YIELD_PASS} repro.ttgir" in Path("issue.md").read_text()


def test_a_second_reduction_with_the_same_output_is_refused():
    Path("link.mlir").symlink_to("out.mlir")
    with OutputFiles(Path("out.mlir"), [], print) as first:
        first.keep("the first one's result")
        for output in ("out.mlir", "link.mlir"):
            done = reduce("bug.mlir", "-o", output, "--", OPT, YIELD_PASS, status=1)
            assert "another reduction is writing" in done.stderr
    assert Path("out.mlir").read_text() == "the first one's result"
    reduce("bug.mlir", "-o", "out.mlir", *QUICK, "--", OPT, YIELD_PASS)
    assert sorted(os.listdir()) == ["bug.mlir", "link.mlir", "out.mlir", "out.mlir.1"]


@pytest.fixture
def logging_test(tmp_path_factory):
    """Return a function that reduces under a script and gives the files that this was run on."""
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    log, compiler = elsewhere / "log", elsewhere / "my-opt"
    compiler.write_text(f'#!/bin/sh\nexec {shutil.which(OPT)} "$@"\n')
    compiler.chmod(0o755)
    line = f'{compiler} {YIELD_PASS} "$1" 2>&1 | grep -q "{YIELD_MESSAGE}"'
    test = script(f'cksum < "$1" >> {log}\n{line}')

    def tested(*options):
        log.write_text("")
        reduce("bug.mlir", "--test", test, "-j1", *options)
        return log.read_text().splitlines()

    return tested, compiler


@pytest.mark.slow
def test_a_resumed_reduction_repeats_no_candidate_and_ends_alike(logging_test):
    tested, _ = logging_test
    whole = tested("-o", "whole.mlir")
    first, second = tested("--max-runs", "12"), tested("--resume")
    assert Path("bug.reduced.mlir").read_text() == Path("whole.mlir").read_text()
    # The input, the empty module and a recheck of the last accepted file are no candidates.
    assert len(set(first) & set(second)) <= 3 < len(first)
    assert len(second) <= len(whole) - 5
    assert not [name for name in os.listdir() if name.startswith(".")]


@pytest.mark.slow
def test_verdicts_of_a_rebuilt_compiler_are_not_used(logging_test):
    tested, compiler = logging_test
    tested("--max-runs", "12")
    cut_short = Path("bug.reduced.mlir").read_text()
    os.utime(compiler, (0, 0))
    rebuilt = tested("--resume")
    Path("again.mlir").write_text(cut_short)
    assert rebuilt == tested("--resume", "-o", "again.mlir")


@pytest.mark.parametrize("test", [("--", "sh", "test.sh"), ("--good", "sh test.sh", "--", OPT)])
def test_a_script_of_the_test_is_never_the_output(test):
    script(f'exec {OPT} {YIELD_PASS} "$1"')
    assert "same file" in reduce("bug.mlir", "-o", "test.sh", *test, status=1).stderr


@pytest.mark.parametrize("word", ["@flags", "--library=flags", "flags"])
def test_a_file_that_the_command_reads_is_never_the_output(word):
    Path("flags").write_text(YIELD_PASS)
    assert "same file" in reduce("bug.mlir", "-o", "flags", "--", OPT, word, status=1).stderr


def test_a_script_is_reported_without_its_folder():
    Path("my tests").mkdir()
    script(f'for file in "$1"; do {OPT} {YIELD_PASS} $file; done  # Ann', "my tests/t.sh")
    issue = reduce("bug.mlir", "--issue", "-", *QUICK, "--test", "my tests/t.sh").stdout
    assert "\n./t.sh repro.mlir\n" in issue and "\n#!/bin/sh\nfor file" in issue
    assert "Ann" not in issue


def test_resuming_with_a_small_budget_loses_no_progress():
    command = ("-j1", "--", OPT, YIELD_PASS)
    reduce("bug.mlir", "--max-runs", "8", *command)
    before = Path("bug.reduced.mlir").read_text()
    assert "divsi" not in before
    reduce("bug.mlir", "--resume", "--max-runs", "2", *command)
    assert len(Path("bug.reduced.mlir").read_text()) <= len(before)


def test_many_workers_do_not_waste_a_small_budget():
    reduce("bug.mlir", "-j16", "--max-runs", "12", "--", OPT, YIELD_PASS)
    assert_yield_bug()


def test_a_one_pass_file_of_an_earlier_result_is_moved_aside():
    Path("bug.reduced.one-pass.mlir").write_text("earlier")
    reduce("bug.mlir", *QUICK, "--", OPT, YIELD_PASS)
    assert [path.name for path in Path().glob("*one-pass*")] == ["bug.reduced.one-pass.mlir.1"]


def test_a_path_in_a_string_that_stays_is_cut_to_its_name():
    bug = Path("bug.mlir")
    bug.write_text(bug.read_text().replace("scf.yield", 'scf.yield {a = "/srv/falcon/model.py"}'))
    issue = reduce("bug.mlir", "--issue", "-", *QUICK, "--", OPT, YIELD_PASS).stdout
    assert '"model.py"' in issue and "falcon" not in issue


def test_a_shell_script_of_several_lines_keeps_them_in_the_report():
    lines = f"set -e\n{OPT} {YIELD_PASS} {{}}"
    options = ("--issue", "-", "--keep-command", *QUICK)
    issue = reduce("bug.mlir", *options, "--", "sh", "-c", lines).stdout
    assert f"set -e\n{OPT}" in issue and "RUN" not in issue
