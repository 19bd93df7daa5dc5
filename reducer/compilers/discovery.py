"""Finds the compilers that may read an input, the likeliest first."""

import functools
import itertools
import os
import shlex
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple, Self

from interestingness import Command, Comparison, Script, Test
from interestingness.fork_server.python_command import is_python
from interestingness.runners.programs import started_by
from reducer.compilers.bindings import bindings_in
from reducer.compilers.bindings.compiler import Bindings
from reducer.compilers.bindings.interpreters import interpreters_of
from reducer.compilers.command_line import CommandLine
from reducer.compilers.compiler import Compiler
from reducer.compilers.driver import Driver
from reducer.compilers.finder import is_compiler, is_opt, scan_test, tools_of_test, tools_on_path
from reducer.compilers.in_process import OUR_TOOL, NoCompiler, plug_in_compilers
from reducer.compilers.location_attributes import parsing_own_output
from reducer.compilers.opt_tool import OptTool
from reducer.errors import InputError
from reducer.intake.source import UNNAMED, Source, encoded


class Read(NamedTuple):
    compiler: Compiler
    generic: str


class Discovery:
    """Closing it closes every compiler that it gave out."""

    def __init__(self, test: Test | None, opt: str | None = None, name: Path = UNNAMED) -> None:
        """`opt` is the user's own choice, and `name` the input's path as the test knows it."""
        self.name = name
        self._test = test
        self._opened: list[Compiler] = []
        self._python = opt if opt and is_python(opt) and shutil.which(opt) else None
        self._chosen = self._keep(_compiler_named(opt)) if opt and not self._python else None
        self._complaints: list[str] = []
        self.turned_down: dict[str, str] = {}
        """Why each of the `named` compilers so far could not read the last source."""
        self._begun: tuple[Source, Read | None, Iterator[Read]] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for compiler in self._opened:
            compiler.close()

    @property
    def starts(self) -> int:
        return sum(compiler.starts for compiler in self._opened)

    @functools.cached_property
    def named(self) -> list[Compiler]:
        """The compiler that the user chose, or those that their test names."""
        if self._chosen:
            return [self._chosen]
        if self._python:
            return [*self._bindings]
        tools = [
            self._keep(_tool(argv)) for argv in tools_of_test(*words_of(self._test), self.name)
        ]
        return [*tools, *(each for each in self._bindings if each.is_imported)]

    def compilers(self) -> Iterator[Compiler]:
        yield from self.named
        if not (self._chosen or self._python):
            yield from self._guessed

    @functools.cached_property
    def of_command(self) -> Compiler | None:
        """The compiler that the test's command starts, if it is a well-known kind of program."""
        if not isinstance(self._test, Command):
            return None
        program = CommandLine.of(self._test.argv_for("{}")).program
        if is_opt(program[-1]):
            return self._keep(OptTool(program[-1:]))
        if is_compiler(program[-1]) and (siblings := tools_of_test(program[-1:])):
            return self._keep(Driver(program, siblings[0]))
        return None

    def expecting_input(self) -> AbstractContextManager[object]:
        """Let the likeliest compiler start up while the test first runs."""
        return self.named[0].expecting(input_file=True) if self.named else nullcontext()

    def first(self, source: Source) -> Read | None:
        """Return the first of `readers`, and keep it so that those need not read it again."""
        if not self._begun or self._begun[0] is not source:
            rest = self._read(source)
            self._begun = source, next(rest, None), rest
        return self._begun[1]

    def readers(self, source: Source) -> Iterator[Read]:
        """Yield each compiler that reads the source, with its generic form."""
        self.first(source)
        assert self._begun
        (_, first, rest), self._begun = self._begun, None
        return itertools.chain(filter(None, [first]), rest)

    def cannot_read(self) -> str:
        """Say why no compiler read the last source. The one that got furthest knows best."""
        complaint = max(self._complaints, key=_line_of, default="")
        gap = "" if _line_of(complaint) else " "
        hint = "" if self._chosen else " If another *-opt tool or Python can, name it with --opt."
        return f"{self.name}:{gap}{complaint}\nNo tool reads this file.{hint}"

    @functools.cached_property
    def _guessed(self) -> list[Compiler]:
        named = {_program_of(compiler) for compiler in self.named}
        tools = [self._keep(OptTool(argv)) for argv in tools_on_path()]
        others = (*tools, *self._bindings, *plug_in_compilers())
        return [each for each in others if _program_of(each) not in named]

    @functools.cached_property
    def _bindings(self) -> list[Bindings]:
        """Those of the Python that the user chose, or else of the test's."""
        words, lines = words_of(self._test)
        scan = scan_test([*filter(None, [self._python]), *words], lines, self.name)
        found = list(bindings_in(interpreters_of(scan)[: 1 if self._python else None]))
        if self._python and not found:
            raise InputError(f"--opt: {self._python} has no package with MLIR bindings")
        self._opened += found
        return found

    def _read(self, source: Source) -> Iterator[Read]:
        self._complaints, self.turned_down = [], {}
        for compiler in itertools.chain(self.compilers(), [NoCompiler()]):
            # A tool that the user named is the right one even for unknown dialects or invalid IR.
            lenient = compiler.lenient_variants() if compiler in self.named else ()
            complaint = ""
            for variant in itertools.chain([compiler], map(self._keep, lenient)):
                try:
                    yield Read(*parsing_own_output(variant, variant.to_generic(encoded(source))))
                    break
                except ValueError as error:
                    if variant is compiler and compiler.verifies:
                        self._complaints.append(f"{error} ({compiler.name})")
                    complaint = complaint or str(error)
            else:
                if compiler in self.named:
                    self.turned_down[compiler.name] = complaint

    def _keep(self, compiler: Compiler) -> Compiler:
        self._opened.append(compiler)
        return compiler


def words_of(test: Test | None) -> tuple[list[str], list[str]]:
    """Return a test's command, and its lines of shell."""
    if isinstance(test, Script):
        return [str(test.path), *test.args], []
    if isinstance(test, Command):
        return list(test.argv), []
    lines = test.commands if isinstance(test, Comparison) else ()
    return [], [*lines, *(started for line in lines for started in started_by(line))]


def _compiler_named(opt: str) -> Compiler:
    try:
        argv = [opt] if shutil.which(opt) else shlex.split(opt)
    except ValueError as error:
        raise InputError(f"--opt: {error}") from None
    if argv and shutil.which(argv[0]):
        return _tool(argv)
    if found := argv and _plug_in(argv[0]):
        return found
    raise InputError(f"--opt: cannot find or run {argv[0] if argv else opt!r}")


def _tool(argv: list[str]) -> Compiler:
    """Our own tool is much quicker in this process."""
    return (Path(argv[0]).name == OUR_TOOL and _plug_in(OUR_TOOL)) or OptTool(argv)


def _plug_in(name: str) -> Compiler | None:
    return next((each for each in plug_in_compilers() if each.name == name), None)


def _program_of(compiler: Compiler) -> str:
    program = (compiler.opt_command() or [compiler.name])[0]
    return os.path.realpath(shutil.which(program) or program)


def _line_of(complaint: str) -> int:
    line = complaint.partition(":")[0]
    return int(line) if line.isdecimal() else 0
