"""Finds the program in the input that shows the failure, and what the test makes of it."""

import bisect
import itertools
from collections.abc import Iterable
from dataclasses import replace

from interestingness import Command, Judge, Kind, Refusal, Settings, Test, calibrate
from reducer.compilers.discovery import Readers, checks_validity
from reducer.compilers.replay import Replay, replay_command, replayable
from reducer.errors import InputError
from reducer.intake.readings import EMPTY_MODULE, Reading, chunks, dumps, is_dump_log, joined, whole
from reducer.intake.source import Source, encoded
from reducer.intake.weights import without_weights
from reducer.options import Listener, Options
from reducer.pipeline.reproducer import Reproducer

# How a compiler turns down a file that is no IR at all.
_REJECTIONS = (Kind.DIAGNOSTIC, Kind.EXIT)

Found = tuple[Reading, Judge]


class Calibration:
    def __init__(
        self,
        test: Test | None,
        readers: Readers,
        options: Options,
        listener: Listener,
        made: list[Test],
    ) -> None:
        """Without a test, the input must say which passes fail on it.

        The commands that run those are added to `made`, for the caller to close.
        """
        self._test, self._readers, self._made = test, readers, made
        self._notify = listener.on_note
        self._refusal: Refusal | InputError | None = None
        self._settings = Settings(
            polarity=options.interesting_exit,
            expect=options.expect,
            any_failure=options.any_failure,
            timeout=options.timeout,
            memory=options.memory,
            jobs=options.jobs,
        )

    def find(self, source: Source) -> Found:
        """Raise Refusal or InputError if nothing in the input fails."""
        if isinstance(source, bytes) and not self._test:
            source = next((generic for _, generic in self._readers.of(source)), source)
        logged = dumps(source, with_passes=not self._test)
        if is_dump_log(source):
            parts = list(logged)
            valid = filter(self._is_valid, parts)
            last = next(valid, None)
            found = self._first_failing(itertools.chain([last], valid) if last else parts)
        else:
            found = self._in_file(whole(source), chunks(source), logged)
        if found:
            return found
        raise self._refusal or InputError(self._what_is_missing(source))

    def _what_is_missing(self, source: Source) -> str:
        name = self._readers.name
        if self._test:
            return f"found no IR in the log {name}"
        ask = "say how it fails: with --test SCRIPT, or with the compiler's command after --"
        if is_dump_log(source):
            return f"{name} names no failing pass. Print with --mlir-print-ir-before-all, or {ask}"
        return f"{name} is no crash reproducer, so {ask}"

    def _in_file(
        self, entire: Reading, parts: list[Reading], logged: Iterable[Reading]
    ) -> Found | None:
        found = self._calibrated(entire)
        if found:
            reading, judge = found
            if part := _failing_chunk(reading, parts, judge):
                return part, judge
            is_rejected = judge.failure and judge.failure.kind in _REJECTIONS
            if not is_rejected or self._is_valid(reading):
                return found
        elif not parts and self._is_valid(entire):
            return None
        return self._first_failing(filter(self._is_valid, parts or logged)) or found

    def _first_failing(self, readings: Iterable[Reading]) -> Found | None:
        """Only the likeliest gets the retries that tell a flaky failure from none."""
        found = (self._calibrated(each, is_likeliest=not n) for n, each in enumerate(readings))
        return next(filter(None, found), None)

    def _is_valid(self, reading: Reading) -> bool:
        reader = self._readers.first(reading.source)
        return reader is not None and checks_validity(reader[0])

    def _calibrated(self, reading: Reading, is_likeliest: bool = True) -> Found | None:
        light, test = self._without_weights(reading), self._test
        found = reading.reproducer
        if not test and found and (test := self._replay(light or reading, found)):
            kept = replayable(found, test, self._notify, self._readers.launcher)
            reading = reading._replace(reproducer=kept)
        if not test:
            return None
        empty = reading._replace(source=EMPTY_MODULE)
        settings = self._settings if is_likeliest else replace(self._settings, retries=0)
        try:
            judge = calibrate(
                test, encoded(reading.file), encoded(empty.file), settings, self._notify
            )
        except Refusal as refusal:
            self._refusal = self._refusal or self._with_advice(refusal, reading)
            return None
        light = light and light._replace(reproducer=reading.reproducer)
        return light if light and judge(encoded(light.file)) else reading, judge

    def _with_advice(self, refusal: Refusal, reading: Reading) -> Refusal:
        if not (reading.reproducer and self._test):
            return refusal
        advice = "This is a crash reproducer. To run its own passes, give no test, only --opt TOOL."
        return type(refusal)(f"{refusal}\n{advice}")

    def _replay(self, reading: Reading, reproducer: Reproducer) -> Command | None:
        reader = self._readers.first(reading.source)
        if not reader or not (argv := replay_command(reader[0])):
            self._refusal = self._refusal or InputError(self._readers.cannot_read())
            return None
        reproducer.check_harmless(reader[1])
        self._made.append(command := Replay(argv, input_path=self._readers.name))
        return command

    def _without_weights(self, reading: Reading) -> Reading | None:
        text = without_weights(reading.source) if isinstance(reading.source, str) else None
        return light if text and self._is_valid(light := reading._replace(source=text)) else None


def _failing_chunk(entire: Reading, parts: list[Reading], judge: Judge) -> Reading | None:
    """Bisect for the chunk at which the failure appears; the others are a fallback."""

    def fails_up_to(index: int) -> bool:
        return bool(judge(encoded(entire._replace(source=joined(parts[: index + 1])).file)))

    first = bisect.bisect_left(range(len(parts) - 1), True, key=fails_up_to)
    in_order = (*parts[first:], *parts[:first])
    return next((part for part in in_order if judge(encoded(part.file))), None)
