"""Signals, kills, rivals and bad set-ups."""

import os
import random
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import psutil
import pytest

from tests.reducer.triage.programs import three_bugs
from tests.support import tool

GROUPING = [["free-1"], ["step-1", "step-2"], ["yield-1", "yield-2"]]
STOPS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL]
# Raise it for a longer trial.
INTERRUPTIONS = int(os.environ.get("REDUCE_INTERRUPTIONS", "4"))


def wait_for_starts(desk, process, count):
    starts = desk.root / "starts"
    starts.unlink(missing_ok=True)
    while process.poll() is None and not (starts.exists() and starts.stat().st_size >= count):
        time.sleep(0.002)


def test_signals_at_random_moments_lose_and_leave_nothing(desk):
    desk.write(three_bugs())
    night = ("findings", "--opt", desk.compiler())
    chance = random.Random(0)
    for turn in range(INTERRUPTIONS):
        stop = STOPS[turn % len(STOPS)]
        process = desk.start(*night)
        wait_for_starts(desk, process, chance.randint(1, 40))
        time.sleep(chance.random() / 20)
        process.send_signal(stop)
        printed = process.communicate()[0]
        assert "Traceback" not in printed, printed
        assert stop == signal.SIGKILL or not desk.leftovers()
        if (desk.out / "report.json").exists():  # The night came to its end; begin another.
            assert desk.grouping() == GROUPING
            desk.out.rename(desk.root / f"finished-{turn}")
        else:
            assert process.returncode == (-stop if stop == signal.SIGKILL else 128 + stop)
        if stop == signal.SIGKILL:
            desk.leftovers()
            subprocess.run(["find", desk.scratch, "-mindepth", "1", "-delete"], check=False)
    desk.run(*night, status=1)
    assert desk.grouping() == GROUPING and set(desk.statuses().values()) == {"new"}
    assert {p.name: p.read_text() for p in (desk.root / "findings").iterdir()} == three_bugs()


def test_a_run_that_cannot_write_its_report_keeps_its_work_and_its_news(desk):
    desk.write({"a": three_bugs()["free-1"]})
    night = ("findings", "--opt", tool("mlir-opt-22"))
    desk.out.mkdir()
    (desk.out / ".report.json.partial").symlink_to("/dev/full")
    assert "No space left" in desk.run(*night, status=2)
    desk.run(*night, status=1)
    assert desk.report["compiler_runs"] == 0 and desk.bucket_of("a")["status"] == "new"


def test_two_runs_in_one_folder_take_turns(desk):
    desk.write({"a": three_bugs()["free-1"]})
    rivals = [desk.start("findings", "--opt", tool("mlir-opt-22")) for _ in range(2)]
    printed = [rival.communicate()[0] for rival in rivals]
    assert sorted(rival.returncode for rival in rivals) == [0, 1], printed
    assert desk.bucket_of("a")["counts"] == [1, 1]


def test_a_killed_worker_costs_nothing(desk):
    desk.write({"a": three_bugs()["free-1"]})
    process = desk.start("findings", "--opt", desk.compiler())
    wait_for_starts(desk, process, 10)
    psutil.Process(process.pid).children()[0].kill()
    printed = process.communicate()[0]
    assert process.returncode == 1 and desk.bucket_of("a")["reduced"], printed
    assert not desk.leftovers()


def test_a_compiler_rebuilt_during_the_run_is_noticed(desk):
    desk.write({"a": three_bugs()["free-1"]})
    compiler = desk.compiler('case "$*" in *.mlir) touch "$0"; esac')
    assert "rebuilt" in desk.run("findings", "--opt", compiler, status=2)
    assert not (desk.out / "report.json").exists()


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ([], "FINDINGS"),
        (["missing"], "does not exist"),
        (["findings", "--opt", "no-such-opt"], "no-such-opt"),
        (["findings", "--", "no-such-opt"], "no-such-opt"),
        (["findings", "--", "mlir-opt-22", "--no-such-pass"], "no-such-pass"),
        (["findings", "--", "mlir-opt-22", "--pass-pipeline=builtin.module(typo)"], "typo"),
        (["findings", "--test", "missing.sh"], "missing.sh"),
        (["findings", "--out", "findings"], "inside"),
        (["findings", "--out", "findings/a/below"], "Not a directory"),
    ],
)
def test_a_bad_set_up_is_a_clear_error(desk, args, said):
    desk.write({"a": "module {}"})
    assert said in desk.run(*args, status=2)


def test_a_history_that_we_cannot_read_is_left_alone(desk):
    desk.write({"a": "module {}"})
    history = desk.out / "history.sqlite"
    desk.out.mkdir()
    with closing(sqlite3.connect(history)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "format 99" in desk.run("findings", status=2)
    history.write_text("no database" * 100)
    assert "not a database" in desk.run("findings", status=2)
    assert history.read_text() == "no database" * 100
