"""In each build and runtime, two bugs stay apart and one bug stays itself as its input shrinks."""

import functools
import subprocess
import sys
from pathlib import Path

import pytest

from interestingness import Command, Kind, Settings, calibrate
from tests.support import compiler_bin, tool

PROGRAMS = Path(__file__).with_name("programs")
BUILDS = {
    "optimized": "-O2",
    "unoptimized": "-O0",
    "named frames": "-O0 -rdynamic",
    "libc++": "-O0 -l:libc++abi.a",
    "ASan": "-g -fsanitize=address",
    "UBSan": "-fsanitize=undefined",
    "TSan": "-g -fsanitize=thread",
}
CHECKS = {
    "assert": (Kind.ASSERTION, "expected 'op' to have no uses"),
    "unreachable": (Kind.UNREACHABLE, "t11 has 9 uses"),
    "fatal": (Kind.FATAL, "t11 has 9 uses"),
    "throw": (Kind.FATAL, "BadAccess"),
    "freed": (Kind.SANITIZER, "heap-use-after-free"),
    "overflow": (Kind.SANITIZER, "signed integer overflow: 9895604649984"),
    "race": (Kind.SANITIZER, "data race"),
}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    @functools.cache
    def build(name):
        program = tmp_path_factory.mktemp("build") / "compiler"
        flags = [*BUILDS[name].split(), "-l:libLLVM.so.22.1", "-pthread", "-o", program]
        subprocess.run([tool("g++"), PROGRAMS / "two_bugs.cpp", *flags], check=True)
        return str(program)

    return build


def assert_keeps_bugs_apart(command, way, kind, words):
    judge = calibrate(command, f"{way} divide 9".encode(), b"", Settings(jobs=1))
    assert judge.failure.kind is kind
    assert words in str(judge.failure) and words in judge.failure.excerpt
    for size in (4, 1):
        assert judge(f"{way} divide {size}".encode())
    other = judge(f"{way} multiply 9".encode())
    assert not other
    assert command.failures(other.run)[0].signature != judge.failure.signature
    assert judge.revision == 0


@pytest.mark.parametrize(
    ("build", "way"),
    [
        *(
            (build, way)
            for build in ("optimized", "unoptimized", "named frames")
            for way in ("assert", "unreachable", "fatal", "throw")
        ),
        ("libc++", "throw"),
        ("ASan", "assert"),
        ("ASan", "freed"),
        ("UBSan", "overflow"),
        ("TSan", "race"),
    ],
)
def test_cpp(opened, built, build, way):
    # GCC 12's sanitizers fail to start under the address randomization of newer kernels.
    wrapper = ["setarch", "-R"] if build in ("ASan", "TSan") and can_fix_addresses() else []
    assert_keeps_bugs_apart(opened(Command([*wrapper, built(build)])), way, *CHECKS[way])


def test_bugs_whose_unnamed_frames_differ_only_far_out(opened, built):
    judge = calibrate(opened(Command([built("optimized")])), b"far divide 9", b"", Settings(jobs=1))
    assert judge(b"far divide 4") and judge(b"far divide 1")
    assert not judge(b"far multiply 9") and judge.revision == 0


def can_fix_addresses():
    return subprocess.run(["setarch", "-R", "true"], capture_output=True).returncode == 0


def test_rust(opened):
    subprocess.run([tool("rustc"), PROGRAMS / "two_bugs.rs", "-o", "compiler"], check=True)
    assert_keeps_bugs_apart(opened(Command(["./compiler"])), "index", Kind.PANIC, "the len is 9")


XLA = """
import sys
from jaxlib.xla_client import PrimitiveType, Shape
_, pattern, size = open(sys.argv[1]).read().split() or sys.exit()
array = Shape.array_shape(PrimitiveType.F32, [2] * int(size))
array.tuple_shapes() if pattern == "divide" else Shape.tuple_shape([array]).dimensions()
"""


def test_xla(opened):
    Path("compiler.py").write_text(XLA)
    command = opened(Command([str(compiler_bin("jax") / "python"), "compiler.py"]))
    assert_keeps_bugs_apart(command, "check", Kind.FATAL, "Expected a tuple shape. Got f32[2,2,")


PYTHON = """
import json, sys
way, pattern, size = open(sys.argv[1]).read().split() or sys.exit()

def wrapped():
    try:
        [0][int(size)] if pattern == "divide" else {}[size]
    except LookupError as error:
        raise RuntimeError("compilation failed") from error

def announced():
    raise RuntimeError(f"compilation failed:\\n  cannot {pattern} {size} values")

def printed():
    print(f"error: cannot {pattern} {size} values", file=sys.stderr)
    raise RuntimeError("PassManager::run failed")

def asserted():
    assert pattern != "divide"
    assert pattern != "multiply"

def divide(): json.loads(" " * int(size))
def multiply(): json.loads(" " * int(size))
def library(): globals()[pattern]()

globals()[way]()
"""


@pytest.mark.parametrize(
    ("way", "kind", "words"),
    [
        ("wrapped", Kind.TRACEBACK, "IndexError"),
        ("announced", Kind.TRACEBACK, "cannot divide 9 values"),
        ("printed", Kind.DIAGNOSTIC, "cannot divide 9 values"),
        ("asserted", Kind.TRACEBACK, "AssertionError"),
        ("library", Kind.TRACEBACK, "JSONDecodeError"),
    ],
)
def test_python_whose_last_line_is_the_same_for_both(opened, way, kind, words):
    Path("compiler.py").write_text(PYTHON)
    assert_keeps_bugs_apart(opened(Command([sys.executable, "compiler.py"])), way, kind, words)
