"""Which reduced failures share a bucket. Most cases are pairs that must not."""

from dataclasses import replace

import pytest

from interestingness import Failure, Kind
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.dedupe.rules import is_same_bug
from reducer.triage.run.symptom import Symptom, operations_in


def bug(kind, message, frames, blamed, operations, stage=Stage.REDUCED):
    core = frozenset(operations.split())
    symptom = Symptom(Failure(kind, message, tuple(frames.split())), blamed, core)
    unused = {"id": "", "digest": "", "file": "", "command": (), "seconds": 0, "checked_with": ""}
    return Exemplar(symptom=symptom, stage=stage, core=core, **unused)


def crash(frames, blamed, operations, **more):
    return bug(Kind.SIGNAL, "SIGSEGV", frames, blamed, operations, **more)


def error(message, blamed, operations):
    return bug(Kind.DIAGNOSTIC, message, "", blamed, operations)


def blaming(operation, operations=None):
    found = error("bad", "p", operations or operation)
    failure = replace(found.symptom.failure, operation=operation)
    return replace(found, symptom=replace(found.symptom, failure=failure))


def cast(frames, blamed, operations):
    return bug(Kind.ASSERTION, "Casting.h: isa<To>(Val)", frames, blamed, operations)


def behind(shown, root_cause):
    return replace(shown, root_cause=root_cause.symptom)


SAME = {
    "one fault behind two failures": (
        behind(crash("f g", "p", "a.x b.y"), crash("h i", "p", "a.x")),
        behind(error("bad", "q", "c.z"), crash("h i", "p", "a.x")),
    ),
    "two faults behind one crash": (
        behind(crash("f g", "p", "a.x"), crash("h i", "p", "a.x")),
        behind(crash("f g", "p", "a.x b.y"), crash("j k", "p", "a.x b.y")),
    ),
    "two minima": (crash("f g", "p", "a.x b.y"), crash("f g", "p", "a.x c.z")),
    "one path, sibling operations": (crash("f g", "p", "a.get"), crash("f g", "p", "a.put")),
    "a shared utility": (crash("util f", "p", "a.x"), crash("util g", "q", "a.x")),
    "one wild pointer": (crash("l+0x1 f", "p", "a.x"), bug(Kind.HEAP, "", "f", "q", "a.x")),
    "variants of an operation": (error("bad", "p", "a.mul"), error("bad", "p", "a.batch_mul")),
    "an error about variants": (blaming("a.mul"), blaming("a.batch_mul")),
    "an error about one terminator": (blaming("a.yield", "a.mul"), blaming("a.yield", "a.map")),
    "a wrong type for any operation": (
        error("'b.y' op operand #N must be float", "p", "a.loop b.y"),
        error("'b.z' op operand #N must be integer", "p", "a.loop a.load b.z"),
    ),
}
DIFFERENT = {
    "an error about unrelated operations": (blaming("a.put"), blaming("a.put_slice")),
    "an error about two dialects": (blaming("a.mul"), blaming("b.batch_mul")),
    "two patterns make one bad operation": (blaming("a.cast", "a.pad"), blaming("a.cast", "a.cut")),
    "two stacks": (crash("f g", "p", "a.x"), crash("h i", "p", "a.x")),
    "one complaint about two operations": (
        error("'b.y' op is not supported", "p", "a.loop b.y"),
        error("'b.z' op is not supported", "p", "a.loop b.z"),
    ),
    "an error, and the same from a memory fault": (
        error("bad", "p", "a.x"),
        behind(error("bad", "p", "a.x"), crash("h i", "p", "a.x")),
    ),
    "one assertion, other operations": (cast("f g", "p", "a.x"), cast("f g", "p", "a.y")),
    "one assertion, other passes": (cast("f", "p", "a.x"), cast("g", "q", "a.x")),
    "top frames only": (crash("f g h", "p", "a.x"), crash("f g i", "p", "a.y")),
    "an accessor": (
        crash("mlir::Region::front f", "p", "a.x"),
        crash("mlir::Region::front g", "q", "a.x"),
    ),
    "a dispatcher": (crash("l+0x1 rewrite", "p", "a.x"), crash("l+0x2 rewrite", "q", "a.x")),
    "in the verifier": (crash("f verify", "p", "a.x"), crash("f verify", "p", "a.y")),
    "one verifier message, other passes": (error("bad", "p", "a.x"), error("bad", "q", "a.x")),
    "a vague message": (error("bad", "p", "a.loop b.x"), error("bad", "p", "a.loop b.y")),
    "two broken folders": (
        error("'a.x' op result #N must be T", "p", "a.x"),
        error("'a.y' op result #N must be T", "p", "a.y"),
    ),
    "two missing patterns": (
        error("failed to legalize 'b.x'", "p", "a.loop b.x"),
        error("failed to legalize 'b.y'", "p", "a.loop b.y"),
    ),
    "not reduced": (crash("f g", "p", "a.x"), crash("f g", "p", "", stage=Stage.WAITING)),
}


@pytest.mark.parametrize("name", SAME | DIFFERENT)
def test_the_rules_either_way_round(name):
    one, other = (SAME | DIFFERENT)[name]
    assert is_same_bug(one, other) == is_same_bug(other, one) == (name in SAME)


def test_operations_are_found_in_either_syntax_and_nothing_else_is():
    text = """// RUN: opt a.mlir
    func.func @f(%a.b: !t.type) attributes {x.flag, y.key = #z.attr} {
      %0 = arith.constant 1.5 : f32 loc("file.py":1:1)
      %1:2 = "a.generic"(%0) ({ b.inner }) {c.key = 1}
      d.custom %1
    }
    {-# pipeline: "e.anchor(cse)" #-}"""
    assert operations_in(text) == {"a.generic", "b.inner", "d.custom"}
