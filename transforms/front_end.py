"""Reads, prints and verifies MLIR for the reducer, with no compiler installed."""

from collections.abc import Sequence
from dataclasses import replace

from transforms.pipeline.manager import run_pipeline
from transforms.pipeline.registry import Registry
from transforms.pipeline.steps import steps_of_flags
from transforms.syntax.reader import read_source
from transforms.syntax.writer import write_module
from transforms.verifier import read_verified


class InProcessFrontEnd:
    """Every failure is a ValueError. Generic operations of any dialect are allowed."""

    name = "reduce-opt"

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        """Convert without verifying, since the bug at hand may be a verifier's."""
        module = read_source(source.decode(), locations=locations).module
        return write_module(module, generic=True, locations=locations)

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return write_module(read_verified(generic), locations=locations)

    def verify(self, generic: str) -> bool:
        try:
            read_verified(generic)
        except ValueError:
            return False
        return True

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        """Return the result in generic form."""
        steps, module = steps_of_flags(flags, Registry()), read_verified(generic)
        root = run_pipeline(module.operations[0], steps)
        return write_module(replace(module, operations=(root,)), generic=True, locations=True)
