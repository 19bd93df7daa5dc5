"""What the judge accepts beyond equal signatures, and which runs wait for which."""

import itertools
import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from interestingness import (
    AnswerChanged,
    Command,
    FailsOnAnything,
    Function,
    Run,
    Settings,
    calibrate,
)
from tests.interestingness.samples import ABORT, BAD_YIELD, BUFFERIZE, EMPTY, PASSING
from tests.support import compiler_bin, tool

ONE_WORKER, WORKERS = Settings(jobs=1), Settings(jobs=4)
PATIENCE = 60  # Only a wrong order of runs ever waits this long.


def crash(*functions, before=""):
    frames = "".join(f" #{n} 0x7f0{n} {name}() (/a/opt+0x1)\n" for n, name in enumerate(functions))
    return Run(-11, stderr=f"{before}Stack dump:\n{frames}")


def compiler(function):
    return Function(function, polarity="nonzero", thread_safe=True)


@pytest.mark.parametrize(
    "ending",
    [
        "Stack dump:\n",
        "a:1:1: error: Failures have been detected while processing an MLIR pass pipeline\n",
    ],
)
def test_a_new_error_before_the_crash_is_another_failure(ending):
    def run(text):
        errors = "".join(f"a:2:2: error: {word} is wrong\n" for word in text.split())
        return Run(1, stderr=f"a:1:1: warning: {text}\n{errors}{ending}")

    settings = Settings(expect="Stack dump|Failures have")
    judge = calibrate(compiler(run), b"", b"", settings)
    assert judge(b"") and not judge(b"type")


def test_an_error_that_the_input_prints_too_may_stay_or_go():
    test = compiler(lambda text: crash("fold", before=text and f"a:2:2: error: {text}\n"))
    judge = calibrate(test, b"rank 4", b"")
    assert judge(b"rank 2") and judge(b"") and not judge(b"bad type")


PROMOTED = """\
func.func @{}(%a: !fir.heap<!fir.array<?xf64>>, %n: index) {{
  %s = fir.shape %n : (index) -> !fir.shape<1>
  %c1 = arith.constant 1 : index
  fir.do_loop %i = %n to %n step %c1 {{
    %0 = fir.array_coor %a(%s) %i
      : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
    %1 = fir.load %0 : !fir.ref<f64>
  }}
  return
}}
"""


def test_an_error_that_threads_hid_is_not_new(opened):
    command = opened(Command([str(compiler_bin("flang") / "fir-opt"), "--promote-to-affine"]))
    judge = calibrate(command, PROMOTED.format("f").encode() + PASSING, EMPTY, ONE_WORKER)
    verdict = judge(PROMOTED.format("f").encode())
    assert verdict and verdict.run.output.startswith("/") and "error: " in verdict.run.output


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("tops", [2, 3, 10**9])
def test_a_stack_that_varies_is_one_failure(seed, tops):
    draw = random.Random(seed).randrange

    def run(text):
        if "bug" in text:
            return crash(f"victim{draw(tops)}", "rewrite", "runPass")
        return crash("other", "runPass") if "other" in text else Run(0)

    judge = calibrate(compiler(run), b"a bug and the other", b"", ONE_WORKER)
    assert judge.confirm(b"bug and the other")
    assert sum(bool(judge(b"bug")) for _ in range(40)) >= 30
    assert not any(judge(b"other") for _ in range(10))
    assert judge.rate == 1 and judge.revision == 1


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("is_cast", [True, False])
def test_a_pass_may_blame_any_of_the_inputs_operations_by_chance(seed, is_cast):
    choose = random.Random(seed).choice

    def run(text):
        name = choose(text.split())
        blamed = "builtin.unrealized_conversion_cast" if is_cast else name
        note = f'note: see current operation: "{blamed}"()'
        return Run(1, stderr=f"a:9:1: error: left over\n{name}\n^\na:9:1: {note}")

    judge = calibrate(compiler(run), b"a.add a.mul a.div", b"", ONE_WORKER)
    assert all(judge.confirm(b"a.div a.mul a.add") for _ in range(20))
    assert judge(b"a.add") and judge(b"a.div") and not judge(b"ub.poison")
    assert judge.rate == 1


def test_a_rebuilt_compiler_that_crashes_elsewhere_is_no_varying_stack():
    top = "fold"
    judge = calibrate(compiler(lambda _: crash(top, "run")), b"a bug", b"", ONE_WORKER)
    assert judge(b"bug")
    top = "tile"
    with pytest.raises(AnswerChanged):
        judge.confirm(b"bug")


@pytest.mark.parametrize("settings", [ONE_WORKER, WORKERS, Settings(any_failure=True)])
@pytest.mark.parametrize("flag", [BUFFERIZE, ABORT])
def test_a_command_that_reads_a_copy_of_the_input_is_refused(opened, folder, flag, settings):
    (folder / "copy.mlir").write_bytes(BAD_YIELD)
    (folder / "cc").write_text(f"#!/bin/sh\nexec {tool('mlir-opt-22')} {flag} copy.mlir")
    (folder / "cc").chmod(0o755)
    with pytest.raises(FailsOnAnything, match="whatever the file holds"):
        calibrate(opened(Command(["./cc"])), BAD_YIELD, EMPTY, settings)


def test_a_script_that_accepts_anything_is_refused_with_a_stated_polarity(script):
    with pytest.raises(FailsOnAnything):
        calibrate(script("exit 0"), BAD_YIELD, EMPTY, Settings(polarity="zero"))


def test_a_compiler_may_really_crash_on_an_empty_module(opened, script):
    opt = tool("mlir-opt-22")
    for test in (opened(Command([opt, ABORT])), script(f'{opt} {ABORT} "$1"')):
        judge = calibrate(test, PASSING, EMPTY, ONE_WORKER)
        assert judge.runs == 3 and judge(EMPTY)


def test_calibration_is_one_round_in_the_callers_pool(script, folder):
    test, both, threads = script('grep -q bug "$1"'), threading.Barrier(2), set()
    run = test.run

    def run_together(*arguments):
        both.wait(PATIENCE)
        threads.add(threading.current_thread().name)
        return run(*arguments)

    test.run = run_together
    with ThreadPoolExecutor(1, "callers") as pool:
        assert calibrate(test, b"bug", b"", WORKERS, pool=pool).runs == 2
    assert "callers_0" in threads


def test_calibration_does_not_wait_for_a_full_pool(script):
    test = script('grep -q bug "$1"')
    with ThreadPoolExecutor(1) as pool:
        judge = pool.submit(calibrate, test, b"bug", b"", WORKERS, pool=pool).result(PATIENCE)
    assert judge(b"a bug") and not judge(b"other")


def test_no_verdict_waits_for_a_recheck_but_confirm_hears_of_it():
    calls, rechecking, released = itertools.count(), threading.Event(), threading.Event()

    def run(text):
        if text == "input" and next(calls):
            rechecking.set()
            assert released.wait(PATIENCE)
            return False
        return text != "other"

    judge = calibrate(Function(run, thread_safe=True), b"input", b"", WORKERS)
    assert not any(judge(b"other") for _ in range(8))
    assert rechecking.wait(PATIENCE) and judge(b"smaller")
    released.set()
    for call in (judge.confirm, judge):
        with pytest.raises(AnswerChanged):
            call(b"smaller")


def test_confirmations_run_beside_each_other():
    both = threading.Barrier(2)
    test = Function(lambda text: text == "input" or both.wait(PATIENCE) >= 0, thread_safe=True)
    judge = calibrate(test, b"input", b"", WORKERS)
    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(judge.confirm, [b"a", b"b"]))


def test_an_error_that_quotes_the_candidate_costs_one_run(opened):
    command = opened(Command([tool("mlir-opt-22"), BUFFERIZE]))
    assert calibrate(command, BAD_YIELD, EMPTY, ONE_WORKER).runs == 1


@pytest.mark.parametrize("first", ["abort", "exit"])
def test_an_abort_as_python_ends_does_not_change_the_error_that_it_raised(first):
    raised = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n'
    raised += 'MLIRError: Failure:\nerror: "-":1:1: unsupported array\n'
    runs = {
        "exit": Run(1, stderr=raised),
        "abort": Run(-6, stderr=f"{raised}free(): invalid pointer\n"),
        "crash": Run(-11, stderr="a.mlir:1:1: error: unsupported array\nStack dump:\n"),
    }
    judge = calibrate(Function(runs.get, polarity="nonzero"), first.encode(), b"")
    assert judge.failure.message == "unsupported array"
    assert judge(b"exit") and judge(b"abort") and not judge(b"crash")
