"""Compilers that need no program: plug-ins, our own pipeline among them, and none at all."""

import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from reducer.compilers.compiler import Compiler, UnknownPass
from reducer.compilers.opt_tool import RUN_REPRODUCER, as_typed
from reducer.intake.front_end import PLUGIN_GROUP, FrontEnd
from reducer.ir.parser import parse_generic
from reducer.plugins import guarded, load_plugins

OUR_TOOL = "reduce-opt"


class PlugIn(Compiler):
    def __init__(self, front_end: FrontEnd) -> None:
        self.name, self._front_end = front_end.name, front_end

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        return self._front_end.to_generic(source, locations)

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return self._front_end.to_custom(generic, locations)

    def verify(self, text: str) -> bool:
        return self._front_end.verify(text)

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        try:
            return self._front_end.run_passes(generic, flags)
        except ValueError as error:
            raise UnknownPass(error) from None

    def opt_command(self) -> tuple[str, ...] | None:
        """A plug-in comes with a command if a program has its name."""
        beside_us = shutil.which(self.name, path=Path(sys.executable).parent)
        program = shutil.which(self.name) or beside_us
        return (as_typed(program),) if program else None

    def reproducer_command(self) -> tuple[str, ...] | None:
        command = self.opt_command()
        return command and (*command, RUN_REPRODUCER)


class NoCompiler(Compiler):
    """For a file that no tool accepts. It reads generic form, and every candidate is valid."""

    name = "no tool"
    verifies = False

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        text = source.decode()
        parse_generic(text)
        return text

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return generic


def plug_in_compilers() -> list[Compiler]:
    made = (guarded(repr(make), make, lambda: None)() for make in load_plugins(PLUGIN_GROUP)[0])
    return [PlugIn(front_end) for front_end in made if front_end]
