from dataclasses import replace

import pytest

from reducer.ir.printer import print_generic
from tests.support import ROOT
from transforms.rewrite.drivers import apply_greedily, apply_once, replaces, rewrites
from transforms.rewrite.thaw import edit_functions, freeze, thaw
from transforms.verifier import read_verified


def chain(length, name="f"):
    steps = [f"%v{n + 1} = math.exp %v{n} : f32" for n in range(length)]
    return "\n".join(
        [f"func.func @{name}(%v0: f32) -> f32 {{", *steps, f"return %v{length} : f32}}"]
    )


def view_of(text):
    return thaw(read_verified(text).operations[0].blocks[0].operations[0])


def names(function):
    return [op.name for op in function.nested()[:-1]]


@replaces("math.exp")
def exp_to_sin(op, rewriter):
    return rewriter.value("math.sin", op.operands, "f32")


@replaces("math.sin")
def sin_to_cos(op, rewriter):
    return rewriter.value("math.cos", op.operands, "f32")


@pytest.mark.parametrize("path", ["models/resnet.linalg.mlir", "wrong-code/input.mlir"])
def test_thawing_and_freezing_changes_nothing(path):
    module = read_verified((ROOT / "corpus" / path).read_text())
    copy = replace(module, operations=(freeze(thaw(module.operations[0])),))
    assert print_generic(copy) == print_generic(module)


def test_unchanged_functions_are_shared_and_the_input_is_not_touched():
    module = read_verified(chain(0, "same") + chain(1, "changed"))
    before, (root,) = print_generic(module), module.operations
    edited = edit_functions(root, lambda function: apply_greedily(function, [exp_to_sin]))
    pairs = zip(root.blocks[0].operations, edited.blocks[0].operations, strict=True)
    assert [old is new for old, new in pairs] == [True, False]
    assert print_generic(module) == before


def test_only_the_worklist_driver_revisits_what_patterns_made():
    greedy, once = view_of(chain(2)), view_of(chain(2))
    assert apply_greedily(greedy, [exp_to_sin, sin_to_cos])
    assert apply_once(once, [exp_to_sin, sin_to_cos])
    assert (names(greedy), names(once)) == (["math.cos"] * 2, ["math.sin"] * 2)


@pytest.mark.parametrize("backwards", [False, True])
def test_a_change_that_spreads_against_the_walk_costs_linear_work(backwards):
    attempts = []

    @rewrites("math.exp")
    def absorb_at_one_end(op, rewriter):
        attempts.append(op)
        (user,) = op.result.users
        at_end = op.operands[0].owner is None if backwards else user.name == "func.return"
        if at_end:
            rewriter.replace(op, op.operands)
        return at_end

    function = view_of(chain(500))
    apply_greedily(function, [absorb_at_one_end], backwards)
    assert names(function) == []
    assert len(attempts) <= 3 * 500


def test_an_operation_is_revisited_once_it_is_the_only_user():
    function = view_of("""func.func @f(%x: f32) -> (f32, f32) {
        %shared = math.absf %x : f32
        %first = math.sin %shared : f32
        %second = math.exp %shared : f32
        return %first, %second : f32, f32
    }""")

    @replaces("math.sin")
    def skip_private_operand(op, rewriter):
        return op.operands[0] if op.operands[0].has_one_use else None

    @replaces("math.exp")
    def bypass(op, rewriter):
        return function.body.arguments[0]

    apply_greedily(function, [skip_private_operand, bypass])
    assert names(function) == ["math.absf"]
