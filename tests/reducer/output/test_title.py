import pytest

from reducer.output.title import title_of

NESTED = "--pass-pipeline=builtin.module(func.func(my-pass{a=1}))"
STACK = ["mlir::FloatType::getWidth", "mlir::iree::GPU::setConfig", "mlir::iree::run"]


@pytest.mark.parametrize(
    ("failure", "command", "stack", "title"),
    [
        (
            "error: bad `@a`",
            ["bin/my-opt", NESTED, "{}"],
            [],
            "`my-opt --my-pass`: `error: bad '@a'`",
        ),
        ("crash in a.so+0x1 < a.so+0x2", ["my-opt", "-a", "-b"], [], "`my-opt`: `crash`"),
        ("crash in a.so+0x1 < a.so+0x2", ["my-opt"], STACK, "`my-opt`: `crash in GPU::setConfig`"),
        ("crash in a::B::c < a.so+0x2", ["python"], [], "`circt`: `crash in B::c`"),
        (
            "Python exception: a.b.Error: failed (x/y/z.cc:9) in <repro.py>:<module>",
            [],
            [],
            "`circt`: `Error: failed (z.cc:9)`",
        ),
    ],
)
def test_a_title_names_the_compiler_the_pass_and_the_function(failure, command, stack, title):
    assert title_of(failure, command, "circt 1.62.0", stack) == title


def test_a_long_message_is_cut_and_a_start_up_function_is_not_blamed():
    title = title_of(f"fatal error: {'very ' * 50}long in a::B::c", ["my-opt", "--a"], "")
    assert len(title) <= 170 and title.endswith("... in B::c`")
    assert title_of("crash in a+0x1", ["my-opt"], "", ["call_init"]) == "`my-opt`: `crash`"
