import os
import re
from pathlib import Path

import psutil
import pytest

import reducer
from interestingness import Command, Refusal
from reducer.ir.parser import parse_generic
from tests.bugs import OPT, YIELD, YIELD_MESSAGE, YIELD_PASS, folder, operations  # noqa: F401
from tests.support import run_opt


def divides(text):
    return "arith.divsi" in text


@pytest.mark.parametrize("form", ["text", "bytes", "path", "module"])
def test_every_kind_of_source(form, capfd):
    module = parse_generic(run_opt(OPT, YIELD, "--mlir-print-op-generic"))
    source = {"text": YIELD, "bytes": YIELD.encode(), "path": Path("bug.mlir"), "module": module}
    result = reducer.reduce(source[form], divides, reducer.Options(opt="reduce-opt"))
    kept = operations(result.text)
    assert "arith.divsi" in kept and len(kept) == result.size.operations <= 4
    assert result.before.operations == 13
    assert os.listdir() == ["bug.mlir"] and capfd.readouterr() == ("", "")


def test_callbacks_and_counts():
    given, improved, steps = [], [], []
    result = reducer.reduce(
        YIELD,
        lambda text: given.append(text) or divides(text),
        on_improved=improved.append,
        on_progress=steps.append,
    )
    assert result.runs == len(given)
    assert improved[-1] == given[-1] == result.text and set(improved) <= set(given)
    sizes = [step.size.operations for step in steps]
    assert sizes == sorted(sizes, reverse=True) and sizes[0] == 13


def test_exception_in_the_test_reaches_the_caller_and_leaves_no_process():
    def breaks(text):
        return divides(text) or 1 / 0

    before = psutil.Process().children()
    with pytest.raises(ZeroDivisionError):
        reducer.reduce(YIELD, breaks, reducer.Options(opt=OPT))
    assert psutil.Process().children() == before


def test_uninteresting_input_is_refused():
    with pytest.raises(Refusal):
        reducer.reduce(YIELD, lambda text: False)


def test_session_names_a_failure_in_one_run():
    with reducer.Session(YIELD, Command([OPT, YIELD_PASS]), reducer.Options(jobs=1)) as session:
        judge = session.calibrate()
        assert YIELD_MESSAGE in str(judge.failure) and judge.runs == 1
        assert session.best_so_far() is None


def test_every_public_name_exists():
    typed = re.findall(r"import \w+ as (\w+)", Path(reducer.__file__).read_text())
    assert sorted(typed) == reducer.__all__
    assert all(getattr(reducer, name) for name in typed)
