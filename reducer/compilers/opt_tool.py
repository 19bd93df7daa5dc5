"""A program that takes `mlir-opt`'s flags."""

import bisect
import functools
import re
import shlex
import shutil
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from interestingness import Run
from reducer.compilers.command_line import CommandLine, Flag
from reducer.compilers.compiler import Compiler, PassInput, RunCommand, UnknownPass
from reducer.compilers.tool_processes import ToolProcesses
from reducer.pipeline.passes import PipelinePass, loadable, parse_pipeline, pipeline_flag

UNKNOWN_FLAG = "Unknown command line argument"
RUN_REPRODUCER = "--run-reproducer"
GENERIC = "--mlir-print-op-generic"
DUMP_FLAGS = ("--mlir-disable-threading", "--mlir-print-ir-before-all")
_LOCATIONS = ("--mlir-print-debuginfo",)
_DUMP_PIPELINE = "--dump-pass-pipeline"
_NO_PASSES = ("--pass-pipeline=any()",)
_UNVERIFIED = "--mlir-very-unsafe-disable-verifier-on-parsing"
_LENIENT = ("--allow-unregistered-dialect", _UNVERIFIED)
# These run no pass. A project's own pipelines may start with `mlir-` too.
_MLIRS_OWN_FLAG = re.compile(r"mlir-(?:print|disable|elide|pass|timing|debug|diagnostic|very)\b")
_DUMPED_PIPELINE = re.compile(r"^Pass Manager with .*\n((?:.+\n)+)", re.MULTILINE)


def generic_flags(locations: bool) -> tuple[str, ...]:
    return (GENERIC, *_LOCATIONS * locations)


def as_typed(program: str) -> str:
    """Return a program's bare name if PATH leads to it."""
    return Path(program).name if shutil.which(Path(program).name) == program else program


class OptTool(Compiler):
    def __init__(self, argv: Sequence[str]) -> None:
        self.argv = tuple(argv)
        self.name = shlex.join([Path(argv[0]).name, *argv[1:]])
        self.verifies = _UNVERIFIED not in argv
        self._processes = ToolProcesses()
        self._passes_by_flag: dict[Flag, list[PipelinePass]] = {}
        self._anchors: dict[str, tuple[str, ...]] = {}
        """Where the tool nests the pass that a flag of this name stands for."""

    @property
    def starts(self) -> int:  # type: ignore[override]
        return self._processes.starts

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        # Before LLVM 17 a tool runs a reproducer's passes unasked, unless it is given others.
        instead = _NO_PASSES * (b"mlir_reproducer" in source)
        return self._processes.run((*self.argv, *generic_flags(locations), *instead), source)

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return self._processes.run(self.argv + _LOCATIONS * locations, generic.encode())

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        argv = (*self.argv, *flags, *generic_flags(" loc(" in generic))
        try:
            return self._processes.run(argv, generic.encode())
        except ValueError as error:
            raise UnknownPass(error) if UNKNOWN_FLAG in str(error) else error from None

    def version(self) -> str:
        return self._version_of(self.argv[:1])

    def accepts(self, *flags: str) -> bool:
        """Say whether the tool knows these flags."""
        try:
            self._processes.run((*self.argv, *flags))
        except ValueError as error:
            return UNKNOWN_FLAG not in str(error)
        return True

    def opt_command(self) -> tuple[str, ...]:
        return as_typed(self.argv[0]), *self.argv[1:]

    def reproducer_command(self) -> tuple[str, ...]:
        # Before LLVM 17 a tool has no such flag, and runs the pipeline unasked.
        return self.opt_command() + (RUN_REPRODUCER,) * self.accepts(RUN_REPRODUCER)

    def dump_flags(self) -> tuple[str, ...]:
        return DUMP_FLAGS if self.accepts(*DUMP_FLAGS) else ()

    def passes_by_flag(self, line: CommandLine, run: RunCommand) -> dict[Flag, list[PipelinePass]]:
        def errors(flags: Sequence[Flag], added: str) -> str:
            return run(line.keeping(flags, [added]), "").stderr

        def dumped(flags: Sequence[Flag]) -> list[PipelinePass]:
            return _dumped_pipeline(errors(flags, _DUMP_PIPELINE))

        plug_ins = [flag for flag in line.flags if "-plugin" in flag[0]]
        names = {flag: flag[0].lstrip("-").partition("=")[0] for flag in line.flags}
        flags = [flag for flag in line.flags if not _MLIRS_OWN_FLAG.match(names[flag])]
        unknown = [f for f in flags if f not in plug_ins and f not in self._passes_by_flag]
        is_known = all(names[flag] in self._anchors for flag in unknown)
        together = [] if is_known else dumped(line.flags)
        for flag in unknown if is_known or together else ():
            name = names[flag]
            # A named pipeline may hold the same pass, nested otherwise.
            anchors = {each.anchors for each in together if each.name == name}
            found = []
            if name not in self._anchors and len(anchors) != 1:
                found = dumped([other for other in line.flags if other in (flag, *plug_ins)])
                anchors = {each.anchors for each in found if each.name == name}
            if anchors:
                self._anchors.setdefault(name, min(anchors))
            if name in self._anchors:
                # The dump spells out every default, so the flag's own options are taken.
                given = parse_pipeline(f"_{{{'='.join(flag).partition('=')[2]}}}")[0].options
                found = [PipelinePass(name, given, self._anchors[name])]
            elif found:
                found = loadable(found, lambda kept: errors(plug_ins, pipeline_flag(kept)))
            self._passes_by_flag[flag] = found
        return {flag: passes for flag in flags if (passes := self._passes_by_flag.get(flag))}

    def ir_before_last_passes(
        self, line: CommandLine, generic: str, count: int, run: RunCommand
    ) -> PassInput | None:
        by_flag = self.passes_by_flag(line, run)
        passes = [each for flag in line.flags for each in by_flag.get(flag, ())]
        if count >= len(passes):
            return None
        others = [flag for flag in line.flags if flag not in by_flag]
        # With `-o`, the IR would not be printed.
        printing = [flag for flag in others if flag[0].partition("=")[0] not in ("-o", "--o")]

        @functools.cache
        def first(length: int) -> Run:
            added = [pipeline_flag(passes[:length]), *generic_flags(" loc(" in generic)]
            return run(line.keeping(printing, added), generic)

        # A command that has been shortened ends with the failing pass; a named pipeline may not.
        end = len(passes)
        if first(end - count).status:
            end = bisect.bisect(range(end - count), False, 1, key=lambda n: bool(first(n).status))
        before = first(max(0, end - count))
        left = passes[max(0, end - count) : end]
        if len(passes) > len(by_flag):  # Some come from a dump, and not from the user's flags.
            left = self._without_defaults(left, run)
        return PassInput(before.stdout * (not before.status), line.running(others, left))

    def lenient_variants(self) -> Iterator[Compiler]:
        argv = self.argv
        for flag in _LENIENT:
            if flag not in argv:
                yield OptTool(argv := (*argv, flag))

    def expecting(self, input_file: bool = False) -> AbstractContextManager[object]:
        return self._processes.expecting(self.argv + (GENERIC,) * input_file)

    def close(self) -> None:
        self._processes.close()

    def _without_defaults(self, passes: list[PipelinePass], run: RunCommand) -> list[PipelinePass]:
        """A dump spells out every option of a pass."""
        if not any(each.options for each in passes):
            return passes
        bare = pipeline_flag([each._replace(options=()) for each in passes])
        dumped = _dumped_pipeline(run([*self.argv, bare, _DUMP_PIPELINE], "").stderr)
        defaults = {(each.name, option) for each in dumped for option in each.options}
        return [
            each._replace(options=tuple(o for o in each.options if (each.name, o) not in defaults))
            for each in passes
        ]

    def _version_of(self, program: Sequence[str]) -> str:
        said = ""
        with suppress(ValueError):
            said = self._processes.run((*program, "--version")).strip()
        said = said.partition("\nInstalledDir: ")[0]
        return "\n".join(filter(None, [_wheel_of(program[-1]), said]))


def _dumped_pipeline(errors: str) -> list[PipelinePass]:
    found = _DUMPED_PIPELINE.search(errors)
    with suppress(ValueError):
        return parse_pipeline(found[1]) if found else []
    return []


def _wheel_of(program: str) -> str:
    """Name the wheel that installed a program, as the program itself may name only its LLVM."""
    path = Path(shutil.which(program) or program)
    for record in path.parent.glob("../lib/python*/site-packages/*.dist-info/RECORD"):
        if f"/bin/{path.name},".encode() in record.read_bytes():
            return record.parent.stem.replace("-", " ")
    return ""
