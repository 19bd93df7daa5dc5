import os
import random
import resource
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from reducer import Listener, Options
from reducer.cli.given_test import GivenTest
from reducer.cli.invocation import Paths, reduce_file
from tests.bugs import (
    BIN,
    OPT,
    QUICK,
    YIELD,
    YIELD_PASS,
    assert_yield_bug,
    environment,
    reduce,
    run,
    script,
    yield_script,
)

COMMAND = (*QUICK, "--", OPT, YIELD_PASS)
SIGNALS_EACH = 50


def start(*arguments, **variables):
    """Return the running command, once the interpreter has got as far as our first line."""
    process = subprocess.Popen(
        [BIN / "reduce", *arguments],
        stderr=subprocess.PIPE,
        text=True,
        env=environment(**variables),
    )
    status = Path(f"/proc/{process.pid}/status")
    while not int(status.read_text().split("SigCgt:")[1].split()[0], 16) & 1 << signal.SIGHUP - 1:
        time.sleep(0.001)
    return process


def survivors(scratch):
    """Return the processes that inherited this scratch folder."""
    listed = psutil.process_iter(["environ", "cmdline"])
    return [
        p for p in listed if (p.info["environ"] or {}).get("TMPDIR", "").startswith(str(scratch))
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_signals_at_random_moments(name, tmp_path):
    number, moments = signal.Signals[name], random.Random(name)
    scratch, output = tmp_path / "scratch", Path("bug.reduced.mlir")
    scratch.mkdir()
    test = script('grep -q divsi "$1" && grep -q "scf.for" "$1"')
    arguments = ("bug.mlir", "--test", test, "--opt", OPT, "-j2", "--max-runs", "12")
    began = time.monotonic()
    reduce(*arguments)
    whole_run, results = time.monotonic() - began, set()
    for _ in range(SIGNALS_EACH):
        output.unlink(missing_ok=True)
        process = start(*arguments, TMPDIR=str(scratch))
        time.sleep(moments.uniform(0, whole_run))
        process.send_signal(number)
        errors = process.communicate(timeout=120)[1]
        assert "Traceback" not in errors and "Error" not in errors, errors
        assert Path("bug.mlir").read_text() == YIELD
        if output.exists():
            results.add(output.read_text())
            assert run(test, output).returncode == 0
        if number != signal.SIGKILL:
            assert process.returncode in (0, 128 + number, -number), errors
            assert not survivors(scratch) and not os.listdir(scratch)
            verdicts = f".{output.name}.verdicts"  # These stay for --resume.
            assert set(os.listdir()) <= {"bug.mlir", "test.sh", output.name, verdicts}
    assert results and all(run_is_valid(text) for text in results)


def run_is_valid(text):
    return subprocess.run([OPT], input=text, capture_output=True, text=True).returncode == 0


def test_interrupt_ends_a_slow_run_and_leaves_a_readable_result_to_resume_from(folder, outside):
    # Once a result is on disk, the next run stalls.
    stall = f"[ -e {folder}/bug.reduced.mlir ] && mkdir {outside}/stalled && sleep 600"
    test = script(f'{stall}\ngrep -q scf.for "$1"')
    arguments = ("bug.mlir", "--test", test, "--opt", OPT, "--timeout", "20m", "-j1")
    process = start(*arguments)
    while not (outside / "stalled").exists():
        time.sleep(0.01)
    process.terminate()
    assert "Interrupted at" in process.communicate()[1]
    assert process.returncode == 128 + signal.SIGTERM
    interrupted = Path("bug.reduced.mlir").read_text()
    assert "scf.for %" in interrupted
    assert "Resuming" in reduce(*arguments, "--resume").stderr
    assert len(Path("bug.reduced.mlir").read_text()) < len(interrupted)


def test_signal_that_is_sent_twice_still_leaves_a_finished_result(folder, outside):
    stall = f"[ -e {folder}/bug.reduced.mlir ] && mkdir {outside}/stalled && sleep 600"
    test = script(f'{stall}\n[ -e {outside}/stalled ] && sleep 0.5\ngrep -q scf.for "$1"')
    process = start("bug.mlir", "--test", test, "--opt", OPT, "--timeout", "20m", "-j1")
    while not (outside / "stalled").exists():
        time.sleep(0.01)
    process.terminate()
    time.sleep(0.03)
    process.terminate()
    assert "Interrupted at" in process.communicate()[1]


def test_interrupt_in_the_first_run_points_to_the_timeout(outside):
    process = start("bug.mlir", "--", script(f"touch {outside}/began; sleep 600"))
    while not (outside / "began").exists():
        time.sleep(0.01)
    process.terminate()
    errors = process.communicate()[1]
    assert "--timeout" in errors and "finishing" not in errors


def test_compiler_rebuilt_in_the_middle_is_reported_and_the_best_file_stays(folder):
    test = script(f'[ ! -e {folder}/bug.reduced.mlir ] && grep -q scf.for "$1"')
    done = reduce("bug.mlir", "--test", test, "--opt", OPT, "-j1", *QUICK, status=1)
    assert "rebuilt" in done.stderr and "went to bug.reduced.mlir" in done.stderr
    assert "scf.for" in Path("bug.reduced.mlir").read_text()


@pytest.mark.parametrize("flag", ["-o", "--report", "--issue"])
@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_output_may_not_be_the_input(flag, link):
    if link:
        link("bug.mlir", "link.mlir")
    done = reduce("bug.mlir", flag, "link.mlir" if link else "./bug.mlir", *COMMAND, status=1)
    assert "same file" in done.stderr
    assert Path("bug.mlir").read_text() == YIELD


def test_output_may_not_be_the_file_on_standard_input():
    with open("bug.mlir") as stdin:
        arguments = [BIN / "reduce", "-", "-o", "bug.mlir", *COMMAND]
        assert subprocess.run(arguments, stdin=stdin, capture_output=True).returncode == 1
    assert Path("bug.mlir").read_text() == YIELD


def test_output_may_not_be_the_commands_program():
    test = script("exit 1")
    assert "same file" in reduce("bug.mlir", "-o", test, "--", test, status=1).stderr


def test_earlier_outputs_become_numbered_backups():
    Path("bug.reduced.mlir").write_text("second night")
    Path("bug.reduced.mlir.1").write_text("first night")
    reduce("bug.mlir", *COMMAND)
    assert Path("bug.reduced.mlir.1").read_text() == "first night"
    assert Path("bug.reduced.mlir.2").read_text() == "second night"
    assert not Path("bug.reduced.mlir.3").exists()
    assert_yield_bug()


@pytest.mark.parametrize("output", ["/proc/out.mlir", "missing/out.mlir", "."])
def test_unwritable_output_is_refused_before_any_run(output, outside):
    test = script(f"touch {outside}/ran")
    assert "cannot write" in reduce("bug.mlir", "--test", test, "-o", output, status=1).stderr
    assert not (outside / "ran").exists()


def test_full_disk_prints_the_result_instead():
    done = reduce("bug.mlir", "-o", "/dev/full", *COMMAND, status=1)
    assert "No space left" in done.stderr and "scf.for" in done.stderr


def test_output_that_stops_being_writable_loses_nothing(outside):
    (outside / "out").mkdir()
    output = outside / "out/x.mlir"
    test = script(f'rm -rf {outside}/out; grep -q scf.for "$1"')
    done = reduce("bug.mlir", "--test", test, "--opt", OPT, "-o", output, *QUICK, status=1)
    assert done.stderr.count("going on") == 1
    assert "scf.for %" in done.stderr and "divsi" not in done.stderr


def test_no_room_for_scratch_files():
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    arguments = [BIN / "reduce", "bug.mlir", *COMMAND]
    done = subprocess.run(arguments, preexec_fn=limit, capture_output=True, text=True)
    assert done.returncode == 1 and "TMPDIR" in done.stderr and "Traceback" not in done.stderr


def test_named_pipe_is_written_once():
    os.mkfifo("pipe")
    process = start("bug.mlir", "-o", "pipe", *COMMAND)
    assert Path("pipe").read_text().count("scf.for") == 1
    process.communicate()
    assert process.returncode == 0


def test_closed_standard_error_loses_nothing():
    process = start("bug.mlir", *COMMAND)
    process.stderr.close()
    assert process.wait() == 0
    assert_yield_bug()


def test_closed_standard_output():
    arguments = [BIN / "reduce", "bug.mlir", "-o-", *COMMAND]
    process = subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    process.stdout.close()
    errors = process.stderr.read().decode()
    assert process.wait() == 1 and "Broken pipe" in errors and "Traceback" not in errors


@pytest.mark.parametrize("name", ['it\'s a "bug" $(x)', "-bug", "ошибка 漢"])
def test_awkward_names(name):
    Path("bug.mlir").rename(f"{name}.mlir")
    reduce("--test", yield_script(), *QUICK, "--", f"{name}.mlir")
    assert_yield_bug(f"{name}.reduced.mlir")


def test_awkward_folder_stays_text_in_a_command(folder, monkeypatch):
    awkward = Path('-it\'s $(touch ran) "папка"')
    awkward.mkdir()
    Path("bug.mlir").rename(awkward / "a; b.mlir")
    monkeypatch.chdir(awkward)
    reduce("a; b.mlir", *COMMAND, "--cse", "--sccp")
    assert_yield_bug("a; b.reduced.mlir")
    assert not list(folder.rglob("ran"))


def test_a_fault_of_our_own_still_leaves_the_best_file_on_a_stream(capfd):
    def fail_after_an_improvement(progress):
        if progress.size.operations < 13:
            raise RuntimeError

    paths = Paths(file=Path("bug.mlir"), output=Path("-"))
    test, listener = (
        GivenTest(command=(OPT, YIELD_PASS)),
        Listener(on_progress=fail_after_an_improvement),
    )
    with pytest.raises(RuntimeError):
        reduce_file(paths, test, Options(jobs=1), listener)
    assert "scf.for" in capfd.readouterr().out
