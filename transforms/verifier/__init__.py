"""Checks structure, dominance, symbols and the operations that we know."""

from reducer.ir.tree import Module
from transforms.syntax.reader import read_source
from transforms.verifier.structure import VerifyError, verify

__all__ = ["VerifyError", "read_verified", "verify"]


def read_verified(text: str) -> Module:
    """Return the module, or raise ParseError or VerifyError."""
    module = read_source(text).module
    verify(module.operations[0])
    return module
