"""Work grows in step with the input. It is counted in calls, as time is too noisy."""

import cProfile
import pstats

import pytest

from tests.transforms.linalg.spelling import ADD, NEGATE, generic
from transforms.pipeline_test import pipeline_test

ROW = "tensor<?xf32>"


def chain(type_, link):
    """Return a maker of functions in which `link(n)` leads from `%v{n}` to the next value."""

    def make(count):
        links = [f'{link(n)}\n"a.use"(%v{n + 1}) : ({type_}) -> ()' for n in range(count)]
        return "\n".join(
            [
                f"func.func private @same(%x: {type_}) -> {type_} {{ return %x : {type_} }}",
                f"func.func @f(%v0: {type_}) {{ %zero = arith.constant 0 : index",
                *links,
                "return }",
            ]
        )

    return make


def calls(count):
    functions = [
        f"""func.func {"private" * bool(n)} @f{n}(%a: i32) -> i32 {{
            %b = arith.muli %a, %a : i32
            %c = call @f{n + 1}(%b) : (i32) -> i32
            return %c : i32
        }}"""
        for n in range(count)
    ]
    return "\n".join([*functions, f"func.func private @f{count}(i32) -> i32"])


def new_inputs(count):
    links = [
        f'%u{n} = "a.make"() : () -> {ROW}\n'
        + generic(f"%v{n + 1}", "i i -> i", [f"%v{n}: {ROW}", f"%u{n}: {ROW}"], f"%v0: {ROW}", ADD)
        for n in range(3 * count)
    ]
    ending = f"return %v{len(links)} : {ROW} }}"
    return "\n".join([f"func.func @f(%v0: {ROW}) -> {ROW} {{", *links, ending])


def written_in_place(n):
    size = f'%d{n} = tensor.dim %v{n}, %zero : {ROW}\n"a.use"(%d{n}) : (index) -> ()\n'
    return size + generic(f"%v{n + 1}", "i -> i", [f"%v{n}: {ROW}"], f"%v{n}: {ROW}", NEGATE)


CASES = {
    "neutral sums": (
        chain("index", lambda n: f"%v{n + 1} = arith.addi %v{n}, %zero : index"),
        "--linalg-fold-unit-extent-dims",
    ),
    "applications": (
        chain("index", lambda n: f"%v{n + 1} = affine.apply affine_map<(d) -> (d + 1)>(%v{n})"),
        "--linalg-fuse-reshapes-by-expansion",
    ),
    "sizes of results": (chain(ROW, written_in_place), "--canonicalize"),
    "calls in a row": (
        chain("i32", lambda n: f"%v{n + 1} = call @same(%v{n}) : (i32) -> i32"),
        "--inline",
    ),
    "calls in depth": (calls, "--inline"),
    "new inputs": (new_inputs, "--linalg-fuse-elementwise-ops"),
}


@pytest.mark.parametrize("case", CASES)
def test_four_times_the_input_is_four_times_the_work(case):
    make, flag = CASES[case]
    run, work = pipeline_test(flag), []
    for count in (2, 50, 200):
        with cProfile.Profile() as profile:
            run(make(count))
        work.append(pstats.Stats(profile).total_calls)
    assert work[2] < 5 * work[1]
