"""Signals, kills, rivals and bad set-ups."""

import random
import resource
import signal
import sqlite3
import subprocess
import time
from contextlib import closing

import psutil
import pytest

from tests.reducer.triage.programs import PASSING, free_in_other_space, three_bugs
from tests.support import tool

GROUPING = [["free-1"], ["step-1", "step-2"], ["yield-1", "yield-2"]]
SIGNALS_EACH = 50


def wait_for_starts(desk, process, count):
    starts = desk.root / "starts"
    starts.unlink(missing_ok=True)
    while process.poll() is None and not (starts.exists() and starts.stat().st_size >= count):
        time.sleep(0.002)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_signals_at_random_moments_lose_and_leave_nothing(desk, name):
    desk.write(three_bugs())
    night = ("findings", "--opt", desk.compiler())
    stop, chance = signal.Signals[name], random.Random(name)
    for turn in range(SIGNALS_EACH):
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


MISBEHAVIOUR = {
    "detaches": "setsid sleep 600 &",
    "ignores SIGTERM": "trap '' TERM; grep -q slow \"$1\" && sleep 600",
    "floods": 'grep -q slow "$1" && head -c 2G /dev/zero',
    "prints no UTF-8": r"printf '\377\376'",
    "reads standard input": "cat >/dev/null",
    "deletes the candidate": "trap 'rm \"$1\"' EXIT",
    "rewrites the candidate": "trap 'echo junk >\"$1\"' EXIT",
}


@pytest.mark.parametrize("how", MISBEHAVIOUR)
def test_a_script_that_misbehaves(desk, how):
    findings = {"a": free_in_other_space(), "other": "// slow\n" + PASSING}
    desk.write(findings)
    fails = f'{tool("mlir-opt-22")} --finalize-memref-to-llvm "$1" 2>&1 | grep "type mismatch"'
    desk.write({"test.sh": f"{MISBEHAVIOUR[how]}\n{fails}"}, ".")
    desk.run("findings", "--test", "test.sh", "--timeout", "3", "--budget", "40", status=1)
    text = (desk.out / desk.bucket_of("a")["reproducer"]).read_text()
    assert "memref.dealloc" in text and "arith.muli" not in text
    assert {p.name: p.read_text() for p in (desk.root / "findings").iterdir()} == findings
    assert not desk.leftovers()


def test_a_move_that_raises_is_reported_and_costs_no_more(desk):
    plugin = {
        "broken.py": "from reducer.moves.move import Move\nMOVE = Move('odd', lambda view: 1 / 0)",
        "broken-1.dist-info/METADATA": "Name: broken\nVersion: 1\n",
        "broken-1.dist-info/entry_points.txt": "[reducer.moves]\nodd = broken:MOVE\n",
    }
    desk.write(plugin, ".")
    desk.write({"a": three_bugs()["free-1"]})
    desk.run("findings", "--opt", tool("mlir-opt-22"), status=1)
    assert desk.bucket_of("a")["reduced"] and "ZeroDivisionError" in desk.bucket_of("a")["note"]


def test_a_closed_pipe_leaves_the_exit_status_as_it_is(desk):
    desk.write({"a": three_bugs()["free-1"]})
    for status in (1, 0):
        process = desk.start("findings", "--opt", tool("mlir-opt-22"))
        process.stdout.close()
        assert process.wait() == status


def test_no_room_for_the_history_or_scratch_files(desk):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    desk.write({"a": three_bugs()["free-1"]})
    night = ("findings", "--opt", tool("mlir-opt-22"))
    process = desk.start(*night, preexec_fn=limit)
    printed = process.communicate()[0]
    assert process.returncode == 2 and "Error: " in printed and "Traceback" not in printed
    desk.run(*night, status=1)
    assert desk.bucket_of("a")["reduced"]


@pytest.mark.parametrize("name", ['it\'s a "bug" $(x)', "./-bug", "ошибка 漢?#%"])
def test_awkward_folders(desk, name):
    desk.write({"a": three_bugs()["free-1"]}, name)
    desk.run(name, f"--out={name}.out", "--opt", tool("mlir-opt-22"), status=1)
    (reproducer,) = (desk.root / f"{name}.out").glob("buckets/*/repro.mlir")
    assert "memref.dealloc" in reproducer.read_text()


def test_linked_folders_are_searched_once(desk):
    desk.write({"a": PASSING}, "elsewhere")
    desk.write({"b": PASSING})
    for name, target in {"linked": "../elsewhere", "loop": ".", "report": "../out"}.items():
        (desk.root / "findings" / name).symlink_to(target)
    desk.run("findings", "--", tool("mlir-opt-22"), "--cse", status=0)
    paths = [each["path"] for each in desk.report["set_aside"]]
    assert paths == ["findings/b", "findings/linked/a"]


def test_nesting_past_the_limit_stops_nothing(desk):
    depth = 200_000
    desk.write({"a": free_in_other_space(), "deep": "module {" * depth + "}" * depth})
    night = ("findings", "--budget", "20", "--", tool("mlir-opt-22"), "--finalize-memref-to-llvm")
    desk.run(*night, status=1)
    assert desk.bucket_of("a")["reduced"]
    assert "stack overflow" in desk.bucket_of("deep")["signature"]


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
        (["findings", "--out", "link"], "inside"),
        (["findings", "--out", "/proc/out"], "/proc/out"),
        (["findings", "--out", "findings/a/below"], "Not a directory"),
    ],
)
def test_a_bad_set_up_is_a_clear_error(desk, args, said):
    desk.write({"a": "module {}"})
    (desk.root / "link").symlink_to("findings")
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
