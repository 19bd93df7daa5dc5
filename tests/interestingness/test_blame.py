"""The operation that a diagnostic blames, in every syntax, location and style of printing."""

from pathlib import Path

import pytest

from interestingness import Command, Run, Settings, calibrate, locate, read_failures
from tests.interestingness.samples import BAD_YIELD, BUFFERIZE, EMPTY
from tests.support import compiler_bin, run_opt, tool

NO_NOTE = "--mlir-print-op-on-diagnostic=false"
LOCATIONS = [
    "",
    'loc("jit(f)/while")',
    'loc("model.py":2:8)',
    'loc("jit(g): scan"(callsite("f"("m.py":3:4) at "main"("m.py":9:1))))',
    'loc(fused["a", "m.py":3:4 to :9])',
]
UNBUFFERIZED = """\
func.func @f(%t: tensor<4xf32>) -> tensor<4xf32> {{
  %r = {} : tensor<4xf32> {}
  return %r : tensor<4xf32>
}}
"""


def unbufferized(operation, location=""):
    return UNBUFFERIZED.format(operation, location).encode()


def printed(file, *flags):
    return run_opt("mlir-opt-22", file.decode(), *flags).encode()


@pytest.fixture
def judged(opened):
    def make(file, *flags, program="mlir-opt-22"):
        return calibrate(opened(Command([tool(program), *flags])), file, EMPTY, Settings(jobs=1))

    return make


@pytest.mark.parametrize("flags", [[], [NO_NOTE]])
@pytest.mark.parametrize("location", LOCATIONS)
def test_another_operation_is_another_failure(judged, flags, location):
    judge = judged(unbufferized("math.exp %t", location), BUFFERIZE, *flags)
    plain = unbufferized("math.exp %t")
    assert str(judge.failure) == "error: op was not bufferized (on math.exp)"
    assert judge.failure.line == (None if location else 2)
    assert not judge(unbufferized("ub.poison"))
    verdict = judge(printed(plain, "--mlir-print-op-generic"))
    assert verdict.failure.line == 4 and verdict.failure.signature == judge.failure.signature


@pytest.mark.parametrize("form", [[], ["--mlir-print-op-generic"], ["--mlir-print-local-scope"]])
def test_a_location_after_a_region_or_behind_an_alias(form):
    located = BAD_YIELD.replace(b"  }\n", b'  } loc("loop"("m.py":3:4))\n')
    file = printed(located, "--mlir-print-debuginfo", *form)
    failure = read_failures(Run(1, stderr="m.py:3:4: error: no good"))[0]
    assert locate(failure, file).blamed == ("scf.for",)


@pytest.mark.parametrize(
    ("custom", "generic"),
    [
        ("return", '"func.return"() : () -> ()'),
        ("module {", '"builtin.module"() ({'),
        ('%0 = call_opaque "f"()', '%0 = "emitc.call_opaque"()'),
        ("%a, %b:2 = a.b %c", '%0:3 = "a.b"(%1)'),
    ],
)
@pytest.mark.parametrize("echoes", [True, False])
def test_custom_and_generic_syntax_agree(custom, generic, echoes):
    def blamed(line):
        column = line.find("= ") + 2 if "= " in line else 0
        echo = f"{line}\n{' ' * column}^\n" if echoes else ""
        run = Run(1, stderr=f"a.mlir:2:{column + 1}: error: no good\n{echo}")
        return locate(read_failures(run)[0], f"\ufeff// é\r\n{line}\r\n".encode())

    assert blamed(custom).line == blamed(generic).line == 2
    assert blamed(custom).matches(blamed(generic)) and blamed(generic).matches(blamed(custom))
    assert not blamed(custom).matches(blamed('"other.op"()'))


def test_an_operation_that_a_pass_made_may_come_from_any_other(judged):
    file = "func.func @f(%a: f32) -> f32 {{\n %0 = arith.{} %a, %a : f32\n return %0 : f32\n}}"
    nested = "module {{ module {{\n{}\n}} }}".format
    judge = judged(nested(file.format("addf")).encode(), "--convert-arith-to-apfloat")
    verdict = judge(nested(file.format("mulf")).encode())
    assert (judge.failure.origins, verdict.failure.origins) == (("arith.addf",), ("arith.mulf",))
    assert verdict.failure.blamed == ("func.call",)


def test_a_leftover_cast_is_known_by_where_it_came_from(judged):
    file = "func.func @f(%a: i64) -> index {{\n %0 = {} : i64 to index\n return %0 : index\n}}"
    flags = ["--convert-arith-to-llvm", "--reconcile-unrealized-casts"]
    judge = judged(file.format("arith.index_cast %a").encode(), *flags, program="mlir-opt-16")
    verdict = judge(file.format("builtin.unrealized_conversion_cast %a").encode())
    assert not verdict and "failed to legalize" in verdict.run.output


def test_a_line_of_another_file_is_not_the_candidates(opened):
    opt = tool("mlir-opt-22")
    pipe = opened(Command(["sh", "-c", f"{opt} {{}} | {opt} {BUFFERIZE} {NO_NOTE}"]))
    judge = calibrate(pipe, unbufferized("math.exp %t"), EMPTY)
    assert judge.failure.line is None and judge.failure.blamed == ("math.exp",)


def test_an_echoed_line_of_python_is_no_operation(judged, folder):
    (folder / "kernel.py").write_text("tl.exp(x)\n")
    file = unbufferized("math.exp %t", f'loc("{folder}/kernel.py":1:1)')
    judge = judged(file, BUFFERIZE, NO_NOTE)
    assert "tl.exp" in judge.failure.excerpt and judge.failure.blamed == ("math.exp",)
    assert judge(file) and judge(unbufferized("math.exp %t"))


BINDINGS = """
import sys
from iree.compiler import ir
with ir.Context():
    ir.Module.parse(open(sys.argv[1]).read())
"""


@pytest.mark.slow
def test_an_error_inside_a_python_exception(opened):
    Path("run.py").write_text(BINDINGS)
    command = opened(Command([str(compiler_bin("iree") / "python"), "run.py"]))
    stack = 'callsite("a long function name"("model.py":3:4) at ' * 60 + '"main"' + ")" * 60
    shown = []
    for location in ["", LOCATIONS[1], f'loc("jit(f)"({stack}))']:
        file = f'func.func @f() {{\n  "func.return"() : () -> ()\n  {location}\n}}'
        file = file.replace("@f()", "@f() -> i1").encode()
        shown.append(locate(command.failures(command.run(file))[0], file))
    assert {each.signature for each in shown} == {shown[0].signature}
    assert [each.line for each in shown] == [2, None, None]
    for each in shown:
        assert "MLIRError" in each.excerpt and "has 0 operands" in each.excerpt
        assert str(each).startswith("error: 'func.return' op has 0 operands")


def failure_of(message, file):
    return locate(read_failures(Run(1, stderr=f"tool: error: {message}"))[0], file.encode())


@pytest.mark.parametrize(
    ("message", "file"),
    [
        ('two writers of port "{}" are unsupported', "hw.module @m(inout %{} : i1)"),
        ("cannot outline '{}_kernel_0'", "func.func @{}()"),
        ("cannot outline '__spv__{}'", '"func.func"() <{{sym_name = "{}"}}>'),
        ("failed to translate function {}", "func.func @{}()"),
        ("the text `{} is lost` is too long", 'cf.assert %c, "{} is lost"'),
        ("no layout for '!llvm.struct<\"{}\", (i1)>'", '!llvm.struct<"{}", (i1)>'),
    ],
)
def test_a_name_from_the_file_may_change(message, file):
    kept, renamed = (failure_of(message.format(n), file.format(n)) for n in ("falcon", "b"))
    assert kept.matches(renamed) and kept.signature == renamed.signature
    assert "falcon" in str(kept) and "falcon" not in str(renamed)


def test_a_string_may_be_emptied():
    kept = failure_of('cannot print "lost in /data/model.py"', '"lost in /data/model.py"')
    assert kept.matches(failure_of('cannot print ""', '""'))


@pytest.mark.parametrize(
    ("message", "file"),
    [
        ("requires attribute '{}'", "func.func @f()"),
        ('unknown reduction kind "{}"', 'kind = "{}"'),
        ("undefined symbol: {}", "func.func @{}()"),
        ("failed to legalize operation 'a.{}'", '%0 = "a.{}"() : () -> i1'),
    ],
)
def test_a_name_that_is_the_complaint_may_not(message, file):
    kept, other = (failure_of(message.format(n), file.format(n)) for n in ("max", "b"))
    assert not kept.matches(other) and kept.signature != other.signature
