import bz2
import gzip
import json
import lzma
import os
import re
from pathlib import Path

import pytest

from tests.bugs import (
    CRASH,
    CRASH_PASSES,
    NOISE,
    OPT,
    QUICK,
    YIELD,
    YIELD_FUNCTION,
    YIELD_MESSAGE,
    YIELD_PASS,
    assert_yield_bug,
    operations,
    reduce,
    run,
    run_as_lit,
    script,
    yield_script,
)
from tests.support import shared, tool

COMMAND = ("--", OPT, YIELD_PASS)


@pytest.fixture
def reproducer():
    Path("crash.mlir").write_text(CRASH)
    run(OPT, *CRASH_PASSES, "crash.mlir", "--mlir-pass-pipeline-crash-reproducer=repro.mlir")
    return Path("repro.mlir")


def assert_one_pass_reproducer(path="repro.reduced.mlir"):
    text = Path(path).read_text()
    assert 'pipeline: "builtin.module(int-range-optimizations)"' in text
    assert "IntegerRangeAnalysis" in run(OPT, "--run-reproducer", path).stderr
    assert "arith.divsi" not in operations(text)


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [["--opt", OPT], [], ["--", OPT, "--run-reproducer"]],
    ids=["opt", "bare", "command"],
)
def test_crash_reproducer_ends_with_one_pass(reproducer, arguments):
    reduce("repro.mlir", *QUICK, *arguments)
    assert_one_pass_reproducer()
    assert "IntegerRangeAnalysis" in run_as_lit("repro.reduced.mlir").stderr


def test_crash_reproducer_under_a_script(reproducer):
    test = script(f'{OPT} --run-reproducer "$1" 2>&1 | grep -q IntegerRangeAnalysis')
    reduce("repro.mlir", "--test", test, *QUICK)
    assert_one_pass_reproducer()


@pytest.mark.slow
def test_trailer_goes_if_the_test_ignores_it(reproducer):
    assert (
        "mlir_reproducer"
        not in reduce("repro.mlir", "-o-", *QUICK, "--", OPT, *CRASH_PASSES).stdout
    )


def test_reproducer_under_a_command_that_does_not_run_it(reproducer):
    assert "only --opt TOOL" in reduce("repro.mlir", "--", OPT, status=1).stderr


@pytest.mark.slow
def test_old_reproducer():
    pipeline = "cse, func.func(affine-loop-tile{tile-size=4}), int-range-optimizations"
    Path("repro.mlir").write_text(
        f"// configuration: -pass-pipeline='{pipeline}' -verify-each\n{CRASH}"
    )
    reduce("repro.mlir", "--opt", OPT, *QUICK)
    assert_one_pass_reproducer()


def test_pass_that_the_tool_lacks_is_left_out(reproducer):
    reproducer.write_text(reproducer.read_text().replace("(cse,", "(private-pass, cse{old=1},"))
    assert "cannot load: private-pass, cse" in reduce("repro.mlir", "--opt", OPT, *QUICK).stderr
    assert_one_pass_reproducer()


@pytest.mark.parametrize("name", ["(anonymous namespace)::Mine", "my::{anonymous}::Mine<a, b>"])
def test_pass_with_no_flag_is_left_out(reproducer, name):
    reproducer.write_text(reproducer.read_text().replace("(cse,", f"(unknown<{name}>{{n=1}},"))
    reduce("repro.mlir", "--opt", OPT, *QUICK)
    assert_one_pass_reproducer()


@pytest.mark.slow
def test_reproducer_in_bytecode(reproducer):
    run(OPT, "repro.mlir", "--emit-bytecode", "-o", "repro.mlirbc")
    reduce("repro.mlirbc", "--opt", OPT, *QUICK)
    assert_one_pass_reproducer()


def test_reproducer_for_a_tool_that_runs_it_unasked():
    old = tool("mlir-opt-16")
    run(old, "--cse", YIELD_PASS, "bug.mlir", "--mlir-pass-pipeline-crash-reproducer=repro.mlir")
    result = reduce("repro.mlir", "--opt", old, "-o", "out.mlir", *QUICK)
    assert "Reading with mlir-opt-16: 13 operations" in result.stderr
    assert '"builtin.module(one-shot-bufferize)"' in Path("out.mlir").read_text()
    assert "error" in run(old, "out.mlir").stderr


@pytest.mark.slow
def test_reproducer_printed_in_a_log(reproducer):
    before, after = (
        "loc(unknown): error: it broke\n",
        "Traceback (most recent call last):\n  File x\n",
    )
    Path("repro.log").write_text(before + reproducer.read_text() + after)
    reduce("repro.log", "--opt", OPT, *QUICK)
    assert_one_pass_reproducer()


def test_bytecode():
    run(OPT, "bug.mlir", "--emit-bytecode", "-o", "bug.mlirbc")
    reduce("bug.mlirbc", *QUICK, *COMMAND)
    assert_yield_bug()


def test_damaged_bytecode_is_refused():
    Path("bug.mlirbc").write_bytes(b"ML\xefR\x0d\0\0\0")
    assert "Bytecode" in reduce("bug.mlirbc", *COMMAND, status=1).stderr


@pytest.mark.slow
def test_files_as_people_save_them_give_the_same_result():
    expected = reduce("bug.mlir", "-o-", *QUICK, *COMMAND).stdout
    saved = ("\ufeff// größer 大\n" + YIELD).replace("\n", "\r\n").rstrip().encode()
    Path("saved.mlir").write_bytes(saved)
    assert reduce("saved.mlir", "-o-", *QUICK, *COMMAND).stdout == expected
    assert reduce("-", *QUICK, *COMMAND, stdin=saved).stdout == expected


@pytest.mark.slow
@pytest.mark.parametrize(("suffix", "library"), [("gz", gzip), ("xz", lzma), ("bz2", bz2)])
def test_compressed(suffix, library):
    Path(f"packed.mlir.{suffix}").write_bytes(library.compress(YIELD.encode()))
    reduce(f"packed.mlir.{suffix}", "--test", yield_script(), *QUICK)
    assert_yield_bug("packed.reduced.mlir")


@pytest.mark.slow
@pytest.mark.parametrize("flags", [["--split-input-file"], []], ids=["split", "unsplit"])
def test_lit_test_with_chunks(flags):
    Path("bug.mlir").write_text("// RUN: x %s\n" + "\n// -----\n\n".join([NOISE, YIELD, NOISE]))
    assert "Taking chunk 2" in reduce("bug.mlir", *QUICK, *COMMAND, *flags).stderr
    assert_yield_bug()


def dump_log():
    return run(OPT, "bug.mlir", "--mlir-print-ir-before-all", "--cse", "--sccp", YIELD_PASS).stderr


@pytest.mark.slow
@pytest.mark.parametrize("prefix", ["", "build\tTest\t2025-03-01T10:00:{:02}.1234567Z "])
def test_last_dump_of_a_log(prefix):
    lines = ["Running the compiler\n", *dump_log().splitlines(keepends=True)]
    Path("bug.log").write_text("".join(prefix.format(n) + line for n, line in enumerate(lines)))
    last = max(n for n, line in enumerate(lines, 1) if "IR Dump" in line)
    assert f"the IR at line {last + 1}" in reduce("bug.log", *QUICK, *COMMAND).stderr
    assert_yield_bug()


def test_earlier_dump_where_the_last_does_not_fail():
    passes = ["--cse", "--convert-scf-to-cf", "--sccp"]
    Path("bug.log").write_text(run(OPT, "bug.mlir", "--mlir-print-ir-before-all", *passes).stderr)
    reduce("bug.log", "--test", yield_script(), *QUICK)
    assert_yield_bug()


def test_log_names_the_pass_itself():
    Path("bug.log").write_text(dump_log())
    reduce("bug.log", "--opt", OPT, *QUICK)
    assert YIELD_MESSAGE in run(OPT, "--run-reproducer", "bug.reduced.mlir").stderr


def test_dump_of_one_function():
    Path("crash.mlir").write_text(CRASH)
    log = run(
        OPT,
        "crash.mlir",
        "--mlir-print-ir-before-all",
        "--mlir-disable-threading",
        *CRASH_PASSES[:2],
    )
    Path("bug.log").write_text(log.stderr)
    assert "affine.for" in reduce("bug.log", "-o-", *QUICK, "--", OPT, *CRASH_PASSES).stdout


@pytest.mark.slow
def test_invalid_ir_keeps_the_verifier_error():
    Path("bug.mlir").write_text(YIELD_FUNCTION + NOISE.replace("-> i32", "-> i64"))
    done = reduce("bug.mlir", "--max-runs", "60", *QUICK, "--", OPT)
    assert "doesn't match function result type" in run(OPT, "bug.reduced.mlir").stderr
    assert "scf.for" not in Path("bug.reduced.mlir").read_text()
    assert "as text" not in done.stderr


def test_file_that_nothing_reads_is_reduced_as_text():
    Path("bug.mlir").write_text(YIELD.replace("arith.divsi %1, %a", "arith.divsi %1, %a, %a"))
    done = reduce("bug.mlir", "--", OPT)
    assert "bug.mlir:4:" in done.stderr and "--opt" in done.stderr
    assert "expected ':'" in run(OPT, "bug.reduced.mlir").stderr
    assert len(Path("bug.reduced.mlir").read_text()) < 100


def test_downstream_dialect_with_no_tool():
    source = shared("formats/downstream/circt-Comb_balance_mux-1.mlir")
    done = reduce(source, "--test", script('grep -q "comb.mux %cond3" "$1"'), "-o-")
    assert done.stdout.split() == ["comb.mux", "%cond3"]


def test_unknown_dialect_in_generic_form():
    Path("bug.mlir").write_text(
        '%0 = "my.one"() : () -> !my.t\n"my.two"(%0) : (!my.t) -> ()\n"my.three"() : () -> ()\n'
    )
    test = script(f'{OPT} --allow-unregistered-dialect "$1" | grep -q my.three')
    result = reduce("bug.mlir", "--test", test, "-o-").stdout
    assert "my.three" in result and "my.one" not in result


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (YIELD.encode("utf-16"), "neither UTF-8 text nor MLIR bytecode"),
        (gzip.compress(YIELD.encode())[:40], "the archive is damaged"),
        (b"// -----// IR Dump Before CSE (cse) //----- //\n", "found no IR"),
        (b"", "does not fail"),
    ],
    ids=["utf-16", "cut-archive", "empty-log", "empty"],
)
def test_bad_input_is_refused(content, message):
    Path("bug.mlir").write_bytes(content)
    assert message in reduce("bug.mlir", *COMMAND, status=1).stderr
    assert os.listdir() == ["bug.mlir"]


POOLING = """
func.func @pool(%x: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>,
    stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}
"""


@pytest.mark.slow
@pytest.mark.parametrize("scope", [[], ["--mlir-print-ir-module-scope"]], ids=["local", "module"])
@pytest.mark.parametrize("when", ["before-all", "after-all", "after-failure"])
def test_log_names_a_failing_function_pass(when, scope):
    Path("bug.mlir").write_text(NOISE + POOLING)
    pipeline = "--pass-pipeline=builtin.module(cse,func.func(tosa-to-linalg))"
    printing = [f"--mlir-print-ir-{when}", "--mlir-disable-threading", *scope]
    Path("bug.log").write_text(run(OPT, "bug.mlir", pipeline, *printing).stderr)
    reduce("bug.log", "--opt", OPT, *QUICK)
    assert "legalize operation 'tosa.max_pool2d'" in run_as_lit("bug.reduced.mlir").stderr


ALLOCATION = """
func.func @f() -> tensor<4xf32> {
  %0 = bufferization.alloc_tensor() : tensor<4xf32>
  return %0 : tensor<4xf32>
}
"""


def test_log_gives_the_options_of_its_pass():
    opt, option = tool("iree-opt"), "must-infer-memory-space"
    Path("bug.mlir").write_text(NOISE + ALLOCATION)
    assert run(opt, "bug.mlir", YIELD_PASS).returncode == 0
    log = run(opt, "bug.mlir", f"{YIELD_PASS}={option}", "--mlir-print-ir-before-all").stderr
    Path("bug.log").write_text(log)
    result = reduce("bug.log", "--opt", opt, "-o-", *QUICK).stdout
    assert f"one-shot-bufferize{{{option}=true}}" in result


def test_log_that_names_no_failing_pass():
    Path("bug.log").write_text(run(OPT, "bug.mlir", "--cse", "--mlir-print-ir-after-all").stderr)
    assert "--mlir-print-ir-before-all" in reduce("bug.log", "--opt", OPT, status=1).stderr


@pytest.mark.slow
@pytest.mark.parametrize("marker", ["  // -----", "// ----- // the next case"])
def test_split_markers_as_the_compiler_takes_them(marker):
    Path("bug.mlir").write_text(f"\n{marker}\n".join([NOISE, YIELD]))
    assert "Taking chunk 2" in reduce("bug.mlir", *QUICK, *COMMAND, "--split-input-file").stderr


def runs_on(file, *arguments):
    return json.loads(reduce(file, "--report", "-", "-j1", *arguments).stdout)["runs"]


@pytest.mark.slow
def test_chunk_is_found_by_bisection():
    chunks = [NOISE] * 100 + [YIELD] + [NOISE] * 27
    Path("split.mlir").write_text("// -----\n".join(chunks))
    test = (*QUICK, *COMMAND, "--split-input-file")
    assert runs_on("split.mlir", *test) <= runs_on("bug.mlir", *test) + 12


@pytest.mark.slow
def test_reproducer_of_a_larger_file_takes_no_more_runs():
    """The diagnostic says where the bug is, also after the pipeline has been cut."""
    runs = []
    for count in (2, 1000):
        Path("bug.mlir").write_text(
            "".join(NOISE.replace("@noise", f"@f{n}") for n in range(count)) + YIELD
        )
        run(OPT, "bug.mlir", "--cse", YIELD_PASS, "--mlir-pass-pipeline-crash-reproducer=r.mlir")
        runs.append(runs_on("r.mlir", "--opt", OPT))
    assert runs[1] <= runs[0] + 1


def test_a_logs_pass_that_fails_otherwise_without_its_options_is_refused():
    other = "%s = math.exp %r : tensor<4xf32>\n  return %s"
    Path("bug.mlir").write_text(YIELD_FUNCTION.replace("return %r", other))
    flags = (f"{YIELD_PASS}=allow-return-allocs-from-loops", "--mlir-print-ir-before-all")
    Path("bug.log").write_text(run(OPT, "bug.mlir", *flags).stderr)
    refusal = reduce("bug.log", "--opt", OPT, status=1).stderr
    assert re.search(f"In the log: .*not bufferized.*\n  Now: .*{YIELD_MESSAGE}", refusal)
