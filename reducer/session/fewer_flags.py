"""Shrinks the user's command: its flags, and for an `*-opt` tool its passes and their options."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace

from interestingness import Command
from reducer.compilers.command_line import CommandLine, Flag
from reducer.compilers.finder import is_opt
from reducer.compilers.opt_tool import Launcher, generic_flags
from reducer.pipeline.passes import Pass, loadable, parse_pipeline, pipeline_flag
from reducer.search import Candidate
from reducer.session.checker import Checker
from reducer.session.fewer_passes import drop_options, drop_passes, fewest, isolate, output_of
from reducer.session.state import State

_DUMPED_PIPELINE = re.compile(r"^Pass Manager with .*\n((?:.+\n)+)", re.MULTILINE)


class CommandShrinker:
    _checker: Checker

    def __init__(self, command: Command, launcher: Launcher) -> None:
        self._command, self._launcher = command, launcher
        self._line = CommandLine.of(command.argv_for("{}"))
        self._flags = self._line.flags
        """Those still needed. Once `_passes` is known, only those that are no passes."""
        self._passes: list[Pass] = []

    def shortest(self, state: State) -> tuple[str, ...]:
        """Return the shortest command under which the file fails as it is."""
        line, program = self._line, state.program
        self._checker, self._passes = state.checker, []
        self._flags = fewest(
            line.flags, lambda kept: self._under(line.keeping(kept)).fails(state.text)
        )
        with_flags = line.keeping(self._flags)
        if not is_opt(line.program[-1]) or isinstance(program, str):
            return with_flags
        by_flag = {flag: self._passes_of(flag) for flag in self._flags}
        passes = [each for flag in self._flags for each in by_flag[flag]]
        is_minimal = all(len(each) <= 1 for each in by_flag.values())
        self._flags = [flag for flag in self._flags if not by_flag[flag]]
        if is_minimal and not any(each.options for each in passes):
            self._passes = passes
            return with_flags
        if not is_minimal:
            passes = loadable(
                passes, lambda kept: self._errors_on_nothing(self._with_pipeline(kept))
            )
        if not self._fails(passes, program):
            return with_flags  # Not every pipeline can be read back from its dump.
        fewer = passes if is_minimal else drop_passes(passes, program, self._fails)
        self._passes = drop_options(fewer, program, self._fails)
        return with_flags if self._passes == passes else self._spelt(self._passes, program)

    def one_pass(self, candidate: Candidate) -> State | None:
        """After `shortest`: the failing pass and its input, if the command had several passes."""
        if len(self._passes) < 2 and (not self._passes or len(self._dumped(self._line.flags)) < 2):
            return None
        passes, midway = isolate(self._passes, candidate, self._fails, self._run_passes)
        if len(self._passes) > 1 and passes == self._passes:
            return None
        if passes != self._passes:
            passes = drop_options(passes, midway, self._fails)
        argv = self._spelt(passes, midway)
        return State.of(self._under(argv), midway) if self._under(argv).fails(midway.text) else None

    def _under(self, argv: Sequence[str]) -> Checker:
        judge = self._checker.judge.using(self._command.with_argv(argv))
        return replace(self._checker, judge=judge)

    def _with_pipeline(self, passes: Sequence[Pass]) -> tuple[str, ...]:
        return self._line.keeping(self._flags, [pipeline_flag(passes)])

    def _fails(self, passes: Sequence[Pass], candidate: Candidate) -> bool:
        return self._under(self._with_pipeline(passes)).fails(candidate.text)

    def _spelt(self, passes: Sequence[Pass], candidate: Candidate) -> tuple[str, ...]:
        """A flag for each pass reads best, but the tool may then nest the passes differently."""
        argv = self._line.keeping(self._flags, [each.flag for each in passes])
        return argv if self._under(argv).fails(candidate.text) else self._with_pipeline(passes)

    def _passes_of(self, flag: Flag) -> list[Pass]:
        plug_ins = [other for other in self._flags if "-plugin" in other[0]]
        passes = self._dumped([other for other in self._flags if other in (flag, *plug_ins)])
        name, _, options = "=".join(flag).lstrip("-").partition("=")
        if [each.name for each in passes] == [name]:
            # The dump spells out every default.
            return [passes[0]._replace(options=parse_pipeline(f"_{{{options}}}")[0].options)]
        return passes

    def _dumped(self, flags: Sequence[Flag]) -> list[Pass]:
        errors = self._errors_on_nothing(self._line.keeping(flags, ["--dump-pass-pipeline"]))
        dumped = _DUMPED_PIPELINE.search(errors)
        with contextlib.suppress(ValueError):
            return parse_pipeline(dumped[1]) if dumped else []
        return []

    def _run_passes(self, passes: Sequence[Pass], candidate: Candidate) -> Candidate | None:
        added = [pipeline_flag(passes), *generic_flags(self._checker.locations)]
        command = self._counted(self._line.keeping(self._flags, added))
        return output_of(command, candidate, self._checker.judge.limits)

    def _errors_on_nothing(self, argv: Sequence[str]) -> str:
        return self._counted(argv).run(b"", self._checker.judge.limits).stderr

    def _counted(self, argv: Sequence[str]) -> Command:
        self._launcher.starts += 1
        return self._command.with_argv(argv)
