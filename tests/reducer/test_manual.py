"""The manual's examples run as they are printed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.bugs import environment, reduce, script
from tests.support import ROOT, compiler_bin, tool

COMPILER = re.compile(r"\b(?:mlir-opt-\d+|iree-opt|iree-compile)\b")
WHEEL = re.compile(r"\b(jax|triton|circt|torch-mlir|heir|flang)(?=/|-opt| -fc1)")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


def readme_commands():
    """The other lines install and test the project."""
    lines = "".join(blocks("README.md", "sh")).replace("\\\n", " ").splitlines()
    return [line for line in lines if line.startswith("reduce")]


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "corpus", tmp_path / "corpus")
    monkeypatch.chdir(tmp_path)


def assert_runs(*argv, **variables):
    done = subprocess.run(argv, capture_output=True, text=True, env=environment() | variables)
    assert done.returncode == 0, done.stderr
    return done


@pytest.mark.slow
@pytest.mark.parametrize("commands", blocks("docs/recipes.md", "sh"), ids=lambda text: text[:70])
def test_recipe(commands):
    for name in COMPILER.findall(commands) + ["mlir-runner-22"] * ("models/run" in commands):
        tool(name)
    wheels = [str(compiler_bin(name)) for name in WHEEL.findall(commands)]
    variables = {"PATH": ":".join([*wheels, environment()["PATH"]]), "TRITON_CACHE_DIR": "cache"}
    done = assert_runs("sh", "-ec", commands, **variables)
    assert re.search("Reduced to|Budget spent", done.stderr) and "as text" not in done.stderr


@pytest.mark.slow
def test_readme():
    commands = readme_commands()
    assert commands
    for name in COMPILER.findall("\n".join(commands)):
        tool(name)
    assert_runs("sh", "-ec", "\n".join(commands))


@pytest.mark.parametrize("code", blocks("docs/api.md", "python"), ids=["reduce", "session"])
def test_api_example(code):
    assert assert_runs(sys.executable, "-c", code).stdout


@pytest.mark.slow
def test_plug_in_installs_and_takes_part(tmp_path):
    package, site = tmp_path / "toy", tmp_path / "site"
    package.mkdir()
    (package / "toy_rules.py").write_text(*blocks("docs/api.md", "py"))
    (package / "pyproject.toml").write_text(*blocks("docs/api.md", "toml"))
    assert_runs(sys.executable, "-m", "pip", "install", "--quiet", "--target", site, package)
    Path("toy.mlir").write_text("""
        %0 = "toy.one"() : () -> f32
        %1 = "toy.fma"(%0, %0, %0) : (f32, f32, f32) -> f32
        "toy.print"(%1) : (f32) -> ()""")
    test = script('grep -Eq "toy.(fma|mul)" "$1"')
    arguments = ("toy.mlir", "--test", test, "--opt", "reduce-opt", "-o-")
    result = reduce(*arguments, "--moves", "patterns,drop-prints", PYTHONPATH=str(site)).stdout
    assert re.findall(r"toy\.\w+", result) == ["toy.one", "toy.mul"]

    rules = site / "toy_rules.py"
    rules.write_text(rules.read_text().replace("view.operations", "view.misspelt"))
    done = reduce(*arguments, PYTHONPATH=str(site))
    assert "misspelt" in done.stderr and "toy.print" not in done.stdout
