"""Scripts as people write them, against a real compiler."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from interestingness import Command, InterestingnessError, Refusal, Script, Settings, calibrate
from tests.interestingness.samples import (
    BAD_YIELD,
    BUFFERIZE,
    EMPTY,
    INVALID,
    PASSING,
    SMALLER_BAD_YIELD,
    YIELD_ERROR,
)
from tests.support import tool

OPT = f"mlir-opt-22 {BUFFERIZE}"
GREP = f"2>&1 | grep -q '{YIELD_ERROR}'"
CONVENTIONS = {
    "exit 0": f'#!/bin/sh\n{OPT} "$1" {GREP}\n',
    "exit 1": f'#!/bin/sh\n! {OPT} "$1" {GREP}\n',
    "only the command": f"{OPT} $1",
    "original name": f"#!/bin/sh\n{OPT} bug.mlir {GREP}\n",
    "standard input": f"#!/bin/sh\n{OPT} {GREP}\n",
    "bash without shebang": f'[[ $({OPT} "$1" 2>&1) == *"{YIELD_ERROR}"* ]]\n',
    "CRLF": f'#!/bin/sh\r\ncd "$(dirname "$0")"\r\n{OPT} "$1" 2>&1 | grep -qf data/pattern\r\n',
    "byte-order mark": f'\ufeff#!/bin/sh\n{OPT} "$1" {GREP}\n',
    "relative paths": f'{OPT} "$1" 2>&1 | grep -qf ../work/data/pattern\n',
    "needs a fresh folder": f'mkdir out && {OPT} "$1" {GREP}\n',
    "deletes the candidate": f'{OPT} "$1" {GREP}; found=$?; rm "$1"; exit $found\n',
    "deletes its data": f'{OPT} "$1" 2>&1 | grep -qf pattern; found=$?; rm pattern; exit $found\n',
    "Python with CRLF": "#!/usr/bin/env python3\r\nimport subprocess, sys\r\n"
    f"sys.exit(subprocess.call({OPT.split()} + sys.argv[1:]))\r\n",
}


@pytest.fixture(autouse=True)
def users_files(folder):
    tool("mlir-opt-22")
    Path("data").mkdir()
    for name in ("pattern", "data/pattern"):
        Path(name).write_text(YIELD_ERROR)
    Path("bug.mlir").write_bytes(BAD_YIELD)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("mode", [0o755, 0o644])
@pytest.mark.parametrize("text", CONVENTIONS.values(), ids=CONVENTIONS)
def test_every_convention_is_learnt_from_two_runs(script, folder, text, mode):
    test = script(text, mode=mode)
    before = contents(folder)
    judge = calibrate(test, BAD_YIELD, EMPTY, Settings(jobs=2))
    assert (judge.runs, judge.workers) == (2, 2)
    assert [bool(judge(c)) for c in (PASSING, SMALLER_BAD_YIELD, INVALID)] == [False, True, False]
    test.close()
    assert contents(folder) == before
    assert not list((folder.parent / "scratch").iterdir())


@pytest.mark.parametrize("scratch", ["out.txt", "data/out.txt", "../out.txt", '"$TMPDIR/out"'])
def test_scratch_files_under_fixed_names_are_private(script, folder, scratch):
    for name in ("out.txt", "data/out.txt", "../out.txt"):
        Path(name).write_text("the user's")
    test = script(f'{OPT} "$1" > {scratch} 2>&1\nsleep 0.05\ngrep -qf pattern {scratch}\n')
    judge = calibrate(test, BAD_YIELD, EMPTY, Settings(jobs=2))
    with ThreadPoolExecutor(judge.workers) as pool:
        verdicts = list(map(bool, pool.map(judge, [BAD_YIELD, PASSING] * 3)))
    assert judge.workers == 2 and verdicts == [True, False] * 3
    assert {path.read_text() for path in folder.parent.glob("work/**/out.txt")} == {"the user's"}
    assert Path("../out.txt").read_text() == "the user's"


def test_an_absolute_scratch_file_means_one_worker(script, outside):
    notes = []
    test = script(f'OUT={outside}/out\n{OPT} "$1" 2>"$OUT"\ngrep -qf pattern "$OUT"\n')
    assert calibrate(test, BAD_YIELD, EMPTY, Settings(jobs=2), notes.append).workers == 1
    assert f"{outside}/out" in notes[0]


def test_appending_to_a_log_does_not(script, outside):
    test = script(f'echo >> {outside}/calls\n{OPT} "$1" -o /dev/null {GREP}\n')
    assert calibrate(test, BAD_YIELD, EMPTY, Settings(jobs=2)).workers == 2


def test_runs_that_disturb_each_other_in_hidden_ways_mean_one_worker(script, outside):
    notes = []
    test = script(f'touch "$1"/$$; sleep 0.3; n=$(ls "$1" | wc -l); sleep 0.1; rm "$1"/$$\n'
                  f'[ $n = 1 ] && {OPT} "$2" {GREP}\n', str(outside))  # fmt: skip
    assert calibrate(test, BAD_YIELD, EMPTY, Settings(jobs=2), notes.append).workers == 1
    assert "disturb" in notes[0]


def test_an_input_in_another_folder_is_found_by_either_name(script):
    Path("data/deep.mlir").write_bytes(BAD_YIELD)
    text = f"cmp deep.mlir data/deep.mlir && {OPT} data/deep.mlir {GREP}; s=$?; : > data/deep.mlir"
    judge = calibrate(script(f"{text}; exit $s", input_path="data/deep.mlir"), BAD_YIELD, EMPTY)
    assert not judge(PASSING) and judge(BAD_YIELD)
    assert Path("data/deep.mlir").read_bytes() == BAD_YIELD


@pytest.mark.parametrize("name", ["a b.mlir", 'it\'s "x".mlir', "-o.mlir", "ошибка.mlir"])
def test_odd_names(script, name):
    test = script(CONVENTIONS["exit 0"], name=f"./{name}.sh", input_path=name)
    assert calibrate(test, BAD_YIELD, EMPTY)(SMALLER_BAD_YIELD)


def test_any_failure_turns_the_guard_off(script):
    judge = calibrate(script(f"{OPT} $1"), BAD_YIELD, EMPTY, Settings(any_failure=True))
    assert judge(INVALID) and not judge(PASSING)


def test_a_stated_polarity_is_checked_on_the_empty_module(script):
    judge = calibrate(script(CONVENTIONS["exit 0"]), BAD_YIELD, EMPTY, Settings(polarity="zero"))
    assert judge.runs == 2


@pytest.mark.parametrize(
    ("text", "original"),
    [
        ("exit 0", BAD_YIELD),
        ("exit 1", BAD_YIELD),
        (CONVENTIONS["exit 0"], PASSING),
        (f'{OPT} "$1" >/dev/null; exit 1', INVALID),
        ("mlir-opt-22 --no-such-pass $1", BAD_YIELD),
    ],
)
def test_a_test_that_does_not_single_out_the_input_is_refused(script, text, original):
    with pytest.raises(Refusal, match=r"(?s)On the input: exit.*On an empty module: exit"):
        calibrate(script(text), original, EMPTY, Settings(retries=2))


def test_an_error_on_the_empty_module_alone_is_refused(script):
    good = b"""module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op) { transform.yield }
    }"""
    with pytest.raises(Refusal, match=r"empty module: exit status 1\n.*error: "):
        calibrate(script("mlir-opt-22 --transform-interpreter $1"), good, EMPTY)


def test_no_retries_means_one_try(script, outside):
    with pytest.raises(Refusal):
        calibrate(script(f"echo >> {outside}/calls; exit 1"), PASSING, EMPTY, Settings(retries=0))
    assert (outside / "calls").read_text() == "\n\n"


def test_symbols_are_off_unless_the_script_needs_them(script):
    tool("llvm-symbolizer")
    crash = 'grep -q func "$1" && mlir-opt-22 --test-pass-crash "$1" 2>&1 | grep -q'
    assert not calibrate(script(f"{crash} 'without symbol names'"), PASSING, EMPTY).limits.symbols
    assert calibrate(script(f"{crash} '^ *#1 0x'"), PASSING, EMPTY).limits.symbols


@pytest.mark.parametrize("path", ["missing.sh", "data"])
def test_a_script_that_cannot_be_read_is_a_clear_error(path):
    with pytest.raises(InterestingnessError, match=path):
        Script(Path(path))


def test_the_ready_made_script_for_a_compiler(opened):
    test = opened(Script(Path("compiler-fails.sh"), OPT.split()))
    judge = calibrate(test, BAD_YIELD, EMPTY)
    assert judge(SMALLER_BAD_YIELD) and not judge(INVALID) and not judge(PASSING)


def test_the_ready_made_script_for_our_own_pipeline(opened):
    tool("reduce-opt")
    test = opened(Script(Path("pipeline-fails.sh"), ["--test-mlir-reducer"]))
    judge = calibrate(test, b'"test.op_crash"() : () -> ()\n', EMPTY)
    assert "failure" in judge.first_run.output and not judge(PASSING) and not judge(INVALID)


OTHER_ERROR = b"func.func @f(%t: tensor<4xf32>) -> i1 { return %undefined : i1 }"
SILENT = {
    "log": f'{OPT} "$1" > log 2>&1 || exit 1\n',
    "discarded": f'#!/bin/sh\nset -e\nexec {OPT} "$1" >/dev/null 2>&1\n',
    "broad grep": f'{OPT} "$1" 2>&1 | grep -q error\n',
    "function": f'go() {{ A=b timeout 60 {OPT} "$@"; }}\ngo "$1" &> log; s=$?; rm log; exit $s',
    "path": '#!/bin/bash\nTOOL=$(command -v mlir-opt-22)\ncd "$(dirname "${BASH_SOURCE[0]}")"\n'
    f'[ -d data ] || exit 0\nexec 2>/dev/null\n"$TOOL" {BUFFERIZE} < "$1"\n',
    "two stages": f'mlir-opt-22 "$1" -o mid 2>err && {OPT} mid 2>err >out\n',
}


@pytest.mark.parametrize("text", SILENT.values(), ids=SILENT)
def test_a_script_that_prints_nothing_keeps_the_compilers_failure(script, text):
    test = script(text)
    judge = calibrate(test, BAD_YIELD, EMPTY)
    assert YIELD_ERROR in judge.failure.words and not judge.first_run.output
    assert judge(SMALLER_BAD_YIELD) and not judge(OTHER_ERROR) and not judge(PASSING)
    assert judge.using(test.as_written())(OTHER_ERROR)
    assert Path("test.sh").read_text() == text


@pytest.mark.parametrize("shell", [[], ["bash"]])
def test_so_does_such_a_script_as_a_command(script, opened, shell):
    script(f"#!/bin/sh\n{SILENT['log']}")
    judge = calibrate(opened(Command([*shell, "./test.sh"])), BAD_YIELD, EMPTY)
    assert judge(SMALLER_BAD_YIELD) and not judge(OTHER_ERROR)


def test_a_hidden_crash_is_kept_by_its_stack(script):
    crash = 'grep -q func "$1" && mlir-opt-22 --test-pass-crash "$1" >/dev/null 2>&1'
    judge = calibrate(script(f"{crash}\n[ $? -gt 128 ]"), PASSING, EMPTY)
    assert judge.failure.is_crash and judge.failure.frames


def test_of_several_hidden_errors_the_one_that_the_script_seeks_is_kept(script):
    text = 'mlir-opt-22 --split-input-file "$1" 2>&1 | grep -q "undeclared SSA"'
    judge = calibrate(script(text), b"what\n// -----\n" + OTHER_ERROR, EMPTY)
    assert "undeclared SSA" in judge.failure.words and judge(OTHER_ERROR)
