"""The project as a whole: its layers, and that it works once installed."""

import ast
import graphlib
import os
import shutil
import subprocess
import sys
from importlib.util import resolve_name

import pytest

from tests.support import ROOT, compiler_bin, missing, tool

LAYERS = ["interestingness", "reducer", "transforms", "corpus", "tests"]


def imported_packages(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_imports_inside_functions_are_seen():
    source = "import a.b, c\ndef f():\n    from d.e import g\n"
    assert set(imported_packages(source)) == {"a", "c", "d"}


@pytest.mark.parametrize("package", LAYERS[:-1])
def test_imports_point_one_way(package):
    above = set(LAYERS[LAYERS.index(package) + 1 :])
    files = list((ROOT / package).rglob("*.py"))
    upward = {
        str(path.relative_to(ROOT)): found
        for path in files
        if (found := above.intersection(imported_packages(path.read_text())))
    }
    assert files
    assert not upward


def import_graph(root, packages):
    """Map each module to those of the packages that it imports, even late or for types only."""
    paths = {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for package in packages
        for path in (root / package).rglob("*.py")
    }
    graph = {name: set() for name in paths}
    for name, path in paths.items():
        package = ".".join(path.relative_to(root).parent.parts)
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                graph[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                source = resolve_name("." * node.level + (node.module or ""), package)
                members = (f"{source}.{alias.name}" for alias in node.names)
                graph[name] |= {member if member in paths else source for member in members}
    return graph


def import_cycle(root, packages):
    try:
        graphlib.TopologicalSorter(import_graph(root, packages)).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def test_a_cycle_is_seen_however_its_imports_are_spelt(tmp_path):
    (tmp_path / "p").mkdir()
    (tmp_path / "p/a.py").write_text("from p import b")
    (tmp_path / "p/b.py").write_text("def f():\n    import p.c")
    (tmp_path / "p/c.py").write_text("if TYPE_CHECKING:\n    from .a import A")
    assert set(import_cycle(tmp_path, ["p"])) == {"p.a", "p.b", "p.c"}


def test_the_project_has_no_import_cycle():
    assert import_cycle(ROOT, LAYERS[:-1]) is None


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    (built,) = folder.glob("*.whl")
    return built


def git_url(_folder):
    tool("git")
    if not (ROOT / ".git").exists():
        missing("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_reduces_the_demo(source, tmp_path):
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    run(sys.executable, "-m", "pip", "--python", programs / "python", "install", source(tmp_path))
    work = shutil.copytree(ROOT / "corpus" / "demo", tmp_path / "work")
    outside = {"cwd": work, "env": {"PATH": f"{programs}{os.pathsep}{os.defpath}"}}

    run("reduce", "bug.mlir", "--test", "crash.sh", **outside)

    run("./crash.sh", "bug.reduced.mlir", **outside)
    assert len((work / "bug.reduced.mlir").read_text().splitlines()) <= 6
    assert "--out" in run("reduce-triage", "--help", **outside)


@pytest.mark.slow
def test_the_wheel_works_with_a_compiler_in_another_environment(tmp_path):
    """As after `pipx install`, with neither environment active."""
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", "--without-pip", programs.parent)
    run(sys.executable, "-m", "pip", "--python", programs / "python", "install", wheel(tmp_path))
    work = shutil.copytree(ROOT / "corpus/cases/jax/train-program", tmp_path / "work")
    options = ("-j1", "--max-runs=5", "-o", "bug.mlir", "--issue", "-")
    command = ("--", compiler_bin("jax") / "python", "train.py")

    report = run(programs / "reduce", *options, *command, cwd=work, env={"PATH": os.defpath})

    assert "python repro.py" in report and "stablehlo.convolution" in report
    assert str(tmp_path) not in report
