import os
import subprocess
from pathlib import Path

import pytest

from tests.support import run_opt, tool
from tests.transforms.texts import MARKER, SAMPLES

LOAD = f"--load-pass-plugin={Path(__file__).parent / 'pipeline' / 'own_passes.py'}"
GOOD = """func.func @f(%a: i32) -> i32 {
  %0 = func.call @f(%a) : (i32) -> i32
  return %0 : i32
}
"""
CRASH = GOOD.replace("func.call @f", '"test.op_crash_long"')


def reduce_opt(*args, text="", **options):
    command = [tool("reduce-opt"), *map(str, args)]
    return subprocess.run(command, input=text, capture_output=True, text=True, **options)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "in put.mlir"
    path.write_text(CRASH)
    return path


def test_the_reducer_pass_fails_on_crash_operations_only(file):
    done = reduce_opt(file, "-test-mlir-reducer")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(f"{file}:2:8: error: ") and "failure" in done.stderr
    assert reduce_opt("--test-mlir-reducer", text=GOOD).returncode == 0


def test_unknown_operations_need_the_flag():
    text = '"demo.op"() : () -> ()'
    assert reduce_opt(text=text).stderr.startswith(
        "<stdin>:1:1: error: 'demo.op' op is unregistered"
    )
    assert text in reduce_opt("--allow-unregistered-dialect", text=text).stdout


def test_output_goes_to_a_file_but_never_over_the_input(file):
    output, link = file.with_name("out.mlir"), file.with_name("link.mlir")
    assert reduce_opt(file, "--test-mlir-reducer", "-o", output).returncode == 1
    assert not output.exists()
    assert reduce_opt(file, f"-o={output}").stdout == ""
    assert output.read_text() == reduce_opt(file).stdout
    os.link(file, link)
    for flag in ("-o", "--mlir-pass-pipeline-crash-reproducer"):
        assert "is the input" in reduce_opt(file, "--test-mlir-reducer", flag, link).stderr
    assert file.read_text() == CRASH


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["missing.mlir"], "No such file"),
        (["."], "Is a directory"),
        (["bytecode"], "not MLIR in UTF-8"),
        (["-o", "no/folder"], "No such file"),
        (["--no-such-pass"], "does not refer to a registered pass"),
        (["--load-pass-plugin=missing.py"], "cannot load passes"),
        (["--run-reproducer"], "no 'mlir_reproducer'"),
        (["--pass-pipeline=builtin.module()", "--test-mlir-reducer"], "cannot be used with"),
    ],
)
def test_mistakes_get_a_message(args, message, tmp_path):
    (tmp_path / "bytecode").write_bytes(b"ML\xefR\x0d")
    done = reduce_opt(*args, text=GOOD, cwd=tmp_path)
    assert done.returncode and message in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "command",
    [
        "reduce-opt in.mlir >/dev/full",
        "reduce-opt in.mlir -o /dev/full",
        "reduce-opt --list-passes >/dev/full",
        "reduce-opt in.mlir >&-",
        "reduce-opt <&-",
        "ulimit -f 1; PYTHONUNBUFFERED=1 reduce-opt in.mlir >out.mlir",
    ],
)
def test_a_stream_that_fails_gets_one_line(command, tmp_path):
    (tmp_path / "in.mlir").write_text(SAMPLES[0].read_text())
    done = subprocess.run(command, shell=True, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("Error: ") and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    "flags",
    [
        ["-mlir-print-op-generic=true", "--o=-"],
        ["--mlir-print-op-generic=0", "--o", "-"],
        ["-p", "builtin.module(cse)"],
        ["-p=builtin.module(cse)"],
    ],
)
def test_flags_are_spelled_as_for_mlir_opt(flags):
    text = "func.func @f() { %0 = ub.poison : i8  return }"
    ours, theirs = (run_opt(name, text, *flags) for name in ("reduce-opt", "mlir-opt-22"))
    assert ours.strip() == theirs.strip()


def test_a_byte_order_mark_and_crlf_change_nothing(file):
    clean = MARKER.join(sample.read_text() for sample in SAMPLES)
    file.write_bytes(clean.rstrip().replace("\n", "\r\n").encode("utf-8-sig"))
    expected = run_opt("reduce-opt", clean, "--split-input-file")
    assert reduce_opt(file, "--split-input-file").stdout == expected


def test_parts_of_a_split_file_fail_alone_at_their_own_line():
    done = reduce_opt(
        "--split-input-file", "--test-mlir-reducer", text=MARKER.join([GOOD, CRASH, GOOD])
    )
    assert done.returncode == 1 and done.stderr.startswith("<stdin>:8:8: error:")
    assert done.stdout.count("func.func @f") == 2
    located = reduce_opt("--split-input-file", "--mlir-print-debuginfo", text=MARKER + GOOD)
    assert 'i32 loc("<stdin>":4:8)' in located.stdout


def test_own_passes_take_options_and_nest():
    done = reduce_opt(LOAD, "--label=text=ab repeat-count=2 loud sizes=3,4", text=GOOD)
    assert done.stdout.startswith('module attributes {demo.tag = "ABAB7"}')
    done = reduce_opt(LOAD, "--pass-pipeline=builtin.module(func.func(tag))", text=GOOD)
    assert '-> i32 attributes {demo.tag = "tag0"}' in done.stdout
    assert (
        "--tag, --label\n    Add an attribute\n      text=tag\n"
        in reduce_opt(LOAD, "--list-passes").stdout
    )


def test_an_installed_package_adds_a_pass(tmp_path):
    package = tmp_path / "own-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: own\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[transforms.passes]\ntag = own_passes:TAG\n")
    path = os.pathsep.join([str(tmp_path), str(Path(__file__).parent / "pipeline")])
    assert (
        "demo.tag" in reduce_opt("--tag", text=GOOD, env={**os.environ, "PYTHONPATH": path}).stdout
    )


def test_a_pass_that_breaks_the_module_is_named():
    done = reduce_opt(LOAD, "--pass-pipeline=builtin.module(func.func(drop-first))", text=GOOD)
    assert done.stderr == (
        "<stdin>:3:3: error: 'func.return' op operand #0 does not dominate this use "
        "(after pass 'drop-first')\n"
    )


def test_dumps_timing_and_the_pipeline_go_to_stderr():
    flags = [
        "--mlir-print-ir-before-all",
        "--mlir-print-ir-after-all",
        "--mlir-timing",
        "--dump-pass-pipeline",
    ]
    done = reduce_opt(LOAD, "--pass-pipeline=builtin.module(func.func(tag))", *flags, text=GOOD)
    pipeline, before, after = done.stderr.split("// -----// IR Dump ")
    assert pipeline == "Pass Manager with 1 passes:\nbuiltin.module(func.func(tag))\n\n"
    assert before.startswith("Before Tag (tag) //----- //\nfunc.func @f") and "demo" not in before
    assert after.startswith("After Tag (tag)") and "demo.tag" in after
    assert "Execution time report" in after and "%)  tag\n" in after


@pytest.mark.parametrize(
    ("flag", "message"), [("--test-mlir-reducer", "failure"), ("--divide", "ZeroDivisionError")]
)
def test_a_crash_reproducer_fails_again(file, flag, message):
    saved = file.with_name("reproducer.mlir")
    assert (
        message
        in reduce_opt(file, LOAD, flag, f"--mlir-pass-pipeline-crash-reproducer={saved}").stderr
    )
    assert "mlir_reproducer" in reduce_opt(saved).stdout
    again = reduce_opt(saved, LOAD, "--run-reproducer")
    assert again.returncode == 1 and message in again.stderr


@pytest.mark.parametrize("name", ["mlir-opt-19", "mlir-opt-22"])
def test_we_run_the_pipeline_that_mlir_opt_spells_out(name):
    flags = ["--canonicalize", "--inline", "--test-linalg-elementwise-fusion-patterns"]
    command = [tool(name), *flags, "--dump-pass-pipeline"]
    spelled = subprocess.run(command, input="", capture_output=True, text=True).stderr
    done = reduce_opt(f"--pass-pipeline={spelled[spelled.index('builtin') :].strip()}", text=GOOD)
    assert "max-iterations" in spelled and done.returncode == 0, done.stderr
    assert "no option" in reduce_opt("--canonicalize=max-iterations=1", text=GOOD).stderr


def test_mlir_opt_runs_our_reproducer(file):
    saved = file.with_name("reproducer.mlir")
    file.write_text(
        CRASH.replace("op_crash_long", "op_crash").replace("(%a) : (i32)", "(%a, %a) : (i32, i32)")
    )
    reduce_opt(file, "--test-mlir-reducer", f"--mlir-pass-pipeline-crash-reproducer={saved}")
    done = subprocess.run(
        [tool("mlir-opt-22"), saved, "--run-reproducer"], capture_output=True, text=True
    )
    assert "Reducer Test generated failure" in done.stderr


def test_an_unverified_module_prints_in_generic_form():
    text = "func.func @f() -> i32 { return }"
    assert reduce_opt(text=text).returncode == 1
    unsafe = "--mlir-very-unsafe-disable-verifier-on-parsing"
    assert '"func.return"()' in reduce_opt(unsafe, text=text).stdout
    assert "call @f" in reduce_opt(unsafe, text=GOOD).stdout
