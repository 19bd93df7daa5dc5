from pathlib import Path

import pytest

from reducer import without_local_paths


@pytest.mark.parametrize(
    ("text", "public"),
    [
        ("opt: /home/ann/llvm/mlir/lib/IR/Block.cpp:12: void f()", "opt: Block.cpp:12: void f()"),
        ("#3 0x1 f() (/opt/falcon/lib/libMLIR.so+0x39)", "#3 0x1 f() (libMLIR.so+0x39)"),
        ('File "/srv/falcon/train.py", line 3', 'File "train.py", line 3'),
        ("--load-pass-plugin=/srv/falcon/my.so", "--load-pass-plugin=my.so"),
        ("-I/srv/falcon/include", "-Iinclude"),
        ("PYTHONPATH=/srv/falcon/a:/srv/falcon/b", "PYTHONPATH=a:b"),
        ("../falcon/x.cpp:3: Assertion", "x.cpp:3: Assertion"),
        (f"-I{Path.home()}", "-I."),
        ("cat ~/falcon/model.mlir", "cat model.mlir"),
    ],
)
def test_paths_shrink_to_their_last_name(text, public):
    assert without_local_paths(text) == public


@pytest.mark.parametrize(
    "text",
    [
        "PLEASE submit a bug report to https://github.com/llvm/llvm-project/issues/",
        "-o /dev/null",
        "// RUN: a / b",
        'loc("jit(f)/while/body/add")',
        "mlir/lib/IR/Block.cpp:12",
    ],
)
def test_what_is_no_local_path_stays(text):
    assert without_local_paths(text, relative_too=True) == text


def test_known_folders_may_hold_spaces_and_relative_paths_that_exist_go():
    known = Path("/srv/it's falcon (new)/bug.mlir")
    assert without_local_paths(f"{known}:1:2: error", [known]) == "bug.mlir:1:2: error"
    spaced = Path("../Falcon Corp/src").resolve()
    spaced.mkdir(parents=True)
    assert without_local_paths(f"at {spaced}/x.cpp:3") == "at x.cpp:3"
    Path("falcon/bin").mkdir(parents=True)
    assert without_local_paths("falcon/bin/opt | cat", relative_too=True) == "opt | cat"
