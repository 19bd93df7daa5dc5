"""Runs our passes, checks their output with the reference, and executes programs."""

from dataclasses import replace

from reducer.ir.parser import parse_generic
from reducer.ir.tree import walk
from tests.support import ROOT, run_opt, tool
from transforms.syntax.writer import write_module
from transforms.verifier import read_verified


def optimize(text, *flags):
    return run_opt("reduce-opt", text, *flags)


def reference(text, *flags):
    return run_opt("mlir-opt-22", text, "--allow-unregistered-dialect", *flags)


def transformed(text, transform, **controls):
    """Return the text after a function of the library."""
    module = read_verified(text)
    return write_module(replace(module, operations=(transform(module.operations[0], **controls),)))


def operations(text, *names):
    """Return the operations of these names, or all, in text that the reference must accept."""
    module = parse_generic(reference(text, "--mlir-print-op-generic"), inline_aliases=True)
    return [op for op in walk(module.operations) if not names or op.name in names]


def types(values):
    return [value.type for value in values]


def execute(text):
    """Return the lines that the program prints, and what its `@main` returns."""
    tool("mlir-runner-22")
    return run_opt(str(ROOT / "corpus/models/run"), text, "-").splitlines()
