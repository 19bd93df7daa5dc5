"""The front ends to try on an input, the likeliest first."""

import functools
import itertools
import os
import shlex
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path

from interestingness import Command, Comparison, Script, Test
from reducer.compilers.finder import tools_of_test, tools_on_path
from reducer.compilers.opt_tool import Launcher, OptTool, generic_flags
from reducer.errors import InputError
from reducer.intake.front_end import FrontEnd, GenericOnly, installed_front_ends
from reducer.intake.source import Source, encoded
from reducer.ir.parser import parse_generic
from reducer.moves import all_moves

OUR_TOOL = "reduce-opt"
_UNREGISTERED = "--allow-unregistered-dialect"
_UNVERIFIED = "--mlir-very-unsafe-disable-verifier-on-parsing"

_Read = tuple[FrontEnd, str]


class Readers:
    def __init__(self, test: Test | None, opt: str | None, launcher: Launcher, name: Path) -> None:
        self.name = name
        self._chosen = _program_and_flags(opt) if opt else None
        self._complaint = ""
        """Why the likeliest tool could not read the last input that it was given."""
        self._test = test
        self.launcher = launcher
        self._begun: tuple[Source, _Read | None, Iterator[_Read]] | None = None

    def start_ahead(self) -> None:
        """Use the time of the first test run for our own start-up and the likeliest tool's."""
        if self._named and Path(self._named[0][0]).name != OUR_TOOL:
            self.launcher.start_ahead((*self._named[0], *generic_flags(locations=False)))
            threading.Thread(target=_warm_up, daemon=True).start()

    def first(self, source: Source) -> _Read | None:
        """Return the first of `of`, and keep it so that `of` need not start the tool again."""
        if not self._begun or self._begun[0] is not source:
            rest = self._read(source)
            self._begun = source, next(rest, None), rest
        return self._begun[1]

    def of(self, source: Source) -> Iterator[_Read]:
        """Yield each front end that reads the source, with its generic form."""
        self.first(source)
        assert self._begun
        (_, first, rest), self._begun = self._begun, None
        return itertools.chain(filter(None, [first]), rest)

    def cannot_read(self) -> str:
        located = self._complaint[:1].isdigit()
        hint = "" if self._chosen else " If another *-opt tool can, name it with --opt."
        return (
            f"{self.name}:{'' if located else ' '}{self._complaint}\nNo tool reads this file.{hint}"
        )

    def _read(self, source: Source) -> Iterator[_Read]:
        self._complaint = ""
        for front_end in self._front_ends():
            for variant in _ever_more_lenient(front_end, self.launcher):
                try:
                    generic = variant.to_generic(encoded(source))
                except ValueError as error:
                    self._complaint = self._complaint or f"{error} ({variant.name})"
                else:
                    yield variant, generic
                    break

    @functools.cached_property
    def _named(self) -> list[list[str]]:
        if self._chosen:
            return [self._chosen]
        if isinstance(self._test, Script):
            return tools_of_test([str(self._test.path), *self._test.args], input_path=self.name)
        if isinstance(self._test, Command):
            return tools_of_test(self._test.argv, input_path=self.name)
        if isinstance(self._test, Comparison):
            return tools_of_test([], self._test.commands, self.name)
        return []

    def _front_ends(self) -> Iterator[FrontEnd]:
        for argv in self._named:
            if Path(argv[0]).name == OUR_TOOL:
                yield from installed_front_ends(OUR_TOOL)
            else:
                yield OptTool(argv, self.launcher)
        if not self._chosen:
            named = {os.path.realpath(argv[0]) for argv in self._named}
            for argv in tools_on_path():
                if os.path.realpath(argv[0]) not in named:
                    yield OptTool(argv, self.launcher, guessed=True)
            yield from installed_front_ends()
        yield GenericOnly()


def _warm_up() -> None:
    """Build the grammar and find the plug-ins, both of which are kept."""
    parse_generic("")
    all_moves()


def checks_validity(front_end: FrontEnd) -> bool:
    if isinstance(front_end, OptTool):
        return _UNVERIFIED not in front_end.argv
    return not isinstance(front_end, GenericOnly)


def _ever_more_lenient(front_end: FrontEnd, launcher: Launcher) -> Iterator[FrontEnd]:
    """A tool that the user named is the right one even for unknown dialects or invalid IR."""
    yield front_end
    if isinstance(front_end, OptTool) and not front_end.guessed:
        argv = front_end.argv
        for flag in (_UNREGISTERED, _UNVERIFIED):
            if flag not in argv:
                argv = (*argv, flag)
                yield OptTool(argv, launcher)


def _program_and_flags(opt: str) -> list[str]:
    try:
        argv = [opt] if shutil.which(opt) else shlex.split(opt)
    except ValueError as error:
        raise InputError(f"--opt: {error}") from None
    if not argv or not (argv[0] == OUR_TOOL or shutil.which(argv[0])):
        raise InputError(f"--opt: cannot find or run {argv[0] if argv else opt!r}")
    return argv
