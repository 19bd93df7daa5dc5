"""The passes and flags by which two commands differ."""

import random

import pytest

from reducer.pipeline.differing import culprits, differing_settings, without


@pytest.mark.parametrize(
    ("lines", "names", "without_first"),
    [
        (("run {} -a", "run {} -a --b --c=1"), ["b", "c=1"], ("run {} -a", "run {} -a --c=1")),
        (("run {} --tile 4 | tail", "run {} | tail"), ["tile 4"], ("run {} | tail",) * 2),
        (("é {} -a|tail", "é {}|tail"), ["a"], ("é {} |tail", "é {}|tail")),
        (("sh -c 'run -a -b'", "sh -c 'run -b'"), ["a"], ("sh -c 'run -b'",) * 2),
        (("run {} --off=a,b", "run {}"), ["a", "b"], ("run {} --off=b", "run {}")),
        (
            ("run -p='m(f(cse))'", "run -p='m(f(cse,fuse{a=1 b=2,3}),inline)'"),
            ["fuse", "inline"],
            ("run -p='m(f(cse))'", "run -p='m(f(cse),inline)'"),
        ),
    ],
)
def test_settings_are_named_and_can_be_left_out(lines, names, without_first):
    settings = differing_settings(lines)
    assert [setting.name for setting in settings] == names
    assert without(lines, settings[:1]) == without_first


@pytest.mark.parametrize("lines", [("old {} -a", "new {} -b"), ("run {} -o a", "run {} -o b")])
def test_programs_and_output_files_are_no_settings(lines):
    assert differing_settings(lines) == []


def test_a_plain_word_is_named_if_it_is_the_only_difference():
    assert culprits(("python run.py {} algsimp", "python run.py {}")) == ("algsimp",)
    assert culprits(("old {}", "new {}")) == culprits(()) == ()


def test_leaving_out_never_touches_a_quote_or_an_operator():
    chance = random.Random(2)
    pieces = [*" ,()=|;", " ", "-a", "--b", "cse", "{}", "{x=1}", "'c,d'", "$X"]
    for _ in range(500):
        lines = tuple("run " + "".join(chance.choices(pieces, k=9)) for _ in range(2))
        for before, after in zip(lines, without(lines, differing_settings(lines)), strict=True):
            assert after.count("'") % 2 == 0
            assert all(before.count(mark) == after.count(mark) for mark in "|;$")
