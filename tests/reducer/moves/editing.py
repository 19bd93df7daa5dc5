"""Applies every edit that a move lists, one at a time, and has a real compiler verify each."""

import subprocess

from reducer.editing.apply import apply
from reducer.editing.view import Context, View
from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from reducer.moves import all_moves
from tests.reducing import UNREGISTERED
from tests.support import compiler_bin, tool

SEPARATOR = "// -----\n"


def program(name):
    return str(compiler_bin("flang") / name) if name == "fir-opt" else tool(name)


def printed(compiler, text, *flags):
    argv = [program(compiler), UNREGISTERED, *flags]
    done = subprocess.run(argv, input=text, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def read(compiler, text, *flags):
    return parse_generic(printed(compiler, text, "--mlir-print-op-generic", *flags), True)


def candidates(move, module, **context):
    view = View(module, Context(**context))
    edits = [edit for edit in all_moves()[move].edits(view) if view.context.policy.allows(edit)]
    return [print_generic(apply(view, [edit])) for edit in edits]


def valid_results(move, text, compiler="mlir-opt-22", **context):
    """Return each candidate in custom syntax, with single spaces. All must verify."""
    texts = candidates(move, read(compiler, text), **context)
    flags = ("--split-input-file", "--mlir-print-local-scope")
    parts = printed(compiler, SEPARATOR.join(texts), *flags).split(SEPARATOR) if texts else []
    return [" ".join(part.split()) for part in parts]
