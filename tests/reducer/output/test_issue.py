"""A maintainer has only the report: it must reproduce the failure, and give nothing away."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from interestingness import Run, read_failures
from reducer.output.excerpt import for_report
from reducer.output.secrets import without_secrets
from tests.bugs import (
    CRASH,
    CRASH_PASSES,
    OPT,
    QUICK,
    YIELD_MESSAGE,
    YIELD_PASS,
    environment,
    reduce,
    run,
    script,
)
from tests.support import ROOT, compiler_bin

CREDENTIAL = "hf_0123456789abcdef"


def report_on(*arguments, **variables):
    return reduce("bug.mlir", "--issue", "-", *QUICK, *arguments, **variables).stdout


def section(report, title):
    return re.search(rf"### {title}.*\n\n```\w*\n((?s:.*?))\n```", report)[1]


def reproduced(report, title="Command"):
    """Save the report's files in an empty folder, and return what its command prints there."""
    Path("maintainer").mkdir(exist_ok=True)
    for name, text in re.findall(r"\(`(.*?)`\)\n\n```\w*\n(.*?)```", report, re.S):
        Path("maintainer", name).write_text(text)
    line, env = section(report, title), environment(LLVM_DISABLE_SYMBOLIZATION="1")
    done = subprocess.run(["sh", "-c", line], cwd="maintainer", env=env, capture_output=True)
    return done.stderr.decode()


@pytest.mark.parametrize("how", ["--test", "--"])
def test_a_script_gives_way_to_its_compilers_command(how):
    body = f'cd "$(dirname "$0")"\nOPT={shutil.which(OPT)}\nIN="$1"\n'
    test = script(f'{body}$OPT --cse {YIELD_PASS} "$IN" > falcon.log 2>&1 || exit 1')
    report = report_on(how, test)
    assert section(report, "Command") == f"{OPT} {YIELD_PASS} repro.mlir"
    assert YIELD_MESSAGE in section(report, "Failure") and YIELD_MESSAGE in reproduced(report)
    assert report.startswith(f"# `{OPT} {YIELD_PASS}`: `error: Yield") and "falcon" not in report


def test_so_does_the_ready_made_script():
    report = report_on("--test=compiler-fails.sh", f"--test-arg={OPT}", f"--test-arg={YIELD_PASS}")
    assert section(report, "Command") == f"{OPT} {YIELD_PASS} repro.mlir"


def test_a_script_that_cannot_be_shown_is_named():
    test = script(f'for f in "$1"; do {OPT} {YIELD_PASS} $f; done > /dev/null\n: /srv/falcon/a')
    report = report_on("--test", script(f'{test} "$1"; exit 1 && : /srv/falcon/b', "t.sh"),
                       "--interesting-exit=nonzero")  # fmt: skip
    assert section(report, "Also needed") == "t.sh" and "falcon" not in report


def test_a_file_of_flags_comes_with_the_command():
    Path("flags.rsp").write_text(YIELD_PASS)
    assert YIELD_MESSAGE in reproduced(report_on("--", OPT, "@flags.rsp"))


@pytest.mark.slow
def test_a_crash_has_both_stages_and_only_its_own_frames():
    Path("bug.mlir").write_text(CRASH)
    report = report_on("--", OPT, *CRASH_PASSES)
    assert "IntegerRangeAnalysis" in reproduced(report)
    assert "IntegerRangeAnalysis" in reproduced(report, "The same failure")
    stack = section(report, "Failure")
    assert "IntegerRangeAnalysis" in stack and not re.search("PrintStackTrace|MlirOptMain", stack)
    assert "+0x" not in report.partition("\n")[0]
    assert not shutil.which("llvm-symbolizer") or re.search(r"\(libMLIR\S+\+0x", stack)


@pytest.mark.parametrize("options", [(), ("--keep-command",)])
def test_no_credential_of_the_command_is_shown(options):
    report = report_on(*options, "--", f"HF_TOKEN={CREDENTIAL}", "A=b", OPT, YIELD_PASS)
    assert CREDENTIAL not in report and YIELD_MESSAGE in reproduced(report)
    assert ("A=b" in report) == bool(options)


def test_credentials_go_and_compilers_words_stay(monkeypatch):
    monkeypatch.setenv("WANDB_API_KEY", CREDENTIAL)
    monkeypatch.setenv("TOKENIZERS_PARALLELISM", "parallel")
    assert without_secrets(f"error: bad {CREDENTIAL}") == "error: bad HIDDEN"
    assert without_secrets("22.0 (https://ann:pw@git.example/a)").count("ann") == 0
    harmless = "--max-tokens=512 %token = async.execute : !async.token, scf.parallel"
    assert without_secrets(harmless) == harmless


@pytest.mark.parametrize("is_needed", [False, True])
def test_an_exported_variable_is_shown_if_the_failure_needs_it(is_needed):
    passes = "$MLIR_PASSES" if is_needed else YIELD_PASS
    wrapper = script(f'exec {OPT} {passes} "$@"', "bin/my-opt")
    path = f"{Path(wrapper).parent.resolve()}:{environment()['PATH']}"
    report = report_on("--opt", OPT, "--", "my-opt", PATH=path, MLIR_PASSES=YIELD_PASS)
    prefix = f"env MLIR_PASSES={YIELD_PASS} " * is_needed
    assert section(report, "Command") == f"{prefix}my-opt repro.mlir"


def excerpt_of(*argv):
    done = run(*argv)
    shown = Run(done.returncode, stderr=done.stderr)
    return for_report(read_failures(shown)[0], shown)


def test_an_error_keeps_its_notes_and_a_short_operation_whole():
    Path("a.mlir").write_text("func.func private @f()\nfunc.func private @f()")
    assert "note: see existing symbol definition" in excerpt_of(OPT, "a.mlir")
    Path("a.mlir").write_text('"scf.execute_region"() ({\n"scf.yield"() : () -> ()\n}) : () -> i1')
    assert "\n}) : () -> i1\n" in excerpt_of(OPT, "a.mlir")


def test_the_error_before_a_crash_and_the_one_after_a_general_error_are_shown():
    cases = ROOT / "corpus/cases"
    crash = excerpt_of(
        compiler_bin("flang") / "fir-opt",
        "--promote-to-affine",
        "--mlir-disable-threading",
        cases / "flang/promote-affine/smallest.mlir",
    )
    assert re.search(r"(?s)error: AffineLoopConversion.*MemRefType::get", crash)
    error = excerpt_of(
        compiler_bin("heir") / "heir-translate",
        "--emit-openfhe-pke",
        cases / "heir/translate-printer/smallest.mlir",
    )
    assert re.search(r"(?s)unable to find printer.*Failed to translate op", error)


@pytest.mark.slow
def test_a_ready_made_test_runs_in_the_python_of_opt():
    shutil.copy(ROOT / "corpus/cases/jax/f4-convolution/smallest.mlir", "bug.mlir")
    python = compiler_bin("jax") / "python"
    report = report_on("--test", "compile-with-xla.py", "--opt", python, "--max-runs=4")
    assert section(report, "Command") == "python repro.py"


@pytest.mark.slow
def test_a_hang_is_shown_by_where_the_compiler_spins():
    case = ROOT / "corpus/cases/circt/struct-inject-hang"
    shutil.copy(case / "smallest.mlir", "bug.mlir")
    command = (compiler_bin("circt") / "python", case / "run.py", "canonicalize")
    report = report_on("--timeout=5", "--max-runs=1", "--keep-command", "--", *command)
    assert re.match(r"(?s)Does not finish in 5 s.*OpToOpPassAdaptor", section(report, "Failure"))


@pytest.mark.slow
def test_tritons_failing_pass_is_named():
    case = ROOT / "corpus/cases/triton/async-copy"
    python = compiler_bin("triton") / "python"
    excerpt = excerpt_of(python, case / "compile.py", case / "smallest.ttgir")
    assert re.search(r"(?s)cp.async.*failed to legalize.*`ConvertTritonGPUToLLVM`", excerpt)
    assert excerpt.count("RuntimeError") == 1 and "tt.func" not in excerpt


@pytest.mark.slow
def test_an_error_is_reported_on_the_users_program_where_that_is_the_smaller():
    case = ROOT / "corpus/cases/mlir/tiled-fusion-dominance/smallest.mlir"
    passes = ["--affine-loop-tile=tile-size=3", "--affine-loop-fusion"]
    reduce(case, "-o", "out.mlir", "--issue", "issue.md", "--", OPT, *passes)
    report = Path("issue.md").read_text()
    assert section(report, "Command") == f"{OPT} {' '.join(passes)} repro.mlir"
    assert section(report, "The pass that fails") == f"{OPT} {passes[1]} one-pass.mlir"
    assert "does not dominate" in reproduced(report)
