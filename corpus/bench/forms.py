"""One failure through every form of input."""

import bz2
import gzip
import lzma
from collections.abc import Iterator
from typing import NamedTuple

import click

from corpus.bench.one_failure import EARLIER_PASSES, PASS, TOOL, compiled, measured, program
from corpus.bench.options import pass_results
from corpus.bench.results import Results, scratch
from corpus.case import generic_form

_OTHER_CHUNKS = 20

_REDUCE = "reduce input -j1 -o result"
_COMMAND = f"{_REDUCE} -- {TOOL} {PASS}"
_NO_TEST = f"{_REDUCE} --opt {TOOL}"


class _Form(NamedTuple):
    name: str
    content: bytes
    shell: str = _COMMAND


@click.command()
@click.argument("operations", nargs=-1, type=int, default=(200, 20_000))
@pass_results
def forms(results: Results, operations: list[int]) -> None:
    """Every form of input, on programs of so many OPERATIONS."""
    table: dict[str, dict[str, object]] = {}
    for count in operations:
        for form in _forms(program(count)):
            row = results.record(
                {"form": form.name, "operations": count, **measured(form.content, form.shell)}
            )
            table.setdefault(form.name, {"Form": form.name}).update(
                {f"{key} at {count:,}": row[key] for key in ("Seconds", "Runs", "Left")}
            )
    results.table("Forms of input", list(table.values()))


def _forms(text: str) -> Iterator[_Form]:
    custom = compiled(text.encode()).stdout
    yield _Form("custom syntax", custom)
    yield _Form("generic form", generic_form(TOOL, text).encode())
    yield _Form("bytecode", compiled(custom, "--emit-bytecode").stdout)
    yield _Form("gzip", gzip.compress(custom))
    yield _Form("xz", lzma.compress(custom))
    yield _Form("bzip2", bz2.compress(custom))
    yield _Form("standard input", custom, f"{_COMMAND.replace('input', '-')} < input")

    passes = " ".join([*EARLIER_PASSES, PASS])
    yield _Form("text, with the reproducer's passes", custom, f"{_REDUCE} -- {TOOL} {passes}")
    with scratch() as folder:
        written = f"--mlir-pass-pipeline-crash-reproducer={folder}/reproducer"
        compiled(custom, *EARLIER_PASSES, PASS, written)
        reproducer = (folder / "reproducer").read_bytes()
    yield _Form("crash reproducer", reproducer, _NO_TEST)
    yield _Form("bytecode reproducer", compiled(reproducer, "--emit-bytecode").stdout, _NO_TEST)
    names = ",".join(flag.lstrip("-") for flag in (*EARLIER_PASSES, PASS))
    header = f"// configuration: -pass-pipeline='{names}'\n".encode()
    yield _Form("old reproducer", header + custom, _NO_TEST)

    log = compiled(custom, *EARLIER_PASSES, PASS, "--mlir-print-ir-before-all").stderr
    yield _Form("dump log", log)
    yield _Form("dump log, no test", log, _NO_TEST)
    lines = enumerate([b"Compiling\n", *custom.splitlines(keepends=True), b"Failed\n"])
    yield _Form("CI log", b"".join(b"[%8d ms] %s" % line for line in lines))

    lit = f"// RUN: {TOOL} {PASS} %s | FileCheck %s\n// CHECK: func\n".encode() + custom
    yield _Form("lit test", lit)
    chunks = [b"func.func private @other()\n"] * _OTHER_CHUNKS
    yield _Form("split file", b"// -----\n".join([*chunks, lit]), f"{_COMMAND} --split-input-file")
