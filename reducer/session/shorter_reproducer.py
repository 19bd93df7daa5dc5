"""Shrinks the pipeline in a crash reproducer's trailer."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from interestingness import Command
from reducer.compilers.opt_tool import OptTool, generic_flags
from reducer.pipeline.passes import Pass, pipeline_flag
from reducer.search import Candidate
from reducer.session.checker import Checker
from reducer.session.fewer_passes import drop_options, drop_passes, isolate, output_of
from reducer.session.state import State, candidate_of


class ReproducerShrinker:
    def __init__(self, checker: Checker, candidate: Candidate) -> None:
        assert checker.reproducer
        self._checker, self._reproducer, self._candidate = checker, checker.reproducer, candidate

    def one_pass(self) -> State:
        """Go on from the failing pass's own input, which makes every later run cheaper."""
        passes = self._reproducer.passes
        fewer, midway = isolate(passes, self._candidate, self._fails, self._run_passes)
        return State.of(self._with(fewer), midway)

    def shortest(self) -> State:
        passes = drop_passes(self._reproducer.passes, self._candidate, self._fails)
        return State.of(
            self._with(drop_options(passes, self._candidate, self._fails)), self._candidate
        )

    def _with(self, passes: Sequence[Pass]) -> Checker:
        return replace(self._checker, reproducer=self._reproducer._replace(passes=tuple(passes)))

    def _fails(self, passes: Sequence[Pass], candidate: Candidate) -> bool:
        return self._with(passes).fails(candidate.text)

    def _run_passes(self, passes: Sequence[Pass], candidate: Candidate) -> Candidate | None:
        tool, flag = self._checker.front_end, pipeline_flag(passes)
        with contextlib.suppress(ValueError):
            self._reproducer._replace(passes=tuple(passes)).check_harmless(candidate.text)
            if not isinstance(tool, OptTool):
                return candidate_of(tool.run_passes(candidate.text, [flag]))
            tool.launcher.starts += 1
            with Command([*tool.argv, flag, *generic_flags(self._checker.locations)]) as command:
                return output_of(command, candidate, self._checker.judge.limits)
        return None
