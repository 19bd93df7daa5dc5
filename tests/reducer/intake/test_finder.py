import os
from pathlib import Path

import pytest

from reducer.compilers.finder import tools_of_test, tools_on_path
from tests.bugs import script


@pytest.fixture(autouse=True)
def build(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BUILD", str(tmp_path / "build"))
    for name in ("my-opt", "iree-opt", "iree-compile", "circt-opt", "firtool"):
        script("", f"build/bin/{name}")


@pytest.mark.parametrize(
    "body",
    [
        'build/bin/my-opt --pass "$1"',
        '"$BUILD/bin/my-opt" $1',
        "! ${BUILD}/bin/my-opt $1 2>&1|grep x",
        'OUT=build\nOPT="$OUT/bin/my-opt"\n$OPT "$1"',
        "${MY_OPT:-$BUILD/bin/my-opt} $1",
        '"$(dirname "$0")/../build/bin/my-opt" "$1"',
        'HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"\n"$HERE"/../build/bin/my-opt $1',
        'here=$(dirname "$(readlink -f "$0")")\n$here/../build/bin/my-opt $1',
        "cd ${0%/*}\n../build/bin/my-opt $1",
        "cd build/bin && ./my-opt $1",
        "export PATH=$BUILD/bin:$PATH\nmy-opt $1",
        'out=$(build/bin/my-opt "$1" 2>&1)',
        'out="$(build/bin/my-opt "$1" 2>&1)"',
        "# was build/bin/iree-opt\nbuild/bin/my-opt $1\r",
        "timeout 5 sh -c 'build/bin/my-opt $0' $1",
    ],
)
def test_tool_that_a_script_names(body):
    assert tools_of_test([script(body, "tests/t.sh")]) == [[os.path.abspath("build/bin/my-opt")]]


def test_tool_that_a_python_script_names():
    Path("t.py").write_text('# "iree-opt"\nsubprocess.run(["build/bin/my-opt", sys.argv[1]])')
    assert tools_of_test(["python3", "t.py"]) == [[os.path.abspath("build/bin/my-opt")]]


def test_script_that_calls_another():
    script("build/bin/my-opt $1", "tests/compile")
    found = tools_of_test([script('"$(dirname "$0")/compile" $1', "tests/t.sh")])
    assert found == [[os.path.abspath("build/bin/my-opt")]]


@pytest.mark.parametrize(
    ("driver", "opt"), [("iree-compile", "iree-opt"), ("firtool", "circt-opt")]
)
def test_sibling_in_the_drivers_own_folder_comes_first(driver, opt):
    assert tools_of_test([f"build/bin/{driver}"])[0] == [os.path.abspath(f"build/bin/{opt}")]


def test_flags_that_change_what_can_be_read_come_along():
    words = [
        "build/bin/my-opt",
        "--load-dialect-plugin=x.so",
        "--cse",
        "-allow-unregistered-dialect",
    ]
    assert tools_of_test(words)[0][1:] == [words[1], words[3]]


def test_an_input_is_not_searched():
    Path("bug.mlir").write_text("// RUN: build/bin/my-opt %s\n")
    assert tools_of_test([script("grep x bug.mlir"), "bug.mlir"]) == []
    Path("bug.mlir").write_text("#!/bin/sh\nbuild/bin/my-opt\n")
    assert tools_of_test(["grep", "x", "bug.mlir"], input_path=Path("bug.mlir")) == []


def test_path_gives_the_newest_version_first(monkeypatch):
    for name in ("mlir-opt-9", "mlir-opt-22", "mlir-opt-19"):
        script("", f"build/bin/{name}")
    monkeypatch.setenv("PATH", os.path.abspath("build/bin"))
    names = [Path(argv[0]).name for argv in tools_on_path()]
    assert names == ["mlir-opt-22", "mlir-opt-19", "mlir-opt-9", "iree-opt", "circt-opt"]
