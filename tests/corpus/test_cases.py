import subprocess

import pytest

from corpus.case import CORPUS, all_cases, measure
from corpus.checks.same_bug import failure_faults, run_command
from corpus.checks.verdict import original_failure
from tests.support import compiler_bin, tool


@pytest.mark.slow
@pytest.mark.parametrize("case", all_cases(), ids=lambda case: case.name)
def test_the_input_has_the_bug_and_an_empty_module_does_not(case, tmp_path):
    compiler_bin(case.compiler)
    case.set_up(tmp_path)
    original_failure(case, tmp_path)
    if case.input:
        (tmp_path / case.input).write_text("module {}")
        assert failure_faults(case, run_command(case, tmp_path / case.input).errors)


def test_names_spacing_and_comments_do_not_count():
    terse = "func.func @f(%a:i1){return}"
    wordy = "// A comment\nmodule {\n  func.func @long_name(%value: i1) {\n    func.return\n  }\n}"
    assert measure(tool("mlir-opt-22"), terse) == measure("mlir-opt-22", wordy)
    assert measure("mlir-opt-22", terse).ops == 3


def test_the_miscompile_is_real():
    tool("mlir-runner-22")
    folder = CORPUS / "wrong-code"
    assert subprocess.run([folder / "differs.sh", folder / "input.mlir"]).returncode == 0
