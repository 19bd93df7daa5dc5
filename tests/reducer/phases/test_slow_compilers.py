"""What is done only where a run is slow. The thresholds are lowered instead of waited for."""

import re
from pathlib import Path

import pytest

import reducer
from interestingness import Command, Ending, Function, Limits, Run, Settings, calibrate
from interestingness.run import NO_LIMITS
from reducer.evaluate import executor
from reducer.phases import order, select_form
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
def test_looking_past_the_end_of_a_phase_changes_no_byte(monkeypatch):
    guesses, command_ahead = [], order.command_ahead

    def recording(case, *arguments, **options):
        guesses.append(case)
        return command_ahead(case, *arguments, **options)

    monkeypatch.setattr(order, "command_ahead", recording)
    monkeypatch.setattr(executor, "_SLOW", 0)
    alone = reduced(CRASH, CRASH_PASSES)
    assert not guesses
    together = reduced(CRASH, CRASH_PASSES, jobs=8)
    assert guesses
    assert (together.text, together.one_pass.text) == (alone.text, alone.one_pass.text)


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


def test_an_impatient_judge_rechecks_the_input_with_all_its_time():
    limits_on_input = []

    class Recording(Function):
        def run(self, candidate, limits=NO_LIMITS, cancel=None):
            limits_on_input.extend([limits.processor_seconds] * (candidate == b"bug"))
            return super().run(candidate, limits, cancel)

    judge = calibrate(Recording(lambda text: "bug" in text), b"bug", b"", Settings(jobs=1))
    assert not any(judge.impatient()(b"%d" % n) for n in range(6))
    assert limits_on_input == [None, None]


def test_waiting_uses_no_processor_time():
    with Command(["sh", "-c", "sleep 0.5; cat {}"]) as test:
        assert test.run(b"", Limits(processor_seconds=0.3)).ending is Ending.EXITED


class Exponential(Function):
    """Each addition doubles the time, which is only reported and not spent."""

    def __init__(self):
        super().__init__(bool, polarity="nonzero")

    def run(self, candidate, limits=NO_LIMITS, cancel=None):
        needed = 0.01 * 2 ** candidate.count(b"arith.addi")
        ending = Ending.TIMEOUT if needed > limits.seconds else Ending.EXITED
        return Run(0, seconds=min(needed, limits.seconds), ending=ending)


def test_a_hang_that_is_only_slowness_ends_at_the_fewest_operations_that_time_out():
    steps = "".join(f"%v{n + 1} = arith.addi %v{n}, %v0 : i32\n" for n in range(40))
    source = f"func.func @f(%v0: i32) -> i32 {{\n{steps}return %v40 : i32\n}}"
    options = reducer.Options(jobs=1, timeout=10, opt="reduce-opt", moves=_MOVES)
    assert reducer.reduce(source, Exponential(), options).text.count("arith.addi") == 10


def test_a_run_that_was_cut_short_is_doubted_once_another_finishes_as_late():
    judge = calibrate(Exponential(), b"arith.addi" * 20, b"", Settings(jobs=1, timeout=10))
    assert judge(b"arith.addi" * 7).provisional
    assert not judge(b"arith.addi") and judge.revision == 0
    assert not judge(b"arith.addi" * 5) and judge.revision == 1
    assert not judge(b"arith.addi" * 7)
