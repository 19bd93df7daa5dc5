"""Failures of every shape, from real programs where a release build can show them."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interestingness import Command, Kind, Limits, Run, locate, read_failures, run_process
from interestingness.masking import masked
from tests.interestingness.samples import ABORT, PASSING
from tests.support import tool

BUGS_IN_C = """
#include <assert.h>
#include <stdlib.h>
int main(int count, char **words) {
  char *volatile block = malloc(8);
  assert(count != 2 && "one word");
  assert(count != 3);
  free(block);
  if (count == 4) free(block);
  return block[0];
}
"""


def first(run):
    return read_failures(run)[0]


def compiled(*flags):
    Path("bugs.c").write_text(BUGS_IN_C)
    subprocess.run([tool("cc"), "-w", "bugs.c", "-o", "bugs", *flags], check=True)
    return "./bugs"


def test_assertions_differ_by_their_text():
    program = compiled()
    one, two = (first(run_process([program, *words])) for words in ("a", "ab"))
    assert (one.kind, one.message) == (Kind.ASSERTION, 'bugs.c: count != 2 && "one word"')
    assert one.signature != two.signature


def test_heap_corruption():
    assert first(run_process([compiled(), *"abc"])).kind is Kind.HEAP


def test_a_sanitizer_report_loses_its_process_number_and_addresses():
    program = compiled("-fsanitize=address")
    one, two = (first(run_process([program], Limits(memory=1 << 30))) for _ in range(2))
    assert one.message == "AddressSanitizer: heap-use-after-free" and one == two


@pytest.mark.parametrize("name", ["mlir-opt-19", "mlir-opt-22"])
@pytest.mark.parametrize("symbols", [False, True])
def test_a_stack_dump_is_the_same_at_any_address(opened, name, symbols):
    command = opened(Command([tool(name), ABORT]))
    one, two = (first(command.run(PASSING, Limits(symbols=symbols))) for _ in range(2))
    assert (one.kind, one.message) == (Kind.SIGNAL, "SIGABRT") and one == two
    assert len(one.frames) == 1 and one.frames[0].startswith("mlir-opt")


def test_a_crash_under_a_reproducer_names_its_pass(opened):
    flags = [ABORT, "--mlir-pass-pipeline-crash-reproducer=out.mlir"]
    failure = first(opened(Command([tool("mlir-opt-22"), *flags])).run(PASSING))
    assert failure.kind is Kind.PIPELINE and "TestCrashRecoveryPass" in failure.message


def test_a_stack_overflow(opened):
    command = opened(Command([tool("mlir-opt-22")]))
    nested = [b"module attributes {a.b = " + b"[" * depth for depth in (200_000, 300_000)]
    one, two = (first(command.run(text)) for text in nested)
    assert one.message == "stack overflow" and one.signature == two.signature


def test_a_shell_tells_of_a_signal(script):
    test = script("sh -c 'kill -SEGV $$'; exit 0")
    assert test.failures(test.run(b""))[0].message == "SIGSEGV"


def test_a_python_traceback():
    def raised(statement):
        return first(run_process([sys.executable, "-c", statement]))

    assert raised("raise ValueError('rank 4')") == raised("\nraise ValueError('rank 2')")
    assert raised("raise ValueError('rank 4')") != raised("raise TypeError('rank 4')")


STACK = "\nStack dump:\n #0 0x7f01 llvm::sys::PrintStackTrace(int) /src/Signals.inc:7:13\n"
STACK += " #1 0x7f02 (/lib/libc.so.6+0x3c050)\n #2 0x7f03 __assert_fail (/lib/libc.so.6+0x34eb2)\n"
STACK += " #3 0x7f04 decltype(auto) llvm::cast<A, B>(B const&) /src/Casting.h:566:3\n"
STACK += " #4 0x7f05 (anonymous namespace)::%s::match(Op<A>) const /src/Pass.cpp:10:2\n"
CAST = "opt: /src/Casting.h:566: To llvm::cast(From &): Assertion `isa<To>(Val)' failed."


def test_an_assertion_in_a_header_differs_by_its_caller():
    one, two = (first(Run(-6, stderr=CAST + STACK % name)) for name in ("Fold", "Tile"))
    assert one.frames == ("Fold::match",) and one.signature != two.signature


@pytest.mark.parametrize(
    ("printed", "shown"),
    [
        ("bad kind 7\nUNREACHABLE executed at /a/Ops.cpp:9!", "unreachable: bad kind 7"),
        ("LLVM ERROR: 12 results", "fatal error: 12 results"),
        ("Assertion failed: (n > 0), function f, file A.cpp, line 3.", "assertion: A.cpp: n > 0"),
        ("\x1b[1ma.mlir:1:2: \x1b[31merror: \x1b[0mno good", "error: no good"),
        ('loc("x"("a b.py":1:2)): error: no good', "error: no good"),
        ('error: "-":3:4: no good', "error: no good"),
        ("Stack dump:\n/lib/libA.so(_ZN1a1fEv+0x1d)[0x7f12]", "crash in _ZN1a1fEv"),
    ],
)
def test_shapes_that_the_installed_builds_do_not_print(printed, shown):
    assert str(first(Run(1, stderr=printed))) == shown


def unnamed_stack(handlers, *offsets):
    frames = [*handlers, "libc.so.6 0x7f520", *(f"opt 0x55{offset}" for offset in offsets)]
    lines = "".join(f"{number}  {frame}\n" for number, frame in enumerate(frames))
    return first(Run(-11, stderr=f"Stack dump:\n{lines}"))


@pytest.mark.parametrize("sanitizer", [[], ["libasan.so.8 0x7f111"]])
def test_an_unoptimized_llvm_has_more_frames_in_its_handler_and_its_accessors(sanitizer):
    handlers = [*sanitizer, *(f"opt 0x55a0{number}" for number in range(4))]
    one, two = (unnamed_stack(handlers, 101, 102, 103, caller) for caller in (201, 202))
    assert one.frames[0] == "opt+0x101" and not one.matches(two)


def test_a_jump_to_an_invalid_address_is_the_same_wherever_it_lands():
    stack = "Stack dump:\n0  libc.so.6 0x7f520\n1  (error)   0x55{}\n".format
    assert first(Run(-11, stderr=stack("a40"))).matches(first(Run(-11, stderr=stack("110"))))


def test_a_signal_comes_before_a_report_that_the_program_outlived():
    report = "/src/Hash.h:3:4: runtime error: shift exponent 64 is too large"
    kinds = [failure.kind for failure in read_failures(Run(-11, stderr=report + STACK % "Fold"))]
    assert kinds == [Kind.SIGNAL, Kind.SANITIZER]


@pytest.mark.parametrize(
    "start", ["F0000 00:00:1700000000.01 42 ", "2025-01-01 10:00:00.1: F external/xla/"]
)
def test_a_fatal_log_line_is_known_by_its_place_condition_and_caller(start):
    def logged(text, caller="xla::Fuse()"):
        frames = ["absl::log_internal::LogMessage::Flush()", "xla::Shape::rank()", caller]
        stack = "".join(f"\n    @     0x7f10  {frame}" for frame in frames)
        return first(Run(-6, stderr=f"{start}{text}{stack}"))

    kept = logged("a.cc:1] Check failed: n == 1 (3 vs. 1) in region_0.1")
    assert kept.matches(logged("a.cc:1] Check failed: n == 1 (2 vs. 1) in main"))
    assert not kept.matches(logged("a.cc:2] Check failed: n == 1 (3 vs. 1)"))
    assert not kept.matches(logged("a.cc:1] Check failed: n == 1 (3 vs. 1)", "xla::Tile()"))
    status = "a.cc:1] Check failed: status is OK (INTERNAL: {})".format
    kept = logged(status("parameter.10 is no f32[4,2]{1,0}"))
    assert kept.matches(logged(status("Arg_0.1 is no pred[]")))
    assert not kept.matches(logged(status("the layout is missing")))


def test_quoted_source_and_notes_are_no_errors():
    printed = 'a:1:2: warning: w\n  "x"() {s = "a:1:2: error: e"}\na:1:2: note: a:3:4: error: e'
    assert not read_failures(Run(0, stderr=printed))


@pytest.mark.parametrize(
    ("large", "small"),
    [
        ("but got 'tensor<4x?xvector<2xf32>>'", "but got 'i1'"),
        ("use of value '%arg12' in ^bb4", "use of value '%0' in ^bb1"),
        ("has 3 operands, but @main returns 2", 'has 1 operand, but @"a b" returns 0'),
        ("shape [4, 16, ?] of (d0, d1) -> (d1)", "shape [1] of (d0) -> ()"),
        ("types 'f32', 'index' differ", "types '!llvm.ptr<1>' differ"),
        ('illegal: %4:2 = "a.b"(%1) {x}', 'illegal: "a.b"() : () -> ()'),
        ("'main' does not reference a function", "'f' does not reference a function"),
    ],
)
def test_what_changes_as_a_file_shrinks_is_masked(large, small):
    assert masked(large) == masked(small)


def test_operation_names_are_not():
    assert masked("'linalg.conv_2d' op is bad") != masked("'linalg.conv_3d' op is bad")
    assert masked("'llvm.mlir.global' op in a.mlir") == "'llvm.mlir.global' op in FILE"


PIECES = ["error: ", "a:1:2: ", "<", ">", "'", "\n", " ", "0x1f", "#1 ", "1 ", "(", ")", "x", "%"]
PIECES += ["Stack dump:", "UNREACHABLE executed!", "Assertion `", "' failed", "LLVM ERROR: "]
PIECES += ['"', "loc(", "\n^\n", "@a", "error: loc(", "note: see current operation: ", "\n  @ 0x1 "]
PIECES += ["F0101 1 a.cc:1] ", "thread 'a' panicked at ", "a: runtime error: ", "a.1", "a_", ": "]
PIECES += ["\nTraceback (most recent call last):\n", "\na:1:1: error: e", "\n #0 a b (c+0x1)"]
PRINTED = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)


@given(PRINTED, PRINTED)
def test_any_failure_matches_itself(printed, file):
    for failure in read_failures(Run(1, stderr=printed)):
        located = locate(failure, file.encode(errors="replace"))
        assert located.matches(located)


@given(PRINTED)
def test_a_signal_is_a_crash_whatever_was_printed(printed):
    assert first(Run(-11, stderr=printed)).is_crash


@pytest.mark.parametrize("piece", PIECES)
def test_a_flood_is_read_without_hanging(piece):
    assert first(Run(-11, stderr="0x " + piece * (500_000 // len(piece)))).is_crash


def test_two_crashes_within_llvm_itself_are_two_bugs():
    def crash(*functions):
        names = ["llvm::SmallVectorBase::grow", *functions, "mlir::translateModuleToLLVMIR", "run"]
        frames = (f"{n} libLLVM.so 0x7f00 {name}(int) + 4" for n, name in enumerate(names))
        return first(Run(-11, stderr="\n".join(["Stack dump:", *frames])))

    one = crash("llvm::Function::removeFromParent", "llvm::OpenMPIRBuilder::finalize")
    assert one.frames[0] == "llvm::Function::removeFromParent"
    assert not one.matches(crash("llvm::Function::removeFromParent", "llvm::CodeExtractor::run"))


def test_an_excerpt_skips_the_middle_of_a_recursion():
    names = ["a::fail", *["a::recurse"] * 60, "a::Pass::runOnOperation"]
    frames = (f"{n} libA.so 0x7f00 {name}(int) + 4" for n, name in enumerate(names))
    excerpt = first(Run(-11, stderr="\n".join(["Stack dump:", *frames]))).excerpt
    assert excerpt.count("recurse") == 2 and "runOnOperation" in excerpt
