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
    assert "test.sh repro.ttgir" in Path("issue.md").read_text()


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
