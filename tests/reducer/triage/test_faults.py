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
SIGNALS_EACH = 10


def wait_for_starts(triage, process, count):
    starts = triage.state / "starts"
    starts.unlink(missing_ok=True)
    while process.poll() is None and not (starts.exists() and starts.stat().st_size >= count):
        time.sleep(0.002)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
@pytest.mark.slow
def test_signals_at_random_moments_lose_and_leave_nothing(triage, name):
    triage.write(three_bugs())
    night = ("findings", "--opt", triage.compiler())
    stop, chance = signal.Signals[name], random.Random(name)
    for turn in range(SIGNALS_EACH):
        process = triage.start(*night)
        wait_for_starts(triage, process, chance.randint(1, 60))
        time.sleep(chance.random() / 20)
        process.send_signal(stop)
        printed = process.communicate()[0]
        assert "Traceback" not in printed, printed
        assert stop == signal.SIGKILL or not triage.leftovers()
        if (triage.out / "report.json").exists():  # The night came to its end; begin another.
            assert triage.grouping() == GROUPING
            triage.out.rename(triage.root / f"finished-{turn}")
        else:
            assert process.returncode == (-stop if stop == signal.SIGKILL else 128 + stop)
        if stop == signal.SIGKILL:
            triage.leftovers()
            subprocess.run(["find", triage.scratch, "-mindepth", "1", "-delete"], check=False)
    triage.run(*night, status=1)
    assert triage.grouping() == GROUPING and set(triage.statuses().values()) == {"new"}
    assert {p.name: p.read_text() for p in (triage.root / "findings").iterdir()} == three_bugs()


@pytest.mark.slow
def test_a_run_that_cannot_write_its_report_keeps_its_work_and_its_news(triage):
    triage.write({"a": three_bugs()["free-1"]})
    night = ("findings", "--opt", tool("mlir-opt-22"))
    triage.out.mkdir()
    (triage.out / ".report.json.partial").symlink_to("/dev/full")
    assert "No space left" in triage.run(*night, status=2)
    triage.run(*night, status=1)
    assert triage.report["compiler_runs"] == 0 and triage.bucket_of("a")["status"] == "new"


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
@pytest.mark.slow
def test_a_script_that_misbehaves(triage, how):
    findings = {"a": free_in_other_space(), "other": "// slow\n" + PASSING}
    triage.write(findings)
    fails = f'{tool("mlir-opt-22")} --finalize-memref-to-llvm "$1" 2>&1 | grep "type mismatch"'
    triage.write({"test.sh": f"{MISBEHAVIOUR[how]}\n{fails}"}, ".")
    triage.run("findings", "--test", "test.sh", "--timeout", "3", "--budget", "40", status=1)
    text = (triage.out / triage.bucket_of("a")["reproducer"]).read_text()
    assert "memref.dealloc" in text and "arith.muli" not in text
    assert {p.name: p.read_text() for p in (triage.root / "findings").iterdir()} == findings
    assert not triage.leftovers()


@pytest.mark.slow
def test_a_move_that_raises_is_reported_and_costs_no_more(triage):
    plugin = {
        "broken.py": "from reducer.moves.move import Move\nMOVE = Move('odd', lambda view: 1 / 0)",
        "broken-1.dist-info/METADATA": "Name: broken\nVersion: 1\n",
        "broken-1.dist-info/entry_points.txt": "[reducer.moves]\nodd = broken:MOVE\n",
    }
    triage.write(plugin, ".")
    triage.write({"a": three_bugs()["free-1"]})
    triage.run("findings", "--opt", tool("mlir-opt-22"), status=1)
    assert triage.bucket_of("a")["reduced"] and "ZeroDivisionError" in triage.bucket_of("a")["note"]


def test_a_closed_pipe_leaves_the_exit_status_as_it_is(triage):
    triage.write({"a": three_bugs()["free-1"]})
    for status in (1, 0):
        process = triage.start("findings", "--opt", tool("mlir-opt-22"))
        process.stdout.close()
        assert process.wait() == status


def test_no_room_for_the_history_or_scratch_files(triage):
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    triage.write({"a": three_bugs()["free-1"]})
    night = ("findings", "--opt", tool("mlir-opt-22"))
    process = triage.start(*night, preexec_fn=limit)
    printed = process.communicate()[0]
    assert process.returncode == 2 and "Error: " in printed and "Traceback" not in printed
    triage.run(*night, status=1)
    assert triage.bucket_of("a")["reduced"]


@pytest.mark.parametrize("name", ['it\'s a "bug" $(x)', "./-bug", "ошибка 漢?#%"])
@pytest.mark.slow
def test_awkward_folders(triage, name):
    triage.write({"a": three_bugs()["free-1"]}, name)
    triage.run(name, f"--out={name}.out", "--opt", tool("mlir-opt-22"), status=1)
    (reproducer,) = (triage.root / f"{name}.out").glob("buckets/*/repro.mlir")
    assert "memref.dealloc" in reproducer.read_text()


def test_linked_folders_are_searched_once(triage):
    triage.write({"a": PASSING}, "elsewhere")
    triage.write({"b": PASSING})
    for name, target in {"linked": "../elsewhere", "loop": ".", "report": "../out"}.items():
        (triage.root / "findings" / name).symlink_to(target)
    triage.run("findings", "--", tool("mlir-opt-22"), "--cse", status=0)
    paths = [each["path"] for each in triage.report["set_aside"]]
    assert paths == ["findings/b", "findings/linked/a"]


@pytest.mark.slow
def test_nesting_past_the_limit_stops_nothing(triage):
    depth = 200_000
    triage.write({"a": free_in_other_space(), "deep": "module {" * depth + "}" * depth})
    night = ("findings", "--budget", "20", "--", tool("mlir-opt-22"), "--finalize-memref-to-llvm")
    triage.run(*night, status=1)
    assert triage.bucket_of("a")["reduced"]
    assert "stack overflow" in triage.bucket_of("deep")["signature"]


@pytest.mark.slow
def test_two_runs_in_one_folder_take_turns(triage):
    triage.write({"a": three_bugs()["free-1"]})
    rivals = [triage.start("findings", "--opt", tool("mlir-opt-22")) for _ in range(2)]
    printed = [rival.communicate()[0] for rival in rivals]
    assert sorted(rival.returncode for rival in rivals) == [0, 1], printed
    assert triage.bucket_of("a")["counts"] == [1, 1]


@pytest.mark.slow
def test_a_killed_worker_costs_nothing(triage):
    triage.write({"a": three_bugs()["free-1"]})
    process = triage.start("findings", "--opt", triage.compiler())
    wait_for_starts(triage, process, 10)
    psutil.Process(process.pid).children()[0].kill()
    printed = process.communicate()[0]
    assert process.returncode == 1 and triage.bucket_of("a")["reduced"], printed
    assert not triage.leftovers()


@pytest.mark.slow
def test_a_compiler_rebuilt_during_the_run_is_noticed(triage):
    triage.write({"a": three_bugs()["free-1"]})
    compiler = triage.compiler(f'grep -qs dealloc -- "$@" && {triage.rebuild}')
    assert "rebuilt" in triage.run("findings", "--opt", compiler, status=2)
    assert not (triage.out / "report.json").exists()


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
        (["findings", "--rtol", "1"], "--compare"),
        (["findings", "--inputs", "x.npy"], "--compare"),
        (["findings", "--compare", "a", "b", "--inputs", "x.npy", "y.npy"], "cannot read x.npy"),
        (["findings", "--compare", "a", "b", "--inputs", "a/x.npy", "b/x.npy"], "different names"),
        (["findings", "--out", "findings"], "inside"),
        (["findings", "--out", "link"], "inside"),
        (["findings", "--out", "/proc/out"], "/proc/out"),
        (["findings", "--out", "findings/a/below"], "Not a directory"),
    ],
)
def test_a_bad_set_up_is_a_clear_error(triage, args, said):
    triage.write({"a": "module {}"})
    (triage.root / "link").symlink_to("findings")
    assert said in triage.run(*args, status=2)


def test_a_page_of_the_users_is_not_overwritten(triage):
    triage.write({"a": "module {}", "../out/index.html": "mine"})
    assert "no history" in triage.run("--mute", "1234", status=2)
    assert "would overwrite" in triage.run("findings", status=2)
    assert {path.name: path.read_text() for path in triage.out.iterdir()} == {"index.html": "mine"}


def test_a_history_that_we_cannot_read_is_left_alone(triage):
    triage.write({"a": "module {}"})
    history = triage.out / "history.sqlite"
    triage.out.mkdir()
    with closing(sqlite3.connect(history)) as database:
        database.execute("PRAGMA user_version = 99")
    assert "format 99" in triage.run("findings", status=2)
    history.write_text("no database" * 100)
    assert "not a database" in triage.run("findings", status=2)
    assert history.read_text() == "no database" * 100
