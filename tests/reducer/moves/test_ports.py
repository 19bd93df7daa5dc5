"""A hardware module is edited as a function is. CIRCT's own bindings verify the results."""

from contextlib import closing

import pytest

from reducer.compilers.bindings import bindings_in
from reducer.compilers.bindings.interpreters import Interpreter
from reducer.compilers.location_attributes import parsing_own_output
from reducer.ir.parser import parse_generic
from tests.reducer.moves.editing import candidates
from tests.reducing import search
from tests.support import compiler_bin

DESIGN = """
hw.module private @FalconPad(in %falcon_unused: i8, out falcon_q: i1, inout %falcon_p: i1,
    in %falcon_d: i1 {hw.exportPort = #hw<innerSym@falcon_s>}, out falcon_spare: i1) {
  sv.assign %falcon_p, %falcon_d : i1
  %0 = comb.xor %falcon_d, %falcon_d : i1
  hw.output %0, %falcon_d : i1, i1
}
hw.module @FalconTop(in %falcon_clk: !seq.clock, in %falcon_b: i8, in %falcon_x: i1,
    out falcon_o: i1) {
  %falcon_r = seq.firreg %q clock %falcon_clk reset async %falcon_x, %falcon_x : i1
  %falcon_w = sv.wire : !hw.inout<i1>
  %q, %spare = hw.instance "falcon_pad" @FalconPad(falcon_unused: %falcon_b: i8,
    falcon_p: %falcon_w: !hw.inout<i1>, falcon_d: %falcon_r: i1) -> (falcon_q: i1, falcon_spare: i1)
  hw.output %falcon_r : i1
}"""


@pytest.fixture(scope="module")
def circt():
    python = Interpreter(str(compiler_bin("circt") / "python"))
    with closing(next(bindings_in([python]))) as bindings:
        compiler, generic = parsing_own_output(bindings, bindings.to_generic(DESIGN.encode()))
        yield compiler, parse_generic(generic, inline_aliases=True)


def custom(compiler, generic):
    assert compiler.verify(generic), generic
    return " ".join(compiler.to_custom(generic).split())


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("arguments", "@FalconPad(falcon_p: %falcon_w: !hw.inout<i1>, falcon_d: %falcon_r: i1)"),
        ("results", "falcon_d: %falcon_r: i1) -> (falcon_q: i1)"),
        ("inline", "%falcon_r = seq.firreg %0 clock"),
        ("patterns", "clock %falcon_clk : i1"),
    ],
)
def test_ports_go_with_the_instances_operands_and_results(circt, move, expected):
    compiler, module = circt
    results = [custom(compiler, text) for text in candidates(move, module)]
    assert any(expected in result for result in results)


def test_a_whole_reduction_leaves_one_module_without_the_users_names(circt):
    compiler, module = circt
    result, _ = search(module, lambda text: "sv.assign" in text and compiler.verify(text))
    text = custom(compiler, result.text)
    assert text.count("hw.module") == 1 and "falcon" not in text.lower() and "cast" not in text
