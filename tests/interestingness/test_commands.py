"""Bare commands, comparisons and callables."""

import json
import os
import signal
import time
from pathlib import Path

import pytest

from interestingness import (
    Command,
    Comparison,
    Ending,
    ForkedFunction,
    Function,
    InterestingnessError,
    Kind,
    Limits,
    Refusal,
    Run,
    Settings,
    calibrate,
)
from tests.interestingness.samples import (
    ABORT,
    BAD_YIELD,
    BUFFERIZE,
    EMPTY,
    INVALID,
    PASSING,
    SMALLER_BAD_YIELD,
)
from tests.support import shared, tool

ODD_NAMES = ["a b", 'it\'s "$x"', "-o", "ошибка", "two\nlines", os.fsdecode(b"\xff")]


@pytest.fixture
def opt(opened):
    def make(*args):
        return opened(Command([tool("mlir-opt-22"), *args], input_path=Path("bug.mlir")))

    return make


@pytest.mark.parametrize("file", [[], ["{}"], ["bug.mlir"], ["../work/bug.mlir"], ["-"]])
def test_the_file_goes_where_the_command_wants_it(opt, file):
    Path("bug.mlir").write_bytes(BAD_YIELD)
    judge = calibrate(opt(*file, BUFFERIZE), BAD_YIELD, EMPTY)
    assert judge.runs <= 2 and judge.failure.kind is Kind.DIAGNOSTIC
    assert judge(SMALLER_BAD_YIELD) and not judge(PASSING) and not judge(INVALID)


def test_empty_pass_options_are_no_placeholder(opt):
    pipeline = "--pass-pipeline=builtin.module(cse{})"
    assert opt(pipeline).argv_for("a.mlir") == ["mlir-opt-22", pipeline, "a.mlir"]


@pytest.mark.parametrize(
    "flags", ["-o {0}", "-o={0}", "--mlir-pass-pipeline-crash-reproducer={0} --test-pass-failure"]
)
def test_outputs_go_to_scratch(opt, folder, flags):
    Path("out").write_text("the user's")
    command = opt(*flags.format(folder / "out").split())
    assert "Unknown command line" not in command.run(PASSING).output
    assert Path("out").read_text() == "the user's"


def test_an_output_that_names_the_input_is_not_the_input(opt, folder):
    Path("bug.mlir").write_bytes(BAD_YIELD)
    assert opt("-o", str(folder / "bug.mlir")).run(PASSING).status == 0
    assert Path("bug.mlir").read_bytes() == BAD_YIELD


def test_another_command_is_judged_by_the_same_failure(opt):
    command = opt("--cse", BUFFERIZE)
    judge = calibrate(command, BAD_YIELD, EMPTY)
    before = judge.runs
    verdicts = [
        bool(judge.using(command.with_argv(["mlir-opt-22", flag]))(BAD_YIELD))
        for flag in (BUFFERIZE, "--cse", ABORT)
    ]
    assert verdicts == [True, False, False] and judge.runs == before + 3


def test_expect_picks_one_of_several_failures(opt):
    both = INVALID + b"// -----\n" + BAD_YIELD
    command = opt("--split-input-file", BUFFERIZE)
    assert calibrate(command, both, EMPTY)(INVALID)
    judge = calibrate(command, both, EMPTY, Settings(expect="iter bb[A]rg"))
    assert judge(BAD_YIELD) and not judge(INVALID)
    with pytest.raises(Refusal, match="matches"):
        calibrate(command, both, EMPTY, Settings(expect="never printed", retries=1))
    with pytest.raises(InterestingnessError, match="not a regular expression"):
        calibrate(command, both, EMPTY, Settings(expect="("))


@pytest.mark.parametrize(
    ("flag", "reason"),
    [
        ("--cse", "does not fail"),
        ("--typo", "Unknown"),
        ("--pass-pipeline=builtin.module(cze)", "cze"),
    ],
)
def test_a_command_that_shows_no_bug_is_refused(opt, flag, reason):
    with pytest.raises(Refusal, match=reason):
        calibrate(opt(flag), PASSING, EMPTY, Settings(retries=1))


def test_a_missing_program_is_a_clear_error(opened):
    with pytest.raises(InterestingnessError, match="cannot run no-such-opt"):
        calibrate(opened(Command(["no-such-opt"])), PASSING, EMPTY)


def test_a_failure_of_no_known_shape_is_kept_by_its_last_words(opened):
    command = opened(Command(["sh", "-c", "grep . {} >&2 && exit 3 || true"]))
    judge = calibrate(command, b"bad size 12", b"")
    assert judge(b"bad size 3") and not judge(b"something else")


@pytest.mark.slow
def test_real_crashes_keep_their_own_signature(opened):
    signatures = set()
    for name in ("copy-generate-segv", "dead-values-segv", "int-range-segv"):
        case = json.loads(shared(f"cases/{name}/case.json").read_text())
        program = shared(f"cases/{name}/input.mlir").read_bytes()
        command = opened(Command([tool(case["tool"]), *case["args"]]))
        judge = calibrate(command, program, EMPTY)
        assert judge.failure.kind is Kind.SIGNAL and judge.failure.frames
        assert judge(b"// moved down a line\n" + program)
        signatures.add(judge.failure.signature)
    assert len(signatures) == 3


def test_a_real_miscompile_is_a_difference(opened):
    tool("mlir-runner-22")
    run = shared("models/run")
    test = opened(Comparison(f"{run}", f"{run} {{}} --affine-loop-fusion"))
    judge = calibrate(test, shared("wrong-code/input.mlir").read_bytes(), EMPTY)
    assert "1.420820e-01" in judge.failure.excerpt and "1.000000e-01" in judge.failure.excerpt
    assert not judge(EMPTY)


@pytest.mark.parametrize(
    ("first", "second", "differs"),
    [
        ("cat | sort", "cat '{}'", True),
        ("cat bug.mlir", "cat", False),
        ("cat 2>&1", "tac {}", True),
        ("cat", "false", False),
        (r"printf '\376'; : {}", r"printf '\377'; : {}", True),
        ("echo $MALLOC_PERTURB_ | cat - {}", "cat", False),
    ],
)
def test_only_a_repeatable_difference_between_successes_counts(opened, first, second, differs):
    test = opened(Comparison(first, second, input_path=Path("bug.mlir")))
    assert (test.run(b"b\na\n").status == 0) == differs


@pytest.mark.parametrize(
    "line",
    [
        "cat",
        "cat | awk '{print $1}'",
        'cat "$1"',
        "cat {}",
        'cat "{}"',
        'dd "if={}"',
        "dd 'if={}'",
        "dd if={}",
        r": it\'s '\'; cat {}",
        "cat './a b.mlir'",
        'printf %s "$(cat {})"; echo',
    ],
)
def test_a_line_of_shell_gets_the_candidate_however_it_is_quoted(opened, line):
    line = line.replace(" ", " </dev/null ", 1) if " " in line else f"{line} </dev/null"
    run = opened(Comparison(line, "echo other; :", input_path=Path("a b.mlir"))).run(b"text\n")
    assert run.stdout.startswith("first:  text\n")


@pytest.mark.parametrize("name", ODD_NAMES)
def test_odd_names_of_folders_and_files(opened, monkeypatch, name):
    Path(name).mkdir()
    monkeypatch.chdir(name)
    tests = [
        Command(["cat", f"./{name}"], input_path=Path(name)),
        Comparison("cat {}", "tac {}", input_path=Path(name)),
    ]
    assert all("b\na" in opened(test).run(b"b\na\n").stdout for test in tests)


def test_outputs_that_differ_only_in_a_long_middle_differ(opened):
    line = "head -c 2000000 /dev/zero; echo %s; head -c 2000000 /dev/zero; : {}"
    assert opened(Comparison(line % "a", line % "b")).run(b"").status == 0


@pytest.mark.parametrize("kind", [Function, ForkedFunction])
def test_a_callable(opened, kind):
    judge = calibrate(opened(kind(lambda text: "é" in text)), "aé".encode(), b"")
    assert judge.runs == 1 and judge("é".encode()) and not judge(b"a")


def test_a_callable_that_returns_runs_keeps_its_failure():
    test = Function(lambda text: Run(1, stderr=f"x:1:1: error: {text}"), polarity="nonzero")
    judge = calibrate(test, b"rank 4", b"")
    assert judge(b"rank 2") and not judge(b"other")


def test_a_forked_callable_may_raise_crash_or_hang(opened):
    actions = {
        "raise": lambda: {}["key"],
        "crash": lambda: os.kill(os.getpid(), signal.SIGKILL),
        "hang": lambda: time.sleep(600),
        "pass": lambda: False,
    }
    test = opened(ForkedFunction(lambda text: actions[text](), polarity="nonzero"))
    assert test.failures(test.run(b"raise"))[0].message == "KeyError: 'key'"
    assert test.run(b"crash").signal == "SIGKILL"
    assert test.run(b"hang", Limits(seconds=0.1)).ending is Ending.TIMEOUT
    assert test.run(b"pass").status == 0
