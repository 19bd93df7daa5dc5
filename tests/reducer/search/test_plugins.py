"""A faulty plug-in is reported, and the reduction goes on."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT

IMPORTS = """
from reducer.dialects import Dialect
from reducer.dialects.dialect import FunctionTypes
from reducer.edit import Edit
from reducer.moves import Move

def oops(*_):
    raise KeyError("oops")

class Types(FunctionTypes):
    split = join = oops
"""
REDUCE = """
import reducer
sums = "".join(f'%{n + 1} = "toy.add"(%{n}) : (i32) -> i32\\n' for n in range(30))
text = f'''"toy.func"() ({{ {sums.replace("(%0) : (i32)", "() : ()")}
  %r = "test.op_crash_long"(%30) : (i32) -> i32
  "toy.use"(%r) : (i32) -> ()
}}) {{function_type = () -> ()}} : () -> ()'''
wanted = ("toy.func", "op_crash", "toy.use")
result = reducer.reduce(
    text, lambda text: all(word in text for word in wanted), reducer.Options(opt="reduce-opt")
)
print("toy.add" in result.text, "op_crash_long" in result.text, *result.errors, sep="\\n")
"""
AT_IMPORT = [("oops()", "oops"), ("__import__('sys').exit(3)", "SystemExit")]
FAULTS = [
    *((group, *fault) for group in ("moves", "dialects", "front_ends") for fault in AT_IMPORT),
    ("moves", "oops", "is not a Move"),
    ("moves", "Move('m', oops)", "oops"),
    ("moves", "Move('m', lambda view: [None])", "AttributeError"),
    ("moves", "Move('m', lambda view: [Edit(detail=[])])", "unhashable"),
    ("moves", "Move('m', lambda view: [Edit(erase=view.operations[0])])", "not iterable"),
    ("moves", "Move('m', lambda view: [Edit(odds=50)])", "odds"),
    ("moves", "Move('m', lambda view: [Edit(respell=oops)])", "move m: KeyError"),
    ("moves", "Move('m', lambda view: [Edit(replacement=oops)])", "move m: KeyError"),
    ("dialects", "oops", "is not a Dialect"),
    ("dialects", "Dialect('toy', rules={'*': [oops]})", "oops"),
    ("dialects", "Dialect('toy', rules={'*': oops})", "not iterable"),
    ("dialects", "Dialect('toy', has_implied_body=oops)", "oops"),
    ("dialects", "Dialect('toy', function_types=Types())", "oops"),
]


@pytest.mark.parametrize(("group", "definition", "reported"), FAULTS)
def test_a_fault_costs_only_its_plugin(tmp_path, group, definition, reported):
    (tmp_path / "faulty.py").write_text(f"{IMPORTS}\nPLUGIN = {definition}\n")
    (package := tmp_path / "faulty-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: faulty\nVersion: 1\n")
    (package / "entry_points.txt").write_text(f"[reducer.{group}]\ntoy = faulty:PLUGIN\n")
    env = os.environ | {"PYTHONPATH": f"{ROOT}{os.pathsep}{tmp_path}"}
    done = subprocess.run([sys.executable, "-c", REDUCE], env=env, capture_output=True, text=True)
    assert done.stdout.splitlines()[:2] == ["False", "False"], done.stderr
    assert reported in done.stdout
