"""Wheels' Python bindings as compilers, against the real wheels."""

import ast
import os
import signal
import sys
from contextlib import closing

import psutil
import pytest

import reducer
from interestingness import Command
from interestingness.fork_server.preload import imported_by
from reducer.compilers.bindings import bindings_in
from reducer.compilers.bindings.interpreters import Interpreter, interpreters_of
from reducer.compilers.compiler import UnknownPass
from reducer.compilers.finder import scan_test
from reducer.compilers.location_attributes import parsing_own_output
from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from tests.support import ROOT, compiler_bin

STABLEHLO = """
sdy.mesh @mesh = <["x"=2]>
func.func @main(%a: tensor<4xf32>) -> tensor<4xf32> {
  %0 = stablehlo.add %a, %a : tensor<4xf32> loc("model.py":1:2)
  %1 = stablehlo.add %a, %a : tensor<4xf32>
  %2 = sdy.sharding_constraint %1 <@mesh, [{"x"}]> : tensor<4xf32>
  %3 = stablehlo.multiply %0, %2 : tensor<4xf32>
  return %3 : tensor<4xf32>
}"""
SCALARS = """
{0} @main(%a: i32) -> i32 {{
  %0 = arith.addi %a, %a : i32 loc("model.py":1:2)
  %1 = arith.addi %a, %a : i32
  %2 = arith.muli %0, %1 : i32
  {1} %2 : i32
}}"""
HW = """
hw.module @top(in %a : i4, out b : i4) {
  %0 = comb.add %a, %a : i4 loc("model.py":1:2)
  %1 = comb.add %a, %a : i4
  %2 = comb.mul %0, %1 : i4
  hw.output %2 : i4
}"""
TORCH = """
!maybe = !torch.optional<int>
func.func @main(%a: !torch.int) -> (!maybe, !maybe) {
  %0 = torch.derefine %a : !torch.int to !maybe loc("model.py":1:2)
  %1 = torch.derefine %a : !torch.int to !maybe
  return %0, %1 : !maybe, !maybe
}"""
WHEELS = {
    "triton": ("triton", SCALARS.format("tt.func", "tt.return"), "arith.addi"),
    "jax": ("jaxlib", STABLEHLO, "stablehlo.add"),
    "circt": ("circt", HW, "comb.add"),
    "torch-mlir": ("torch-mlir", TORCH, "torch.derefine"),
    "iree": ("iree-base-compiler", SCALARS.format("util.func", "util.return"), "arith.addi"),
}


def opened(wheel):
    return closing(next(bindings_in([Interpreter(str(compiler_bin(wheel) / "python"))])))


@pytest.mark.parametrize("wheel", WHEELS)
def test_reads_verifies_prints_and_runs_passes(wheel):
    distribution, text, repeated = WHEELS[wheel]
    with opened(wheel) as bindings:
        compiler, generic = parsing_own_output(bindings, bindings.to_generic(text.encode()))
        generic = print_generic(parse_generic(generic))
        assert generic.count(f'"{repeated}"(') == 2 and "model.py" not in generic

        custom = compiler.to_custom(generic)
        assert custom.count(f"{repeated} %") == 2 and "loc(" not in custom
        assert "model.py" in compiler.to_generic(text.encode(), locations=True)

        after = compiler.run_passes(generic, ["--cse"])
        assert after.count(repeated) == 1 and compiler.verify(after)
        with pytest.raises(UnknownPass):
            compiler.run_passes(generic, ["--no-such-pass"])

        assert not compiler.verify(generic.replace(f'"{repeated}"(%0', f'"{repeated}"(%9'))
        with pytest.raises(ValueError, match=r"^2:\d+: error: .*nowhere"):
            compiler.to_generic(b"module {\n nowhere.op\n}")
        assert f"{distribution} " in compiler.version()


def test_survives_a_crash_and_leaves_no_process():
    with opened("circt") as compiler:
        with pytest.raises(ValueError, match="SIGSEGV"):
            compiler.to_generic(b"module {" * 200_000)
        assert compiler.verify(HW)

        (server,) = psutil.Process().children()
        server.send_signal(signal.SIGKILL)
        os.waitid(os.P_PID, server.pid, os.WEXITED | os.WNOWAIT)
        assert compiler.verify(HW)
    assert not psutil.Process().children(recursive=True)


def test_survives_a_hang(monkeypatch, tmp_path):
    """The package is upstream's in layout only, since no real one hangs on demand."""
    (tmp_path / "toy/_mlir_libs").mkdir(parents=True)
    (tmp_path / "toy/ir.py").write_text(
        "import time\n"
        "class Context:\n"
        "    def enable_multithreading(self, on): pass\n"
        "class Module:\n"
        "    def parse(text, context): time.sleep(600) if text else 1 / 0\n"
    )
    monkeypatch.setattr("reducer.compilers.tool_processes._SECONDS", 2)
    python = Interpreter(str(compiler_bin("circt") / "python"), {"PYTHONPATH": str(tmp_path)})
    with closing(next(bindings_in([python]))) as compiler:
        with pytest.raises(ValueError, match="timed out"):
            compiler.to_generic(b"module {}")
        with pytest.raises(ValueError, match="division by zero"):
            compiler.to_generic(b"")


@pytest.mark.parametrize(
    ("files", "command"),
    [
        ({"t.py": "import jax"}, ["BIN/python", "t.py"]),
        ({"t.py": "import jax"}, ["timeout", "5", "BIN/python", "-u", "t.py"]),
        ({"t.py": "import jax"}, ["env", "PATH=BIN", "python", "t.py"]),
        ({"tool": "#!BIN/python\nfrom jax import numpy"}, ["./tool"]),
        ({"t.sh": 'PY=BIN/python\n"$PY" t.py "$1"', "t.py": "import jax"}, ["./t.sh"]),
        ({"t.sh": ". BIN/activate\npython t.py $1", "t.py": "import jax"}, ["./t.sh"]),
        (
            {
                "t.sh": "export PATH=BIN:$PATH\n./t.py $1",
                "t.py": "#!/usr/bin/env python\nimport jax",
            },
            ["./t.sh"],
        ),
    ],
)
def test_finds_the_tests_interpreter(files, command, tmp_path, monkeypatch):
    folder = str(compiler_bin("jax"))
    monkeypatch.chdir(tmp_path)
    for name, text in files.items():
        (tmp_path / name).write_text(text.replace("BIN", folder))
    found = interpreters_of(scan_test([word.replace("BIN", folder) for word in command]))[0]
    assert (found.path, found.imports) == (f"{folder}/python", ("jax",))


@pytest.mark.parametrize("imported", ["circt", "iree.compiler"])
def test_prefers_what_the_script_imports_from_where_it_does(imported, tmp_path):
    (packages,) = compiler_bin("iree").parent.glob("lib/*/site-packages")
    script = tmp_path / "t.py"
    script.write_text(f"import sys\nsys.path.append({str(packages)!r})\nimport {imported}\n")
    scan = scan_test([os.fspath(compiler_bin("circt") / "python"), str(script)])
    found = [each.package for each in bindings_in(interpreters_of(scan))]
    assert found[0] == imported and sorted(found) == ["circt", "iree.compiler"]


def test_opt_names_a_python():
    options = reducer.Options(opt=str(compiler_bin("circt") / "python"))
    result = reducer.reduce(HW, lambda text: "comb.mul" in text, options)
    assert "comb.mul %" in result.text and not ("comb.add" in result.text or "loc(" in result.text)
    with pytest.raises(reducer.InputError, match="no package with MLIR bindings"):
        reducer.reduce(HW, bool, reducer.Options(opt=os.path.realpath(options.opt)))


def test_says_why_the_tests_own_bindings_are_not_used(tmp_path):
    script = tmp_path / "t.py"
    script.write_text("import sys, circt\nassert 'addi' not in open(sys.argv[1]).read(), 'bug'")
    notes, test = [], Command([str(compiler_bin("circt") / "python"), str(script)])
    source = SCALARS.format("func.func", "return")
    reducer.reduce(source, test, reducer.Options(max_runs=6), on_note=notes.append)
    assert any("Not reading with circt" in note and "`func' not found" in note for note in notes)


def test_code_for_the_users_interpreter_needs_only_python_3_9():
    patterns = [
        "reducer/compilers/bindings/launch.py",
        "reducer/compilers/bindings/adapters/*.py",
        "reducer/capture/hooks/*.py",
        "interestingness/fork_server/server.py",
        "interestingness/scripts/*.py",
    ]
    for pattern in patterns:
        files = list(ROOT.glob(pattern))
        assert files
        for file in files:
            nodes = ast.walk(ast.parse(file.read_text(), feature_version=(3, 9)))
            imported = {name for node in nodes for name in imported_by(node)}
            assert imported - sys.stdlib_module_names <= {"jax", "jaxlib", "triton"}, file
