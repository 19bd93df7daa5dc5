"""The programs that are made from the input compute what they should, under a real runner."""

import subprocess
from dataclasses import replace

import pytest

from interestingness.numbers.output import read_output
from reducer.editing.apply import apply
from reducer.editing.definedness import DefinedBehaviour
from reducer.editing.view import Context, View
from reducer.ir.printer import print_generic
from reducer.moves.one_element import one_element
from reducer.values import unrolling
from reducer.values.bisection import Bisection, first_bad_count
from reducer.values.cutting import bypassed, cut_at
from reducer.values.dataflow import Dataflow
from reducer.values.observing import observer_for
from tests.reducing import read, readable
from tests.support import ROOT, tool

BUFFERS = """func.func @main() -> f32 {
  %third = arith.constant 0.333333343 : f32
  %wide = arith.constant -5000000001 : i64
  %a = memref.alloc() : memref<2x3xf32>
  affine.for %i = 0 to 2 { affine.for %j = 0 to 3 {
    affine.store %third, %a[%i, %j] : memref<2x3xf32>
  } }
  %row = memref.subview %a[1, 0] [1, 3] [1, 1]
    : memref<2x3xf32> to memref<1x3xf32, strided<[3, 1], offset: 3>>
  %sum = arith.addf %third, %third : f32
  affine.store %sum, %row[0, 2] : memref<1x3xf32, strided<[3, 1], offset: 3>>
  %x = affine.load %a[1, 2] : memref<2x3xf32>
  return %x : f32
}"""
LOOP = """func.func @main() -> f32 {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c20 = arith.constant 20 : index
  %start = arith.constant 100.0 : f32
  %r = scf.for %i = %c2 to %c20 step %c3 iter_args(%sum = %start) -> f32 {
    %n = arith.index_cast %i : index to i32
    %f = arith.sitofp %n : i32 to f32
    %next = arith.addf %sum, %f : f32
    scf.yield %next : f32
  }
  return %r : f32
}"""


def output_of(module):
    tool("mlir-runner-22")
    argv, text = [ROOT / "corpus/models/run", "-"], print_generic(module)
    return read_output(subprocess.run(argv, input=text, capture_output=True, text=True).stdout)


def answer(module):
    return output_of(module).split([1])[0].item()


def chain(length):
    steps = "\n".join(f"%{n + 1} = arith.negf %{n} : f32" for n in range(length))
    text = f"func.func @main(%0: f32) -> f32 {{\n{steps}\nreturn %{length} : f32\n}}"
    flow = Dataflow.of(read(text))
    return flow, [op.results[0] for op in flow.operations]


def test_a_buffer_is_recorded_exactly_and_a_global_takes_its_place():
    flow = Dataflow.of(module := read(BUFFERS))
    observer = observer_for(flow, has_inputs=False)
    values = [op.results[0] for op in flow.operations[1:3]]
    wide, buffer = observer.recorded(values, output_of(observer.recorder(values)))
    assert wide == -5000000001
    assert buffer.tolist() == [
        [0.3333333432674408] * 3,
        [0.3333333432674408] * 2 + [0.6666666865348816],
    ]
    cut = flow.rebuilt(observer.ending(values[1], 5), cut_at(flow, {values[1]: buffer}, 0))
    assert answer(cut) == answer(module) and "store" not in print_generic(cut)


def test_buffers_shrink_to_one_element_with_their_loops_and_views():
    view = View(read(BUFFERS), Context(DefinedBehaviour.placeholders, DefinedBehaviour()))
    flat, nested = (apply(view, [edit]) for edit in one_element(view))
    assert answer(flat) == answer(nested) == answer(view.module)
    text = readable(print_generic(flat))
    assert text.count("affine.for") == 1 and "2x3" not in text


@pytest.mark.parametrize(("count", "expected"), [(1, 102), (3, 115)])
def test_an_unrolled_iteration_ends_where_the_stopped_loop_does(count, expected):
    flow = Dataflow.of(read(LOOP))
    loop = flow.operations[-1]
    assert answer(unrolling.stopped_after(flow, loop, count)) == expected
    assert answer(unrolling.with_iteration_unrolled(flow, loop, count - 1)) == expected


def test_bisection_finds_any_step_of_a_chain_in_few_probes():
    flow, values = chain(100)
    start = Bisection(flow, set(values))
    for first in range(100):
        step, bad = start, []
        for _ in range(8):
            if step.probed:
                bad += [step.probed] * (differs := values.index(step.probed) >= first)
                step = step.after(differs)
        assert not step.probed and bad[-1] is values[first]


def test_the_first_bad_iteration_is_found():
    assert [first_bad_count(n.__le__) for n in range(1, 40)] == list(range(1, 40))
    assert first_bad_count(lambda _: False) is None


def test_what_lies_between_two_kept_operations_is_bypassed():
    flow, values = chain(6)
    shorter = bypassed(flow, values[1:5], values[:1])
    module = shorter.rebuilt([replace(flow.terminator, operands=(values[5],))])
    assert readable(print_generic(module)).count("arith.negf") == 2
