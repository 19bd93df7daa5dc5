"""What the phases must not trade for a smaller result."""

from pathlib import Path

import pytest

from tests.bugs import (
    CRASH,
    CRASH_PASSES,
    NOISE,
    OPT,
    QUICK,
    YIELD_MESSAGE,
    YIELD_PASS,
    assert_yield_bug,
    operations,
    reduce,
    run,
    run_as_lit,
    run_line_of,
    script,
)
from tests.support import tool

# Bufferization turns down any operation of the math dialect on tensors.
UNUSED = """\
func.func private @unused(%t: tensor<4xf32>) -> tensor<4xf32> {
  %0 = math.exp %t : tensor<4xf32>
  return %0 : tensor<4xf32>
}
"""


def test_a_pass_stays_if_the_input_fails_otherwise_without_it():
    """Only `--symbol-dce` hides the first function, which fails in another way."""
    failing = UNUSED.replace("private @unused", "@used").replace("math.exp", "math.log")
    Path("bug.mlir").write_text(UNUSED + NOISE + failing)
    reduce("bug.mlir", "--", OPT, "--cse", "--symbol-dce", YIELD_PASS)
    assert run_line_of("bug.reduced.mlir") == f"{OPT} --symbol-dce {YIELD_PASS} %s"
    assert "math.log" in run_as_lit("bug.reduced.mlir").stderr


def test_flags_that_name_a_target_stay():
    wrapper = script(f'for file; do :; done; exec {OPT} {YIELD_PASS} "$file"', "cc")
    reduce("bug.mlir", *QUICK, "--", wrapper, "-march=sm_90", "-O2", "--hal-target-device=hip")
    assert run_line_of("bug.reduced.mlir") == "./cc -march=sm_90 --hal-target-device=hip %s"


def test_an_error_about_our_own_placeholder_is_not_the_inputs():
    poison = "ub.poison : tensor<4xf32>"
    Path("bug.mlir").write_text(f"""
        func.func @f(%a: tensor<4xf32>) -> (tensor<4xf32>, tensor<2xf32>) {{
          %e = tensor.empty() : tensor<2xf32>
          %p = {poison}
          return %p, %e : tensor<4xf32>, tensor<2xf32>
        }}""")
    reduce("bug.mlir", "--materialize", "poison", "--moves", "delete-ops", "--", OPT, YIELD_PASS)
    assert poison in Path("bug.reduced.mlir").read_text()


def test_no_one_pass_file_where_the_run_line_has_one_pass():
    reduce("bug.mlir", *QUICK, "--", OPT, "--cse", YIELD_PASS)
    assert [path.name for path in Path().glob("*reduced*")] == ["bug.reduced.mlir"]


@pytest.mark.slow
def test_any_number_of_workers_writes_the_same_files():
    Path("bug.mlir").write_text(CRASH)
    for jobs in "16":
        reduce("bug.mlir", "-o", f"{jobs}.mlir", f"-j{jobs}", "--", OPT, *CRASH_PASSES)
    for suffix in ("mlir", "one-pass.mlir"):
        assert Path(f"1.{suffix}").read_text() == Path(f"6.{suffix}").read_text()


@pytest.mark.slow
def test_a_good_command_passes_on_the_result_and_the_report_says_so():
    good = f"{OPT} {{}} | grep -q arith.muli"
    reduce("bug.mlir", "--good", good, "--issue", "issue.md", "--", OPT, YIELD_PASS)
    assert "arith.muli" in operations(Path("bug.reduced.mlir").read_text())
    assert_yield_bug()
    assert "passes on the same input" in Path("issue.md").read_text()


def test_an_older_release_as_the_good_side():
    """LLVM 16 cannot read the properties of a newer generic form."""
    old = tool("mlir-opt-16")
    reduce("bug.mlir", "--good", f"{old} --cse", *QUICK, "--", OPT, YIELD_PASS)
    assert run(old, "--cse", "bug.reduced.mlir").returncode == 0
    assert_yield_bug()


def test_a_good_command_that_fails_on_the_input_is_refused():
    done = reduce("bug.mlir", "--good", f"{OPT} {YIELD_PASS}", "--", OPT, YIELD_PASS, status=1)
    assert "--good does not pass" in done.stderr and YIELD_MESSAGE in done.stderr
    assert not Path("bug.reduced.mlir").exists()


@pytest.mark.slow
def test_a_result_that_fails_only_in_generic_form_is_taken_back():
    """This test minds the syntax only once the other function is gone."""
    fails = f'{OPT} {YIELD_PASS} "$1" 2>&1 | grep -q "{YIELD_MESSAGE}"'
    test = script(f'grep -qE \'arith.muli|"scf.for"\' "$1" && {fails}')
    reduce("bug.mlir", "--test", test)
    result = Path("bug.reduced.mlir").read_text()
    assert "arith.muli" in result and '"scf.for"' not in result and "arith.divsi" not in result


@pytest.mark.slow
@pytest.mark.parametrize("ending", [b"\0", b"\0\0\0", b"\0\n// more\n"])
def test_nul_is_white_space(ending):
    Path("crash-0a1b").write_bytes(Path("bug.mlir").read_bytes() + ending)
    reduce("crash-0a1b", "-o", "bug.reduced.mlir", *QUICK, "--", OPT, YIELD_PASS)
    assert_yield_bug()


@pytest.mark.slow
def test_a_driver_gives_its_failing_pass_with_its_input():
    Path("bug.mlir").write_text("""
        func.func @main(%a: tensor<3xi8>) -> tensor<3xi4> {
          %0 = stablehlo.convert %a : (tensor<3xi8>) -> tensor<3xi4>
          return %0 : tensor<3xi4>
        }""")
    reduce(
        "bug.mlir", "--", tool("iree-compile"), "--iree-hal-target-backends=vmvx", "-o", "a.vmfb"
    )
    one_pass = "bug.reduced.one-pass.mlir"
    assert run_line_of(one_pass).startswith("iree-opt ")
    assert "iree-stream-encode-host-tensors" in run_line_of(one_pass)
    assert "integral number of total bytes" in run_as_lit(one_pass).stderr


def test_a_discardable_attribute_goes_with_the_symbol_that_it_names():
    tagged = "scf.yield {falcon.tag = @noise}"
    Path("bug.mlir").write_text(Path("bug.mlir").read_text().replace("scf.yield", tagged))
    reduce("bug.mlir", "--", OPT, YIELD_PASS)
    result = Path("bug.reduced.mlir").read_text()
    assert "falcon" not in result and result.count("func.func") == 1
