"""Finds the program in the input that shows the failure, and calibrates the test on it."""

import bisect
import itertools
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import replace

from interestingness import Command, Failure, Judge, Kind, Limits, Refusal, Settings, Test
from reducer.compilers.discovery import Discovery
from reducer.compilers.in_process import NoCompiler
from reducer.compilers.replay import Replay, check_is_logged, failures_in_log
from reducer.errors import InputError
from reducer.evaluate.executor import Executor
from reducer.evaluate.test_case import TestCase
from reducer.intake.programs import (
    EMPTY_MODULE,
    InputProgram,
    chunks,
    dumps,
    is_dump_log,
    joined,
    whole,
)
from reducer.intake.source import Source, encoded
from reducer.intake.weights import without_weights
from reducer.options import Options
from reducer.pipeline.passes import PipelinePass, loadable
from reducer.pipeline.reproducer import Reproducer
from reducer.search.steps import Ask

# How a compiler turns down a file that is no IR at all.
_REJECTIONS = (Kind.DIAGNOSTIC, Kind.EXIT)
_LOADING = Limits(seconds=20)

_Found = tuple[InputProgram, Judge]


class InputSelection:
    def __init__(
        self,
        test: Test | None,
        discovery: Discovery,
        executor: Executor,
        options: Options,
        notify: Callable[[str], None],
        cleanup: ExitStack,
    ) -> None:
        """Without a test, the input must say which passes fail on it. `cleanup` is given the
        commands that run those."""
        self._test, self._discovery, self._executor = test, discovery, executor
        self._notify, self._cleanup = notify, cleanup
        self._refusal: Refusal | InputError | None = None
        self._logged: list[Failure] = []
        self._settings = Settings(
            polarity=options.interesting_exit,
            expect=options.expect,
            any_failure=options.any_failure,
            timeout=options.timeout,
            memory=options.memory,
            jobs=options.jobs,
        )

    def select(self, source: Source) -> InputProgram:
        """Leave the executor calibrated. Raise Refusal or InputError if nothing fails."""
        if isinstance(source, bytes) and not self._test:
            source = next((generic for _, generic in self._discovery.readers(source)), source)
        logged = dumps(source, with_passes=not self._test)
        if is_dump_log(source):
            if not (self._test or self._settings.expect):
                self._logged = failures_in_log(str(source))
            parts = list(logged)
            valid = filter(self._is_valid, parts)
            last = next(valid, None)
            found = self._first_failing(itertools.chain([last], valid) if last else parts)
        else:
            found = self._in_file(whole(source), chunks(source), logged)
        if not found:
            raise self._refusal or InputError(self._what_is_missing(source))
        self._executor.use(found[1])
        return found[0]

    def _what_is_missing(self, source: Source) -> str:
        name = self._discovery.name
        if self._test:
            return f"found no IR in the log {name}"
        ask = "say how it fails: with --test SCRIPT, or with the compiler's command after --"
        if is_dump_log(source):
            return f"{name} names no failing pass. Print with --mlir-print-ir-before-all, or {ask}"
        return f"{name} is no crash reproducer, so {ask}"

    def _in_file(
        self, entire: InputProgram, parts: list[InputProgram], logged: Iterable[InputProgram]
    ) -> _Found | None:
        found = self._calibrated(entire)
        if found:
            program, judge = found
            if part := self._executor.solve(lambda ask: _failing_chunk(program, parts, ask), False):
                return part, judge
            is_rejected = judge.failure and judge.failure.kind in _REJECTIONS
            if not is_rejected or self._is_valid(program):
                return found
        elif not parts and self._is_valid(entire):
            return None
        return self._first_failing(filter(self._is_valid, parts or logged)) or found

    def _first_failing(self, programs: Iterable[InputProgram]) -> _Found | None:
        """Only the likeliest gets the retries that tell a flaky failure from none."""
        found = (self._calibrated(each, is_likeliest=not n) for n, each in enumerate(programs))
        return next(filter(None, found), None)

    def _is_valid(self, program: InputProgram) -> bool:
        read = self._discovery.first(program.source)
        return read is not None and read.compiler.verifies

    def _calibrated(self, program: InputProgram, is_likeliest: bool = True) -> _Found | None:
        light, test = self._without_weights(program), self._test
        found = program.reproducer
        if not test and found and (test := self._replay(light or program, found)):
            program = program._replace(reproducer=self._loadable(found, test))
        if not test:
            return None
        files = encoded(program.file), encoded(program._replace(source=EMPTY_MODULE).file)
        settings = self._settings if is_likeliest else replace(self._settings, retries=0)
        try:
            judge = self._executor.calibrate(test, files, settings, self._notify)
            check_is_logged(judge.failure, self._logged)
        except Refusal as refusal:
            self._refusal = self._refusal or self._with_advice(refusal, program)
            return None
        light = light and light._replace(reproducer=program.reproducer)
        return light if light and self._executor.verdict(_as_text(light)) else program, judge

    def _with_advice(self, refusal: Refusal, program: InputProgram) -> Refusal:
        if isinstance(program.source, str) and "\ufffd" in program.source:
            advice = "The input has bytes that are not UTF-8, and the test got them replaced."
            return type(refusal)(f"{refusal}\n{advice}")
        if not (program.reproducer and self._test):
            return refusal
        advice = "This is a crash reproducer. To run its own passes, give no test, only --opt TOOL."
        return type(refusal)(f"{refusal}\n{advice}")

    def _replay(self, program: InputProgram, reproducer: Reproducer) -> Command | None:
        read = self._discovery.first(program.source)
        if not read or not (argv := read.compiler.reproducer_command()):
            self._refusal = self._refusal or InputError(self._discovery.cannot_read())
            return None
        reproducer.check_harmless(read.generic)
        return self._cleanup.enter_context(Replay(argv, input_path=self._discovery.name))

    def _loadable(self, reproducer: Reproducer, test: Test) -> Reproducer:
        """Return the reproducer without the passes that the tool does not have."""

        def errors_of(passes: list[PipelinePass]) -> str:
            self._executor.own_runs += 1
            empty = reproducer._replace(passes=tuple(passes)).attach(EMPTY_MODULE)
            return test.run(empty.encode(), _LOADING).stderr

        kept = loadable(reproducer.passes, errors_of)
        if missing := dict.fromkeys(each.name for each in reproducer.passes if each not in kept):
            self._notify(f"Leaving out passes that the tool cannot load: {', '.join(missing)}")
        return reproducer._replace(passes=tuple(kept))

    def _without_weights(self, program: InputProgram) -> InputProgram | None:
        text = without_weights(program.source) if isinstance(program.source, str) else None
        return light if text and self._is_valid(light := program._replace(source=text)) else None


def _as_text(program: InputProgram) -> TestCase:
    return TestCase(str(program.source), NoCompiler(), reproducer=program.reproducer)


def _failing_chunk(
    entire: InputProgram, parts: list[InputProgram], ask: Ask[TestCase]
) -> InputProgram | None:
    """Bisect for the chunk at which the failure appears; the others are a fallback."""

    def fails_up_to(index: int) -> bool:
        return ask(_as_text(entire._replace(source=joined(parts[: index + 1]))))

    first = bisect.bisect_left(range(len(parts) - 1), True, key=fails_up_to)
    return next((part for part in (*parts[first:], *parts[:first]) if ask(_as_text(part))), None)
