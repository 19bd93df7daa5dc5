import shutil
import subprocess
from pathlib import Path

import pytest

from corpus.case import CORPUS, OPERATION, all_cases, measure
from corpus.checks.same_bug import failure_faults, run_command
from corpus.checks.verdict import judge, original_failure
from tests.support import compiler_bin, tool

each_case = pytest.mark.parametrize("case", all_cases(), ids=lambda case: case.name)


@each_case
def test_a_case_says_what_makes_it_that_bug(case):
    # The one exception is a link error, which names its symbol and no operation.
    assert case.blames or case.frame or case.operation or case.expect.startswith("undefined symbol")
    assert case.input or case.smallest.exists()


@pytest.mark.slow
@each_case
def test_the_input_and_the_smallest_reproducer_have_the_bug(case, tmp_path):
    compiler_bin(case.compiler)
    case.set_up(tmp_path)
    original = original_failure(case, tmp_path)
    for path in case.folder.glob("smallest.*"):
        shutil.copy(path, tmp_path)
    smallest = tmp_path / case.smallest.name
    if case.smallest.exists():
        assert judge(case, smallest, original).faults == []
        assert names(case.generic_form(smallest.read_text())) <= names(case.generic_source)

    if case.input:
        empty = tmp_path / f"empty{Path(case.input).suffix}"
        empty.write_text("module {}")
        assert failure_faults(case, run_command(case, empty).errors)


def names(generic):
    return {name for _, name in OPERATION.findall(generic)}


def test_names_spacing_and_comments_do_not_count():
    terse = "func.func @f(%a:i1){return}"
    wordy = "// A comment\nmodule {\n  func.func @long_name(%value: i1) {\n    func.return\n  }\n}"
    assert measure(tool("mlir-opt-22"), terse) == measure("mlir-opt-22", wordy)
    assert measure("mlir-opt-22", terse).ops == 3


def test_the_miscompile_is_real():
    tool("mlir-runner-22")
    folder = CORPUS / "wrong-code"
    assert subprocess.run([folder / "differs.sh", folder / "input.mlir"]).returncode == 0
