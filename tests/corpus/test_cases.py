import subprocess

import pytest

from corpus.case import CORPUS, cases_in, measure, read_input
from tests.support import tool


def each_of(*sets):
    return pytest.mark.parametrize("case", cases_in(*sets), ids=lambda case: case.name)


@pytest.fixture(autouse=True)
def _no_symbolizer(monkeypatch):
    monkeypatch.setenv("LLVM_DISABLE_SYMBOLIZATION", "1")


@each_of("cases", "held-out", "unseen", "fresh")
def test_the_input_fails_and_an_empty_module_does_not(case, tmp_path):
    tool(case.tool)
    path = tmp_path / "input.mlir"
    path.write_text(read_input(case.folder))
    assert case.fails_on(path)
    path.write_text("module {}")
    assert not case.fails_on(path)


@each_of("held-out", "unseen", "fresh")
def test_the_smallest_reproducer_fails_and_has_its_stated_size(case):
    path = case.folder / "smallest.mlir"
    assert measure(tool(case.tool), path.read_text()) == case.smallest
    assert case.fails_on(path)


def test_names_spacing_and_comments_do_not_count():
    terse = "func.func @f(%a:i1){return}"
    wordy = "// A comment\nmodule {\n  func.func @long_name(%value: i1) {\n    func.return\n  }\n}"
    assert measure(tool("mlir-opt-22"), terse) == measure("mlir-opt-22", wordy)
    assert measure("mlir-opt-22", terse).ops == 3


def test_the_miscompile_is_real():
    tool("mlir-runner-22")
    folder = CORPUS / "wrong-code"
    assert subprocess.run([folder / "differs.sh", folder / "input.mlir"]).returncode == 0
