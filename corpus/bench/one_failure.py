"""The failure, in a program of any size, that `forms` and `features` reduce."""

import re
import subprocess

from corpus.bench import generated
from corpus.bench.results import Row, scratch
from corpus.bench.timing import seconds_of
from corpus.case import measure

TOOL, PASS = "mlir-opt-22", "--one-shot-bufferize"
FAILURE = "is not equivalent to the corresponding iter bbArg"
EARLIER_PASSES = ("--cse", "--sccp", "--cse")
_FAILING = """
func.func @swap(%n: index, %x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%t = %x) -> tensor<4xf32> {
    scf.yield %y : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
"""


def program(operations: int) -> str:
    return "".join(generated.functions(operations)) + _FAILING


def compiled(source: bytes, *flags: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([TOOL, *flags], input=source, capture_output=True)


def measured(content: bytes, shell: str) -> Row:
    """Time a line of shell that reduces `input` to `result`, which must then still fail."""
    with scratch() as folder:
        (folder / "input").write_bytes(content)
        seconds = seconds_of(["sh", "-c", shell], folder)
        runs = re.findall(r"(\d+) test runs", (folder / "log").read_text())[-1]
        result = (folder / "result").read_text()
    if FAILURE.encode() not in compiled(result.encode(), PASS).stderr:
        raise RuntimeError(f"this result does not fail:\n{result}")
    return {"Seconds": seconds, "Runs": int(runs), "Left": measure(TOOL, result).ops}
