import re
import shutil
from pathlib import Path

import pytest

from reducer.compilers.shell_stages import plainer_commands
from tests.bugs import OPT, QUICK, YIELD_MESSAGE, YIELD_PASS, reduce, run, run_line_of


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cd b && bin/my-opt --a {} 2>&1 | tee log", [("./b/bin/my-opt", "--a", "{}")]),
        ('F="--a --b"; cat {} | my-opt $F - -o - > x', [("my-opt", "--a", "--b", "{}", "-o", "-")]),
        ("ninja my-opt && timeout 5 my-opt < {}", [("timeout", "5", "my-opt", "{}")]),
        ("my-opt {} -o {} --a", [("my-opt", "{}", "--a")]),
        ("for f in {}; do my-opt $f; done", []),
        (
            "cd b; my-opt {} | my-opt --a | tee log",
            [
                ("my-opt", "{}"),
                ("my-opt", "--a", "{}"),
                ("bash", "-c", "set -o pipefail; my-opt {} | my-opt --a"),
            ],
        ),
    ],
)
def test_compilers_are_taken_out_of_a_line(line, expected):
    Path("b/bin").mkdir(parents=True)
    Path("b/bin/my-opt").touch()
    assert plainer_commands(["sh", "-c", line], Path.cwd()) == expected


def report_on(line, *options):
    Path("falcon").mkdir()
    shutil.copy("bug.mlir", "falcon/secret.mlir")
    outputs = ("-o", "repro.mlir", "--issue", "-")
    report = reduce("falcon/secret.mlir", *outputs, *QUICK, *options, "--", "sh", "-c", line).stdout
    assert YIELD_MESSAGE in run("sh", "-c", re.search(r"```sh\n(.*)", report)[1]).stderr
    return report


def test_report_has_none_of_the_lines_folders_and_variables():
    report = report_on(f"cd falcon; F=secret; {OPT} --cse {YIELD_PASS} $F.mlir -o $F.out | tee log")
    assert run_line_of("repro.mlir") == f"{OPT} {YIELD_PASS} %s"
    assert not re.search("falcon|secret", report)


def test_kept_line_finds_the_file_from_another_folder():
    report_on(f"cd falcon && {OPT} {YIELD_PASS} secret.mlir", "--keep-command")


def test_failure_that_the_line_sends_to_a_log_is_the_one_kept():
    assert YIELD_MESSAGE in report_on(f"{OPT} {YIELD_PASS} falcon/secret.mlir > log 2>&1")


def test_variables_go_but_for_those_that_make_a_crash_steady():
    command = ["env", "MALLOC_PERTURB_=165", "HOME=/a", "my-opt", "{}"]
    assert plainer_commands(command, Path()) == [("env", "MALLOC_PERTURB_=165", "my-opt", "{}")]
    assert plainer_commands([*command[:2], *command[3:]], Path()) == []
