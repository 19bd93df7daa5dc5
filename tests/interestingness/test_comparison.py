"""Two commands are compared as a person would compare them."""

import io
import pickle
import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from interestingness import Comparison, Refusal, calibrate
from interestingness.difference import DifferenceKind as Kind
from interestingness.numbers.compare import differences, fitted_tolerance
from interestingness.numbers.output import read_output

MEMREF = (
    "Unranked Memref base@ = 0x55d0a2f0 rank = 2 offset = 0 sizes = [2, 2] strides = [2, 1] "
    "data = \n[[1.5,   -2], \n [3e+06,   inf]]\n"
)
IREE = "EXEC @main\nresult[0]: hal.buffer_view\n2x2xf32=[1.5 -2][3E+06 INF]\n"
# The candidate's first line is the first command's output, and its second line the second's.
LINES = ("sed -n 1p {}", "sed -n 2p {}")


def numbers(text):
    return [x for result in read_output(text).results for x in result.values.tolist()]


def kind(first, second):
    outputs = read_output(first), read_output(second)
    return next((one.kind for one in differences(*outputs, fitted_tolerance(*outputs))), None)


@pytest.mark.parametrize(
    "text",
    [MEMREF, IREE, "1.5\n-2\n3e6\ninf", "[[1.5, -2.0], [3000000.0, inf]]", "( 1.5, -2, 3e6, inf )"],
)
def test_every_form_gives_the_same_numbers(text):
    assert numbers(text) == [1.5, -2, 3e6, np.inf]
    assert kind(text, IREE) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("output 0: [True, False]", [1, 0]),
        ("result[0]: i32=-7", [-7]),
        ("array([1., 2.], dtype=float32)", [1, 2]),
        ("[(1.5-2j)]", [1.5, -2]),
        ("info: version 1.2.3 at 0x10", []),
        (f"{2**70} 1", [2**70, 1]),
    ],
)
def test_labels_and_names_are_not_numbers(text, expected):
    assert numbers(text) == expected


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("1.5 2.5", "1.5 nan", Kind.SECOND_NOT_FINITE),
        ("-inf 2.5", "1.5 9.5", Kind.FIRST_NOT_FINITE),
        ("nan 1.0", "-nan 1.00", None),
        ("12.0", "12.4", Kind.WRONG_VALUE),
        ("1e-20", "2e-20", Kind.WRONG_VALUE),
        (f"{2**62}", f"{2**62 + 1}", Kind.WRONG_VALUE),
        ("0.3000001", "0.3000002", Kind.ROUNDING),
        ("[0.9, 1.1, 1e-8]", "[0.9, 1.1, 3e-8]", Kind.ROUNDING),
        ("1xbf16=1", "1xbf16=1.00781", Kind.ROUNDING),
        ("0.123456789012345", "0.123456799012345", Kind.WRONG_VALUE),
        ("0.0", "-0.0", Kind.ZERO_SIGN),
        ("1 2", "1 2 3", Kind.COUNT),
        ("PASS", "FAIL", Kind.TEXT),
    ],
)
def test_kinds_of_difference(first, second, expected):
    assert kind(first, second) is expected


def test_any_text_can_be_read_and_equals_itself():
    chance = random.Random(1)
    pieces = [*"0123456789.e-+j[]x=:, \n", "nan", "inf", "f32=", "i8=", "True", "9" * 400, MEMREF]
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=12))
        assert kind(text, text) is None


def test_a_wrong_value_does_not_slide_into_rounding_or_a_nan(opened):
    judge = calibrate(opened(Comparison(*LINES)), b"12.0\n12.486\n", b"")
    assert "a wrong value" in str(judge.failure) and "off by 0.486" in judge.failure.excerpt
    assert judge(b"0\n0.5\n")
    assert not any(map(judge, [b"1.0\n1.0000001\n", b"0.0\n1e-7\n", b"1.0\nnan\n"]))


def test_a_nan_stays_on_its_side(opened):
    judge = calibrate(opened(Comparison(*LINES)), b"1.0 2.0\n5.0 nan\n", b"")
    assert judge(b"3\ninf\n") and not judge(b"1.0\n5.0\n") and not judge(b"nan\n1.0\n")


def test_tolerances_set_the_line_by_hand(opened):
    test = opened(Comparison(*LINES, rtol=0.1, atol=1))
    assert test.run(b"100\n112\n").differences and not test.run(b"100\n110.9\n").differences


def test_what_varies_on_the_input_is_ignored_and_nothing_else(opened):
    clock = "echo took $$ ms in /tmp/a$$; "
    first = clock + "sed -n 1p {} | sed s/HEAP/$MALLOC_PERTURB_/"
    judge = calibrate(opened(Comparison(first, clock + LINES[1])), b"7\n63\n", b"")
    assert judge(b"1\n2\n") and not judge(b"7\n7\n") and not judge(b"1 HEAP\n2 0\n")


@pytest.mark.parametrize(
    ("second", "shown"),
    [
        ("no-such-tool {} | cat; echo 2", "no-such-tool"),
        ("echo 'a.mlir:1:1: error: bad' >&2; echo 2; : {}", "error: bad"),
        ("echo 'a.mlir:1:1: error: bad'; : {}", "error: bad"),
        (": {}", "printed nothing"),
    ],
)
def test_an_error_or_silence_is_no_answer(opened, second, shown):
    with pytest.raises(Refusal, match=shown):
        calibrate(opened(Comparison("echo 1; : {}", second)), b"", b"")


def test_a_long_output_is_read_whole(opened):
    first = "seq 300000; : {}"
    run = opened(Comparison(first, "seq 300000 | sed s/^150000$/5/; : {}")).run(b"")
    assert [(one.index, one.first, one.second) for one in run.differences] == [(149999, 150000, 5)]


def test_saved_arrays_are_compared(opened):
    np.save("good.npy", np.array([[1, 2], [3, 4]], np.float32))
    np.savez("bad.npz", np.array([[1, 2], [3.5, 4]], np.float32))
    test = opened(Comparison("cp good.npy a.npy; : {}", "cp bad.npz b.npz; : {}"))
    assert str(test.run(b"").differences[0]).startswith("a wrong value (3 against 3.5")
    first_alone = test.with_commands(test.commands[0])
    assert first_alone.run(b"").reference.split([4])[0].tolist() == [1, 2, 3, 4]


class Trap:
    def __reduce__(self):
        return Path.touch, (Path("unpickled").resolve(),)


def test_nothing_is_unpickled(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save(saved := io.BytesIO(), np.array([Trap()]), allow_pickle=True)
    for data in (saved.getvalue(), pickle.dumps(Trap()), b"", b"PK\3\4"):
        with pytest.raises(ValueError, match="plain arrays"):
            read_output("", [data])
    assert not Path("unpickled").exists()


def test_numpy_is_not_loaded_for_other_tests():
    code = "import sys, reducer.cli.reduce_command; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
