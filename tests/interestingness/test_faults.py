"""Tests that misbehave, hang, flake, or change their answer."""

import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from interestingness import (
    AnswerChanged,
    Command,
    Ending,
    ForkedFunction,
    Function,
    Kind,
    Limits,
    Settings,
    calibrate,
    calibration,
    run_process,
)
from interestingness.capture import KEPT_BYTES
from tests.support import ROOT

SLEEPER = """sh -c 'echo $$ > "$0"; exec sleep 600' "$1" """
WAIT = 'while [ ! -s "$1" ]; do sleep 0.01; done'
SILENT_DAEMON = f"""#!{sys.executable}
import subprocess as s, sys
daemon = s.Popen(["sleep", "600"], start_new_session=True, stdout=s.DEVNULL, stderr=s.DEVNULL)
print(daemon.pid, file=open(sys.argv[1], "w"))
"""


def assert_ends(pid_file, meanwhile=bool):
    try:
        process = psutil.Process(int(pid_file.read_text()))
        for _ in range(500):
            if process.status() == psutil.STATUS_ZOMBIE:
                return
            meanwhile()
            psutil.wait_procs([process], timeout=0.01)
    except psutil.NoSuchProcess:
        return
    process.kill()
    pytest.fail("a process outlived its test")


@pytest.mark.parametrize(
    "text",
    [f"{SLEEPER} &", f"(setsid {SLEEPER} >/dev/null 2>&1 &)", f"timeout 600 {SLEEPER} &"],
    ids=["background", "detached", "own group"],
)
def test_a_run_leaves_no_process(script, outside, text):
    assert script(f"{text}\n{WAIT}", str(outside / "pid")).run(b"").status == 0
    assert_ends(outside / "pid")


def test_closing_finds_a_daemon_that_closed_every_descriptor(script, outside):
    test = script(SILENT_DAEMON, str(outside / "pid"))
    test.run(b"")
    test.close()
    assert_ends(outside / "pid")


def test_a_timeout_ends_a_tree_that_ignores_signals(script, outside):
    test = script(f"trap '' TERM INT HUP\nsetsid {SLEEPER}", str(outside / "pid"))
    assert test.run(b"", Limits(seconds=1)).ending is Ending.TIMEOUT
    assert_ends(outside / "pid")


def test_a_cancelled_run_gives_no_verdict(script):
    judge = calibrate(script('grep -q slow "$1" && sleep 600; grep -q bug "$1"'), b"bug", b"")
    cancel = threading.Event()
    threading.Timer(0.05, cancel.set).start()
    verdict = judge(b"slow bug", cancel)
    assert verdict.cancelled and not verdict


def test_closing_stops_runs_in_other_threads(script, outside):
    test = script(SLEEPER, str(outside / "pid"))
    with ThreadPoolExecutor(1) as pool:
        run = pool.submit(test.run, b"")
        script(WAIT, str(outside / "pid"), name="wait.sh").run(b"")
        test.close()
    assert run.result().ending is Ending.CANCELLED
    assert_ends(outside / "pid")


@pytest.mark.slow
def test_a_flood_of_invalid_text_keeps_its_two_ends(script):
    run = script(r"printf 'first\377'; head -c 3000000000 /dev/zero; echo last").run(b"")
    assert run.stdout.startswith(r"first\xff") and run.stdout.endswith("last\n")
    assert len(run.stdout) < 2 * KEPT_BYTES + 100


def test_waiting_on_standard_input_ends(script):
    assert script("cat >/dev/null; read line").run(b"text").status == 1


def test_a_candidate_turned_into_a_link_is_not_written_through(script, folder):
    Path("precious").write_text("the user's")
    test = script(f'ln -sf {folder}/precious "$1"')
    assert [test.run(b"candidate").status for _ in range(2)] == [0, 0]
    assert Path("precious").read_text() == "the user's"


def test_no_core_files(script):
    assert script("ulimit -c").run(b"").stdout == "0\n"


def test_a_timeout_under_load_is_retried_alone(script, outside):
    # Hangs only for company, and only the first time.
    text = f"""grep -q company "$1" && sleep 0.3
grep -q crowded "$1" && mkdir {outside}/once 2>/dev/null && sleep 600
grep -q bug "$1"
"""
    judge = calibrate(script(text), b"bug", b"", Settings(timeout=1, jobs=2))
    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(judge, [b"crowded bug", b"company bug"]))
    assert judge.runs == 5


def sleeping_command(opened):
    return opened(Command(["sh", "-c", "sleep 0$(cat {})"]))


def test_a_hang_is_cut_short_until_it_is_confirmed(opened):
    judge = calibrate(sleeping_command(opened), b"600", b"", Settings(timeout=1.5))
    assert judge.failure.kind is Kind.HANG and not judge(b"0")
    assert judge(b"500").provisional
    confirmed = judge.confirm(b"500")
    assert confirmed and not confirmed.provisional and judge.revision == 0


def test_a_slow_run_is_not_taken_for_a_hang_twice(opened):
    judge = calibrate(sleeping_command(opened), b"600", b"", Settings(timeout=2))
    assert judge(b"1.2").provisional
    assert not judge.confirm(b"1.2") and judge.revision == 1
    assert not judge(b"1.2")


def test_memory_is_a_failure(opened):
    hog = "import sys, time; n = int(open(sys.argv[1]).read()); x = b'x' * n; time.sleep(n and 600)"
    command = opened(Command(["sh", "-c", f'{sys.executable} -c "{hog}" "$0"; true']))
    judge = calibrate(command, b"200000000", b"0", Settings(memory=100 << 20))
    assert judge.failure.kind is Kind.MEMORY and judge(b"150000000") and not judge(b"0")


def drop_letters(judge, text):
    """A small reducer that follows the judge's contract."""
    revision = None
    while revision != judge.revision:
        revision = judge.revision
        for letter in bytes(text):
            if judge(smaller := text.replace(bytes([letter]), b"")):
                text = smaller
        assert judge.confirm(text)
    return text


LETTERS = b"abcdefghijklmnopqrstuvwxyz"


def has_bug(text):
    return set("flaky") <= set(text)


def test_a_steady_test_pays_little_for_the_watch_on_flakiness():
    judge = calibrate(Function(has_bug), LETTERS, b"")
    assert drop_letters(judge, LETTERS) == b"afkly"
    assert judge.runs <= len(LETTERS) + 3 and judge.measure_rate(b"afkly") == 1


def test_a_test_that_fails_half_the_time_mostly_ends_as_small():
    sizes, rates = [], []
    for seed in range(40):
        coin = random.Random(seed).random
        test = Function(lambda text, coin=coin: has_bug(text) and coin() < 0.5)
        judge = calibrate(test, LETTERS, b"")
        result = drop_letters(judge, drop_letters(judge, LETTERS))
        sizes.append(len(result))
        rates.append(judge.measure_rate(result))
    assert sizes.count(5) >= 38
    assert 0.4 < sum(rates) / len(rates) < 0.6


def test_a_rebuilt_compiler_is_noticed(script):
    compiler = Path("compiler")
    compiler.write_text('#!/bin/sh\ngrep -q bug "$1"\n')
    compiler.chmod(0o755)
    judge = calibrate(script('./compiler "$1"'), b"a bug", b"", Settings(jobs=1))
    compiler.write_text("#!/bin/sh\nexit 1\n")
    with pytest.raises(AnswerChanged, match="rebuilt"):
        judge.confirm(b"bug")
    with pytest.raises(AnswerChanged):
        for _ in range(10):
            judge(b"bug")


def test_a_daemon_that_closed_every_descriptor_ends_while_runs_go_on(script, outside):
    test = script(SILENT_DAEMON, str(outside / "pid"))
    test.run(b"")
    other = script("sleep 0.02", name="other.sh")
    assert_ends(outside / "pid", meanwhile=lambda: other.run(b""))


@pytest.mark.parametrize("detached", [False, True])
def test_a_stopped_callable_leaves_no_process(opened, outside, detached):
    def hangs(_text):
        subprocess.run(["sh", "-c", SLEEPER, "sh", outside / "pid"], start_new_session=detached)

    assert opened(ForkedFunction(hangs)).run(b"", Limits(seconds=1)).ending is Ending.TIMEOUT
    assert_ends(outside / "pid")


def test_a_forked_callable_leaves_no_core_file():
    program = """
import resource, interestingness
resource.setrlimit(resource.RLIMIT_CORE, (resource.getrlimit(resource.RLIMIT_CORE)[1],) * 2)
with interestingness.ForkedFunction(lambda _: resource.getrlimit(resource.RLIMIT_CORE)[0]) as test:
    print(test.run(b"").status)
"""
    assert run_process([sys.executable, "-c", program], cwd=ROOT).stdout == "1\n"


def test_output_that_is_still_on_its_way_is_kept(script):
    test = script("exec 2> >(sleep 0.02; tee log >&2)\necho last words >&2")
    assert test.run(b"").stderr == "last words\n"


def test_the_end_of_a_large_pipe_is_kept(script):
    text = f"""#!{sys.executable}
import fcntl, os
fcntl.fcntl(1, fcntl.F_SETPIPE_SZ, 1 << 20)
os.write(1, b"x" * 1000000 + b"last")
os._exit(0)
"""
    test = script(text)
    assert [test.run(b"").stdout[-4:] for _ in range(5)] == ["last"] * 5


@pytest.mark.parametrize(
    "change",
    [
        "echo more >> {}",
        "sed -i s/a/b/ {}",
        "rm {0}; mkdir {0}",
        "ln -sf /dev/null {}",
        "chmod 0 {}",
    ],
)
@pytest.mark.parametrize("name", ['"$1"', "bug.mlir", "notes", "../notes"])
def test_what_a_run_does_to_a_file_does_not_reach_the_next(script, name, change):
    Path("inputs").mkdir()
    for path in ("inputs/bug.mlir", "notes", "../notes"):
        Path(path).write_text("a")
    text = f"stat -Lc %a {name}; cat {name}; {change.format(name)}"
    test = script(text, input_path="inputs/bug.mlir")
    assert len({test.run(b"a").stdout for _ in range(3)}) == 1
    assert {path.read_text() for path in Path("..").glob("*/notes")} == {"a"}


@pytest.mark.parametrize("victim", ["$TMPDIR", "$PWD", "$(dirname $PWD)"])
def test_a_folder_turned_into_a_link_is_not_cleared_through(script, folder, victim):
    precious = folder.parent / "precious"
    precious.mkdir()
    (precious / "file").touch()
    test = script(f'v={victim}; cd /; rm -r "$v"; ln -s {precious} "$v"')
    assert len({test.run(b"").status for _ in range(2)}) == 1
    assert [path.name for path in precious.iterdir()] == ["file"]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("status", [0, 1])
def test_a_script_may_hang_on_the_empty_module(script, monkeypatch, jobs, status):
    monkeypatch.setattr(calibration, "_TIMEOUT_FLOOR", 0.5)
    test = script(f'[ -s "$1" ] || sleep 20; grep -q bug "$1" && exit {status}; exit {1 - status}')
    judge = calibrate(test, b"a bug", b"", Settings(jobs=jobs))
    assert judge.seconds < 10 and judge(b"bug") and not judge(b"other")


def test_a_run_imports_nothing():
    """An interrupt can leave the import lock with the main thread, which waits for the workers."""
    program = """
import sys
from interestingness import Command, Limits
with Command(["sh", "-c", "sleep 1"]) as test:
    before = set(sys.modules)
    test.run(b"", Limits(seconds=0.2, memory=1 << 30))
    print(set(sys.modules) - before)
"""
    assert run_process([sys.executable, "-c", program], cwd=ROOT).stdout == "set()\n"
