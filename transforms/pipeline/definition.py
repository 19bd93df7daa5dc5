"""What a pass is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from reducer.ir.tree import Operation


@dataclass(frozen=True)
class NoOptions:
    pass


@dataclass(frozen=True)
class Pass:
    """A named rewrite. The module that defines one calls it `PASS`."""

    name: str
    summary: str
    run: Callable[[Operation, Any], Operation]
    """Takes the operation that the pipeline is anchored on, and an instance of `options`."""
    options: type = NoOptions
    """A frozen dataclass with a default for each field. A field is a `bool`, `int`, `str` or a
    tuple of one of them, and `max_size` is spelled `max-size` in a pipeline."""
    aliases: tuple[str, ...] = ()
    inert_options: str = ""
    """Options of `mlir-opt`'s that the pass lacks, at the defaults which its reproducers spell."""


class PassError(ValueError):
    """A pass cannot go on. The diagnostic points at the operation."""

    def __init__(self, operation: Operation, message: str) -> None:
        super().__init__(message)
        self.operation = operation
