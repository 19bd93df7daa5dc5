"""The true grouping of findings. It is model-labelled, and shares no code with triage.

A model read small examples of each symptom that this fuzzer draws, and decided from the input
and the passes that it needs which symptoms have one cause. A rule recognizes a cause by the pass
that the compiler itself blames, and by a pattern that was written for that cause alone.
"""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple


class Cause(NamedTuple):
    name: str
    blamed_pass: str
    symptom: str
    """Must start on the output's first line: a later message may be another bug's doing."""
    needs: str = ""
    """A pass that must be in the pipeline, because it makes the input that the bug needs."""
    under_memcheck: str = ""
    """What Valgrind prints for it, where that is not the symptom."""


_THEN = "(?s:.*)"
CAUSES = [
    # The verifier lets `affine.for` have step 0, and every pass that counts trips divides by it.
    Cause("affine-step-zero", "", f"signal 8{_THEN}getTripCountMapAndOperands"),
    # Pipelining divides by the step of an `scf.for` before it checks anything else.
    Cause("pipelining-step-zero", "Pipelining", f"signal 8{_THEN}pipelineForLoop"),
    # Coalescing divides by the trip count of a loop that never runs.
    Cause("coalescing-no-trips", "Coalescing", "basis element may be statically non-positive"),
    # A store that does not depend on the vectorized loop becomes a broadcasting write.
    Cause("vectorize-invariant-store", "Vectorize", "should not have broadcast dimensions"),
    # Loops whose bounds use an outer loop's variable keep a use of it after that loop is erased.
    Cause(
        "vectorize-stale-bound",
        "Vectorize",
        f"signal 11{_THEN}AffineForOp::verify",
        "loop-tile",
        under_memcheck=r"free'd\n.*operator delete.*\n.*Block::~Block",
    ),
    # Any operation is widened, though those of the llvm dialect take no vector of rank 2.
    Cause("vectorize-llvm-operation", "Vectorize", r"'llvm\.[\w.]+' op operand #\d must be"),
    # Copy generation crashes in its last walk, over the copies that it has made.
    Cause("copy-generate-walk", "DataCopy", f"signal 11{_THEN}ForwardIterator::makeIterable"),
    # A buffer in another memory space is handed to `free` without a cast.
    Cause("free-address-space", "MemRefToLLVM", r"'llvm.call' op operand type mismatch.*ptr<1>"),
    # The lowering rewrites the hidden body of a named operation, whose verifier wants arith.
    Cause("named-body-lowered", "ArithToLLVM", "expected add/mul op in the body"),
    # Range analysis reads the absent bounds of a loop, in each pass that uses it.
    Cause("range-of-unknown-bounds", "", f"signal{_THEN}visitNonControlFlowArguments"),
    # The conversion makes a constant without a value for a buffer argument, then reads the value.
    Cause("spirv-empty-constant", "ConvertToSPIRV", f"signal 11{_THEN}DenseElementsAttr::classof"),
    # A buffer without elements is flattened to one of unknown size.
    Cause("flatten-empty-buffer", "Flatten", "incorrect number of dynamic sizes"),
    # The pass erases the arguments of a function that has no body.
    Cause("dead-values-declaration", "DeadValues", f"signal{_THEN}eraseArguments", "to-libm"),
    # The pass erases values that the functions outlined by `async-parallel-for` still need.
    Cause("dead-values-async", "DeadValues", f"signal 11(?!{_THEN}spirv::)", "async-parallel-for"),
    # The pass erases what a SPIR-V function returns, and the verifier reads the missing operand.
    Cause("dead-values-spirv-return", "DeadValues", f"signal 11{_THEN}spirv::FuncOp::verifyBody"),
    # A contraction becomes a named one, although its operands have another rank.
    Cause("specialize-rank", "Specialize", r"matmul\w*' op expected operand rank"),
]


def cause_of(pipeline: list[str], blamed_pass: str, output: str) -> str | None:
    """Name a failure's cause, where exactly one fits."""
    names = {
        cause.name
        for cause in CAUSES
        if cause.blamed_pass in blamed_pass
        and re.match(f".*{cause.symptom}", output)
        and cause.needs in " ".join(pipeline)
    }
    return names.pop() if len(names) == 1 else None


def other_causes(tool: str, finding: Path, label: str) -> set[str]:
    """Name the bugs of the same pass that a finding holds too.

    Under Valgrind freed memory keeps its content, so one run shows both a use after free and the
    error that it may otherwise cut short. It takes seconds, so we ask only about few findings.
    """
    (blamed_pass,) = [cause.blamed_pass for cause in CAUSES if cause.name == label]
    command = ["valgrind", "-q", "--undef-value-errors=no", tool, "--run-reproducer", str(finding)]
    output = subprocess.run(command, capture_output=True, text=True, errors="replace").stderr
    return {
        cause.name
        for cause in CAUSES
        if cause.blamed_pass == blamed_pass != ""
        and re.search(cause.under_memcheck or cause.symptom, output)
    }
