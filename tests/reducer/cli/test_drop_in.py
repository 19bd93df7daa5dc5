import contextlib

import click
import pytest
from hypothesis import given
from hypothesis import strategies as st

from reducer.cli.drop_in import translate
from tests.bugs import (
    OPT,
    QUICK,
    YIELD_MESSAGE,
    YIELD_PASS,
    assert_yield_bug,
    operations,
    reduce,
    script,
)

OURS = ("--opt", "--moves")


@pytest.mark.parametrize("mode", "01")
def test_reduction_tree_takes_a_failing_script_as_interesting_and_prints_the_result(mode):
    test = script(f'! "$1" "$2" "$3" 2>&1 | grep -q "{YIELD_MESSAGE}"')
    options = f"traversal-mode={mode} test={test} test-arg={OPT} test-arg={YIELD_PASS}"
    kept = operations(reduce("bug.mlir", f"-reduction-tree={options}", *QUICK).stdout)
    assert "scf.for" in kept and "arith.divsi" not in kept


def test_opt_reduction_pass_runs_the_pass(folder):
    bug = folder / "bug.mlir"
    bug.write_text(bug.read_text().replace("@noise", "private @noise"))
    test = script(f'! {OPT} {YIELD_PASS} "$1" 2>&1 | grep -q "{YIELD_MESSAGE}"')
    flag = f"-opt-reduction-pass=opt-pass=symbol-dce test={test}"
    reduce("bug.mlir", flag, "-o", "out.mlir", "--moves=")
    assert_yield_bug("out.mlir")


def test_llvm_reduce_line():
    test = script(f'"$1" "$2" "$3" 2>&1 | grep -q "{YIELD_MESSAGE}"')
    reduce(f"--test={test}", f"-test-arg={OPT}", "--test-arg", YIELD_PASS, "bug.mlir", *QUICK)
    assert_yield_bug()


def test_list_options_and_several_passes():
    tree, opt = (
        "--reduction-tree=test=t test-arg={a,b}",
        "-opt-reduction-pass=opt-pass=cse test=t test-arg=a,b",
    )
    assert translate(["f", opt, tree, "--allow-unregistered-dialect", "-o=x"], OURS) == [
        "--opt-pass=cse",
        "--test=t",
        "--test-arg=a",
        "--test-arg=b",
        "--interesting-exit=nonzero",
        "--output=-",
        "f",
        "--output=x",
    ]


@pytest.mark.parametrize("joined", [True, False])
def test_reduction_passes_inside_a_pipeline(joined):
    test = script(f'! "$1" "$2" "$3" 2>&1 | grep -q "{YIELD_MESSAGE}"')
    tree = f"reduction-tree{{test={test} test-arg={OPT} test-arg={YIELD_PASS}}}"
    flag = ["--pass-pipeline", f"builtin.module(cse, {tree})"]
    kept = operations(reduce("bug.mlir", *(["=".join(flag)] if joined else flag), *QUICK).stdout)
    assert "scf.for" in kept and "arith.divsi" not in kept


def test_ordinary_passes_beside_a_reduction_pass_run_first():
    given = ["f", "-symbol-dce", "--inline=max-iterations=2", "-reduction-tree=test=t", "--moves="]
    assert translate(given, OURS)[:2] == [
        "--opt-pass=symbol-dce",
        "--opt-pass=inline{max-iterations=2}",
    ]
    assert translate(given, OURS)[-2:] == ["f", "--moves="]


def test_circt_reduce_line():
    test = script(f'! {OPT} {YIELD_PASS} "$1" 2>&1 | grep -q "{YIELD_MESSAGE}"')
    reduce("bug.mlir", "--test", test, "--test-must-fail", "--keep-best=true", *QUICK)
    assert_yield_bug()


def test_unknown_option_is_refused():
    done = reduce("bug.mlir", "-reduction-tree=traversal-mode=7 test=t", status=2)
    assert "does not take 'traversal-mode=7'" in done.stderr


WORDS = [
    "-reduction-tree=",
    "--pass-pipeline=",
    "(",
    ")",
    "test=",
    "test-arg=",
    "-o=",
    "--opt",
    *"{}'\", =\\x",
]


@given(st.lists(st.lists(st.sampled_from(WORDS)).map("".join)))
def test_junk_gives_arguments_or_a_usage_error(arguments):
    with contextlib.suppress(click.UsageError):
        translate(arguments, OURS)
