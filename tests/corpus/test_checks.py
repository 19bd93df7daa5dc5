"""Each check turns down a result with the fault that it looks for."""

from dataclasses import replace

import pytest

from corpus.case import Rules, case_named
from corpus.checks.fileable import idiom_faults, text_faults
from corpus.checks.same_bug import failure_faults, run
from corpus.checks.verdict import judge, original_failure
from tests.support import compiler_bin, tool


def verdict_on(name, text, folder, **changes):
    case = replace(case_named(name), **changes)
    compiler_bin(case.compiler)
    case.set_up(folder)
    (folder / "result.mlir").write_text(text)
    return judge(case, folder / "result.mlir", original_failure(case, folder))


def smallest(name):
    return case_named(name).smallest.read_text()


def test_a_poison_that_draws_the_same_message_is_another_bug(tmp_path):
    text = "func.func @f() -> tensor<f32> {\n%0 = ub.poison : tensor<f32>\nreturn %0 : tensor<f32>}"
    verdict = verdict_on("packed-not-bufferized", text, tmp_path)
    assert verdict.bug == ["no linalg.matmul", "blames ub.poison"]
    assert verdict.size is None and not verdict.fileable


def test_invalid_ir_is_no_result(tmp_path):
    assert verdict_on("wide-remainder", '"func.return"(%0)', tmp_path).bug == ["invalid IR"]


def test_the_run_line_must_show_the_bug_too(tmp_path):
    text = "// RUN: mlir-opt-19 %s\n" + smallest("wide-remainder")
    assert verdict_on("wide-remainder", text, tmp_path).bug == ["RUN line: another message"]


def test_the_one_pass_form_must_show_the_bug_too(tmp_path):
    (tmp_path / "result.one-pass.mlir").write_text("// RUN: mlir-opt-19 %s\n")
    verdict = verdict_on("wide-remainder", smallest("wide-remainder"), tmp_path)
    assert verdict.bug == ["one-pass form: another message"]


def test_a_cast_outside_a_function_is_the_bug_but_not_fileable(tmp_path):
    text = "%n = builtin.unrealized_conversion_cast to i32\n%r = arith.remsi %n, %n : i32"
    verdict = verdict_on("wide-remainder", text, tmp_path)
    assert verdict.same_bug
    assert verdict.filing == ["has unrealized_conversion_cast", "outside a function"]


def test_arguments_and_ranks_that_the_input_lacks_are_out_of_its_idiom(tmp_path):
    text = "func.func @f(%n: i32, %m: memref<i32>) {\n%r = arith.remsi %n, %n : i32\nreturn\n}"
    verdict = verdict_on("wide-remainder", text, tmp_path)
    assert verdict.fileable
    assert verdict.idiom == [
        "memref argument of func.func",
        "memref of rank 0",
        "number argument of func.func",
    ]


def test_a_port_of_a_kind_that_the_input_lacks_is_not_in_the_idiom():
    compiler_bin("circt")
    case = case_named("packed-array-slice")
    ports = '"hw.module"() <{module_type = !hw.modty<input a : !hw.array<1xi1>, input b : i1>}>'
    assert idiom_faults(case, ports) == ["!hw.array argument of hw.module"]


@pytest.mark.parametrize(("extra", "agrees"), [("", True), ('"test.op_crash"() : () -> ()', False)])
def test_a_result_with_a_second_bug_differs_under_another_release(extra, agrees, tmp_path):
    # Release 22 has fixed the case's bug, so there only the second bug shows.
    tool("mlir-opt-22")
    name = "host-block-arguments"
    command = [*case_named(name).command, "--test-mlir-reducer"]
    text = smallest(name).replace("return", f"{extra}\nreturn")
    assert verdict_on(name, text, tmp_path, command=command).releases == {"mlir-opt-22": agrees}


def stack(*frames):
    frames = ["libLLVM.so 0x7f0000000111", "libc.so.6 0x7f0000000222", *frames]
    return "Stack dump:\n" + "".join(f"{index}  {text}\n" for index, text in enumerate(frames))


@pytest.mark.parametrize(
    ("errors", "faults"),
    [
        (stack("libIREECompiler.so 0x7e1111111abc"), []),
        (stack("libIREECompiler.so 0x7f0000000abd"), ["crashes elsewhere"]),
        (
            "a:1:1: error: no\n" + stack("libIREECompiler.so 0x7abc"),
            ["a new error before the crash"],
        ),
    ],
)
def test_a_crash_without_symbols_must_be_at_the_inputs_address(errors, faults):
    original = stack("libIREECompiler.so 0x7f0000000abc")
    assert failure_faults(case_named("flow-bufferize-segv"), errors, original) == faults


def test_a_crash_that_only_sometimes_follows_the_error_is_ignored():
    case = case_named("packed-array-slice")
    error = f'error: {case.expect}\nnote: see current operation: "{case.blames}"\n'
    crashed = error + stack("libCIRCT.so 0x7f0000000abc")
    assert failure_faults(case, error, crashed) == []
    strict = replace(case, may_crash_later=False)
    assert failure_faults(strict, error, crashed) == ["crashes elsewhere"]


@pytest.mark.slow
def test_only_processor_time_counts_towards_a_hang(tmp_path):
    case = replace(case_named("struct-inject-hang"), timeout=1)
    assert failure_faults(case, run(case, "sh -c 'while :; do :; done'", tmp_path).errors) == []
    assert run(case, "sh -c 'sleep 1.5; exit 3'", tmp_path) == (3, "")


def test_a_cases_own_rules():
    rules = Rules(keeps=["omp"], lacks=["_QM"], lines=1)
    text = '// RUN: x\n"builtin.module"() ({\n_QMa })'
    assert text_faults(text, "", rules) == ["lacks /omp/", "has /_QM/", "generic form", "2 lines"]
