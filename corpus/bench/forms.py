"""One failure through every form of input, and through the Python API."""

import bz2
import gzip
import lzma
import re
import resource
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from corpus.bench import generated
from corpus.bench.options import pass_results
from corpus.bench.results import Results, Row, scratch
from corpus.bench.timing import seconds_of
from corpus.case import generic_form, measure

_TOOL, _PASS = "mlir-opt-22", "--one-shot-bufferize"
_FAILURE = "is not equivalent to the corresponding iter bbArg"
_FAILING = """
func.func @swap(%n: index, %x: tensor<4xf32>, %y: tensor<4xf32>) -> tensor<4xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%t = %x) -> tensor<4xf32> {
    scf.yield %y : tensor<4xf32>
  }
  return %r : tensor<4xf32>
}
"""
_EARLIER_PASSES = ("--cse", "--sccp", "--cse")
_OTHER_CHUNKS = 20

_REDUCE = "reduce input -j1 -o result"
_COMMAND = f"{_REDUCE} -- {_TOOL} {_PASS}"
_NO_TEST = f"{_REDUCE} --opt {_TOOL}"
_API = f"""{sys.executable} -c '
import pathlib, interestingness, reducer
test = interestingness.Command(["{_TOOL}", "{_PASS}"])
result = reducer.reduce(pathlib.Path("input").read_text(), test, reducer.Options(jobs=1))
pathlib.Path("result").write_text(result.text)
print(result.runs, "test runs")'"""


class _Form(NamedTuple):
    name: str
    content: bytes
    shell: str = _COMMAND


@click.command()
@click.argument("operations", nargs=-1, type=int, default=(200, 20_000))
@pass_results
def forms(results: Results, operations: list[int]) -> None:
    """Every form of input and the Python API, on programs of so many OPERATIONS."""
    table: dict[str, dict[str, object]] = {}
    for count in operations:
        for form in _forms("".join(generated.functions(count)) + _FAILING):
            row = results.record({"form": form.name, "operations": count, **_measured(form)})
            table.setdefault(form.name, {"Form": form.name}).update(
                {f"{key} at {count:,}": row[key] for key in ("Seconds", "CPU", "Runs", "Left")}
            )
    results.table("Forms of input", list(table.values()))


def _forms(text: str) -> Iterator[_Form]:
    custom = _compiled(text.encode()).stdout
    yield _Form("custom syntax", custom)
    yield _Form("generic form", generic_form(_TOOL, text).encode())
    yield _Form("bytecode", _compiled(custom, "--emit-bytecode").stdout)
    yield _Form("gzip", gzip.compress(custom))
    yield _Form("xz", lzma.compress(custom))
    yield _Form("bzip2", bz2.compress(custom))
    yield _Form("standard input", custom, f"{_COMMAND.replace('input', '-')} < input")

    with scratch() as folder:
        written = f"--mlir-pass-pipeline-crash-reproducer={folder}/reproducer"
        _compiled(custom, *_EARLIER_PASSES, _PASS, written)
        reproducer = (folder / "reproducer").read_bytes()
    yield _Form("crash reproducer", reproducer, _NO_TEST)
    yield _Form("bytecode reproducer", _compiled(reproducer, "--emit-bytecode").stdout, _NO_TEST)
    names = ",".join(flag.lstrip("-") for flag in (*_EARLIER_PASSES, _PASS))
    header = f"// configuration: -pass-pipeline='{names}'\n".encode()
    yield _Form("old reproducer", header + custom, _NO_TEST)

    log = _compiled(custom, *_EARLIER_PASSES, _PASS, "--mlir-print-ir-before-all").stderr
    yield _Form("dump log", log)
    yield _Form("dump log, no test", log, _NO_TEST)
    lines = enumerate([b"Compiling\n", *custom.splitlines(keepends=True), b"Failed\n"])
    yield _Form("CI log", b"".join(b"[%8d ms] %s" % line for line in lines))

    lit = f"// RUN: {_TOOL} {_PASS} %s | FileCheck %s\n// CHECK: func\n".encode() + custom
    yield _Form("lit test", lit)
    chunks = [b"func.func private @other()\n"] * _OTHER_CHUNKS
    yield _Form("split file", b"// -----\n".join([*chunks, lit]), f"{_COMMAND} --split-input-file")
    yield _Form("Python API", custom, _API)


def _compiled(source: bytes, *flags: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run([_TOOL, *flags], input=source, capture_output=True)


def _measured(form: _Form) -> Row:
    with scratch() as folder:
        (folder / "input").write_bytes(form.content)
        before = _processor_seconds()
        seconds = seconds_of(["sh", "-c", form.shell], folder)
        processor = _processor_seconds() - before
        runs = re.findall(r"(\d+) test runs", (folder / "log").read_text())[-1]
        return {"Seconds": seconds, "CPU": processor, "Runs": int(runs), "Left": _left(folder)}


def _left(folder: Path) -> int:
    """Return the result's operations, once the compiler has confirmed the failure."""
    result = (folder / "result").read_text()
    if _FAILURE.encode() not in _compiled(result.encode(), _PASS).stderr:
        raise RuntimeError(f"this result does not fail:\n{result}")
    return measure(_TOOL, result).ops


def _processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
