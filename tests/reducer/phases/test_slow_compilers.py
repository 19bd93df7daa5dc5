"""What is done only where a run is slow. The thresholds are lowered instead of waited for."""

import re
from pathlib import Path

import pytest

import reducer
from interestingness import Command, Ending, Limits, Settings, calibrate
from reducer.evaluate import executor
from reducer.phases import select_form
from tests.bugs import CRASH, CRASH_PASSES, OPT, YIELD, YIELD_PASS
from tests.support import tool

_MOVES = ("delete-ops",)


@pytest.fixture
def runs(monkeypatch):
    """Every run of a command, as its flags and its file."""
    seen, run = [], Command.run

    def recording(self, candidate, *arguments, **options):
        seen.append((tuple(self.argv_for("{}")[1:-1]), candidate.decode()))
        return run(self, candidate, *arguments, **options)

    monkeypatch.setattr(Command, "run", recording)
    return seen


def reduced(source, flags, jobs=1):
    options = reducer.Options(jobs=jobs, moves=_MOVES)
    return reducer.reduce(source, Command([tool(OPT), *flags, "{}"]), options)


def on_whole_input(runs):
    sizes = [len(re.findall(r'= "?arith\.', text)) for _, text in runs]
    return [flags for (flags, _), size in zip(runs, sizes, strict=True) if size == max(sizes)]


@pytest.mark.slow
def test_looking_past_the_end_of_a_phase_changes_no_byte(monkeypatch, runs):
    alone = reduced(CRASH, CRASH_PASSES)
    assert not _shortens_early(runs)
    runs.clear()
    monkeypatch.setattr(executor, "_SLOW", 0)
    together = reduced(CRASH, CRASH_PASSES, jobs=8)
    assert _shortens_early(runs)
    assert (together.text, together.one_pass.text) == (alone.text, alone.one_pass.text)


def _shortens_early(runs):
    """Say whether a shorter command ran before the search under the user's had ended."""
    searching = [n for n, run in enumerate(runs) if run[0] == CRASH_PASSES and "RUN:" not in run[1]]
    return any(set(flags) < set(CRASH_PASSES) for flags, _ in runs[: searching[-1]])


@pytest.mark.slow
def test_a_slow_crash_is_not_run_on_the_reprint_where_a_part_shows_it(monkeypatch, runs):
    quick = reduced(CRASH, CRASH_PASSES)
    before = on_whole_input(runs).count(CRASH_PASSES)
    runs.clear()
    monkeypatch.setattr(select_form, "SLOW_SECONDS", 0)
    assert reduced(CRASH, CRASH_PASSES).text == quick.text
    assert (before, on_whole_input(runs).count(CRASH_PASSES)) == (2, 1)


@pytest.mark.parametrize(("needless", "checks"), [(["-o", "out"], 0), (["--cse"], 1)])
def test_the_input_checks_a_shorter_command_only_if_it_compiles_differently(needless, checks, runs):
    assert reduced(YIELD, [*needless, YIELD_PASS]).command[1:] == (YIELD_PASS, "{}")
    assert on_whole_input(runs).count((YIELD_PASS,)) == checks


def test_an_impatient_judge_stops_a_busy_run_long_before_the_timeout():
    Path("test.sh").write_text('grep -q spin "$1" && while :; do :; done; ! grep -q bug "$1"')
    with Command(["sh", "test.sh", "{}"]) as test:
        judge = calibrate(test, b"bug", b"", Settings(jobs=1, timeout=600)).impatient()
        assert judge(b"a bug")
        assert judge(b"spin").run.ending is Ending.PROCESSOR_TIME


def test_waiting_uses_no_processor_time():
    with Command(["sh", "-c", "sleep 0.5; cat {}"]) as test:
        assert test.run(b"", Limits(processor_seconds=0.3)).ending is Ending.EXITED
