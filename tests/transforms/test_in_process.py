"""What the reducer uses: the front end, and the pipeline as a test."""

import shlex
from pathlib import Path

import pytest

from reducer.ir.parser import parse_generic
from reducer.ir.text import ParseError
from reducer.ir.tree import walk
from transforms.front_end import InProcessFrontEnd
from transforms.pipeline.definition import PassError
from transforms.pipeline.manager import BrokenByPass
from transforms.pipeline_test import pipeline_test

FRONT_END = InProcessFrontEnd()
LOAD = shlex.quote(f"--load-pass-plugin={Path(__file__).parent / 'pipeline' / 'own_passes.py'}")
TEXT = """module {
  func.func @f(%arg0: i32) -> i32 {
    %0 = "demo.op"(%arg0) : (i32) -> i32
    %1 = arith.addi %0, %0 : i32
    return %0 : i32
  }
}
"""


def names(generic):
    return [op.name for op in walk(parse_generic(generic).operations)]


def test_custom_syntax_comes_back_from_generic_form():
    generic = FRONT_END.to_generic(TEXT.encode("utf-8-sig"))
    assert names(generic) == ["builtin.module", "func.func", "demo.op", "arith.addi", "func.return"]
    assert FRONT_END.verify(generic)
    assert FRONT_END.to_custom(generic) == TEXT
    located = FRONT_END.to_generic(TEXT.encode(), locations=True)
    assert 'i32 loc("<stdin>":4:10)' in FRONT_END.to_custom(located, locations=True)


def test_an_invalid_module_converts_but_does_not_verify_or_print():
    generic = FRONT_END.to_generic(TEXT.replace("-> i32 {", "{").encode())
    assert not FRONT_END.verify(generic)
    with pytest.raises(ValueError, match="expects operands"):
        FRONT_END.to_custom(generic)
    with pytest.raises(ParseError, match="1:1: error"):
        FRONT_END.to_generic(b"vector.print")


def test_passes_run():
    assert "arith.addi" not in names(FRONT_END.run_passes(TEXT, ["--canonicalize"]))
    with pytest.raises(ValueError, match="registered pass"):
        FRONT_END.run_passes(TEXT, ["--nothing"])


@pytest.mark.parametrize(
    ("passes", "raised"),
    [
        ("--cse --test-mlir-reducer", PassError),
        ("func.func(test-mlir-reducer)", PassError),
        ("builtin.module(test-mlir-reducer)", PassError),
        (f"{LOAD} --divide", ZeroDivisionError),
        (f"{LOAD} '--pass-pipeline=builtin.module(func.func(drop-first))'", BrokenByPass),
    ],
)
def test_the_pipeline_test_raises_what_goes_wrong(passes, raised):
    with pytest.raises(raised):
        pipeline_test(passes)(TEXT.replace("demo.op", "test.op_crash"))


def test_the_pipeline_test_passes_a_healthy_module():
    assert pipeline_test("--test-mlir-reducer")(TEXT) is None
