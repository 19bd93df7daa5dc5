"""Commands as people paste them."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interestingness import Command, Kind, calibrate, shell
from interestingness.layout import Layout
from interestingness.shared_files import shared_file_warning
from interestingness.shell_reader import needs_shell
from tests.interestingness.samples import ABORT, EMPTY, PASSING
from tests.support import tool

SPELLINGS = [
    "cat bug.mlir",
    "cat ./bug.mlir | cat",
    "cat FOLDER/bug.mlir",
    'cat "$PWD/bug.mlir"',
    "cat $(pwd)/bug.mlir",
    "cat ~/work/bug.mlir",
    "cat '../work'/bug\\.mlir",
    "cat < bug.mlir",
    "cat *.mlir",
    "cat link",
    "dd if=bug.mlir status=none",
    'f=bug.mlir; cat "$f"',
    "name=bug; cat ${name}.mlir",
    "cd .. && cat work/bug.mlir",
    'printf %s "$(cat bug.mlir)"',
    "timeout 60 sh -c 'cat bug.mlir'",
    "cat '{}' # bug.mlir",
]


@pytest.fixture
def command(opened, folder, monkeypatch):
    Path("bug.mlir").write_text("input")
    Path("link").symlink_to("bug.mlir")
    monkeypatch.setenv("HOME", str(folder.parent))
    return lambda *argv: opened(Command(argv, input_path=Path("bug.mlir")))


def output_for_another_file(test, folder, name="other"):
    (other := folder / name).write_text("other")
    return subprocess.run(test.argv_for(other), capture_output=True, text=True).stdout


@pytest.mark.parametrize("line", SPELLINGS)
def test_a_line_reads_the_file_that_it_is_given(command, folder, line):
    test = command("sh", "-c", line.replace("FOLDER", shlex.quote(str(folder))))
    assert test.run(b"candidate").stdout == "candidate"
    assert output_for_another_file(test, folder) == "other"
    assert command(*test.argv_for("{}")).argv_for("{}") == test.argv_for("{}")


@pytest.mark.parametrize(
    "shell_words",
    ["bash -o pipefail -c", "bash -euo pipefail -c", "A=1 bash --norc -xc", "env sh -ec"],
)
def test_a_shell_may_have_options(command, folder, shell_words):
    test = command(*shell_words.split(), "cat bug.mlir | cat")
    assert output_for_another_file(test, folder) == "other"


@pytest.mark.parametrize("line", ["cat {}", "cat '{}'", 'cat "{}"', 'echo -n "$(cat {})"'])
def test_an_odd_name_stays_one_word(command, folder, line):
    assert output_for_another_file(command("bash", "-c", line), folder, "a 'b\" $(c)") == "other"


def test_a_line_that_names_no_file_reads_its_argument_or_standard_input(command):
    assert command("sh", "-c", 'cat "$0"').argv_for("x") == ["sh", "-c", 'cat "$0"', "x"]
    assert command("sh", "-c", "cat").argv_for("x") == ["sh", "-c", "cat"]


def test_variables_before_the_program(command):
    test = command("A=x y", "B=", "sh", "-c", 'echo "$A"; cat bug.mlir')
    assert test.run(b"candidate").stdout == "x y\ncandidate"


@pytest.mark.parametrize("rest", ["cat", "cat | wc -l", "head -n 1", "grep -c func", "false"])
def test_a_crash_in_an_earlier_stage_is_the_failure(command, rest):
    line = f"grep -q func bug.mlir || exit 0; {tool('mlir-opt-22')} {ABORT} bug.mlir | {rest}"
    judge = calibrate(command("sh", "-c", line), PASSING, EMPTY)
    assert judge.failure.kind is Kind.SIGNAL and judge(PASSING + b"\n") and not judge(EMPTY)


def test_a_silent_crash_fails_the_line_for_its_reader_too(command):
    test = command("sh", "-c", "sh -c 'kill -SEGV $$' bug.mlir | cat")
    assert test.run(b"").signal == "SIGSEGV"
    assert subprocess.run(test.argv_for("bug.mlir"), capture_output=True).returncode == 139


@pytest.mark.parametrize("line", ["! false | true", "false | true || exit 1", "yes | head -n 1"])
def test_a_line_that_acts_on_a_status_keeps_its_meaning(command, line):
    assert (
        command("sh", "-c", line).run(b"").status
        == subprocess.run(line, shell=True, capture_output=True).returncode
    )


def test_only_a_fixed_file_in_a_shared_folder_needs_one_worker(command, folder, outside):
    def reason(target):
        return command("sh", "-c", f"cat {{}} > {target}").serial_because

    assert str(outside / "x") in reason(outside / "x")
    assert command("sh", "-c", f"f={outside}/y; cp {{}} $f; opt $f").serial_because
    assert not command(
        "sh", "-c", f"echo >> {outside}/n; wc {outside}/n {outside}/n"
    ).serial_because
    assert not any(map(reason, [folder / "x", "../x", "$TMPDIR/x", "$(mktemp)", "/dev/null"]))


def test_an_output_in_any_folder_is_private(command, outside):
    (outside / "kept").write_text("mine")
    assert command("dd", f"of={outside}/kept", "if=bug.mlir").run(b"candidate").status == 0
    assert (outside / "kept").read_text() == "mine"


PIECES = [*"'\"\\$(){}|&;<>#*=~`\n é", "{}", "$(", "${", "<<E", "sh -c ", "cd ", "bug.mlir", "a"]


@given(st.lists(st.sampled_from([*PIECES, os.fsdecode(b"\xff")]), max_size=25).map("".join))
def test_any_text_can_be_read(line):
    cwd = Path.cwd()
    placed = shell.with_placeholder(line, cwd / "bug.mlir", cwd)
    assert placed == line or "{}" in placed
    assert "$" in shell.with_candidate(line, cwd / "bug.mlir", cwd)
    shared_file_warning(line, Layout(cwd, cwd / "bug.mlir"))
    assert shell.needs_pipefail(line) <= ("|" in line)


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("opt {} > log 2>&1", "opt {} > log"),
        ("cd x && opt {} 2>> 'my log'", "cd x && opt {}"),
        ("opt {} &> log", "opt {} > log"),
        ("opt {} 2>/dev/null | next", "opt {} | next"),
        ("opt {} 2>&1 | tee log", None),
        ("opt {} 2> log; grep -q error log", None),
        ("opt {} 2> log && ./check.sh", None),
        ("opt {} 2>/dev/null || next", None),
        ("! opt {} 2>/dev/null", None),
        ("opt {} 2> log --flag", None),
    ],
)
def test_errors_that_nothing_reads_are_shown(line, shown):
    assert shell.with_errors_shown(line).split() == (shown or line).split()


@pytest.mark.parametrize(
    "line", ["opt --a", "A=1 opt '--p=b(c{d=1})' \"x y\" {}", "opt 'a|b*' -o=c {} --d=1,2"]
)
def test_plain_words_need_no_shell(line):
    assert not needs_shell(line)


@pytest.mark.parametrize(
    "line", ["a | b", "a; b", "a &", "a > b", 'a "$B"', "a `b`", "a *.mlir", "~/a", "a\nb", "a # b"]
)
def test_anything_more_does(line):
    assert needs_shell(line)
